#include "formats/recognition/paths.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace ninefold::formats::recognition {
namespace {

Cells reversed(Cells cells)
{
    std::ranges::reverse(cells);
    return cells;
}

struct Piece {
    Cells cells;
    CellSet area;
    /// The ends at which it meets whatever else is there.
    CellSet joints;
};

/// A stroke that is drawn twice counts once.
std::vector<Piece> piecesOf(const Strokes& strokes, CellSet stops)
{
    std::vector<Piece> pieces;
    std::set<Cells> seen;
    for (const Stroke* stroke : strokes) {
        Cells cells;
        for (std::size_t left = stroke->cells.size(); const Cell cell : stroke->cells) {
            cells.push_back(cell);
            if (--left > 0 && (cells.size() == 1 || !stops.contains(cell)))
                continue;
            if (seen.insert(std::min(cells, reversed(cells))).second)
                pieces.push_back({cells, setOf(cells),
                                  CellSet{cells.front(), cell} - stops - stroke->looseEnds});
            cells = {cell};
        }
    }
    return pieces;
}

/// Nothing if the pieces branch, or run along one another.
std::optional<Cells> pathThrough(std::vector<Piece> pieces)
{
    CellSet joints;
    Table<Cell, int> arms{};
    std::set<std::pair<Cell, Cell>> steps;
    for (const Piece& piece : pieces) {
        joints |= piece.joints;
        for (std::size_t index = 1; index < piece.cells.size(); ++index) {
            ++arms[piece.cells[index - 1]];
            ++arms[piece.cells[index]];
            if (!steps.insert(std::minmax(piece.cells[index - 1], piece.cells[index])).second)
                return std::nullopt;
        }
    }
    if (std::ranges::any_of(joints, [&](Cell joint) { return arms[joint] > 2; }))
        return std::nullopt;

    Cells path = pieces.front().cells;
    pieces.erase(pieces.begin());
    for (int end = 0; end < 2; ++end) {
        const auto goesOn = [&](const Piece& piece) { return piece.joints.contains(path.back()); };
        for (auto next = std::ranges::find_if(pieces, goesOn); next != pieces.end();
             next = std::ranges::find_if(pieces, goesOn)) {
            const Cells more =
                next->cells.front() == path.back() ? next->cells : reversed(next->cells);
            path.insert(path.end(), more.begin() + 1, more.end());
            pieces.erase(next);
        }
        std::ranges::reverse(path);
    }
    return pieces.empty() ? std::optional(path) : std::nullopt;
}

class Grower {
public:
    explicit Grower(CellSet roots) : m_roots(roots) {}

    /// Whether it starts at a root. Penpa draws two arms of one bulb as one line through it.
    bool plant(const Stroke& stroke)
    {
        const Cells& cells = stroke.cells;
        if (stroke.hasHead)
            return m_roots.contains(cells.front()) && follow({}, cells, stroke);
        const CellSet roots = setOf(cells) & m_roots;
        m_isAmbiguous |= roots.size() > 1;
        return !roots.empty() && forkAt(roots.first(), {}, stroke);
    }

    /// Whether it starts on a way, or a way ends on it.
    bool graft(const Stroke& stroke)
    {
        Cells joints{stroke.cells.front()};
        if (!stroke.hasHead) {
            joints.push_back(stroke.cells.back());
            std::ranges::copy_if(stroke.cells, std::back_inserter(joints),
                                 [this](Cell cell) { return m_openEnds.contains(cell); });
        }
        for (const Cell joint : joints) {
            const auto ways = m_waysBefore.find(joint);
            if (ways == m_waysBefore.end())
                continue;
            m_isAmbiguous |= ways->second.size() > 1;
            const Cells before = *ways->second.begin();
            return stroke.hasHead ? follow(before, stroke.cells, stroke)
                                  : forkAt(joint, before, stroke);
        }
        return false;
    }

    /// A way without a head that another goes on from is only a part of that one.
    [[nodiscard]] std::optional<std::vector<Cells>> ways() const
    {
        std::vector<Cells> whole;
        for (auto way = m_ways.begin(); way != m_ways.end(); ++way) {
            const auto next = std::next(way);
            if (way->second || next == m_ways.end()
                || std::ranges::mismatch(way->first, next->first).in1 != way->first.end())
                whole.push_back(way->first);
        }
        return m_isAmbiguous ? std::nullopt : std::optional(whole);
    }

private:
    bool forkAt(Cell joint, const Cells& before, const Stroke& stroke)
    {
        const auto fork = std::ranges::find(stroke.cells, joint);
        m_isAmbiguous |= stroke.cells.front() == stroke.cells.back();
        follow(before, reversed({stroke.cells.begin(), fork + 1}), stroke);
        return follow(before, {fork, stroke.cells.end()}, stroke);
    }

    bool follow(Cells way, const Cells& cells, const Stroke& stroke)
    {
        m_isAmbiguous |= std::ssize(way) > Cell::capacity;
        if (cells.size() < 2 || m_isAmbiguous)
            return true;
        for (const Cell cell : cells) {
            m_waysBefore[cell].insert(way);
            way.push_back(cell);
        }
        m_ways[way] |= stroke.hasHead;
        if (!stroke.hasHead)
            m_openEnds.insert(way.back());
        return true;
    }

    CellSet m_roots;
    CellSet m_openEnds;
    std::map<Cell, std::set<Cells>> m_waysBefore;
    /// With whether each has a head.
    std::map<Cells, bool> m_ways;
    bool m_isAmbiguous = false;
};

} // namespace

std::vector<Network> networksOf(const Strokes& strokes, CellSet stops)
{
    std::vector<Network> networks;
    for (std::vector<Piece> rest = piecesOf(strokes, stops); !rest.empty();) {
        std::vector<Piece> joined{rest.back()};
        rest.pop_back();
        for (std::size_t index = 0; index < joined.size(); ++index) {
            const auto met = std::ranges::partition(rest, [&](const Piece& other) {
                return !other.joints.intersects(joined[index].area)
                       && !joined[index].joints.intersects(other.area);
            });
            joined.insert(joined.end(), met.begin(), met.end());
            rest.erase(met.begin(), met.end());
        }
        Network& network = networks.emplace_back();
        for (const Piece& piece : joined)
            network.pieces.push_back(piece.cells);
        network.path = pathThrough(std::move(joined));
    }
    return networks;
}

std::optional<Growth> grownFrom(CellSet roots, const Strokes& strokes)
{
    Grower grower(roots);
    Growth growth;
    Strokes rest;
    for (Stroke* stroke : strokes)
        (grower.plant(*stroke) ? growth.strokes : rest).push_back(stroke);
    for (std::size_t grown = 0; grown < growth.strokes.size();) {
        grown = growth.strokes.size();
        for (Stroke* stroke : std::exchange(rest, {}))
            (grower.graft(*stroke) ? growth.strokes : rest).push_back(stroke);
    }
    const std::optional<std::vector<Cells>> ways = grower.ways();
    if (!ways)
        return std::nullopt;
    growth.ways = *ways;
    return growth;
}

} // namespace ninefold::formats::recognition
