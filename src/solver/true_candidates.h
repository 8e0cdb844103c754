#pragma once

#include "core/grid.h"

#include <optional>
#include <stop_token>

namespace ninefold {

/// For each cell, the digits that it has in some solution. So a given has its own, and without a
/// solution no cell has any. The search has no bound, and gives nothing if it is stopped.
[[nodiscard]] std::optional<CandidateTable> trueCandidates(const Grid& puzzle,
                                                           const std::stop_token& stop);

} // namespace ninefold
