// Arrows and other sums: the least and the most that each side can be, and what it can make at all.

#include "logic/open_cage.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/tellers.h"

#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

/// So many empty cells with a known total are reasoned about like a cage.
constexpr int mostCellsLikeACage = 4;
/// With a picture, more cells are not named one by one.
constexpr std::size_t mostCellsNamed = 3;
constexpr std::size_t mostTotalsListed = 7;

SumLimit oppositeOf(SumLimit limit)
{
    return limit == SumLimit::Least ? SumLimit::Most : SumLimit::Least;
}

Weights without(Weights weights, Cell cell)
{
    weights.erase(cell);
    return weights;
}

QString choiceOfTotals(const std::set<int>& totals)
{
    QStringList numbers;
    for (const int total : totals)
        numbers << Words::of(total);
    return Words::anyOf(numbers);
}

/// "8 + 2 − 3", without the zeros.
QString termsOf(std::vector<int> numbers)
{
    std::erase(numbers, 0);
    std::ranges::stable_partition(numbers, [](int number) { return number > 0; });
    QString terms = Words::of(numbers.empty() ? 0 : numbers.front());
    for (std::size_t index = 1; index < numbers.size(); ++index)
        terms += say(numbers[index] > 0 ? " + %1" : " − %1", std::abs(numbers[index]));
    return terms;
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
class Scales {
public:
    Scales(const ClueDraft& draft, const Balance& balance, const CandidateBoard& board)
        : m_draft(draft), m_balance(balance), m_board(board)
    {
    }

    [[nodiscard]] QString nameOf(const Weights& part) const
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
            if ((shaft - cells).isSingle() && cells.size() > 1)
                return Words::tr("the rest of the arrow");
        }
        return part.size() > mostCellsNamed && m_balance.right.empty()
                       && part.size() + 1 == m_balance.left.size()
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
    [[nodiscard]] QString clauseOn(const Weights& part, SumLimit limit) const
    {
        if (part.empty())
            return {};
        QStringList terms;
        for (const int number : m_balance.extremeOf(part, limit, m_board))
            terms << Words::of(number);
        return statementOf(nameOf(part), isFixed(part) ? std::nullopt : std::optional(limit),
                           Words::equation(terms.join(u'+'), limitOf(part, limit)));
    }

private:
    const ClueDraft& m_draft;
    const Balance& m_balance;
    const CandidateBoard& m_board;
};

/// One cell of a balance, which with the rest of its side makes the other side plus `surplus`.
struct Unknown {
    Cell cell;
    int weight = 1;
    Weights rest;
    Weights other;
    int surplus = 0;

    Unknown(Cell target, const Balance& balance) : cell(target)
    {
        const bool isLeft = balance.left.contains(cell);
        const Weights& own = isLeft ? balance.left : balance.right;
        weight = own.at(cell);
        rest = without(own, cell);
        other = isLeft ? balance.right : balance.left;
        surplus = isLeft ? balance.total : -balance.total;
    }
};

void tellLimit(ClueDraft& draft, const Scales& scales, const Unknown& unknown, SumLimit limit)
{
    const auto& [cell, weight, rest, other, surplus] = unknown;
    const std::vector<int> numbers{scales.limitOf(other, limit), surplus,
                                   -scales.limitOf(rest, oppositeOf(limit))};
    const int amount = std::accumulate(numbers.begin(), numbers.end(), 0);
    const int bound = (limit == SumLimit::Least ? amount + weight - 1 : amount) / weight;
    const bool isFixed = scales.isFixed(other) && scales.isFixed(rest) && amount % weight == 0;
    const std::optional<SumLimit> told = isFixed ? std::nullopt : std::optional(limit);
    const int side = draft.layout.side();
    const DigitSet kept =
        digitsFrom(told == SumLimit::Most ? 1 : bound, told == SumLimit::Least ? side : bound);

    QString outcome = statementOf(scales.nameOf({{cell, weight}}), told,
                                  Words::equation(termsOf(numbers), amount));
    if (weight > 1)
        //: Two clauses, of which the second follows from the first.
        outcome = say(Words::tr("%1, and so %2"), outcome,
                      statementOf(Words::of(cell), told, Words::of(bound)));
    QStringList clauses{scales.clauseOn(other, limit), scales.clauseOn(rest, oppositeOf(limit))};
    clauses.removeAll(QString());
    draft.reasons.tell(clauses.empty()
                           ? say(Words::tr("So %1."), outcome)
                           : say(Words::tr("Since %1, %2."), Words::allOf(clauses), outcome),
                       {cell}, draft.layout.digits() - kept);
}

/// Where the two sides have no total in common.
void tellTotals(ClueDraft& draft, const Scales& scales, const Unknown& unknown)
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
                               scales.nameOf(other), choiceOfTotals(totals)),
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
                            scales.nameOf(other), choiceOfTotals(wanted))
                : draft.say(Words::tr("If %1 were %2, then %3 would be %4, but %5 would be %6."),
                            cell, digit, scales.nameOf(own), choiceOfTotals(made),
                            scales.nameOf(other), choiceOfTotals(wanted)),
            {cell}, {digit});
    }
}

/// Where a few cells of one side are all that is empty, and each counts once.
std::optional<Remainder> remainderOf(const Balance& balance, const CandidateBoard& board)
{
    const CellSet blanks = (cellsOf(balance.left) | cellsOf(balance.right)) & board.blankCells();
    if (blanks.size() < 2 || blanks.size() > mostCellsLikeACage)
        return std::nullopt;
    const Unknown first(blanks.first(), balance);
    const auto valueOf = [&board](const auto& term) {
        return term.second * board.digits().digitAt(term.first).value();
    };
    if (first.weight > 1 || cellsOf(first.other).intersects(blanks))
        return std::nullopt;
    std::vector<int> numbers{0, first.surplus};
    for (const auto& term : first.other)
        numbers.front() += valueOf(term);
    for (const auto& term : first.rest) {
        if (!blanks.contains(term.first))
            numbers.push_back(-valueOf(term));
        else if (term.second > 1)
            return std::nullopt;
    }
    const int total = std::accumulate(numbers.begin(), numbers.end(), 0);
    return Remainder{blanks, total, Words::equation(termsOf(numbers), total)};
}

} // namespace

std::vector<DigitSet> tellRemainder(ClueDraft& draft, const Remainder& remainder,
                                    const CandidateBoard& board)
{
    CellSum sum{board, remainder.cells, remainder.total};
    const bool allDiffer = seeEachOther(sum.cells, draft.layout);
    if (const Cage cage{sum.cells, sum.total}; allDiffer)
        sum.sets = OpenCage::of(board, cage).value().workableSets();
    QStringList sentences{
        say(Words::tr("The cells %1 must add up to %2."), sum.cells, remainder.equation)};
    if (sum.hasFewSets())
        sentences << whichSetsOf(sum, draft.argument.drawing);
    else if (!allDiffer)
        sentences << Words::tr("Those that do not see each other may be the same digit.");
    draft.argument.pattern = Words::paragraph(QStringList{draft.argument.pattern} + sentences);
    draft.argument.recap = Words::paragraph(sentences);
    addReasonsOf(sum, draft.reasons);
    return sum.sets;
}

void tellBalance(ClueDraft& draft, const Constraint& sum)
{
    const Balance balance(sum);
    const Scales scales(draft, balance, draft.board);
    draft.display(setOf(sum.cells));
    if (const std::optional<Remainder> remainder = remainderOf(balance, draft.board)) {
        tellRemainder(draft, *remainder, draft.board);
        return;
    }
    for (const Cell cell : draft.untoldCells()) {
        const Unknown unknown(cell, balance);
        tellLimit(draft, scales, unknown, SumLimit::Least);
        tellLimit(draft, scales, unknown, SumLimit::Most);
        tellTotals(draft, scales, unknown);
    }
}

QString whyOutOfReach(const Constraint& sum, const CandidateBoard& board, const ClueDraft& draft)
{
    const Balance balance(sum);
    const Scales scales(draft, balance, board);
    if (balance.total != 0 && !balance.right.empty())
        return {};
    for (const SumLimit limit : {SumLimit::Least, SumLimit::Most}) {
        const int excess = scales.limitOf(balance.left, limit) - balance.total
                           - scales.limitOf(balance.right, oppositeOf(limit));
        if (limit == SumLimit::Least ? excess <= 0 : excess >= 0)
            continue;
        const QString left = scales.clauseOn(balance.left, limit);
        return balance.right.empty() ? left
                                     : say(Words::tr("%1, but %2"), left,
                                           scales.clauseOn(balance.right, oppositeOf(limit)));
    }
    return {};
}

} // namespace ninefold
