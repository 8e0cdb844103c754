#pragma once

#include "render/board_geometry.h"
#include "render/digit_face.h"
#include "render/scene.h"
#include "render/theme.h"

namespace ninefold {

/// Paints boards for the screen and for paper. The theme must outlive it.
class BoardPainter {
public:
    /// Font sizes, as shares of a cell.
    struct Proportions {
        qreal digit;
        qreal note;
    };
    static constexpr Proportions usual{.digit = 0.6, .note = 0.23};
    /// The margin that line numbers need, as a share of the board.
    static constexpr qreal numberMargin = 0.04;

    BoardPainter(const BoardGeometry& geometry, const Theme& theme, Proportions sizes = usual);

    void paint(QPainter& painter, const Scene& scene) const;

    // The parts of paint(), in its order, for a view that paints cell by cell.
    void paintCell(QPainter& painter, Cell cell, const CellLook& look) const;
    void paintLines(QPainter& painter) const;
    void paintCursor(QPainter& painter, Cell cell, const QColor& ink) const;
    void paintLineNumbers(QPainter& painter) const;

    [[nodiscard]] QColor fillOf(const CellLook& look) const;
    [[nodiscard]] const BoardGeometry& geometry() const { return m_geometry; }

private:
    void paintStateMarks(QPainter& painter, const QRectF& rect, const CellLook& look) const;
    void paintNotes(QPainter& painter, Cell cell, const CellLook& look) const;
    void paintCenterNotes(QPainter& painter, Cell cell, const CellLook& look) const;
    void paintNote(QPainter& painter, const QRectF& place, Digit digit, const CellLook& look) const;

    BoardGeometry m_geometry;
    const Theme* m_theme;
    qreal m_noteSize;
    DigitFace m_given;
    DigitFace m_entry;
    DigitFace m_note;
    DigitFace m_highlightedNote;
};

} // namespace ninefold
