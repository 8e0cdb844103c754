#pragma once

#include "logic/finders/propagator.h"

#include <vector>

namespace ninefold::finders {

/// The outline of a proof that an option is false: assume it, refute the lemmas in turn, and
/// singles lead to a contradiction.
struct Refutation {
    OptionId option = 0;
    std::vector<Refutation> lemmas;
};

/// Replays a refutation that holds on the board, and writes out the inferences that it needs.
[[nodiscard]] Branch writeOut(const Refutation& refutation, Propagator& propagator);

/// Those of nested branches included.
[[nodiscard]] int countInferences(const Branch& branch);

} // namespace ninefold::finders
