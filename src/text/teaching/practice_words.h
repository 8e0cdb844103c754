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
    [[nodiscard]] static Frame taskOf(const NextStep& next, Guidance guidance, bool isInNoteMode);
    [[nodiscard]] static Frame frameOf(const Judgment& judgment, Technique technique,
                                       const Layout& layout);

private:
    static Frame frameOf(const RightMove& move);
    static Frame frameOf(const TrueMove& move, Technique technique, const Layout& layout);
    static Frame frameOf(const WrongMove& move, Technique technique, const Layout& layout);
    static QString requestFor(const Step& step, Guidance guidance, bool isInNoteMode);
    static QString reasonAgainst(const WrongMove& move, Technique technique, const Layout& layout);
};

} // namespace ninefold
