#pragma once

#include "formats/recognition/sketch.h"

#include <set>

namespace ninefold::formats::recognition {

/// The sides of cells along which something is drawn.
class Borders {
public:
    explicit Borders(int side) : m_side(side) {}

    /// One on an edge counts for the cells on both sides, and a dashed one for the cells it is in.
    void add(const Outline& outline);
    void addAround(CellSet cells);

    [[nodiscard]] bool part(Cell first, Cell second) const;
    [[nodiscard]] bool runWithin(CellSet cells) const;
    /// Whether they run all around the cells, and nowhere between them.
    [[nodiscard]] bool enclose(CellSet cells) const;

private:
    void addBeside(QPointF point, Offset across, bool isInside);

    int m_side;
    std::set<std::pair<Cell, Offset>> m_sides;
};

} // namespace ninefold::formats::recognition
