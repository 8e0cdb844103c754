#pragma once

#include "core/layout.h"

#include <compare>
#include <map>
#include <span>
#include <vector>

namespace ninefold::general {

/// A sum of the cells that are not yet settled, in a form that is quick to add to others.
struct Equation {
    struct Part {
        Cell cell;
        int coefficient = 0;

        auto operator<=>(const Part&) const = default;
    };

    std::vector<Part> parts;
    int total = 0;

    [[nodiscard]] std::map<Cell, int> coefficients() const;

    auto operator<=>(const Equation&) const = default;
};

/// That the cells add up to `total`.
[[nodiscard]] Equation equationOfCells(CellSet cells, int total, const CandidateTable& candidates);

/// Those of cages and sums, and of pairings that fix the sum or the difference of their cells.
[[nodiscard]] std::vector<Equation> equationsOf(const Layout& layout,
                                                std::span<const Constraint> stated,
                                                const CandidateTable& candidates);

/// Adds up equations.
class Tally {
public:
    void add(const Equation& equation, int times);
    /// Adds or subtracts them for as long as that leaves less. Returns whether it ever did.
    bool cancelBy(std::span<const Equation> equations);

    /// Its first coefficient is positive, so that it cannot come again with its sides swapped.
    [[nodiscard]] Equation result(const Layout& layout) const;

private:
    bool tryToCancel(const Equation& equation);

    Table<Cell, int> m_coefficients;
    int m_total = 0;
};

} // namespace ninefold::general
