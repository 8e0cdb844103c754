#pragma once

#include "core/rules.h"
#include "solver/solver.h"

#include <optional>

namespace ninefold {

/// What stands between some givens and a proper puzzle.
struct Diagnosis {
    Verdict verdict = Verdict::None;
    std::optional<Clash> clash;
    CellSet clashing;
    /// With several solutions and at least `fewestClues`: every cell in which any two differ,
    /// and clues that would leave one. It is a single clue wherever one is enough.
    CellSet differing;
    Grid clues;
};

[[nodiscard]] Diagnosis diagnose(const Grid& givens);

} // namespace ninefold
