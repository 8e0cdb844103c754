#pragma once

#include "text/clue_names.h"

#include <QKeySequence>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace ninefold {

struct Review;

/// What a card says. All its texts are plain.
struct Message {
    static constexpr int mostChoices = 3;

    enum class Tone : std::uint8_t { Plain, Good, Bad, Advice };

    struct Choice {
        QString label;
        std::function<void()> act;
        bool isPrimary = false;
        bool isEnabled = true;
        QKeySequence key{};
    };

    /// A set of digits, shown above the body.
    struct Chip {
        /// The board and the notes rule a set out, and the player strikes it.
        enum class State : std::uint8_t { Open, RuledOut, Struck };

        QString text;
        State state = State::Open;

        bool operator==(const Chip&) const = default;
    };

    /// A game's progress, shown above the title.
    struct Chart {
        std::shared_ptr<const Review> review;
        /// Among its moments.
        std::size_t chosen = 0;
        std::function<void(std::size_t)> choose;
    };

    /// A place in a series that starts at 0, shown above the buttons.
    struct Slider {
        std::size_t value = 0;
        std::size_t last = 0;
        std::function<void(std::size_t)> seek;
    };

    Tone tone = Tone::Plain;
    QString title;
    QString body;
    std::vector<Choice> choices{};
    /// Side roads, in a quiet row above the choices.
    std::vector<Choice> asides{};
    /// "2 of 3"
    QString counter{};
    /// Where set, the card has a close button.
    std::function<void()> close{};
    /// One of a series. Its buttons stay in place, and in a small window it covers the pad.
    bool isPaged = false;
    std::vector<Chip> chips{};
    /// Where set, the player can strike a chip and bring it back.
    std::function<void(std::size_t)> toggleChip{};
    std::optional<Chart> chart{};
    std::optional<Slider> slider{};
    /// Screen readers are not told of it, since it changes with every move of the cursor.
    bool isQuiet = false;
    /// What screen readers are told in place of the body, unless it is empty.
    QString spokenBody{};
    /// Shown in place of the body, which says the same: each rule beside a picture of its clue.
    std::vector<StatedRule> legend{};
};

} // namespace ninefold
