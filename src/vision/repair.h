#pragma once

#include "core/candidate.h"
#include "core/grid.h"

#include <optional>

namespace ninefold::vision {

/// For givens with no solution: another digit for one of them that leaves exactly one. It is a
/// guess, to be offered and never applied. Nothing where several cells would serve as well.
[[nodiscard]] std::optional<Candidate> suggestRepair(const Grid& givens, CellSet doubtful);

} // namespace ninefold::vision
