#pragma once

#include "game/hint/hint.h"

#include <span>
#include <stop_token>
#include <vector>

// Hints in a row: those that lead to the next digit, or on to the solution.

namespace ninefold {

class LazyAnswerKey;
struct Game;

struct Waypoint {
    /// Before the hint is applied.
    Position position;
    Hint hint;
};

struct HintOptions {
    /// The player sees `withAutoNotes`, and need not be told what that shows.
    bool hasAutoNotes = false;
    /// No other technique is used while these can reach a digit.
    std::optional<TechniqueSet> taught{};
    /// The way leads to this cell, unless another is much easier.
    std::optional<Cell> cell{};

    /// The position with the notes that the player sees.
    [[nodiscard]] Position asSeen(const Position& position) const
    {
        return hasAutoNotes ? withAutoNotes(position) : position;
    }
};

[[nodiscard]] HintOptions hintOptionsFor(const Game& game);

/// A mistake if there is one, or why there is no step.
[[nodiscard]] std::optional<Hint> obstacleIn(const Position& position, LazyAnswerKey& lazyKey,
                                             const std::stop_token& stop);

/// That obstacle alone, or else the steps of the short way to a digit. Empty if it was stopped.
[[nodiscard]] std::vector<Waypoint> wayFrom(const Position& position, LazyAnswerKey& lazyKey,
                                            const HintOptions& options = {},
                                            const std::stop_token& stop = {});
[[nodiscard]] std::vector<Waypoint> wayFrom(const Position& position,
                                            const std::stop_token& stop = {});

/// The way as it goes when each hint is applied by `withHint`, whose notes may spare a later step.
[[nodiscard]] std::vector<Waypoint> asApplied(std::span<const Waypoint> way);

/// The waypoint once those candidates are removed by hand, with what is left of its step. Nothing
/// unless the step removes them all, and the rest of it holds without them.
[[nodiscard]] std::optional<Waypoint> afterRemoving(CellSet cells, Digit digit,
                                                    const Waypoint& waypoint);

/// One way after another. The last hint, and no other, is a `NoStep`. Empty if it was stopped.
[[nodiscard]] std::vector<Waypoint> walkFrom(Position position, LazyAnswerKey& lazyKey,
                                             const HintOptions& options = {},
                                             const std::stop_token& stop = {});
[[nodiscard]] std::vector<Waypoint> walkFrom(const Position& position,
                                             const std::stop_token& stop = {});

} // namespace ninefold
