#pragma once

#include "core/rules.h"
#include "logic/level.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// What the parts of a puzzle are called, in the player's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Names)

public:
    /// "Easy"
    [[nodiscard]] static QString level(Level level);
    /// "row 3, column 5"
    [[nodiscard]] static QString cell(Cell cell);
    /// "row 3", "column 5" or "box 2"
    [[nodiscard]] static QString house(House house);
    /// A sentence that names the digit, the house and both cells.
    [[nodiscard]] static QString clash(const Clash& clash);
};

} // namespace ninefold
