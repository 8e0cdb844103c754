#pragma once

#include "gui/appearance.h"

#include <algorithm>

namespace ninefold {

/// The sizes in a board's panel. At scale 1 the panel is 300 pixels wide beside a board of 632.
struct PanelMetrics {
    /// In a tall window the panel lies below the board, with its two halves side by side.
    bool isBelow = false;
    qreal scale = 1;
    /// In pixels.
    qreal textSize = 14;

    /// The pad should leave more room for the cards.
    [[nodiscard]] bool isCompact() const { return isBelow || scale < 0.9 || textSize > 17 * scale; }
    [[nodiscard]] int scaled(int pixels) const { return qRound(pixels * scale); }
    /// A height that also grows with large text.
    [[nodiscard]] int tall(int pixels) const
    {
        return std::max(scaled(pixels), qRound(pixels * textSize / 24));
    }
    [[nodiscard]] int gap() const { return scaled(8); }

    [[nodiscard]] QFont buttonFont() const { return pixelFont(textSize, QFont::Medium); }
    [[nodiscard]] QFont smallFont() const { return pixelFont(textSize * 0.96, QFont::Normal); }
    [[nodiscard]] QFont readingFont() const { return pixelFont(textSize * 1.15, QFont::Normal); }
    [[nodiscard]] QFont titleFont() const
    {
        return pixelFont(textSize * (textSize > 20 ? 1.2 : 1.5), QFont::DemiBold);
    }
};

} // namespace ninefold
