#pragma once

#include "game/game.h"

#include <QCoreApplication>

namespace ninefold {

/// How the shelf and the history tell saved games apart.
class GameWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::GameWords)

public:
    /// "Daily Hard", "Hard · Sunday paper" or "Orbit · Hard Killer"
    [[nodiscard]] static QString name(Origin origin, PuzzleKind kind, std::optional<Level> level,
                                      const std::string& title);
    /// "Lesson" or "Test", for an exercise or the tutorial.
    [[nodiscard]] static QString exercise(const Game& game);
    /// Its technique, or the chapter of a test.
    [[nodiscard]] static QString subjectOfExercise(const Game& game);
    /// "With 2 hints", of a game that was won. Empty if it took none.
    [[nodiscard]] static QString help(const Game& game);
    /// "25 Dec 2026"
    [[nodiscard]] static QString date(Day day);
};

} // namespace ninefold
