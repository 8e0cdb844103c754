#pragma once

#include "core/layout.h"
#include "core/random.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace ninefold::test {

/// How a program that does not exist draws cages.
class InventedCages {
public:
    InventedCages(const Layout& layout, Random& random);

    /// Invalid where the cell's cage has no color.
    [[nodiscard]] QColor colorOf(Cell cell) const { return m_colors[cell]; }
    [[nodiscard]] bool hasOutlines() const { return m_hasOutlines; }
    /// The sums take the painter's font, and stand on the color that `paperOf` gives.
    void paint(QPainter& painter, const QRectF& board, const QColor& ink,
               const std::function<QColor(Cell)>& paperOf) const;

private:
    const Layout& m_layout;
    Table<Cell, QColor> m_colors;
    bool m_hasOutlines = true;
    /// Lengths are fractions of a cell.
    double m_inset;
    double m_lineWidth;
    double m_sumSize;
    Qt::PenStyle m_dashes;
    bool m_hasSumsAtBottom;
};

} // namespace ninefold::test
