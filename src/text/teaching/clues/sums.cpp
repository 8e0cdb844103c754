// Arrows and other sums: the least and the most that each side can be, and what it can make at all.

#include "logic/open_cage.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/obstacles.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

/// With a picture, more cells are not named one by one.
constexpr std::size_t mostCellsNamed = 3;
constexpr std::size_t mostTotalsListed = 7;
constexpr std::size_t mostSetsNeeded = 3;

SumLimit oppositeOf(SumLimit limit)
{
    return limit == SumLimit::Least ? SumLimit::Most : SumLimit::Least;
}

QString choiceOfTotals(const std::set<int>& totals)
{
    QStringList numbers;
    for (const int total : totals)
        numbers << Words::of(total);
    return Words::anyOf(numbers);
}

/// "r1c1 is at least 4". Without a limit it is just that.
QString statementOf(const QString& name, std::optional<SumLimit> limit, const QString& amount)
{
    if (!limit)
        return say(Words::tr("%1 is %2"), name, amount);
    return say(*limit == SumLimit::Least ? Words::tr("%1 is at least %2")
                                         : Words::tr("%1 is at most %2"),
               name, amount);
}

/// The words for the parts of a balance, on some board.
class BalanceWords {
public:
    BalanceWords(const ClueDraft& draft, const Balance& balance, const CandidateBoard& board)
        : m_draft(draft), m_balance(balance), m_board(board)
    {
    }

    /// `isRest` says that one cell has been set apart from it.
    [[nodiscard]] QString nameOf(const Weights& part, bool isRest = false) const
    {
        const CellSet cells = cellsOf(part);
        if (!m_draft.found.hasPicture)
            return formulaOf(part);
        const Clue& clue = m_draft.clue();
        if (clue.kind == ClueKind::Arrow && m_draft.found.step.technique != Technique::ClueInnies) {
            const CellSet bulb = setOf(clue.partners);
            const CellSet shaft = setOf(clue.cells) - bulb;
            if (cells == bulb)
                return bulb.isSingle() ? Words::tr("the circle") : Words::tr("the oval");
            if (cells == shaft && !cells.isSingle())
                return Words::tr("the sum of the arrow");
            if ((shaft - cells).isSingle() && shaft.containsAll(cells) && isRest)
                return Words::tr("the rest of the arrow");
        }
        return isRest && part.size() > mostCellsNamed && m_balance.right.empty()
                   ? Words::tr("the sum of the others")
                   : formulaOf(part);
    }

    [[nodiscard]] int limitOf(const Weights& part, SumLimit limit) const
    {
        const std::vector<int> numbers = m_balance.extremeOf(part, limit, m_board);
        return std::accumulate(numbers.begin(), numbers.end(), 0);
    }

    [[nodiscard]] bool isFixed(const Weights& part) const
    {
        return limitOf(part, SumLimit::Least) == limitOf(part, SumLimit::Most);
    }

    /// "the rest of the arrow is at least 1+2 = 3". Empty for no cells.
    [[nodiscard]] QString clauseOn(const Weights& part, SumLimit limit, bool isRest = false) const
    {
        if (part.empty())
            return {};
        QStringList terms;
        for (const int number : m_balance.extremeOf(part, limit, m_board))
            terms << Words::of(number);
        return statementOf(nameOf(part, isRest),
                           isFixed(part) ? std::nullopt : std::optional(limit),
                           Words::equation(terms.join(u'+'), limitOf(part, limit)));
    }

private:
    const ClueDraft& m_draft;
    const Balance& m_balance;
    const CandidateBoard& m_board;
};

/// How far the rest of a balance lets one cell go.
struct Reach {
    QStringList premises;
    /// Nothing where the cell is left just one value.
    std::optional<SumLimit> limit;
    /// For the cell times its weight.
    QString amount;
    int weight = 1;
    int bound = 0;

    bool operator==(const Reach&) const = default;

    [[nodiscard]] DigitSet digits() const
    {
        return digitsFrom(limit == SumLimit::Most ? 1 : bound,
                          limit == SumLimit::Least ? largestSide : bound);
    }
};

Reach reachOf(const BalanceWords& words, const Unknown& unknown, SumLimit limit)
{
    const auto& [cell, weight, rest, other, surplus] = unknown;
    const std::vector<int> numbers{words.limitOf(other, limit), surplus,
                                   -words.limitOf(rest, oppositeOf(limit))};
    const int amount = std::accumulate(numbers.begin(), numbers.end(), 0);
    const bool isFixed = words.isFixed(other) && words.isFixed(rest) && amount % weight == 0;
    QStringList clauses{words.clauseOn(other, limit),
                        words.clauseOn(rest, oppositeOf(limit), true)};
    clauses.removeAll(QString());
    return {clauses, isFixed ? std::nullopt : std::optional(limit), equationOf(numbers), weight,
            (limit == SumLimit::Least ? amount + weight - 1 : amount) / weight};
}

QString sentenceOf(const QStringList& premises, const QString& outcome)
{
    if (premises.empty())
        return say(Words::tr("So %1."), outcome);
    return premises.size() == 1
               ? say(Words::tr("Since %1, %2."), premises.front(), outcome)
               : say(Words::tr("Since %1 and %2, %3."), premises.front(), premises.back(), outcome);
}

/// Cells that are limited in the same words share a sentence.
void tellLimits(ClueDraft& draft, const BalanceWords& words, const Balance& balance, SumLimit limit)
{
    for (const Cell first : draft.untoldCells()) {
        const Reach reach = reachOf(words, {first, balance}, limit);
        const DigitSet beyond = draft.layout.digits() - reach.digits();
        CellSet cells;
        for (const Cell cell : draft.reasons.cellsLosing(beyond))
            cells.assign(cell, cell == first
                                   || (reach.weight == 1
                                       && reachOf(words, {cell, balance}, limit) == reach));
        if (!cells.contains(first))
            continue;
        QString outcome = statementOf(cells.isSingle() ? words.nameOf({{first, reach.weight}})
                                                       : say(Words::tr("each of %1"), cells),
                                      reach.limit, reach.amount);
        if (reach.weight > 1)
            //: Two clauses, of which the second follows from the first.
            outcome = say(Words::tr("%1, and so %2"), outcome,
                          statementOf(Words::of(first), reach.limit, Words::of(reach.bound)));
        draft.reasons.tell(sentenceOf(reach.premises, outcome), cells, beyond);
    }
}

/// For a cell that is the sum of a few others: the sets that would make each digit, and what is in
/// their way.
void tellSetsNeeded(ClueDraft& draft, const Balance& balance, Cell cell)
{
    if (!Unknown(cell, balance).rest.empty())
        return;
    for (const Digit digit : draft.reasons.untoldAt(cell)) {
        CandidateBoard supposed = draft.board;
        supposed.place({cell, digit});
        const std::optional<Remainder> left = remainderOf(balance, supposed);
        if (!left)
            return;
        CellChoices any;
        any.fill(draft.layout.digits());
        std::set<Addends> sets;
        for (Addends& way : waysToFill(left->cells, any, left->total, draft.layout)) {
            std::ranges::sort(way);
            sets.insert(way);
        }
        const std::vector<Addends> ways(sets.begin(), sets.end());
        if (!ways.empty() && ways.size() <= mostSetsNeeded)
            draft.reasons.tell(
                draft.say(
                    Words::tr("If %1 were %2, then %3 would need %4, but %5."), cell, digit,
                    left->cells, choiceOf(ways),
                    obstaclesTo(ways, left->cells, choicesOn(supposed, left->cells), draft.layout)),
                {cell}, {digit});
    }
}

/// Where the two sides have no total in common.
void tellTotals(ClueDraft& draft, const BalanceWords& words, const Unknown& unknown)
{
    const auto& [cell, weight, rest, other, surplus] = unknown;
    const auto isShort = [](const std::set<int>& totals) {
        return !totals.empty() && totals.size() <= mostTotalsListed;
    };
    if (other.empty())
        return;
    if (const std::set<int> totals = totalsOf(other, draft.board);
        rest.empty() && weight == 1 && surplus == 0 && isShort(totals)) {
        DigitSet unmade = draft.layout.digits();
        for (const int total : totals)
            unmade -= digitsFrom(total, total);
        draft.reasons.tell(say(Words::tr("With the candidates that are left, %1 can only be %2."),
                               words.nameOf(other), choiceOfTotals(totals)),
                           {cell}, unmade);
    }
    Weights own = rest;
    own[cell] = weight;
    for (const Digit digit : draft.reasons.untoldAt(cell)) {
        CandidateBoard supposed = draft.board;
        supposed.place({cell, digit});
        const std::set<int> made = totalsOf(own, supposed);
        const std::set<int> wanted = totalsOf(other, supposed);
        if (!isShort(wanted) || !isShort(made) || std::ranges::any_of(wanted, [&](int total) {
                return made.contains(total + unknown.surplus);
            }))
            continue;
        draft.reasons.tell(
            rest.empty() && weight == 1
                ? draft.say(Words::tr("If %1 were %2, then %3 could only be %4."), cell, digit,
                            words.nameOf(other), choiceOfTotals(wanted))
                : draft.say(Words::tr("If %1 were %2, then %3 would be %4, but %5 would be %6."),
                            cell, digit, words.nameOf(own), choiceOfTotals(made),
                            words.nameOf(other), choiceOfTotals(wanted)),
            {cell}, {digit});
    }
}

} // namespace

void tellRemainder(ClueDraft& draft, const Remainder& remainder, const CandidateBoard& board)
{
    CellSum sum{board, remainder.cells, remainder.total};
    if (draft.clue().kind == ClueKind::Sandwich)
        sum.excluded = {Digit(1), Digit(draft.layout.side())};
    const bool allDiffer = seeEachOther(sum.cells, draft.layout);
    if (const Cage cage{sum.cells, sum.total}; allDiffer)
        sum.sets = OpenCage::of(board, cage).value().workableSets();
    if (draft.argument.recap.isEmpty())
        draft.argument.recap = say(Words::tr("Look at %1."), draft.name());
    draft.addToPattern(
        draft.found.hasPicture && std::cmp_greater(sum.cells.size(), mostCellsNamed)
            ? say(Words::tr("The %1 empty cells of the sum must add up to %2."),
                  Words::countOf(sum.cells.size()), remainder.equation)
            : say(Words::tr("The cells %1 must add up to %2."), sum.cells, remainder.equation));
    if (sum.hasFewSets())
        draft.addToPattern(whichSetsOf(sum, draft.argument.drawing));
    else if (!allDiffer)
        draft.addToPattern(Words::tr("Those that do not see each other may be the same digit."));
    addReasonsOf(sum, draft.reasons);
}

void tellBalance(ClueDraft& draft, const Constraint& sum)
{
    const Balance balance(sum);
    const BalanceWords words(draft, balance, draft.board);
    draft.display(setOf(sum.cells));
    if (const std::optional<Remainder> remainder = remainderOf(balance, draft.board)) {
        tellRemainder(draft, *remainder, draft.board);
        return;
    }
    tellLimits(draft, words, balance, SumLimit::Least);
    tellLimits(draft, words, balance, SumLimit::Most);
    for (const Cell cell : draft.untoldCells()) {
        if (draft.reasons.untoldAt(cell).isSingle())
            tellSetsNeeded(draft, balance, cell);
        tellTotals(draft, words, {cell, balance});
        tellSetsNeeded(draft, balance, cell);
    }
}

QString whyOutOfReach(const Constraint& sum, const CandidateBoard& board, const ClueDraft& draft)
{
    const Balance balance(sum);
    const BalanceWords words(draft, balance, board);
    if (balance.total != 0 && !balance.right.empty())
        return {};
    for (const SumLimit limit : {SumLimit::Least, SumLimit::Most}) {
        const int excess = words.limitOf(balance.left, limit) - balance.total
                           - words.limitOf(balance.right, oppositeOf(limit));
        if (limit == SumLimit::Least ? excess <= 0 : excess >= 0)
            continue;
        const QString left = words.clauseOn(balance.left, limit);
        return balance.right.empty() ? left
                                     : say(Words::tr("%1, but %2"), left,
                                           words.clauseOn(balance.right, oppositeOf(limit)));
    }
    return {};
}

} // namespace ninefold
