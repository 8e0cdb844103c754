#pragma once

#include "core/layout_plan.h"

#include <array>
#include <functional>
#include <map>
#include <vector>

// What each clue means, written a second time from the rules as setters state them. Of the product,
// this uses only the types that hold a plan.

namespace ninefold::test::plain {

/// For each cell, by its index, bit d says whether it may hold the digit d.
using Masks = std::array<unsigned, Cell::capacity>;

/// The cells, by their indexes and each times its factor, add up to `total`.
struct Equation {
    std::map<int, int> factors;
    int total = 0;
};

struct Demand {
    /// The clue's place in the plan.
    std::size_t clue = 0;
    std::vector<int> cells;
    /// False only if it cannot hold, and exact once each of its cells has one digit.
    std::function<bool(const Masks&)> mayHold;
    std::optional<Equation> equation{};
};

struct Rules {
    explicit Rules(const LayoutPlan& plan);

    int side = 0;
    std::vector<int> cells;
    /// Each holds every digit.
    std::vector<std::vector<int>> houses;
    std::array<std::vector<int>, Cell::capacity> differing;
    std::vector<Demand> demands;
};

[[nodiscard]] Demand demandOf(const Equation& equation);

} // namespace ninefold::test::plain
