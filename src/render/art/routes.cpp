#include "render/art/routes.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace ninefold::art {
namespace {

/// More lines than this side by side would be hairs.
constexpr int mostLanes = 4;

/// What a line takes up, and the lane that it was given.
struct Track {
    const Clue* clue = nullptr;
    Meeting meeting = Meeting::Apart;
    CellSet cells{};
    CellSet inner{};
    std::set<std::pair<Cell, Cell>> steps{};
    int lane = 0;
    int laneCount = 1;
};

Track trackOf(const Clue& clue, Meeting meeting)
{
    Track track{&clue, meeting};
    if (shapeOf(clue.kind) != ClueShape::Line && shapeOf(clue.kind) != ClueShape::Arrow)
        return track;
    track.cells = setOf(clue.cells);
    track.inner = track.cells - CellSet{clue.cells.front(), clue.cells.back()};
    for (std::size_t index = 1; index < clue.cells.size(); ++index)
        track.steps.emplace(std::minmax(clue.cells[index - 1], clue.cells[index]));
    return track;
}

bool areAlike(const Track& one, const Track& other)
{
    return one.clue->kind == other.clue->kind && one.clue->value == other.clue->value;
}

bool needOwnLanes(const Track& one, const Track& other)
{
    if (!one.cells.intersects(other.cells))
        return false;
    if (areAlike(one, other)) {
        const bool startTogether = one.clue->cells.front() == other.clue->cells.front();
        if (one.meeting == Meeting::Joined || (startTogether && !one.clue->partners.empty()))
            return false;
        if (one.inner.intersects(other.inner))
            return true;
    }
    return std::ranges::any_of(one.steps,
                               [&](const auto& step) { return other.steps.contains(step); });
}

void assignLanes(std::vector<Track>& tracks)
{
    std::vector<std::pair<Track*, Track*>> rivals;
    for (auto track = tracks.begin(); track != tracks.end(); ++track) {
        std::set<int> taken;
        for (auto earlier = tracks.begin(); earlier != track; ++earlier) {
            if (needOwnLanes(*track, *earlier)) {
                taken.insert(earlier->lane);
                rivals.emplace_back(&*track, &*earlier);
            }
        }
        while (taken.contains(track->lane) && track->lane + 1 < mostLanes)
            ++track->lane;
        track->laneCount = track->lane + 1;
    }
    // Lines that run beside each other must agree on how the room is shared.
    for (bool isSettled = false; !std::exchange(isSettled, true);) {
        for (const auto& [one, other] : rivals) {
            isSettled &= one->laneCount == other->laneCount;
            one->laneCount = other->laneCount = std::max(one->laneCount, other->laneCount);
        }
    }
}

/// The same whichever way the step is taken.
QPointF sideOfStep(Cell from, Cell to)
{
    return across(headingFrom(centerOf(std::min(from, to)), centerOf(std::max(from, to))));
}

/// Each step keeps the same distance from the middle of its cells.
QPolygonF pointsAlong(Cells cells, qreal offset)
{
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
    if (cells.size() == 1)
        return QPolygonF(
            {centerOf(cells[0]) - QPointF(0.1, 0), centerOf(cells[0]) + QPointF(0.1, 0)});
    QPolygonF points;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::size_t in = std::max<std::size_t>(index, 1);
        const std::size_t out = std::min(index + 1, cells.size() - 1);
        const QPointF before = sideOfStep(cells[in - 1], cells[in]);
        const QPointF after = sideOfStep(cells[out - 1], cells[out]);
        const qreal miter = std::max(0.5, 1 + QPointF::dotProduct(before, after));
        points << centerOf(cells[index]) + (before + after) * offset / miter;
    }
    return points;
}

/// A line that ends on another of its kind stops short of it, or the two would read as one.
qreal gapAt(Cell end, const Track& track, const std::vector<Track>& tracks)
{
    const bool meetsAnother = std::ranges::any_of(tracks, [&](const Track& other) {
        return &other != &track && other.cells.contains(end) && areAlike(track, other);
    });
    return meetsAnother && track.meeting == Meeting::Apart && track.laneCount == 1
                   && track.cells.size() > 1
               ? 0.3
               : 0;
}

} // namespace

std::vector<Route> routesOf(const std::vector<Clue>& clues, Meeting (*meetingOf)(ClueKind))
{
    std::vector<Track> tracks;
    tracks.reserve(clues.size());
    for (const Clue& clue : clues)
        tracks.push_back(trackOf(clue, meetingOf(clue.kind)));
    assignLanes(tracks);

    std::vector<Route> routes;
    for (const Track& track : tracks) {
        Route& route = routes.emplace_back();
        if (track.cells.empty())
            continue;
        const Cells& cells = track.clue->cells;
        route.scale = 2. / (track.laneCount + 1);
        const qreal offset = (track.lane - (track.laneCount - 1) / 2.) * 0.34 * route.scale;
        route.points = trimmed(pointsAlong(cells, offset), gapAt(cells.front(), track, tracks),
                               gapAt(cells.back(), track, tracks));
    }
    return routes;
}

QPolygonF trimmed(QPolygonF points, qreal atStart, qreal atEnd)
{
    const QPointF forward = headingFrom(points.front(), points[1]);
    const QPointF backward = headingFrom(points.back(), points[points.size() - 2]);
    points.front() += forward * atStart;
    points.back() += backward * atEnd;
    return points;
}

} // namespace ninefold::art
