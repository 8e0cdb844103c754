#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/looks.h"
#include "logic/level.h"

#include <optional>
#include <stop_token>

namespace ninefold {

struct Finish {
    /// Only the givens to add, on the draft's layout. There may be none.
    Grid added;
    /// That of the draft with them, as `assess` gives it.
    Level level = Level::Easy;

    bool operator==(const Finish&) const = default;
};

/// The fewest givens that a bounded search finds, with which the draft has one solution and the
/// level that is wanted, or else the nearest. The image of each is added too, unless the draft has
/// it. The same seed gives the same ones on every machine.
///
/// Nothing if the draft has no solution, or once stopped. It must not be played as drawn.
[[nodiscard]] std::optional<Finish> finishDraft(const Grid& draft, Level wanted, Symmetry symmetry,
                                                Seed seed, const std::stop_token& stop);

} // namespace ninefold
