#pragma once

#include "core/drawing.h"
#include "formats/recognition/places.h"

#include <QList>
#include <QString>

namespace ninefold::formats::recognition {

/// A line from cell to cell.
struct Stroke {
    /// At least two, each a king's step from the last.
    Cells cells;
    drawn::Rgba color{};
    double width = 0;
    /// An arrow's head is at the last cell.
    bool hasHead = false;
    /// The cells in which it ends short of the middle, and so apart from other lines.
    CellSet looseEnds{};
    bool isRead = false;
};

/// A chevron, or an arrow that is too short to join two cells.
struct Pointer {
    QPointF tail;
    QPointF tip;
    drawn::Rgba color{};
    bool isChevron = false;
    bool isRead = false;
};

struct Shape {
    enum class Form : std::uint8_t { Round, Square, Diamond };

    Form form = Form::Round;
    QPointF center;
    /// The shorter of its sides.
    double size = 0;
    /// Those that it is centered on, if it is large enough to mark them.
    CellSet cells{};
    drawn::Rgba fill{};
    bool isRead = false;

    /// Whether it colors whole cells.
    [[nodiscard]] bool isShade() const;
};

struct Writing {
    QString text;
    QPointF place;
    double angle = 0;
    bool isRead = false;
};

/// A line along the edges of cells, or just inside them.
struct Outline {
    QList<QPointF> points;
    double width = 0;
    bool isDashed = false;
    bool isHiddenByFog = false;
};

struct DiagonalLine {
    ClueKind kind = ClueKind::FallingDiagonal;
    drawn::Rgba color{};
    bool isRead = false;
};

struct Patch {
    const drawn::Area* area = nullptr;
    CellSet cells;
    bool isRead = false;
};

/// The drawings that can be seen, sorted by how they lie on the board. It refers to them.
struct Sketch {
    Sketch(const std::vector<drawn::Element>& drawings, int side);

    /// Whether every drawing has been found a meaning, or is one that has none.
    [[nodiscard]] bool isAllRead() const;

    std::vector<Stroke> strokes;
    std::vector<Pointer> pointers;
    std::vector<Shape> shapes;
    std::vector<Writing> writings;
    std::vector<Outline> outlines;
    std::vector<DiagonalLine> diagonals;
    std::vector<Patch> patches;
    /// Some drawing is none of these.
    bool hasStrays = false;
};

} // namespace ninefold::formats::recognition
