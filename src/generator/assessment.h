#pragma once

#include "core/grid.h"
#include "core/result.h"
#include "logic/candidate_board.h"
#include "logic/rating/rating.h"
#include "logic/technique.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace ninefold {

/// How hard a puzzle is, as the library and the command line report it.
struct Assessment {
    /// Only a classic puzzle has one.
    std::optional<Rating> rating;
    /// On the easiest path. A full grid has none.
    std::optional<Technique> hardest;

    [[nodiscard]] Level level() const { return hardest ? levelOf(*hardest) : Level::Easy; }
};

enum class Unrated : std::uint8_t { NoSolution, SeveralSolutions, BeyondTechniques, Stopped };

[[nodiscard]] Result<Assessment, Unrated> assess(const Grid& puzzle, const std::stop_token& stop);

// Questions about the easiest path through a puzzle with one solution. Either answer is
// empty if the search was stopped.

/// The board when the technique is first the next step.
[[nodiscard]] std::optional<CandidateBoard> firstUse(const Grid& puzzle, Technique technique,
                                                     const std::stop_token& stop = {});

/// The same, but only if no step of the whole path is harder, hidden singles aside.
[[nodiscard]] std::optional<CandidateBoard>
firstUseAsHardest(const Grid& puzzle, Technique technique, const std::stop_token& stop = {});

} // namespace ninefold
