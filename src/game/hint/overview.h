#pragma once

#include "game/hint/walk.h"

#include <span>

// More than the next step: the shape of a whole solution, and all the steps of one position.

namespace ninefold {

/// Nothing for a mistake, or where there is no step.
[[nodiscard]] std::optional<Technique> techniqueOf(const Hint& hint);

/// Whether its step is one digit in one cell, for one plain reason.
[[nodiscard]] bool isSingle(Technique technique);

/// The step with the hardest technique and, among those, the most effort.
[[nodiscard]] std::optional<std::size_t> hardestOf(std::span<const Waypoint> walk);

/// The technique of that step.
[[nodiscard]] std::optional<Technique> hardestTechniqueOf(std::span<const Waypoint> walk);

/// The cell that a way fills.
[[nodiscard]] std::optional<Cell> goalOf(std::span<const Waypoint> way);

/// Waypoints that follow one another.
struct Stretch {
    std::size_t first = 0;
    std::size_t count = 1;

    bool operator==(const Stretch&) const = default;
};

/// The whole walk, in order. A run of singles, or of a killer's cage combinations, is one
/// stretch. Every other waypoint stands alone, and so does the hardest.
[[nodiscard]] std::vector<Stretch> stretchesOf(std::span<const Waypoint> walk);

/// How far a list of all the steps of one position has come.
struct Listed {
    std::optional<Technique> hardest;
    /// What its steps rule out. A digit rules out the other candidates of its cell and its peers.
    BitSet<Candidate> ruledOut;

    void add(const NextStep& next);
};

/// Every step of the first technique that is harder than all `listed` and has something to add;
/// empty when none has, or if it was stopped. A step adds nothing if the player's notes show it,
/// and a forcing chain if a listed step has its result. A mistake comes alone. So does a nested
/// forcing chain, since there is one against almost every wrong candidate.
[[nodiscard]] std::vector<Waypoint> stepsAfter(const Listed& listed, const Position& position,
                                               LazyAnswerKey& lazyKey,
                                               const HintOptions& options = {},
                                               const std::stop_token& stop = {});

} // namespace ninefold
