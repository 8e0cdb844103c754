#pragma once

#include "render/board_geometry.h"

#include <QAbstractAnimation>

#include <chrono>
#include <vector>

class QPainter;

namespace ninefold {

/// A soft wave of light over cells that have just been finished.
class Glow : public QAbstractAnimation {
    Q_OBJECT

public:
    using QAbstractAnimation::QAbstractAnimation;

    /// It spreads from `origin`, and over a whole board it is slower and brighter. A wave that is
    /// still on its way runs on.
    void spread(const Layout& layout, CellSet cells, Cell origin);
    /// Those that glow now, or are about to.
    [[nodiscard]] CellSet cells() const;
    void paint(QPainter& painter, const BoardGeometry& geometry) const;

    [[nodiscard]] int duration() const override;

signals:
    void cellsChanged(ninefold::CellSet cells);

protected:
    void updateCurrentTime(int time) override;
    void updateState(State now, State before) override;

private:
    using Milliseconds = std::chrono::milliseconds;

    /// One cell's part of a wave.
    struct Pulse {
        Cell cell;
        Milliseconds start;
        Milliseconds length;
        float opacity = 0;
    };

    std::vector<Pulse> m_pulses;
};

} // namespace ninefold
