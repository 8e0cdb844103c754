#include "solver/general/equation.h"

#include <cstdlib>
#include <optional>
#include <utility>

namespace ninefold::general {
namespace {

void addPart(Equation& equation, Equation::Part part, const CandidateTable& candidates)
{
    if (candidates[part.cell].isSingle())
        equation.total -= part.coefficient * candidates[part.cell].first().value();
    else
        equation.parts.push_back(part);
}

Equation equationOf(const Sum& sum, const CandidateTable& candidates)
{
    Equation equation{.total = sum.total};
    for (const auto& [cells, coefficient] : sum.terms) {
        for (const Cell cell : cells)
            addPart(equation, {cell, coefficient}, candidates);
    }
    return equation;
}

/// If the first cell, plus `sign` times the second, always comes to the same.
std::optional<Equation> equationOf(const Cells& cells, const Pairing& pairing, int sign,
                                   const CandidateTable& candidates)
{
    std::optional<int> total;
    for (const Digit first : candidates[cells.front()]) {
        for (const Digit second : pairing.seconds[first] & candidates[cells.back()]) {
            const int value = first.value() + sign * second.value();
            if (total.value_or(value) != value)
                return std::nullopt;
            total = value;
        }
    }
    if (!total)
        return std::nullopt;
    return equationOf(Sum{{{{cells.front()}, 1}, {{cells.back()}, sign}}, *total}, candidates);
}

std::optional<Equation> equationOf(const Constraint& constraint, const CandidateTable& candidates)
{
    if (const auto* sum = std::get_if<Sum>(&constraint.form))
        return equationOf(*sum, candidates);
    const auto* pairing = std::get_if<Pairing>(&constraint.form);
    if (pairing == nullptr)
        return std::nullopt;
    const std::optional<Equation> added = equationOf(constraint.cells, *pairing, 1, candidates);
    return added ? added : equationOf(constraint.cells, *pairing, -1, candidates);
}

/// A cell less is worth more than a smaller coefficient.
int weightOf(int coefficient)
{
    return coefficient == 0 ? 0 : 2 + std::abs(coefficient);
}

} // namespace

std::map<Cell, int> Equation::coefficients() const
{
    std::map<Cell, int> byCell;
    for (const auto [cell, coefficient] : parts)
        byCell[cell] = coefficient;
    return byCell;
}

Equation equationOfCells(CellSet cells, int total, const CandidateTable& candidates)
{
    Equation equation{.total = total};
    for (const Cell cell : cells)
        addPart(equation, {cell, 1}, candidates);
    return equation;
}

std::vector<Equation> equationsOf(const Layout& layout, std::span<const Constraint> stated,
                                  const CandidateTable& candidates)
{
    std::vector<Equation> equations;
    // More than there are cells cannot all say something new.
    const auto add = [&](const std::optional<Equation>& equation) {
        if (equation && !equation->parts.empty() && std::ssize(equations) < layout.cellCount())
            equations.push_back(*equation);
    };
    for (const Cage& cage : layout.cages()) {
        if (cage.sum)
            add(equationOfCells(cage.cells, *cage.sum, candidates));
    }
    for (const Constraint& constraint : stated)
        add(equationOf(constraint, candidates));
    return equations;
}

void Tally::add(const Equation& equation, int times)
{
    for (const auto [cell, coefficient] : equation.parts)
        m_coefficients[cell] += times * coefficient;
    m_total += times * equation.total;
}

bool Tally::tryToCancel(const Equation& equation)
{
    for (const int sign : {-1, 1}) {
        int growth = 0;
        for (const auto [cell, coefficient] : equation.parts)
            growth += weightOf(m_coefficients[cell] + sign * coefficient)
                      - weightOf(m_coefficients[cell]);
        if (growth < 0) {
            add(equation, sign);
            return true;
        }
    }
    return false;
}

bool Tally::cancelBy(std::span<const Equation> equations)
{
    bool hasEverShrunk = false;
    for (bool hasShrunk = true; std::exchange(hasShrunk, false);) {
        for (const Equation& equation : equations)
            hasShrunk |= tryToCancel(equation);
        hasEverShrunk |= hasShrunk;
    }
    return hasEverShrunk;
}

Equation Tally::result(const Layout& layout) const
{
    Equation equation{.total = m_total};
    for (const Cell cell : layout.cells()) {
        if (m_coefficients[cell] != 0)
            equation.parts.push_back({cell, m_coefficients[cell]});
    }
    if (!equation.parts.empty() && equation.parts.front().coefficient < 0) {
        equation.total = -equation.total;
        for (Equation::Part& part : equation.parts)
            part.coefficient = -part.coefficient;
    }
    return equation;
}

} // namespace ninefold::general
