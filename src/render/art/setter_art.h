#pragma once

#include "render/art/clue_art.h"

#include <QMarginsF>

#include <memory>

namespace ninefold::art {

/// What a setter drew. It is the same however much of it lies under fog.
struct SetterArt {
    Artwork pieces;
    /// The room that they take around the board, in cells. Whatever lies further out is cut off.
    QMarginsF margins;
    Crowding crowding;
    /// False if some were left out, since they would take too long to paint.
    bool isWhole = true;
};

/// Null without a publication. The last one is remembered, since every cell of a board asks.
[[nodiscard]] std::shared_ptr<const SetterArt> setterArtOf(const Layout& layout);

/// A puzzle that could be drawn only in part must be refused.
[[nodiscard]] inline bool canBeDrawn(const Layout& layout)
{
    return !layout.publication() || setterArtOf(layout)->isWhole;
}

} // namespace ninefold::art
