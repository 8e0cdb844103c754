// Where the lowest and the highest digit of a sandwich can go, and what lies between them.

#include "logic/clues/sandwich.h"

#include "core/digit_sums.h"
#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/line_part.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

constexpr qsizetype mostMissesNamed = 3;
constexpr int mostSumsShown = 2;

class SandwichReasons {
public:
    explicit SandwichReasons(ClueDraft& draft)
        : m_draft(draft), m_line(draft.clue().cells), m_sum(*draft.clue().value), m_low(1),
          m_high(draft.layout.side()), m_crusts{m_low, m_high},
          m_places(crustPlacesOf(draft.clue(), draft.options))
    {
        const int side = draft.layout.side();
        for (int count = 0; count <= side - 2; ++count) {
            if (std::ranges::any_of(digitSetsWith(count, m_sum, side),
                                    [this](DigitSet set) { return !set.intersects(m_crusts); }))
                m_widths.push_back(count);
        }
        for (const Cell cell : m_line)
            m_certain.assign(cell, m_crusts.containsAll(draft.options[cell]));
        // Only the harder technique looks at what each cell between them can be.
        if (draft.found.step.technique == Technique::ClueCombinations)
            std::erase_if(m_places,
                          [this](CrustPlaces each) { return !partAt(each).isWorkable(); });
    }

    void tell()
    {
        if (m_places.size() == 1 && isAboutTheFilling()) {
            tellFilling();
            return;
        }
        m_draft.ask(m_draft.say(Words::tr("Where can the %1 and the %2 go?"), m_low, m_high));
        m_draft.addToPattern(sentenceOnWidths());
        m_draft.argument.drawing.show(m_draft.cells, m_crusts);
        if (m_certain.isSingle())
            tellFromCrust(m_certain.first());
        for (const Cell cell : m_certain.size() < 2 ? m_draft.untoldCells() : CellSet()) {
            if (m_certain.empty() || m_certain.contains(cell))
                tellWhyNoCrust(cell, m_draft.reasons.untoldAt(cell) & m_crusts);
        }
        tellPlaces();
        std::vector<LinePart> parts;
        parts.reserve(m_places.size());
        for (const CrustPlaces places : m_places)
            parts.push_back(partAt(places));
        LinePart::tellAll(m_draft, parts);
    }

private:
    [[nodiscard]] CellSet cellsOf(CrustPlaces places) const
    {
        return {m_line[places.first], m_line[places.last]};
    }

    [[nodiscard]] bool isPlace(CellSet pair) const
    {
        return std::ranges::any_of(m_places,
                                   [&](CrustPlaces places) { return cellsOf(places) == pair; });
    }

    [[nodiscard]] LinePart partAt(CrustPlaces places) const
    {
        CandidateBoard board = m_draft.board;
        for (const Digit digit : m_draft.layout.digits())
            board.eliminate(digit, m_crusts.contains(digit) ? m_draft.cells - cellsOf(places)
                                                            : cellsOf(places));
        return {m_draft,
                {m_line.begin() + static_cast<std::ptrdiff_t>(places.first) + 1,
                 m_line.begin() + static_cast<std::ptrdiff_t>(places.last)},
                board,
                cellsOf(places)};
    }

    [[nodiscard]] QString sentenceOnWidths() const
    {
        if (m_sum == 0)
            return Words::tr("So the two are next to each other.");
        if (m_widths == std::vector{1})
            return Words::tr("That takes one cell.");
        QStringList counts;
        for (const int width : m_widths)
            counts << Words::countOf(width);
        return say(Words::tr("That takes %1 cells."), Words::anyOf(counts));
    }

    /// The cells that are as far from it as the two crusts can be from each other.
    [[nodiscard]] CellSet cellsOpposite(Cell cell) const
    {
        CellSet cells;
        for (const Cell other : m_line) {
            const auto [rows, columns] = cell.offsetTo(other);
            cells.assign(other, std::ranges::count(m_widths, std::abs(rows + columns) - 1) > 0);
        }
        return cells;
    }

    [[nodiscard]] DigitSet otherThan(DigitSet crusts) const
    {
        return crusts.isSingle() ? m_crusts - crusts : m_crusts;
    }

    /// The cells that cannot be the other crust when one is in the cell, and why.
    struct Failures {
        CellSet cells;
        QString clauses;
        std::vector<Mark> witnesses;
    };

    /// Empty unless the least or the most that lies between the two shows that they are no crusts.
    [[nodiscard]] QString whyNotUpTo(Cell crust, Cell other) const
    {
        const auto [first, last] = std::minmax(crust, other);
        std::vector<int> filled;
        std::vector<int> least;
        std::vector<int> most;
        for (const Cell cell : m_line) {
            if (cell <= first || cell >= last)
                continue;
            const DigitSet digits = m_draft.options[cell] - m_crusts;
            if (digits.empty())
                return {};
            if (m_draft.isFilled(cell))
                filled.push_back(digits.first().value());
            least.push_back(digits.first().value());
            most.push_back(digits.last().value());
        }
        const auto total = [](const std::vector<int>& terms) {
            return std::accumulate(terms.begin(), terms.end(), 0);
        };
        if (total(filled) == m_sum && total(least) > m_sum)
            return say(Words::tr("%2 already fills the sandwich on the way to %1"), other,
                       equationOf(filled));
        if (least == most && total(least) != m_sum)
            return say(Words::tr("the digits on the way to %1 make %2"), other, equationOf(least));
        if (total(least) > m_sum)
            return say(Words::tr("the digits on the way to %1 make at least %2"), other,
                       equationOf(least));
        if (total(most) < m_sum)
            return say(Words::tr("the digits on the way to %1 make at most %2"), other,
                       equationOf(most));
        return {};
    }

    [[nodiscard]] Failures failuresOpposite(Cell cell, DigitSet others) const
    {
        Failures failures;
        CellSet unfit;
        CellSet missing;
        for (const Cell other : cellsOpposite(cell)) {
            if (!m_draft.options[other].intersects(others))
                unfit.insert(other);
            else if (!isPlace({cell, other}))
                missing.insert(other);
        }
        for (const Cell other : unfit& m_draft.board.blankCells()) {
            for (const Mark& mark : lackOf(other, others, m_draft.board.digits()).witnesses)
                failures.witnesses.push_back(mark);
        }
        QStringList clauses;
        if (!unfit.empty())
            clauses << say(Words::tr("%1 cannot be %2"), unfit, m_draft.anyOf(others));
        CellSet unexplained = missing;
        for (const Cell other : missing.size() <= mostSumsShown ? missing : CellSet()) {
            if (const QString why = whyNotUpTo(cell, other); !why.isEmpty()) {
                clauses << why;
                unexplained.erase(other);
            }
        }
        if (!unexplained.empty())
            clauses << say(Words::tr("the digits on the way to %1 cannot make %2"),
                           Words::anyOf(unexplained), m_sum);
        failures.cells = unfit | missing;
        failures.clauses = clauses.join(Words::tr(", and "));
        return failures;
    }

    void tellFromCrust(Cell crust)
    {
        const DigitSet known = m_draft.options[crust];
        const DigitSet others = otherThan(known);
        const CellSet opposite = cellsOpposite(crust);
        auto [failing, clauses, witnesses] = failuresOpposite(crust, others);
        const CellSet left = opposite - failing;
        CandidateTable kept = m_draft.options;
        for (const Cell cell : m_draft.cells.without(crust))
            kept[cell] -= left.contains(cell) ? m_crusts - others : m_crusts;
        if (left.isSingle())
            kept[left.first()] &= others;

        QStringList sentences{
            known.isSingle()
                ? m_draft.say(Words::tr("Counting from the %1 at %2, the %3 is at %4."), known,
                              crust, others, Words::anyOf(opposite))
                : say(Words::tr("The cell %1 is %2, so the other is at %3."), crust,
                      m_draft.anyOf(known), Words::anyOf(opposite))};
        // What fails matters only to a cell that is opposite.
        const DigitSet lostOpposite = m_draft.reasons.untoldIn(opposite);
        if (failing.empty() || lostOpposite.empty()) {
            witnesses.clear();
        } else {
            sentences << say(Words::tr("But %1."), clauses);
            if (left.isSingle())
                sentences << say(Words::tr("That leaves only %1."), left);
        }
        m_draft.reasons.tellAllBut(Words::paragraph(sentences), kept, std::move(witnesses));
    }

    void tellWhyNoCrust(Cell cell, DigitSet lost)
    {
        const CellSet opposite = cellsOpposite(cell);
        if (lost.empty())
            return;
        if (opposite.empty()) {
            CellSet cramped;
            for (const Cell each : m_draft.reasons.cellsLosing(m_crusts))
                cramped.assign(each, cellsOpposite(each).empty());
            m_draft.reasons.tell(say(Words::tr("If %2 were %1, the other would be at least %3 "
                                               "cells away, which is off the grid."),
                                     m_draft.anyOf(m_crusts), Words::anyOf(cramped),
                                     Words::countOf(m_widths.front() + 1)),
                                 cramped, m_crusts);
            return;
        }
        const DigitSet others = otherThan(lost);
        auto [failing, clauses, witnesses] = failuresOpposite(cell, others);
        if (failing == opposite)
            m_draft.reasons.tell(
                lost.isSingle()
                    ? m_draft.say(Words::tr("If %1 were %2, the %3 would be at %4. But %5."), cell,
                                  lost, others, Words::anyOf(opposite), clauses)
                    : say(Words::tr("If %1 were %2, the other would be at %3. But %4."), cell,
                          m_draft.anyOf(lost), Words::anyOf(opposite), clauses),
                {cell}, lost, std::move(witnesses));
    }

    [[nodiscard]] QString sentenceOnPlaces() const
    {
        QStringList pairs;
        for (const CrustPlaces places : m_places)
            pairs << Words::of(cellsOf(places));
        return m_draft.say(m_certain.isPair() ? Words::tr("The %1 and the %2 are at %3.")
                                              : Words::tr("The %1 and the %2 can only be at %3."),
                           m_low, m_high, pairs.join(Words::tr("; or ")));
    }

    /// What some place of the crusts leaves to each cell.
    [[nodiscard]] CandidateTable keptByPlaces() const
    {
        CandidateTable kept;
        for (const CrustPlaces places : m_places) {
            for (const Cell cell : m_line) {
                const CellSet other = cellsOf(places).without(cell);
                kept[cell] |= other.isSingle()
                                  ? otherThan(m_draft.options[other.first()] & m_crusts)
                                  : m_draft.layout.digits() - m_crusts;
            }
        }
        return kept;
    }

    [[nodiscard]] bool isAboutTheFilling() const
    {
        const CandidateTable kept = keptByPlaces();
        return m_draft.found.step.technique == Technique::SandwichFilling
               || std::ranges::any_of(m_line, [&](Cell cell) {
                      return m_draft.reasons.untoldAt(cell).intersects(kept[cell]);
                  });
    }

    /// The cells that could take the crusts at the right distance, were it not for the sum.
    [[nodiscard]] QString sentenceOnMisses() const
    {
        QStringList pairs;
        for (const Cell cell : m_draft.cells) {
            const DigitSet crusts = m_draft.options[cell] & m_crusts;
            for (const Cell other : crusts.empty() ? CellSet() : cellsOpposite(cell)) {
                if (const CellSet pair{cell, other};
                    cell < other && m_draft.options[other].intersects(otherThan(crusts))
                    && pair.containsAll(m_certain) && !isPlace(pair))
                    pairs << Words::of(pair);
            }
        }
        if (pairs.size() > mostMissesNamed)
            return say(
                Words::tr("At many other places, the digits between them could not make %1."),
                m_sum);
        return pairs.empty() ? QString()
                             : say(Words::tr("The digits between %1 could not make %2."),
                                   pairs.join(Words::tr("; or ")), m_sum);
    }

    void tellPlaces()
    {
        m_draft.reasons.tellAllBut(Words::paragraph({sentenceOnMisses(), sentenceOnPlaces()}),
                                   keptByPlaces());
    }

    void tellFilling()
    {
        m_draft.ask(
            m_draft.say(Words::tr("What can go between the %1 and the %2?"), m_low, m_high));
        m_draft.addToPattern(sentenceOnPlaces());
        m_draft.reasons.tellAllBut(
            m_draft.say(Words::tr("So those two cells hold %1, and no other does."), m_crusts),
            keptByPlaces());
        if (!m_draft.untoldCells().empty())
            partAt(m_places.front()).tell(m_draft);
    }

    ClueDraft& m_draft;
    const Cells& m_line;
    int m_sum;
    Digit m_low;
    Digit m_high;
    DigitSet m_crusts;
    std::vector<CrustPlaces> m_places;
    /// How many cells can make the sum, whatever is on the board.
    std::vector<int> m_widths;
    /// The cells that can be nothing but a crust.
    CellSet m_certain;
};

} // namespace

void tellSandwich(ClueDraft& draft)
{
    SandwichReasons(draft).tell();
}

} // namespace ninefold
