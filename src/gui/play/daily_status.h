#pragma once

#include "core/daily.h"
#include "game/game.h"
#include "gui/play/deal.h"

#include <QCoreApplication>

namespace ninefold {

class GameStore;

/// How the player stands with one daily puzzle.
class DailyStatus {
    Q_DECLARE_TR_FUNCTIONS(ninefold::DailyStatus)

public:
    enum class Stage : std::uint8_t {
        NotStarted,
        Begun,
        /// Complete through Show Solution, which is no win.
        Revealed,
        Solved,
    };

    /// One for each slot, in the order in which they are offered.
    [[nodiscard]] static std::vector<DailyStatus> allOf(GameStore& store, Day day);

    [[nodiscard]] bool isToSolve() const { return stage <= Stage::Begun; }
    /// "Easy", "Killer" or "Jigsaw 6 × 6"
    [[nodiscard]] QString name() const;
    /// The same, without the size of a board that has rules.
    [[nodiscard]] QString shortName() const;
    /// "Solved in 4:12" or "29 cells left"
    [[nodiscard]] QString stageText() const;
    /// The name, the level and the stage, for a screen reader.
    [[nodiscard]] QString spoken() const;

    Daily daily;
    Deal deal;
    Stage stage = Stage::NotStarted;
    /// Nothing until the puzzle has been made.
    std::optional<Position> position{};
    /// Of the win.
    Duration time{};
};

/// Of the day of this daily game, the next puzzle that is still to solve, or else an earlier one.
[[nodiscard]] std::optional<DailyStatus> nextToSolveAfter(const Game& game, GameStore& store);

} // namespace ninefold
