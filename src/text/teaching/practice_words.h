#pragma once

#include "game/attempt.h"
#include "game/study.h"
#include "text/teaching/frame.h"

#include <QCoreApplication>

namespace ninefold {

/// What practice asks for, what it answers, and what Learn says of it.
class PracticeWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PracticeWords)

public:
    [[nodiscard]] static QString task(Technique technique);
    [[nodiscard]] static Frame frameOf(const Judgment& judgment, Technique technique,
                                       const Layout& layout);

    /// "Practiced 5 times, 3 solved at the first try."
    [[nodiscard]] static QString record(const Standing& standing);
    /// Why a technique with that standing is the one to learn next.
    [[nodiscard]] static QString suggestion(const Standing& standing);
    /// Where it held the player up. Empty if nowhere.
    [[nodiscard]] static QString setbacks(const Standing& standing);

private:
    static Frame frameOf(const RightMove& move);
    static Frame frameOf(const TrueMove& move, Technique technique, const Layout& layout);
    static Frame frameOf(const WrongMove& move, const Layout& layout);
    static QString consequenceOf(const DeadEnd& deadEnd, const Layout& layout);
};

} // namespace ninefold
