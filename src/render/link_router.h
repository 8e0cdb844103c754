#pragma once

#include "core/table.h"
#include "render/board_geometry.h"

#include <QPolygonF>

#include <vector>

namespace ninefold {

/// A round part of the board.
struct Disc {
    QPointF center;
    qreal radius = 0;

    bool operator==(const Disc&) const = default;
};

/// Finds for each link the curve that touches the least, and of those the straightest.
class LinkRouter {
public:
    /// The geometry must outlive the router.
    explicit LinkRouter(const BoardGeometry& geometry) : m_geometry(geometry) {}

    /// A link that runs through the disc costs `toll` for each cell's width that it spends there.
    /// For comparison, the sharpest bend costs about 2.
    void avoid(Disc disc, qreal toll);

    /// From one center to the other. A disc that lies on either end is no obstacle.
    [[nodiscard]] QPolygonF route(QPointF from, QPointF to) const;

private:
    struct Obstacle {
        Disc disc;
        qreal toll = 0;

        bool operator==(const Obstacle&) const = default;
    };
    struct Curve;

    /// Gives up, with some larger amount, once the sum exceeds `limit`.
    [[nodiscard]] qreal tollOf(const Curve& curve, qreal limit) const;

    const BoardGeometry& m_geometry;
    /// Each is listed in every cell that it reaches.
    Table<Cell, std::vector<Obstacle>> m_obstacles;
};

} // namespace ninefold
