#pragma once

#include "core/rules.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// Which clue's rule some digits break, in the player's language.
class BreachWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::BreachWords)

public:
    /// Names the first of the cells that breaks one, and states the rule. Empty where none does.
    [[nodiscard]] static QString among(const Grid& grid, CellSet cells);
};

} // namespace ninefold
