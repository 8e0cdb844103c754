#pragma once

#include "core/candidate.h"
#include "core/grid.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ninefold::ilp {

/// A bound on a sum of variables. There is a binary variable for each of the 729 candidates,
/// which is 1 where the cell holds the digit.
struct Constraint {
    enum class Relation : std::uint8_t { Equal, AtMost };

    std::string name;
    std::vector<Candidate> terms;
    Relation relation = Relation::Equal;
    int bound = 1;
};

/// There is no objective: any feasible point is a solution.
using Model = std::vector<Constraint>;

/// One digit in each cell, each digit once in each house, and each given in its place.
[[nodiscard]] Model modelOf(const Grid& puzzle);

/// Rules out this full grid, and no other.
[[nodiscard]] Constraint differentFrom(const Grid& solution);

} // namespace ninefold::ilp
