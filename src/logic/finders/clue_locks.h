#pragma once

#include "logic/finders/search.h"

#include <functional>

namespace ninefold::finders {

/// Whether some clues may still be filled from these candidates. If it says no, they cannot.
using FitTest = std::function<bool(const CandidateTable&)>;

/// Offers the digits that the clues need in some of their `cells`.
void tryLocks(Search& search, const CandidateTable& options, const std::vector<ClueId>& clues,
              CellSet cells, const FitTest& fits);

} // namespace ninefold::finders
