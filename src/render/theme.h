#pragma once

#include "core/color.h"
#include "core/table.h"

#include <QColor>

#include <array>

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
    /// The same two on a diagonal or in a window.
    QColor extraCell;
    QColor extraPeer;
    QColor sameDigit;
    QColor errorFill;
    QColor hintFill;
    /// The same, stronger.
    QColor spotFill;
    Table<Color, QColor> playerFills;
    /// Behind a colored candidate: stronger, since it is so small. Only `coloredNote` is on them.
    Table<Color, QColor> noteFills;

    QColor thinLine;
    QColor thickLine;
    /// Along a diagonal and around a window.
    QColor extraLine;

    // Inks. `given` is also the window's text, `entry` its accent and `note` its quiet text.
    QColor given;
    QColor entry;
    QColor note;
    QColor coloredNote;
    QColor error;
    QColor premise;
    /// Ticks, and what is solved or learned.
    QColor success;
    /// For the colors, sets or cases of one hint. The first two also differ to the color-blind.
    std::array<QColor, 6> partyInks;

    [[nodiscard]] static const Theme& light();
    [[nodiscard]] static const Theme& dark();
    [[nodiscard]] static const Theme& highContrastLight();
    [[nodiscard]] static const Theme& highContrastDark();
    /// Pure black on pure white.
    [[nodiscard]] static const Theme& paper();
};

} // namespace ninefold
