#pragma once

#include "game/hint/hint.h"

#include <span>

// More than the next step: the shape of a whole solution, and all the steps of one position.

namespace ninefold {

/// Nothing for a mistake, or where there is no step.
[[nodiscard]] std::optional<Technique> techniqueOf(const Hint& hint);

/// Their steps are one digit in one cell, for one plain reason.
inline constexpr TechniqueSet singleTechniques{Technique::FullHouse, Technique::HiddenSingle,
                                               Technique::CageLastCell, Technique::NakedSingle};

[[nodiscard]] bool isSingle(Technique technique);

/// The step with the hardest technique and, among those, the longest argument.
[[nodiscard]] std::optional<std::size_t> hardestOf(std::span<const Waypoint> walk);

/// Waypoints that follow one another.
struct Stretch {
    std::size_t first = 0;
    std::size_t count = 1;

    bool operator==(const Stretch&) const = default;
};

/// The whole walk, in order. A run of singles, or of a killer's cage combinations, is one
/// stretch. Every other waypoint stands alone, and so does the hardest.
[[nodiscard]] std::vector<Stretch> stretchesOf(std::span<const Waypoint> walk);

/// Every step of the first technique after `listed` that has any; empty when none has, or if it
/// was stopped. Without `listed` it starts from the hint, so a mistake comes alone. So does a
/// nested forcing chain, since there is one against almost every wrong candidate.
[[nodiscard]] std::vector<Waypoint> stepsAfter(std::optional<Technique> listed,
                                               const Position& position, LazyAnswerKey& lazyKey,
                                               const std::stop_token& stop = {});

} // namespace ninefold
