#pragma once

#include "core/layout.h"
#include "core/pen.h"

#include <optional>
#include <vector>

namespace ninefold {

/// Where a hand holds the pen, in cells from the board's top left corner. It may be off the board.
struct PenTip {
    double row = 0;
    double column = 0;
};

/// Turns the way of an unsteady hand into a path through the middles of cells, or else through
/// their corners, whichever its beginning is more like.
class PenStroke {
public:
    PenStroke(const Layout& layout, PenTip start);

    /// Going back along the path shortens it.
    void moveTo(PenTip tip);

    [[nodiscard]] const std::vector<PenPoint>& path() const { return m_path; }
    /// The middle of the cell or edge that was pressed, unless the hand has moved since.
    [[nodiscard]] std::optional<PenPoint> tappedSpot() const;

private:
    enum class Nodes : std::uint8_t { Corners, Middles };

    [[nodiscard]] PenPoint nearest(Nodes nodes, PenTip tip) const;
    [[nodiscard]] PenTip onBoard(Nodes nodes, PenTip tip) const;
    void begin(PenTip tip);
    void pass(PenTip tip);

    int m_rows;
    int m_columns;
    PenTip m_start;
    PenTip m_last;
    bool m_hasMoved = false;
    Nodes m_nodes = Nodes::Middles;
    std::vector<PenPoint> m_path;
};

} // namespace ninefold
