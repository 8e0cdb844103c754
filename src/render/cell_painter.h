#pragma once

#include "render/scene.h"
#include "render/theme.h"
#include "render/underlay.h"

class QPainter;

namespace ninefold {

class DigitFace;

/// Font sizes, as shares of a cell.
struct Proportions {
    qreal digit = 0.6;
    /// Notes are smaller where their places cannot hold this.
    qreal note = 0.23;
    /// Of a cage.
    qreal sum = 0.22;
    /// Any other text of a clue that is smaller than this grows toward it.
    qreal leastSign = 0;

    [[nodiscard]] qreal noteSize(NoteGrid grid, const QRectF& cell) const;
};

[[nodiscard]] QColor colorOf(const CellFill& fill, const Theme& theme);

/// What lies behind a colored candidate. A dot on its rim, further clockwise for a higher color
/// number, repeats what the hue says.
void paintNoteColor(QPainter& painter, const QRectF& rect, Color color, const Theme& theme);

/// Paints the inside of one cell. The painter and the theme must outlive it.
class CellPainter {
public:
    CellPainter(QPainter& painter, const QRectF& rect, const Theme& theme, Proportions sizes = {},
                Ground ground = {});

    /// Clues are drawn between these two.
    void paintFill(const CellFill& fill) const;
    void paintContent(const CellLook& look) const;
    void paintSelectionOutline() const;

private:
    void paintDigit(const CellLook& look, Digit digit) const;
    void paintWedges(ColorSet colors) const;
    void paintUnderline(const QColor& ink) const;
    void paintNotes(const CellLook& look) const;
    void paintCenterNotes(const CellLook& look, const DigitFace& face) const;
    void paintNote(const QRectF& place, Digit digit, const CellLook& look,
                   const DigitFace& face) const;

    QPainter& m_painter;
    QRectF m_rect;
    const Theme& m_theme;
    Proportions m_sizes;
    Ground m_ground;
};

} // namespace ninefold
