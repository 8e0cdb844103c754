#pragma once

#include "gui/make/draft_check.h"
#include "gui/make/grid_editor.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

/// What Make says about a draft.
class DraftWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::DraftWords)

public:
    /// Why it cannot be played, where that shows without solving it.
    [[nodiscard]] static std::optional<Message> obstacle(const GridEditor& editor);
    [[nodiscard]] static Message verdict(const Draft& draft, const DraftCheck& check);
    [[nodiscard]] static Message advice(const Diagnosis& diagnosis, std::function<void()> addClues);
    /// How the tool is used.
    [[nodiscard]] static QString help(GridEditor::Tool tool);

private:
    [[nodiscard]] static Message fault(const Draft& draft, const LayoutError& fault);
};

} // namespace ninefold
