#pragma once

#include "core/layout_plan.h"
#include "render/art/artwork.h"

#include <QPolygonF>

// What the function of a kind of clue draws with, and those functions.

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

/// One clue's turn at the sheet.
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

using Artist = void(const Sketch& sketch);

// In lines.cpp.
Artist drawThermometer;
Artist drawHollowThermometer;
Artist drawArrow;
Artist drawBetweenLine;
Artist drawDoubleArrow;
Artist drawLockout;
Artist drawSolidLine;
Artist drawHollowLine;
Artist drawBarredLine;
Artist drawDashedLine;
Artist drawBeadedLine;
Artist drawWavyLine;
Artist drawToothedLine;
Artist drawPiercedLine;

// In areas.cpp.
Artist drawCage;
Artist drawDiagonal;
Artist drawWindows;
Artist drawDisjointGroups;
Artist drawExtraRegion;
Artist drawClone;

// In signs.cpp.
Artist drawDot;
Artist drawXv;
Artist drawQuadruple;
Artist drawParity;
Artist drawPencilMarks;
Artist drawExtremum;
Artist drawIndexer;

// In halos.cpp. It is for any clue that the setter drew, and lights it from behind.
Artist drawHalo;

// In outside.cpp.
Artist drawPlainNumber;
Artist drawCircledNumber;
Artist drawBoxedNumber;
Artist drawNumberWithArrow;

} // namespace ninefold::art
