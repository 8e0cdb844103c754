#include "text/teaching/cell_sum.h"

#include "core/digit_sums.h"
#include "core/rules.h"
#include "text/teaching/obstacles.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <map>
#include <set>

namespace ninefold {
namespace {

/// More cells have too many orders to go through.
constexpr int mostCellsInOrder = 4;

/// Gives each lost candidate the plainest reason that holds for it.
class SumReasons {
public:
    SumReasons(const CellSum& sum, LossReasons& reasons)
        : m_sum(sum), m_layout(sum.board.layout()), m_left(sum.board), m_reasons(reasons)
    {
    }

    void tellAll()
    {
        const CellSum& sum = m_sum;
        if (sum.hasFewSets())
            tellUnused(Words::tr("That leaves no room for %1."));
        if (sum.cells.isPair())
            tellFixedPartner();
        if (sum.hasFewSets())
            keepToTheSets();
        if (sum.cells.isPair() && sum.sets.size() == 1)
            tellOrder();
        if (!sum.cells.isPair())
            tellFixedRest();
        // The listed sets of a pair say all that its limits would.
        if (!sum.cells.isPair() || !sum.hasFewSets()) {
            tellLimit(SumLimit::Most);
            tellLimit(SumLimit::Least);
        }
        if (!sum.sets.empty())
            tellUnused(Words::tr("None of the ways that are left has %1."));
        if (sum.cells.isPair())
            tellPartners();
        for (const Cell cell : sum.cells) {
            for (const Digit digit : m_reasons.untoldAt(cell))
                m_reasons.tell(whyNoWayWith({cell, digit}), {cell}, {digit});
        }
    }

private:
    void tellUnused(const QString& sentence)
    {
        const DigitSet unused = m_reasons.untoldIn(m_sum.cells) - digitsOfAll(m_sum.sets);
        m_reasons.tell(say(sentence, Words::anyOf(m_layout, unused)), m_sum.cells, unused);
    }

    void keepToTheSets()
    {
        for (const Digit unused : m_layout.digits() - digitsOfAll(m_sum.sets))
            m_left.eliminate(unused, m_sum.cells);
    }

    /// Which of two cells takes which digit of their one set.
    void tellOrder()
    {
        for (const Cell cell : m_sum.cells) {
            const DigitSet lacking = m_sum.sets.front() - m_left.candidates(cell);
            if (!lacking.isSingle())
                continue;
            const CellSet partner = m_sum.cells.without(cell);
            const auto [clauses, witnesses] = lackOf(cell, lacking, m_left.digits());
            const DigitSet left = m_left.candidates(cell);
            m_reasons.tell(
                witnesses.empty()
                    ? say(m_layout,
                          Words::tr(
                              "The cell %1 has no candidate %2, so it is the %3 and %4 the %2."),
                          cell, lacking, left, partner)
                    : say(m_layout,
                          Words::tr(
                              "The cell %1 cannot be %2, as %3, so it is the %4 and %5 the %2."),
                          cell, lacking, clauses, left, partner),
                partner, m_layout.digits(), witnesses);
        }
    }

    /// A cell is settled where the least and the most of the others are the same.
    void tellFixedRest()
    {
        for (const Cell cell : m_sum.cells) {
            const CellSet others = m_sum.cells.without(cell);
            const Addends least = extremeOf(others, SumLimit::Least, m_left);
            const int rest = totalOf(least);
            const auto digit = m_layout.digitFrom(m_sum.total - rest);
            if (digit && rest == totalOf(extremeOf(others, SumLimit::Most, m_left)))
                m_reasons.tell(
                    say(m_layout, Words::tr("To make %1, %2 must be %3, as the others make %4."),
                        m_sum.total, cell, *digit, Words::equation(termsOf(least), rest)),
                    {cell}, m_layout.digits());
        }
    }

    [[nodiscard]] QString sentenceFor(SumLimit limit) const
    {
        if (limit == SumLimit::Most)
            return m_sum.cells.isPair()
                       ? Words::tr(
                             "To make %1, %2 must be at least %3, as the other is at most %4.")
                       : Words::tr(
                             "To make %1, %2 must be at least %3, as the others make at most %4.");
        return m_sum.cells.isPair()
                   ? Words::tr("To make %1, %2 must be at most %3, as the other is at least %4.")
                   : Words::tr(
                         "To make %1, %2 must be at most %3, as the others make at least %4.");
    }

    void tellLimit(SumLimit limit)
    {
        std::map<Addends, CellSet> alike;
        for (const Cell cell : m_sum.cells)
            alike[extremeOf(m_sum.cells.without(cell), limit, m_left)].insert(cell);
        for (const auto& [others, cells] : alike) {
            const int bound = m_sum.total - totalOf(others);
            DigitSet beyond;
            for (const Digit digit : m_layout.digits())
                beyond.assign(digit, limit == SumLimit::Most ? digit.value() < bound
                                                             : digit.value() > bound);
            const CellSet losing = cells & m_reasons.cellsLosing(beyond);
            QString who =
                losing.isSingle() ? Words::of(losing) : say(Words::tr("each of %1"), losing);
            if (cells == m_sum.cells && !losing.isSingle())
                who = Words::tr("each cell");
            m_reasons.tell(say(sentenceFor(limit), m_sum.total, who, bound,
                               Words::equation(termsOf(others), totalOf(others))),
                           losing, beyond);
        }
    }

    void tellFixedPartner()
    {
        for (const Cell cell : m_sum.cells) {
            const CellSet partner = m_sum.cells.without(cell);
            if (const DigitSet its = m_sum.board.candidates(partner); its.isSingle())
                m_reasons.tell(say(m_layout,
                                   Words::tr("Since %1 can only be %2, that leaves %3 for %4."),
                                   partner, its, Digit(m_sum.total - its.first().value()), cell),
                               {cell}, m_layout.digits());
        }
    }

    /// The sets or the limits are told already, so what a partner would need is a digit.
    void tellPartners()
    {
        if (const auto half = m_layout.digitFrom(m_sum.total / 2);
            half && m_sum.total % 2 == 0 && seeEachOther(m_sum.cells, m_layout))
            m_reasons.tell(
                say(m_layout, Words::tr("They cannot both be %1, as they see each other."), *half),
                m_sum.cells, {*half});
        for (const Cell cell : m_sum.cells) {
            const Cell partner = m_sum.cells.without(cell).first();
            QStringList inOrder;
            DigitSet needed;
            for (const Digit digit : m_reasons.untoldAt(cell)) {
                const Digit rest(m_sum.total - digit.value());
                inOrder << Words::on(m_layout, rest);
                needed.insert(rest);
            }
            const auto [clauses, witnesses] = lackOf(partner, needed, m_left.digits());
            m_reasons.tell(say(Words::tr("If %1 were %2, then %3 would have to be %4, but %5."),
                               cell, Words::anyOf(m_layout, m_reasons.untoldAt(cell)), partner,
                               Words::anyOf(inOrder), clauses),
                           {cell}, m_reasons.untoldAt(cell), witnesses);
        }
    }

    /// The ways for the other cells to make up the rest, if it did not matter which takes which.
    [[nodiscard]] std::vector<Addends> waysBeside(Candidate taken, DigitSet available) const
    {
        std::set<Addends> ways;
        for (const DigitSet set : m_sum.sets) {
            if (const DigitSet rest = set.without(taken.digit); rest != set)
                ways.emplace(rest.begin(), rest.end());
        }
        if (m_sum.sets.empty()) {
            const CellSet others = m_sum.cells.without(taken.cell);
            CellChoices any;
            any.fill(available);
            for (Addends& way : waysToFill(others, choicesAfter(any, others, taken, m_layout),
                                           m_sum.total - taken.digit.value(), m_layout)) {
                std::ranges::sort(way);
                ways.insert(way);
            }
        }
        return {ways.begin(), ways.end()};
    }

    [[nodiscard]] QString whyNoWayWith(Candidate taken) const
    {
        const CellSet others = m_sum.cells.without(taken.cell);
        const CellChoices choices =
            choicesAfter(choicesOn(m_sum.board, others), others, taken, m_layout);
        DigitSet available;
        for (const Cell cell : others)
            available |= choices[cell];
        const int rest = m_sum.total - taken.digit.value();
        const std::vector<Addends> ways = waysBeside(taken, available);
        if (ways.empty())
            return say(m_layout,
                       seeEachOther(others, m_layout)
                           ? Words::tr("If %1 were %2, the rest would have to make %3, which no "
                                       "different digits out of %4 do.")
                           : Words::tr("If %1 were %2, the rest would have to make %3 out of %4, "
                                       "which the rules do not allow."),
                       taken.cell, taken.digit, rest, available);
        return say(m_layout, Words::tr("If %1 were %2, the rest would have to be %3, but %4."),
                   taken.cell, taken.digit, choiceOf(ways),
                   obstaclesTo(ways, others, choices, m_layout));
    }

    const CellSum& m_sum;
    const Layout& m_layout;
    /// Without the digits that the listed sets have no use for.
    CandidateBoard m_left;
    LossReasons& m_reasons;
};

/// The sets that make the sum, whatever the candidates are.
std::vector<DigitSet> setsBySum(const CellSum& sum)
{
    std::vector<DigitSet> sets;
    for (const DigitSet set :
         digitSetsWith(sum.cells.size(), sum.total, sum.board.layout().side())) {
        if (!set.intersects(sum.excluded))
            sets.push_back(set);
    }
    return sets;
}

/// The fewest digits on the board that leave the cells just their sets. None if it takes more.
DigitSet barringDigitsOf(const CellSum& sum, DigitSet legal)
{
    const auto suffice = [&sum](DigitSet barred) {
        return std::ranges::count_if(setsBySum(sum),
                                     [barred](DigitSet set) { return !set.intersects(barred); })
               == std::ssize(sum.sets);
    };
    const DigitSet all = digitsOfAll(setsBySum(sum)) - legal;
    DigitSet barred = all;
    for (const Digit digit : all)
        barred.assign(digit, !suffice(barred.without(digit)));
    return suffice(barred) ? barred : DigitSet();
}

} // namespace

QString CellSum::waysInOrder() const
{
    if (cells.size() > mostCellsInOrder)
        return {};
    std::vector<Addends> ways = waysToFill(cells, choicesOn(board, cells), total, board.layout());
    std::erase_if(ways, [this](const Addends& way) {
        return !sets.empty() && std::ranges::count(sets, digitsIn(way)) == 0;
    });
    const QString list = choiceOf(ways);
    if (ways.empty() || list.size() > longestList)
        return {};
    return say(Words::tr("In this order, %1 can then only be %2."), cells, list);
}

QString whichSetsOf(const CellSum& sum, Drawing& drawing)
{
    const Grid& digits = sum.board.digits();
    const Layout& layout = digits.layout();
    const QString list = choiceOf(sum.sets);
    if (sum.sets.size() == setsBySum(sum).size())
        return say(Words::tr("They can only be %1."), list);

    DigitSet legal;
    for (const Cell cell : sum.cells)
        legal |= legalDigits(digits, cell);
    if (const DigitSet left = sum.board.candidates(sum.cells);
        left != legal && sum.sets == std::vector{left})
        return say(Words::tr("Their candidates are already down to %1."), list);
    const DigitSet barred = barringDigitsOf(sum, legal);
    if (barred.empty())
        return say(Words::tr("With their candidates, they can only be %1."), list);
    for (const Digit digit : barred) {
        for (CellSet open = sum.cells; !open.empty();) {
            const Cell witness = std::ranges::max(digits.cellsWith(digit), {}, [&](Cell cell) {
                return (layout.peersOf(cell) & open).size();
            });
            drawing.mark({witness}, digit, Role::Witness);
            open -= layout.peersOf(witness);
        }
    }
    return say(Words::tr("They have no place for %1, so they can only be %2."),
               Words::anyOf(layout, barred), list);
}

void addReasonsOf(const CellSum& sum, LossReasons& reasons)
{
    SumReasons(sum, reasons).tellAll();
}

void tellLosses(Argument& argument, const CellSum& sum, const FoundStep& found)
{
    LossReasons reasons(found.step.eliminations, sum.board);
    addReasonsOf(sum, reasons);
    const QString reminder = Words::paragraph(
        {say(Words::tr("The cells %1 must add up to %2."), sum.cells, sum.total),
         sum.hasFewSets() ? say(Words::tr("They can only be %1."), choiceOf(sum.sets))
                          : QString()});
    reasons.addTo(argument, {reminder, sum.waysInOrder()}, found);
}

} // namespace ninefold
