#include "logic/finders/combinations.h"
#include "logic/finders/finders.h"

#include <algorithm>

namespace ninefold::finders {

namespace {

struct Rectangle {
    /// In reading order, so corners i and 3 - i are opposite.
    std::array<Cell, 4> corners;
    CellSet cells;

    [[nodiscard]] Cell opposite(Cell corner) const
    {
        return corners[static_cast<std::size_t>(corners.end() - 1
                                                - std::ranges::find(corners, corner))];
    }
};

/// Visits, in reading order, the rectangles of `cells` that have two sides in a box each.
template <typename Visitor>
void forEachRectangle(const Layout& layout, CellSet cells, const Visitor& visit)
{
    const auto shareBox = [&](Cell one, Cell other) {
        return layout.boxOf(one) == layout.boxOf(other);
    };
    for (const Cell topLeft : CellSet(cells)) {
        cells.erase(topLeft);
        const CellSet rightOfIt = cells & layout.cellsOf(House::rowOf(topLeft));
        for (const Cell bottomLeft : cells& layout.cellsOf(House::columnOf(topLeft))) {
            for (const Cell topRight : rightOfIt) {
                const Cell bottomRight = Cell::at(bottomLeft.row(), topRight.column());
                if (cells.contains(bottomRight)
                    && (shareBox(topLeft, topRight) && shareBox(bottomLeft, bottomRight))
                           != (shareBox(topLeft, bottomLeft) && shareBox(topRight, bottomRight)))
                    visit(Rectangle{{topLeft, topRight, bottomLeft, bottomRight},
                                    {topLeft, topRight, bottomLeft, bottomRight}});
            }
        }
    }
}

bool isSide(const Layout& layout, CellSet corners)
{
    return corners.isPair() && !layout.housesAround(corners).empty();
}

/// Whether the house still lacks the digit, and has no place for it outside `cells`.
bool isLocked(const CandidateBoard& board, Digit digit, House house, CellSet cells)
{
    const CellSet places = board.places(digit, house);
    return !places.empty() && cells.containsAll(places);
}

void eliminateExtraDigit(Search& search, const RectanglePattern& pattern)
{
    if (pattern.extraDigits.isSingle())
        search.report(
            search.candidatesIn(search.layout().seeingAll(pattern.roof), pattern.extraDigits),
            pattern);
}

void trySubsetWithRoof(Search& search, RectanglePattern pattern)
{
    const Layout& layout = search.layout();
    const CandidateBoard& board = search.board();
    for (const House house : layout.housesAround(pattern.roof)) {
        const CellSet others = (board.blankCells() & layout.cellsOf(house)) - pattern.roof;
        Combinations<Cell, Digit> choices;
        for (const Cell cell : others)
            choices.add(cell, board.candidates(cell) | pattern.extraDigits);
        for (int size = search.limits().least; size <= search.limits().most; ++size) {
            choices.forEach(size, size + 1, [&](CellSet cells, DigitSet digits) {
                if (digits.size() != size + 1)
                    return;
                pattern.subset = SubsetPattern{house, cells, digits, std::nullopt};
                search.offer(size, search.candidatesIn(others - cells, digits), pattern);
            });
        }
    }
}

/// Eliminates from `cells` the locked digit or the other one, if it is locked in all the houses.
void tryLock(Search& search, const Rectangle& rectangle, RectanglePattern pattern, HouseSet houses,
             CellSet cells)
{
    for (const Digit digit : pattern.digits) {
        if (!std::ranges::all_of(houses, [&](House house) {
                return isLocked(search.board(), digit, house, rectangle.cells);
            }))
            continue;
        pattern.lockedDigit = digit;
        pattern.lockedIn = houses;
        const bool ownDigitGoes = search.technique() == Technique::UniqueRectangle6;
        search.report(search.candidatesIn(cells, ownDigitGoes ? DigitSet{digit}
                                                              : pattern.digits.without(digit)),
                      pattern);
    }
}

void tryUniqueRectangle(Search& search, const Rectangle& rectangle, const RectanglePattern& pattern)
{
    const Layout& layout = search.layout();
    const CellSet roof = pattern.roof;
    switch (search.technique()) {
    case Technique::UniqueRectangle1:
        if (roof.isSingle())
            search.report(search.candidatesIn(roof, pattern.digits), pattern);
        break;
    case Technique::UniqueRectangle2:
        if (isSide(layout, roof))
            eliminateExtraDigit(search, pattern);
        break;
    case Technique::UniqueRectangle3:
        if (isSide(layout, roof) && !pattern.extraDigits.isSingle())
            trySubsetWithRoof(search, pattern);
        break;
    case Technique::UniqueRectangle4:
        for (const House house : isSide(layout, roof) ? layout.housesAround(roof) : HouseSet())
            tryLock(search, rectangle, pattern, {house}, roof);
        break;
    case Technique::UniqueRectangle5:
        if (layout.housesAround(roof).empty())
            eliminateExtraDigit(search, pattern);
        break;
    case Technique::UniqueRectangle6:
        if (roof.isPair() && !isSide(layout, roof)) {
            tryLock(search, rectangle, pattern, layout.housesTouching(roof) & allRows, roof);
            tryLock(search, rectangle, pattern, layout.housesTouching(roof) & allColumns, roof);
        }
        break;
    default:
        for (const Cell corner : rectangle.corners) {
            if (!roof.isSingle() && !roof.contains(rectangle.opposite(corner)))
                tryLock(search, rectangle, pattern, layout.housesOf(corner) & allLines, {corner});
        }
    }
}

/// The pattern of two digits on four blank corners, if each still has one of them.
std::optional<RectanglePattern> patternOn(const CandidateBoard& board, const Rectangle& rectangle,
                                          DigitSet digits)
{
    RectanglePattern pattern{rectangle.corners, digits};
    for (const Cell corner : rectangle.corners) {
        const DigitSet candidates = board.candidates(corner);
        if (!candidates.intersects(digits))
            return std::nullopt;
        pattern.roof.assign(corner, !digits.containsAll(candidates));
        pattern.extraDigits |= candidates - digits;
    }
    return pattern.roof.empty() ? std::nullopt : std::optional(pattern);
}

/// Tries the pattern that has the digit of a filled corner on its diagonal, and `other` on the
/// rest.
void tryAvoidableRectangle(Search& search, const Rectangle& rectangle, Cell anchor, Digit other)
{
    const CandidateBoard& board = search.board();
    const Digit own = board.digits().digitAt(anchor);
    RectanglePattern pattern{rectangle.corners, {own, other}, rectangle.cells & board.blankCells()};
    for (const Cell corner : rectangle.cells.without(anchor)) {
        const Digit deadly = corner == rectangle.opposite(anchor) ? own : other;
        if (board.digits()[corner] != deadly && !board.has({corner, deadly}))
            return;
        const DigitSet extras = board.candidates(corner).without(deadly);
        if (pattern.roof.contains(corner) && extras.empty())
            return;
        pattern.extraDigits |= extras;
    }
    if (pattern.roof.isSingle())
        search.report(search.candidatesIn(pattern.roof, pattern.digits - pattern.extraDigits),
                      pattern);
    else
        eliminateExtraDigit(search, pattern);
}

bool isGraveWithout(CandidateBoard board, Candidate extra)
{
    board.eliminate(extra);
    return std::ranges::all_of(board.layout().digits(), [&board](Digit digit) {
        return std::ranges::all_of(board.housesLacking(digit), [&](House house) {
            return board.places(digit, house).isPair();
        });
    });
}

} // namespace

void findUniqueRectangles(Search& search)
{
    const CandidateBoard& board = search.board();
    const CellSet bivalue = board.bivalueCells();
    forEachRectangle(search.layout(), board.blankCells(), [&](const Rectangle& rectangle) {
        for (CellSet anchors = rectangle.cells & bivalue; !anchors.empty();) {
            const DigitSet digits = board.candidates(anchors.first());
            anchors -= board.places(digits.first()) & board.places(digits.withoutFirst().first());
            if (const auto pattern = patternOn(board, rectangle, digits))
                tryUniqueRectangle(search, rectangle, *pattern);
        }
    });
}

/// The limit is the number of blank corners.
void findAvoidableRectangles(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateBoard& board = search.board();
    forEachRectangle(layout, layout.cells() - board.givenCells(), [&](const Rectangle& rectangle) {
        if ((rectangle.cells & board.blankCells()).size() != search.limits().most)
            return;
        const Cell anchor = (rectangle.cells - board.blankCells()).first();
        const Cell neighbor = (rectangle.cells & layout.housePeersOf(anchor)).first();
        const auto placed = board.digits()[neighbor];
        for (const Digit other : placed ? DigitSet{*placed} : board.candidates(neighbor))
            tryAvoidableRectangle(search, rectangle, anchor, other);
    });
}

void findBugPlusOne(Search& search)
{
    const CandidateBoard& board = search.board();
    const CellSet others = board.blankCells() - board.bivalueCells();
    if (!others.isSingle() || board.candidates(others).size() != 3)
        return;
    const Cell cell = others.first();
    for (const Digit digit : board.candidates(cell)) {
        if (isGraveWithout(board, {cell, digit}))
            search.reportPlacement({cell, digit}, BugPattern{cell, digit});
    }
}

} // namespace ninefold::finders
