#include "text/teaching/frame.h"

#include <cstdlib>
#include <limits>

namespace ninefold {

void Drawing::show(CellSet cells, DigitSet digits)
{
    for (const Cell cell : cells)
        shown[cell] |= digits;
}

void Drawing::mark(CellSet cells, Digit digit, Role role, std::optional<Hue> hue)
{
    for (const Cell cell : cells)
        marks.push_back({{cell, digit}, role, hue});
}

void Drawing::mark(const CandidateBoard& board, CellSet cells, DigitSet digits, Role role,
                   std::optional<Hue> hue)
{
    for (const Digit digit : digits)
        mark(cells & board.places(digit), digit, role, hue);
}

void Drawing::link(CellSet from, CellSet to, Digit digit, Link::Kind kind)
{
    std::optional<Link> closest;
    int least = std::numeric_limits<int>::max();
    for (const Cell start : from) {
        for (const Cell end : to.without(start)) {
            const int distance =
                std::abs(start.row() - end.row()) + std::abs(start.column() - end.column());
            if (distance < least) {
                least = distance;
                closest = Link{{start, digit}, {end, digit}, kind};
            }
        }
    }
    if (closest)
        links.push_back(*closest);
}

std::vector<Frame> Explanation::inReadingOrder() const
{
    std::vector<Frame> frames = stages;
    if (!frames.empty())
        frames.insert(frames.end() - 1, links.begin(), links.end());
    return frames;
}

} // namespace ninefold
