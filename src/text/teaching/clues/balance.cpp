#include "text/teaching/clues/balance.h"

#include "text/teaching/words.h"

#include <algorithm>
#include <cstdlib>

namespace ninefold {
namespace {

constexpr std::int64_t mostWaysAdded = 20'000;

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
    for (const auto& [cell, weight] : weights)
        terms << (weight == 1 ? Words::of(cell) : say("%1 × %2", weight, cell));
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
    std::vector<int> numbers;
    for (const auto& [members, coefficient] : sum.terms) {
        const CellSet cells = setOf(members) & cellsOf(part);
        for (const Cell cell : cells - board.blankCells())
            numbers.push_back(std::abs(coefficient) * board.digits().digitAt(cell).value());
        for (const Digit digit : ninefold::extremeOf(cells & board.blankCells(), limit, board))
            numbers.push_back(std::abs(coefficient) * digit.value());
    }
    return numbers;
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
