#pragma once

#include "core/rules.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// Which rule some digits break, in the player's language.
class BreachWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::BreachWords)

public:
    /// Names the first of the cells that breaks one, and says how. Empty where none does.
    [[nodiscard]] static QString among(const Grid& grid, CellSet cells);

private:
    /// What the clue demands of this one cell.
    [[nodiscard]] static QString demandOn(const Grid& grid, Cell cell, const Breach& breach);
    /// Empty unless the digit leaves too few others for the rest of a thermometer.
    [[nodiscard]] static QString lackOfRoom(const Grid& grid, Cell cell, const Clue& clue);
};

} // namespace ninefold
