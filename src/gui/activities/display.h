#pragma once

#include "game/game.h"
#include "gui/session/message.h"
#include "render/scene.h"
#include "text/teaching/frame.h"

namespace ninefold {

class StepListing;

/// What the card of a win says.
struct WinSummary {
    struct Figure {
        QString value;
        QString caption;

        bool operator==(const Figure&) const = default;
    };

    QString title;
    Duration time{};
    /// The help that was taken, if any.
    QString help;
    std::vector<Figure> figures;
    /// The way on comes first.
    std::vector<Message::Choice> choices;
    /// After a daily puzzle, while its day has another to solve.
    std::optional<Message::Choice> nextDaily{};
};

/// All that the board and the panel show. Each activity amends what those below it have put here.
struct Display {
    /// What Copy, Export and Print take. Unlike the scene, it has the player's own notes.
    Position position;
    Scene scene;
    /// Drawn over the board.
    std::optional<Frame> frame;
    /// The pauses and mistakes of a review, labeled on the board.
    std::optional<Message::Chart> moments;
    /// A few words that stand in place of the board. Empty while the board is in view.
    QString cover;
    bool showsCursor = true;

    std::optional<Message> card;
    /// Either of these two takes the place of the pad.
    std::optional<WinSummary> win;
    const StepListing* listing = nullptr;
    /// The step of the listing that the card is about.
    std::optional<std::size_t> listedStep;
    bool showsControls = true;
    /// Of the controls it needs only the pad, so the others may make room for its card.
    bool asksForOneMove = false;
    /// A wait has begun that may end before it could be noticed, so nothing should flicker for it.
    bool isBriefWait = false;

    /// Shows a position with no highlights but the flags of Check, and nothing drawn over it.
    void showOnly(const Position& own, const Position& asShown);
    void draw(const Frame& drawn);
    /// The card, with words for a screen reader where its own point at the frame's drawing.
    [[nodiscard]] std::optional<Message> spokenCard() const;
    /// Leaves nothing of the puzzle to be seen, or to be read by a screen reader.
    void coverWith(const QString& words);
};

} // namespace ninefold
