#pragma once

#include "core/result.h"
#include "ilp/model.h"

#include <cstdint>
#include <stop_token>

namespace ninefold::ilp {

enum class Failure : std::uint8_t {
    /// Proven to have no solution.
    Infeasible,
    /// Stopped on request, or GLPK gave up: nothing is proven.
    Undecided,
};

/// A feasible point of the model, found by GLPK and read as a grid. It shares no code with the
/// fast solver, so each is a witness for the other.
[[nodiscard]] Result<Grid, Failure> solve(const Model& model, std::stop_token stop = {});

} // namespace ninefold::ilp
