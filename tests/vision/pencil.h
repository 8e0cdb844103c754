#pragma once

#include "core/position.h"
#include "core/random.h"

#include <QImage>
#include <QPolygonF>

namespace ninefold::test {

/// Writes the entries and notes by an unsteady hand, on a page whose grid has those corners.
void writeByHand(QImage& page, const QPolygonF& corners, const Position& position, Random& random);

} // namespace ninefold::test
