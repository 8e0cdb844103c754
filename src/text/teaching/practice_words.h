#pragma once

#include "game/attempt.h"
#include "text/teaching/frame.h"

#include <QCoreApplication>

namespace ninefold {

/// How much a drill tells of its step, from most to least.
enum class Guidance : std::uint8_t { Drawn, PlaceAndDigit, Place, Reminder, None };

/// What a drill asks for, and what it answers.
class PracticeWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PracticeWords)

public:
    /// The digit to enter or the note to remove, which the task's words and drawing lead to.
    [[nodiscard]] static Candidate targetOf(const NextStep& next);
    /// Where the cursor starts: on the target if the task names it, and else where it suggests
    /// nothing.
    [[nodiscard]] static Cell startOf(const NextStep& next, Guidance guidance);
    [[nodiscard]] static Frame taskOf(const NextStep& next, Guidance guidance, bool isInNoteMode);
    /// A move that is not right is told as one that has been taken back.
    [[nodiscard]] static Frame frameOf(const Judgment& judgment, const NextStep& task);

private:
    static Frame frameOf(const RightMove& move);
    static Frame frameOf(const TrueMove& move, Technique technique, const Layout& layout);
    static Frame frameOf(const WrongMove& move, Technique technique, const Layout& layout);
    static Frame drawnTaskOf(const NextStep& next);
    static QString searchFor(Technique technique);
    static QString clueTo(const NextStep& next, DigitSet watched);
    static QString reasonAgainst(const WrongMove& move, Technique technique, const Layout& layout);
};

} // namespace ninefold
