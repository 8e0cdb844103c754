#pragma once

#include "solver/general/search.h"

namespace ninefold::general {

/// A search that works out the cause of each dead end, and never enters one like it again. Its
/// guesses cost more than those of `backtrack`, but a bad one early on does not trap it.
/// The network is a thorough one, which has the givens and the excluded candidate in it.
[[nodiscard]] Findings searchAndLearn(const Network& network, const Grid& puzzle,
                                      const Query& query);

} // namespace ninefold::general
