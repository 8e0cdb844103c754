#include "generator/sketch.h"

#include "core/neighbors.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace ninefold {
namespace {

/// Clockwise, so that a turn is a number of eighths. The even ones cross a side.
constexpr std::array<Offset, 8> headings{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
constexpr int fullTurn = headings.size();

int headingOf(Cell from, Cell to)
{
    return static_cast<int>(std::ranges::find(headings, from.offsetTo(to)) - headings.begin());
}

/// In eighths, and negative to the left.
int turnAt(const Cells& stroke, std::size_t index)
{
    const int turn =
        headingOf(stroke[index], stroke[index + 1]) - headingOf(stroke[index - 1], stroke[index]);
    return (turn + fullTurn + fullTurn / 2) % fullTurn - fullTurn / 2;
}

bool isGraceful(const Cells& stroke)
{
    int turns = 0;
    int before = 0;
    for (std::size_t index = 1; index + 1 < stroke.size(); ++index) {
        const int turn = turnAt(stroke, index);
        if (std::abs(turn) > 2 || turn * before < 0)
            return false;
        turns += turn != 0 ? 1 : 0;
        before = turn;
    }
    CellSet passed;
    for (std::size_t index = 2; index < stroke.size(); ++index) {
        passed.insert(stroke[index - 2]);
        if (passed.intersects(neighborsOf(stroke[index]).with(stroke[index])))
            return false;
    }
    return turns <= (std::ssize(stroke) + 1) / 3 + (stroke.size() == 4 ? 1 : 0);
}

/// Bars fit most easily, above all along an edge, and would make one board look like the next.
bool bendsEnough(const Cells& stroke)
{
    const auto longestRun = std::clamp<std::size_t>(stroke.size() - 1, 3, 4);
    std::size_t run = 2;
    for (std::size_t index = 1; index + 1 < stroke.size() && run <= longestRun; ++index)
        run = turnAt(stroke, index) == 0 ? run + 1 : 2;
    return run <= longestRun;
}

} // namespace

Sketch::Sketch(const Layout& board, Symmetry symmetry, Random& random)
    : m_board(board), m_symmetry(symmetry), m_random(random)
{
}

std::optional<Cells> Sketch::propose(StrokeKind strokeKind, int length)
{
    constexpr int mostTries = 120;
    constexpr int choices = 5;
    std::optional<Cells> best;
    int leastCrowding = std::numeric_limits<int>::max();
    for (int tries = 0, found = 0; tries < mostTries && found < choices; ++tries) {
        std::optional<Cells> stroke = tryStroke(strokeKind, length);
        if (!stroke)
            continue;
        ++found;
        if (const int crowding = crowdingOf(*stroke); crowding < leastCrowding) {
            leastCrowding = crowding;
            best = std::move(stroke);
        }
    }
    return best;
}

void Sketch::draw(const Cells& stroke)
{
    m_taken |= withImage(setOf(stroke), m_symmetry, m_board.side());
}

std::optional<Cells> Sketch::tryStroke(StrokeKind strokeKind, int length)
{
    const int side = m_board.side();
    const Cell start = m_random.pick(m_board.cells() - m_taken);
    // One that starts on the axis goes on to the other side as its own image.
    const bool isItsOwnImage = strokeKind == StrokeKind::Reversible && m_symmetry != Symmetry::None
                               && partnerOf(start, m_symmetry, side) == start && length % 2 == 1;
    Cells stroke = walk(start, strokeKind, isItsOwnImage ? length / 2 + 1 : length);
    if (isItsOwnImage) {
        const Cells image = imageOf(stroke, m_symmetry, side);
        stroke.insert(stroke.begin(), image.rbegin(), image.rend() - 1);
    }
    if (std::ssize(stroke) != length || !isGraceful(stroke) || !fits(stroke))
        return std::nullopt;
    if (strokeKind != StrokeKind::Square && !bendsEnough(stroke))
        return std::nullopt;
    const CellSet cells = setOf(stroke);
    if (m_symmetry != Symmetry::None && !isItsOwnImage
        && cells.intersects(imageOf(cells, m_symmetry, side)))
        return std::nullopt;
    return stroke;
}

/// It ends early where it is hemmed in.
Cells Sketch::walk(Cell start, StrokeKind strokeKind, int length)
{
    // A stroke that keeps to right angles, or to gentle bends, looks deliberate.
    constexpr std::array squareTurns{0, 0, 0, 2, -2};
    constexpr std::array gentleTurns{0, 0, 0, 1, -1};
    constexpr int triesPerStep = 3;
    const bool isSquare = strokeKind == StrokeKind::Square || m_random.below(2) == 0;
    const bool isSlanted =
        strokeKind != StrokeKind::Square && m_random.below(isSquare ? 4 : 2) == 0;
    int heading = 2 * m_random.below(fullTurn / 2) + (isSlanted ? 1 : 0);
    Cells stroke{start};
    for (int tries = triesPerStep; tries > 0 && std::ssize(stroke) < length; --tries) {
        const int turned =
            (heading + fullTurn + m_random.pick(isSquare ? squareTurns : gentleTurns)) % fullTurn;
        const std::optional<Cell> next = stroke.back().moved(headings[turned], m_board.side());
        if (next && !m_taken.contains(*next)) {
            stroke.push_back(*next);
            heading = turned;
            tries = triesPerStep + 1;
        }
    }
    return stroke;
}

/// A slanted step must not squeeze between two cells that are taken, which may be joined.
bool Sketch::fits(const Cells& stroke) const
{
    const CellSet taken = m_taken | withImage(setOf(stroke), m_symmetry, m_board.side());
    for (std::size_t index = 1; index < stroke.size(); ++index) {
        const CellSet flanks = neighborsOf(stroke[index - 1]) & neighborsOf(stroke[index]);
        if (!flanks.empty() && taken.containsAll(flanks))
            return false;
    }
    return true;
}

int Sketch::crowdingOf(const Cells& stroke) const
{
    const CellSet cells = setOf(stroke);
    const CellSet others = (m_taken | imageOf(cells, m_symmetry, m_board.side())) - cells;
    int crowding = 0;
    for (const Cell cell : stroke)
        crowding += 2 * (neighborsOf(cell) & others).size()
                    + (m_board.cellsOf(m_board.boxOf(cell)) & others).size();
    return crowding;
}

} // namespace ninefold
