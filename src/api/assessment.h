#pragma once

#include "core/grid.h"
#include "core/result.h"
#include "logic/rating/rating.h"
#include "logic/technique.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace ninefold {

/// How hard a puzzle is, as the library, the service and the command line all report it.
struct Assessment {
    /// Only a classic puzzle has one.
    std::optional<Rating> rating;
    /// On the path that hints take. A full grid has none.
    std::optional<Technique> hardest;

    [[nodiscard]] Level level() const { return hardest ? levelOf(*hardest) : Level::Easy; }
};

enum class Unrated : std::uint8_t { NoSolution, SeveralSolutions, BeyondTechniques, Stopped };

[[nodiscard]] Result<Assessment, Unrated> assess(const Grid& puzzle, const std::stop_token& stop);

} // namespace ninefold
