#pragma once

#include "core/layout_plan.h"
#include "render/art/artwork.h"

#include <QPolygonF>

// Each kind of clue has a function that draws it. These are those functions and their tools.

namespace ninefold::art {

/// Where a line runs, once it has made way for the lines that share its cells.
struct Route {
    /// Two at least.
    QPolygonF points;
    /// The share of its usual width that it has room for.
    qreal scale = 1;
};

/// The clues of a plan, as they are being drawn.
struct Sheet {
    const LayoutPlan& plan;
    Artwork pieces{};
    /// How many characters stand in each cell's top corners so far.
    Table<Cell, int> labelLengths{};
    Table<Cell, int> letterLengths{};
    /// The cells within the fences of each depth.
    std::vector<CellSet> dashedFences{};
    std::vector<CellSet> solidFences{};
    /// The clones that have been drawn, and in how many families.
    std::vector<const Clue*> clones{};
    int cloneFamilies = 0;
};

/// One clue, with all that is needed to draw it on the sheet.
struct Sketch {
    Sheet& sheet;
    ClueId id;
    const Clue& clue;
    QColor hue;
    /// For a clue that is a line.
    Route route;

    [[nodiscard]] Paint paint(Tone tone) const { return {tone, hue}; }
    [[nodiscard]] bool hasUnusualValue() const
    {
        return clue.value != usualValueOf(clue.kind, sheet.plan.side);
    }
    void add(Layer layer, decltype(Piece::form) form) const
    {
        sheet.pieces.push_back({layer, std::move(form), id});
    }
};

[[nodiscard]] inline QPainterPath disc(QPointF center, qreal radius)
{
    QPainterPath path;
    path.addEllipse(center, radius, radius);
    return path;
}

[[nodiscard]] inline QPainterPath roundedBox(QPointF center, QSizeF size, qreal radius)
{
    QRectF rect({}, size);
    rect.moveCenter(center);
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    return path;
}

[[nodiscard]] inline QPainterPath polyline(const QPolygonF& points)
{
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

/// A quarter turn of the vector.
[[nodiscard]] inline QPointF across(QPointF along)
{
    return {-along.y(), along.x()};
}

/// One cell long.
[[nodiscard]] inline QPointF headingFrom(QPointF from, QPointF to)
{
    const qreal length = QLineF(from, to).length();
    return length > 0 ? (to - from) / length : QPointF(1, 0);
}

/// The two barbs of an arrow.
[[nodiscard]] inline QPainterPath arrowhead(QPointF tip, QPointF heading, qreal size)
{
    const QPointF base = tip - heading * size;
    const QPointF side = across(heading) * size * 0.8;
    return polyline(QPolygonF({base + side, tip, base - side}));
}

using DrawClue = void(const Sketch& sketch);

// In lines.cpp.
DrawClue drawThermometer;
DrawClue drawHollowThermometer;
DrawClue drawArrow;
DrawClue drawBetweenLine;
DrawClue drawDoubleArrow;
DrawClue drawLockout;
DrawClue drawSolidLine;
DrawClue drawHollowLine;
DrawClue drawBarredLine;
DrawClue drawDashedLine;
DrawClue drawBeadedLine;
DrawClue drawWavyLine;
DrawClue drawToothedLine;
DrawClue drawPiercedLine;

// In areas.cpp.
DrawClue drawCage;
DrawClue drawDiagonal;
DrawClue drawWindows;
DrawClue drawDisjointGroups;
DrawClue drawExtraRegion;
DrawClue drawClone;

// In signs.cpp.
DrawClue drawDot;
DrawClue drawXv;
DrawClue drawQuadruple;
DrawClue drawParity;
DrawClue drawPencilMarks;
DrawClue drawExtremum;
DrawClue drawIndexer;

// In halos.cpp. It is for any clue that the setter drew, and lights it from behind.
DrawClue drawHalo;

// In outside.cpp.
DrawClue drawPlainNumber;
DrawClue drawCircledNumber;
DrawClue drawBoxedNumber;
DrawClue drawNumberWithArrow;

} // namespace ninefold::art
