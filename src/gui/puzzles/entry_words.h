#pragma once

#include "gui/puzzles/entry_check.h"
#include "gui/puzzles/grid_editor.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

/// What the entry dialog's card says about a draft.
class EntryWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::EntryWords)

public:
    /// Why it cannot be played, where that shows without solving it.
    [[nodiscard]] static std::optional<Message> obstacle(const GridEditor& editor);
    [[nodiscard]] static Message verdict(const Draft& draft, const EntryCheck& check);
    [[nodiscard]] static Message advice(const Diagnosis& diagnosis, std::function<void()> addClues);

private:
    [[nodiscard]] static Message fault(const Draft& draft, const LayoutError& fault);
};

} // namespace ninefold
