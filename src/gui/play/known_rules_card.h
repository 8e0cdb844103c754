#pragma once

#include "core/position.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

/// What Check says of a puzzle that is played as drawn, and that came without its solution.
class KnownRulesCard {
    Q_DECLARE_TR_FUNCTIONS(ninefold::KnownRulesCard)

public:
    /// `finish` marks the puzzle as finished.
    [[nodiscard]] static Message about(const Position& position, CellSet repeating,
                                       const std::function<void()>& finish);
    [[nodiscard]] static bool suggestsFinishing(const Message& notice);

private:
    [[nodiscard]] static QString whatIsChecked(const Layout& layout);
};

} // namespace ninefold
