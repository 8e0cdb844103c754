#include "game/pen_stroke.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ninefold {
namespace {

// All in cells.
constexpr double shakeOfTap = 0.25;
constexpr double lengthOfBeginning = 0.5;
/// A diagonal passes its neighbors at 0.7, and so takes none of them along.
constexpr double reachOfNode = 0.45;
constexpr double lengthOfSample = 0.1;

PenTip tipAt(PenPoint point)
{
    return {point.row / 2., point.column / 2.};
}

double distanceBetween(PenTip one, PenTip other)
{
    return std::hypot(one.row - other.row, one.column - other.column);
}

PenTip partWay(PenTip from, PenTip to, double share)
{
    return {std::lerp(from.row, to.row, share), std::lerp(from.column, to.column, share)};
}

} // namespace

PenStroke::PenStroke(const Layout& layout, PenTip start)
    : m_rows(layout.rowCount()), m_columns(layout.columnCount()), m_start(start), m_last(start)
{
}

void PenStroke::moveTo(PenTip tip)
{
    // A quick hand is reported only now and then.
    const PenTip from = std::exchange(m_last, tip);
    const int samples = 1 + static_cast<int>(distanceBetween(from, tip) / lengthOfSample);
    for (int sample = 1; sample <= samples; ++sample) {
        const PenTip here = partWay(from, tip, static_cast<double>(sample) / samples);
        const double length = distanceBetween(m_start, here);
        m_hasMoved |= length > shakeOfTap;
        if (m_path.empty() && length >= lengthOfBeginning)
            begin(here);
        if (!m_path.empty())
            pass(here);
    }
}

std::optional<PenPoint> PenStroke::tappedSpot() const
{
    if (m_hasMoved)
        return std::nullopt;
    const PenPoint middle = nearest(Nodes::Middles, m_start);
    const PenPoint corner = nearest(Nodes::Corners, m_start);
    const auto distanceTo = [this](PenPoint point) {
        return distanceBetween(m_start, tipAt(point));
    };
    const PenPoint edge = std::ranges::min(
        {PenPoint{middle.row, corner.column}, PenPoint{corner.row, middle.column}}, {}, distanceTo);
    return distanceTo(edge) < 0.6 * distanceTo(middle) ? edge : middle;
}

PenTip PenStroke::onBoard(Nodes nodes, PenTip tip) const
{
    const double rim = nodes == Nodes::Middles ? 0.5 : 0;
    return {std::clamp(tip.row, rim, m_rows - rim), std::clamp(tip.column, rim, m_columns - rim)};
}

PenPoint PenStroke::nearest(Nodes nodes, PenTip tip) const
{
    const auto snapped = [nodes](double place) {
        return nodes == Nodes::Middles ? 2 * static_cast<int>(place) + 1
                                       : 2 * static_cast<int>(std::lround(place));
    };
    const auto [row, column] = onBoard(nodes, tip);
    return {snapped(row), snapped(column)};
}

void PenStroke::begin(PenTip tip)
{
    const auto misfitOf = [&](Nodes nodes) {
        return distanceBetween(m_start, tipAt(nearest(nodes, m_start)))
               + distanceBetween(tip, tipAt(nearest(nodes, tip)));
    };
    m_nodes = std::ranges::min({Nodes::Middles, Nodes::Corners}, {}, misfitOf);
    // A stroke that begins halfway between two nodes is meant to include the way between them.
    m_path = {nearest(m_nodes, partWay(m_start, tip, -0.3))};
}

void PenStroke::pass(PenTip tip)
{
    const PenPoint goal = nearest(m_nodes, tip);
    if (distanceBetween(onBoard(m_nodes, tip), tipAt(goal)) > reachOfNode)
        return;
    while (m_path.back() != goal) {
        const auto [row, column] = m_path.back();
        const PenPoint next{row + std::clamp(goal.row - row, -2, 2),
                            column + std::clamp(goal.column - column, -2, 2)};
        if (m_path.size() > 1 && next == m_path[m_path.size() - 2])
            m_path.pop_back();
        else
            m_path.push_back(next);
    }
}

} // namespace ninefold
