#pragma once

#include "text/teaching/frame.h"

#include <QCoreApplication>

namespace ninefold {

/// The page with which a lesson introduces the rules of its puzzle.
class LessonRules {
    Q_DECLARE_TR_FUNCTIONS(ninefold::LessonRules)

public:
    /// The rules, and how the digits that are on the board already obey them.
    [[nodiscard]] static Frame pageFor(const Grid& digits);

private:
    /// Adds nothing if the clue makes no good example. Its cells must be filled.
    static void showClue(const Grid& digits, const Clue& clue, Frame& page);
    static void showKnightsMoves(const Grid& digits, Frame& page);
};

} // namespace ninefold
