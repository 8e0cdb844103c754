#pragma once

#include "core/random.h"
#include "gui/play/autosave.h"
#include "gui/play/document.h"
#include "gui/play/messages.h"
#include "gui/play/play_clock.h"
#include "gui/play/settings.h"

namespace ninefold {

/// The state that one window's controllers share. It knows no widget.
struct Session {
    Session(const QString& databasePath, Seed seed)
        : autosave(document, clock, databasePath), random(seed)
    {
        // A message is about the board as it was.
        QObject::connect(&document, &Document::aboutToChange, &messages, &Messages::clear);
    }

    Settings settings;
    Messages messages;
    Document document;
    PlayClock clock{document};
    Autosave autosave;
    /// Chooses the puzzles that are dealt.
    Random random;
};

} // namespace ninefold
