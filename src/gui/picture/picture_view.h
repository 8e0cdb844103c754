#pragma once

#include "core/sets.h"

#include <QImage>
#include <QPolygonF>
#include <QWidget>

#include <optional>

namespace ninefold {

/// A picture's grid, straightened; or the whole picture, with the grid's corners to be moved.
class PictureView : public QWidget {
    Q_OBJECT

public:
    explicit PictureView(QWidget* parent = nullptr);

    /// The corners go clockwise from the grid's top left.
    void showPicture(const QImage& picture, const QPolygonF& corners);
    void dropPicture() { m_picture = m_reduced = {}; }
    /// Where it `magnifies`, the cursor's cell is shown large as well, so that a sum can be read.
    void mark(Cell cursor, CellSet doubtful, bool magnifies);
    void setMovingCorners(bool isMoving);

    [[nodiscard]] const QPolygonF& corners() const { return m_corners; }
    /// From the picture's pixels to the widget's.
    [[nodiscard]] QTransform placement() const;

signals:
    void cellClicked(ninefold::Cell cell);
    void cornersMoved(const QPolygonF& corners);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// Where the straightened grid lies.
    [[nodiscard]] QRectF gridArea() const;
    [[nodiscard]] QRectF areaOf(Cell cell) const;
    void paintPicture(QPainter& painter);
    void paintMagnified(QPainter& painter) const;
    void paintCorners(QPainter& painter) const;
    void moveCornerTo(QPointF place);

    QImage m_picture;
    /// At about the size shown, since a painter's own scaling drops thin lines.
    QImage m_reduced;
    QPolygonF m_corners;
    /// In degrees: how the whole picture is shown.
    int m_rotation = 0;
    /// The one that the arrow keys move, while corners are being moved.
    std::optional<int> m_heldCorner;
    Cell m_cursor;
    CellSet m_doubtful;
    bool m_magnifies = false;
};

/// The mark of a doubtful cell, in the picture and on the board alike.
void paintDoubt(QPainter& painter, const QRectF& cell);

} // namespace ninefold
