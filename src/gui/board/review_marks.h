#pragma once

#include "game/review.h"
#include "render/board_geometry.h"
#include "render/scene.h"

class QPainter;

/// The pauses and mistakes of a review, on the solved board.
namespace ninefold {

/// Tints the cell in which each pause ended, and that of the chosen moment more strongly.
[[nodiscard]] Scene markedFor(Scene scene, const Review& review, std::size_t chosen);

/// Writes the length of each pause, and each wrong digit struck out, in a corner of its cell.
void paintReviewLabels(QPainter& painter, const Review& review, std::size_t chosen,
                       const Scene& scene, const BoardGeometry& geometry);

} // namespace ninefold
