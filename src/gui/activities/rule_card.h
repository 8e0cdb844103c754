#pragma once

#include "gui/session/message.h"
#include "render/scene.h"

#include <QCoreApplication>

namespace ninefold {

/// The card that follows the cursor with the rules of the clues under it.
class RuleCard {
    Q_DECLARE_TR_FUNCTIONS(ninefold::RuleCard)

public:
    /// For a flagged digit that breaks the rule of a clue.
    [[nodiscard]] static std::optional<Message> aboutBreach(const Scene& scene, Cell cursor);
    /// Lights the clue, and shades the other digits, that the first of the cells is at odds with.
    static void markBreach(Scene& scene, CellSet cells);
    /// The rules at the cursor, which follow the sums where those have a card. Where there is
    /// neither, it has the rules that the board does not show.
    [[nodiscard]] static std::optional<Message> about(const Layout& layout, Cell cursor,
                                                      std::optional<Message> sums);
    /// The setter's own words, wherever the cursor is. They too follow the sums.
    [[nodiscard]] static Message ofSetter(const Layout& layout, std::optional<Message> sums);
    [[nodiscard]] static QString withSetterRules(const QString& text, const Layout& layout);

private:
    [[nodiscard]] static Message stating(const Layout& layout, const std::vector<ClueId>& clues,
                                         Message card);
};

} // namespace ninefold
