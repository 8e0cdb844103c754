#pragma once

class QPainter;
class QRectF;
class QString;

namespace ninefold {

/// A plain card with a few words, which stands in place of the board.
void paintCover(QPainter& painter, const QRectF& area, const QString& words);

} // namespace ninefold
