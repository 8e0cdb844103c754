#pragma once

#include "core/digit.h"
#include "core/table.h"

#include <QColor>

namespace ninefold {

/// Every color of the window and the board. Each ink is readable on each fill.
struct Theme {
    QColor window;
    /// Buttons and cards, and their outline.
    QColor surface;
    QColor border;

    // Fills.
    QColor cell;
    QColor peer;
    QColor sameDigit;
    QColor errorFill;
    QColor hintFill;
    Table<Digit, QColor> playerFills;

    QColor thinLine;
    QColor thickLine;

    // Inks. `given` is also the window's text, `entry` its accent and `note` its quiet text.
    QColor given;
    QColor entry;
    QColor note;
    QColor error;
    QColor premise;

    [[nodiscard]] static const Theme& light();
    [[nodiscard]] static const Theme& dark();
    /// Pure black on pure white.
    [[nodiscard]] static const Theme& paper();
};

} // namespace ninefold
