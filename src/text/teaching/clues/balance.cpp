#include "text/teaching/clues/balance.h"

#include "text/teaching/words.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace ninefold {
namespace {

constexpr std::int64_t mostWaysAdded = 20'000;
/// So many empty cells with a known total are reasoned about like a cage.
constexpr int mostCellsLikeACage = 4;

void addTotals(std::set<int>& totals, int sofar, CellSet cells, const Weights& weights,
               const CellChoices& choices, const Layout& layout)
{
    if (cells.empty()) {
        totals.insert(sofar);
        return;
    }
    const Cell cell = cells.first();
    const CellSet rest = cells.withoutFirst();
    for (const Digit digit : choices[cell])
        addTotals(totals, sofar + weights.at(cell) * digit.value(), rest, weights,
                  choicesAfter(choices, rest, {cell, digit}, layout), layout);
}

} // namespace

CellSet cellsOf(const Weights& weights)
{
    CellSet cells;
    for (const auto& [cell, weight] : weights)
        cells.insert(cell);
    return cells;
}

QString formulaOf(const Weights& weights, int constant)
{
    QStringList terms;
    Cells cells = listOf(cellsOf(weights));
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) { return weights.at(cell); });
    for (const Cell cell : cells)
        terms << (weights.at(cell) == 1 ? Words::of(cell) : say("%1 × %2", weights.at(cell), cell));
    if (constant > 0 || terms.empty())
        terms << Words::of(constant);
    return terms.join(" + ");
}

Balance::Balance(const Constraint& constraint)
    : sum(std::get<Sum>(constraint.form)), total(sum.total)
{
    for (const auto& [cells, coefficient] : sum.terms) {
        for (const Cell cell : cells)
            (coefficient > 0 ? left : right)[cell] = std::abs(coefficient);
    }
    if (total < 0) {
        std::swap(left, right);
        total = -total;
    }
}

QString Balance::equation() const
{
    return say("%1 = %2", formulaOf(left), formulaOf(right, total));
}

std::vector<int> Balance::extremeOf(const Weights& part, SumLimit limit,
                                    const CandidateBoard& board) const
{
    std::map<int, Addends, std::greater<>> byWeight;
    for (const auto& [members, coefficient] : sum.terms) {
        const CellSet cells = setOf(members) & cellsOf(part);
        Addends& digits = byWeight[std::abs(coefficient)];
        for (const Cell cell : cells - board.blankCells())
            digits.push_back(board.digits().digitAt(cell));
        for (const Digit digit : ninefold::extremeOf(cells & board.blankCells(), limit, board))
            digits.push_back(digit);
    }
    std::vector<int> numbers;
    for (auto& [weight, digits] : byWeight) {
        std::ranges::sort(digits);
        if (limit == SumLimit::Most)
            std::ranges::reverse(digits);
        for (const Digit digit : digits)
            numbers.push_back(weight * digit.value());
    }
    return numbers;
}

Unknown::Unknown(Cell target, const Balance& balance) : cell(target)
{
    const bool isLeft = balance.left.contains(cell);
    rest = isLeft ? balance.left : balance.right;
    weight = rest.extract(cell).mapped();
    other = isLeft ? balance.right : balance.left;
    surplus = isLeft ? balance.total : -balance.total;
}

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
    return Remainder{blanks, total, equationOf(numbers)};
}

QString equationOf(std::vector<int> numbers)
{
    std::erase(numbers, 0);
    std::ranges::stable_partition(numbers, [](int number) { return number > 0; });
    QString terms = Words::of(numbers.empty() ? 0 : numbers.front());
    for (std::size_t index = 1; index < numbers.size(); ++index)
        terms += say(numbers[index] > 0 ? " + %1" : " − %1", std::abs(numbers[index]));
    return Words::equation(terms, std::accumulate(numbers.begin(), numbers.end(), 0));
}

std::set<int> totalsOf(const Weights& weights, const CandidateBoard& board)
{
    const CandidateTable options = board.options();
    std::int64_t ways = 1;
    for (const auto& [cell, weight] : weights) {
        if ((ways *= options[cell].size()) > mostWaysAdded)
            return {};
    }
    std::set<int> totals;
    addTotals(totals, 0, cellsOf(weights), weights, options, board.layout());
    return totals;
}

Constraint withoutDigits(const Constraint& sum, const Grid& digits)
{
    const auto isFilled = [&digits](Cell cell) { return !digits.isBlank(cell); };
    Constraint rest = sum;
    Sum& form = std::get<Sum>(rest.form);
    for (auto& [cells, coefficient] : form.terms) {
        for (const Cell cell : cells)
            form.total -= isFilled(cell) ? coefficient * digits.digitAt(cell).value() : 0;
        std::erase_if(cells, isFilled);
    }
    std::erase_if(form.terms, [](const Sum::Term& term) { return term.cells.empty(); });
    std::erase_if(rest.cells, isFilled);
    return rest;
}

} // namespace ninefold
