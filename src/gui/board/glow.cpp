#include "gui/board/glow.h"

#include "gui/appearance.h"
#include "render/shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ninefold {
namespace {

using namespace std::chrono_literals;

struct Wave {
    /// The time that it takes to cross the board.
    std::chrono::milliseconds crossing;
    /// How long each cell glows.
    std::chrono::milliseconds pulse;
    float opacity;
};

constexpr Wave quietWave{.crossing = 280ms, .pulse = 480ms, .opacity = 0.2F};
constexpr Wave winningWave{.crossing = 700ms, .pulse = 620ms, .opacity = 0.3F};

} // namespace

void Glow::spread(const Layout& layout, CellSet cells, Cell origin)
{
    if (cells.empty())
        return;
    const Wave& wave = cells == layout.cells() ? winningWave : quietWave;
    const Milliseconds now(state() == Running ? currentTime() : 0);
    for (const Cell cell : cells) {
        const double way =
            std::hypot(cell.row() - origin.row(), cell.column() - origin.column()) / layout.side();
        m_pulses.push_back({cell, now + std::chrono::round<Milliseconds>(wave.crossing * way),
                            wave.pulse, wave.opacity});
    }
    start();
}

CellSet Glow::cells() const
{
    CellSet cells;
    for (const Pulse& pulse : m_pulses)
        cells.insert(pulse.cell);
    return cells;
}

void Glow::paint(QPainter& painter, const BoardGeometry& geometry) const
{
    // Where waves meet the brighter one counts, so that they look like one.
    Table<Cell, float> opacities;
    for (const Pulse& pulse : m_pulses) {
        const std::chrono::duration<float> age = Milliseconds(currentTime()) - pulse.start;
        const float height =
            std::sin(std::numbers::pi_v<float> * std::clamp(age / pulse.length, 0.F, 1.F));
        opacities[pulse.cell] = std::max(opacities[pulse.cell], pulse.opacity * height * height);
    }
    for (const Cell cell : cells())
        painter.fillRect(geometry.cellRect(cell), faded(currentTheme().glow, opacities[cell]));
}

int Glow::duration() const
{
    Milliseconds end(currentTime());
    for (const Pulse& pulse : m_pulses)
        end = std::max(end, pulse.start + pulse.length);
    return static_cast<int>(end.count());
}

void Glow::updateCurrentTime(int time)
{
    const Milliseconds now(time);
    CellSet begun;
    for (const Pulse& pulse : m_pulses) {
        if (pulse.start < now)
            begun.insert(pulse.cell);
    }
    std::erase_if(m_pulses,
                  [now](const Pulse& pulse) { return pulse.start + pulse.length <= now; });
    emit cellsChanged(begun);
}

void Glow::updateState(State now, State /*before*/)
{
    if (now != Stopped)
        return;
    emit cellsChanged(cells());
    m_pulses.clear();
}

} // namespace ninefold
