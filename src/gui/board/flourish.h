#pragma once

#include "render/board_geometry.h"

#include <QVariantAnimation>

class QPainter;

namespace ninefold {

/// One soft wave that spreads over a solved board from the cell that was filled last.
class Flourish : public QVariantAnimation {
public:
    explicit Flourish(QObject* parent);

    void spreadFrom(Cell origin);
    void paint(QPainter& painter, const Layout& layout, const BoardGeometry& geometry) const;

private:
    Cell m_origin;
};

} // namespace ninefold
