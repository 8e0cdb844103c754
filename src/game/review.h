#pragma once

#include "game/encounter.h"
#include "game/hint/walk.h"
#include "game/statistics.h"

#include <optional>
#include <span>
#include <stop_token>
#include <variant>
#include <vector>

namespace ninefold {

/// How a game went, up to its first win.
struct Review {
    /// A long time in which no digit came or went, and no candidate was ruled out.
    struct Pause {
        /// The board as it stood, with the short way to a digit or the mistake that barred it.
        std::vector<Waypoint> wayOn;
        bool tookHint = false;

        /// The hardest of the way.
        [[nodiscard]] std::optional<Technique> technique() const;
    };

    /// A wrong digit. Where undo or redo brought it back, it is the same mistake.
    struct Mistake {
        Digit digit;
        /// For how many steps of the recording it was on the board.
        int steps = 0;
    };

    struct Period {
        Duration start{};
        Duration length{};

        bool operator==(const Period&) const = default;
    };

    struct Moment {
        std::variant<Pause, Mistake> what;
        /// Where the pause ended, or the mistake stood.
        Cell cell;
        /// The step of the `Recording` that did that.
        std::size_t step = 0;
        /// A mistake has none where the journal does not say when it was made.
        std::optional<Period> period;
    };

    struct Progress {
        Duration time{};
        int rightDigits = 0;

        bool operator==(const Progress&) const = default;
    };

    /// At the start and at each change. Empty for a game without times.
    std::vector<Progress> progress;
    /// The longest pauses, the longest first; then every mistake, the most lasting first.
    std::vector<Moment> moments;
};

/// It can take seconds on a very hard puzzle. Nothing if it was stopped, or if the puzzle has no
/// answer key.
[[nodiscard]] std::optional<Review> reviewOf(const Game& game, LazyAnswerKey& lazyKey,
                                             const std::stop_token& stop = {});

/// In how many of the latest solved games the player paused on a technique.
struct HoldUps {
    int games = 0;
    int outOf = 0;

    bool operator==(const HoldUps&) const = default;
};

/// `plays` come oldest first.
[[nodiscard]] HoldUps holdUpsBy(Technique technique, std::span<const Play> plays,
                                std::span<const Encounter> encounters);

} // namespace ninefold
