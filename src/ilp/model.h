#pragma once

#include "core/candidate.h"
#include "core/grid.h"
#include "core/result.h"

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

namespace ninefold::ilp {

/// The number of a binary variable, from 0.
enum class Variable : int {};

/// 1 where the cell holds the digit. These variables come first, cell by cell.
[[nodiscard]] Variable variableOf(const Layout& layout, Candidate candidate);

struct Term {
    Variable variable{};
    int coefficient = 1;
};

/// A bound on a sum of terms.
struct Constraint {
    enum class Relation : std::uint8_t { Equal, AtMost };

    std::string name;
    std::vector<Term> terms;
    Relation relation = Relation::Equal;
    int bound = 1;
};

/// There is no objective: any feasible point is a solution.
struct Model {
    SharedLayout layout;
    std::vector<std::string> variableNames;
    std::vector<Constraint> constraints;
};

/// One digit in each cell, each given in its place, and every rule of the layout. A clue that
/// reduces to a `Group` has no linear form, so there is then no model, but the kind of that clue.
[[nodiscard]] Result<Model, ClueKind> modelOf(const Grid& puzzle);

/// Rules out this full grid, and no other.
[[nodiscard]] Constraint differentFrom(const Grid& solution);

/// The model in CPLEX LP format, for any other solver.
[[nodiscard]] std::string toLpFile(const Model& model);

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
