#pragma once

#include "gui/play/document.h"
#include "gui/play/keeper.h"
#include "gui/play/messages.h"
#include "gui/play/play_clock.h"
#include "gui/play/settings.h"

namespace ninefold {

/// The state that one window's controllers share. It knows no widget.
struct Session {
    explicit Session(const QString& databasePath) : keeper(document, clock, databasePath)
    {
        // A message is about the board as it was. Connected first, so whoever has something to
        // say about the new position can still say it.
        QObject::connect(&document, &Document::positionChanged, &messages, &Messages::clear);
    }

    Settings settings;
    Messages messages;
    Document document;
    PlayClock clock{document};
    Keeper keeper;
};

} // namespace ninefold
