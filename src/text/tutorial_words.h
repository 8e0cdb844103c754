#pragma once

#include "game/tutorial.h"
#include "text/teaching/frame.h"

#include <QCoreApplication>

namespace ninefold {

/// What the newcomer's lesson says and draws.
class TutorialWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TutorialWords)

public:
    /// The position lets it answer a wrong try.
    [[nodiscard]] static Frame frameOf(tutorial::Task task, const Position& position);

private:
    [[nodiscard]] static Frame instructionOf(tutorial::Task task, const Position& position);
};

} // namespace ninefold
