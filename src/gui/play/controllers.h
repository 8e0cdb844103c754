#pragma once

#include "gui/play/dealer.h"
#include "gui/play/grader.h"
#include "gui/play/loader.h"
#include "gui/play/pen.h"
#include "gui/play/referee.h"
#include "gui/play/session.h"
#include "gui/play/tutor.h"

namespace ninefold {

/// Everything that acts on a session. None of them knows a widget, or one another.
struct Controllers {
    explicit Controllers(Session& session)
        : pen(session), referee(session), tutor(session), dealer(session), grader(session.document),
          loader(session)
    {
    }

    Pen pen;
    Referee referee;
    Tutor tutor;
    Dealer dealer;
    Grader grader;
    Loader loader;
};

} // namespace ninefold
