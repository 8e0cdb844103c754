#pragma once

#include "gui/make/draft_state.h"

#include <QCoreApplication>

namespace ninefold {

/// What Make calls its tools and rules, and how each is used.
class ToolWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ToolWords)

public:
    [[nodiscard]] static QString name(Tool tool);
    /// The keys and the mouse, in a few sentences.
    [[nodiscard]] static QString help(const DraftState& state);
    /// The label of the button that does what Space does. Empty where a click does that.
    [[nodiscard]] static QString placing(const DraftState& state);
    [[nodiscard]] static QString name(Symmetry symmetry);

private:
    [[nodiscard]] static QString helpWith(ClueKind kind, bool hasOriginal);
};

} // namespace ninefold
