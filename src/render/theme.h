#pragma once

#include "core/color.h"
#include "core/table.h"
#include "render/region_tint.h"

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
    /// The same two in a jigsaw's regions.
    Table<RegionTint, QColor> regionCells;
    Table<RegionTint, QColor> regionPeers;
    QColor sameDigit;
    QColor errorFill;
    QColor hintFill;
    /// The same, stronger.
    QColor spotFill;
    Table<Color, QColor> playerFills;
    /// Behind a colored candidate: stronger, since it is so small. Only `coloredNote` is on them.
    Table<Color, QColor> noteFills;
    /// Of the pen's marks.
    Table<Color, QColor> penInks;

    QColor thinLine;
    QColor thickLine;
    /// Along a diagonal and around a window.
    QColor extraLine;
    /// A hint's rings, crosses and lines. It is no ink, so it can be much lighter than `error`.
    QColor hintLine;
    /// Behind the digit that a hint places. Only `coloredNote` is on it.
    QColor hintDisc;
    /// Laid thinly over what has just been finished.
    QColor glow;
    /// Over the fills of the cells that it hides, so it is never opaque.
    QColor fog;

    // Clues. A clue of any other hue is given the same lightness as these grays.
    /// A bulb or a broad line, which digits are written on.
    QColor clueFill;
    /// An arrow, a ring or the edge of a line.
    QColor clueLine;
    /// The fill of a clue that a hint is about.
    QColor litClueFill;
    /// Behind a dot, where the cells are too dark for a black one to be seen.
    QColor dotPlate = Qt::transparent;
    bool cluesHaveHues = true;
    /// Nothing is blended, and the player's colors have no fill.
    bool isPrinted = false;

    // Inks. `given` is also the window's text, `entry` its accent and `note` its quiet text.
    QColor given;
    QColor entry;
    QColor note;
    QColor noteOverClue;
    QColor coloredNote;
    QColor error;
    /// Words about a hint.
    QColor premise;
    /// Entries made since the bookmark.
    QColor tried;
    /// Ticks, and what is solved or learned.
    QColor success;
    /// For the colors, sets or cases of one hint. The first two also differ to the color-blind.
    std::array<QColor, 6> hues;

    [[nodiscard]] bool isDark() const { return cell.lightness() < given.lightness(); }
    /// Its inks are for a cell that a setter filled with the color of this theme's inks.
    [[nodiscard]] const Theme& opposite() const
    {
        return isDark() ? highContrastLight() : highContrastDark();
    }

    [[nodiscard]] static const Theme& light();
    [[nodiscard]] static const Theme& dark();
    [[nodiscard]] static const Theme& highContrastLight();
    [[nodiscard]] static const Theme& highContrastDark();
    /// Pure black on pure white.
    [[nodiscard]] static const Theme& paper();
    /// The same, with the clues in their usual colors.
    [[nodiscard]] static const Theme& coloredPaper();
};

} // namespace ninefold
