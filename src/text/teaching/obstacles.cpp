#include "text/teaching/obstacles.h"

#include "text/teaching/words.h"

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

/// What keeps some cells from taking any of several ways.
class Obstacles {
public:
    Obstacles(const Layout& layout, CellSet cells, const CellChoices& choices)
        : m_layout(layout), m_cells(cells), m_choices(choices)
    {
    }

    void add(const Addends& way)
    {
        const DigitSet digits = digitsIn(way);
        for (const Digit digit : digits) {
            if (placesOf({digit}).empty()) {
                m_withoutPlace.insert(digit);
                return;
            }
        }
        if (const CellSet unfit = m_cells - placesOf(digits); !unfit.empty())
            m_lacks[unfit.first()] |= digits;
        else if (const auto crowded = crowdedIn(way))
            m_others << say(Words::tr("only %1 can be %2"), placesOf(*crowded),
                            Words::anyOf(m_layout, *crowded));
        else if (const auto twice = std::ranges::adjacent_find(way); twice != way.end())
            m_others << say(m_layout, Words::tr("two %1s would see each other"), *twice);
    }

    [[nodiscard]] QString text() const
    {
        QStringList clauses;
        if (!m_withoutPlace.empty())
            clauses << say(Words::tr("none of them can be %1"),
                           Words::anyOf(m_layout, m_withoutPlace));
        for (const auto& [cell, digits] : m_lacks)
            clauses << say(Words::tr("%1 cannot be %2"), cell, Words::anyOf(m_layout, digits));
        (clauses << m_others).removeDuplicates();
        //: Between two clauses.
        return clauses.join(Words::tr(", and "));
    }

private:
    [[nodiscard]] CellSet placesOf(DigitSet digits) const
    {
        CellSet places;
        for (const Cell cell : m_cells)
            places.assign(cell, m_choices[cell].intersects(digits));
        return places;
    }

    /// The fewest digits of the way that have too few places between them.
    [[nodiscard]] std::optional<DigitSet> crowdedIn(const Addends& way) const
    {
        const unsigned all = digitsIn(way).bits();
        std::optional<DigitSet> fewest;
        for (unsigned bits = all; bits != 0; bits = (bits - 1) & all) {
            const auto some = DigitSet::fromBits(bits);
            const auto needed =
                std::ranges::count_if(way, [some](Digit digit) { return some.contains(digit); });
            if (placesOf(some).size() < needed && (!fewest || some.size() < fewest->size()))
                fewest = some;
        }
        return fewest;
    }

    const Layout& m_layout;
    CellSet m_cells;
    CellChoices m_choices;
    DigitSet m_withoutPlace;
    std::map<Cell, DigitSet> m_lacks;
    QStringList m_others;
};

} // namespace

QString obstaclesTo(const std::vector<Addends>& ways, CellSet cells, const CellChoices& choices,
                    const Layout& layout)
{
    Obstacles obstacles(layout, cells, choices);
    for (const Addends& way : ways)
        obstacles.add(way);
    return obstacles.text();
}

} // namespace ninefold
