#include "logic/finders/combinations.h"
#include "logic/rating/deduction.h"

#include <array>
#include <utility>

// A deadly pattern would allow a second solution. Its roof is the cells that have extra candidates,
// one of which must therefore be true.

namespace ninefold::rating {
namespace {

using finders::Combinations;

struct Roof {
    CellSet cells;
    DigitSet extras;
};

/// Type 3: the roof, as one cell that holds the extras, joins other cells of the house in a naked
/// subset. The scale wants each digit that is not `credited` to be in one of those cells.
Deduction nakedSubsetWith(const CandidateBoard& board, Roof roof, DigitSet credited, House house,
                          int size)
{
    const CellSet others = (board.blankCells() & board.layout().cellsOf(house)) - roof.cells;
    Combinations<Cell, Digit> choices;
    for (const Cell cell : others)
        choices.add(cell, board.candidates(cell) | roof.extras);

    Deduction deduction;
    choices.forEach(size - 1, size, [&](CellSet cells, DigitSet digits) {
        if (deduction.isEmpty() && (board.candidates(cells) | credited).size() == size)
            deduction.add(board, others - cells, digits);
    });
    return deduction;
}

/// Type 3 again: the loop's two digits and others fit only the roof, as one cell, and other cells.
Deduction hiddenSubsetWith(const CandidateBoard& board, Roof roof, DigitSet pair, House house,
                           int size)
{
    const Layout& layout = board.layout();
    Combinations<Digit, Cell> choices;
    for (const Digit digit : layout.digits() - roof.extras) {
        if (const CellSet places = board.places(digit, house); !places.empty())
            choices.add(digit, places - roof.cells);
    }

    Deduction deduction;
    choices.forEach(size, size - 1, [&](DigitSet digits, CellSet cells) {
        if (deduction.isEmpty() && digits.containsAll(pair) && cells.size() == size - 1)
            deduction.add(board, cells, layout.digits() - digits);
    });
    return deduction;
}

/// Unique rectangles and longer loops: cells with the same two candidates, in two colors, so that
/// each house has one cell of either color or none.
class LoopSearch {
public:
    explicit LoopSearch(const CandidateBoard& board) : m_board(board) {}

    std::optional<Deduction> run()
    {
        CellSet done;
        for (const Cell start : m_board.bivalueCells()) {
            done.insert(start);
            m_pair = m_board.candidates(start);
            m_choices =
                m_board.places(m_pair.first()) & m_board.places(m_pair.withoutFirst().first());
            m_choices -= done;
            extend({.length = 1, .colored = {m_board.layout().housesOf(start), {}}});
        }
        return m_best;
    }

private:
    struct Loop {
        int length = 0;
        /// The houses that have a cell of each color.
        std::array<HouseSet, 2> colored;
        Roof roof;
    };

    void extend(const Loop& loop)
    {
        const Layout& layout = m_board.layout();
        const HouseSet unbalanced = loop.colored[0] ^ loop.colored[1];
        if (unbalanced.empty()) {
            judge(loop);
            return;
        }
        const House house = unbalanced.first();
        const std::size_t color = loop.colored[0].contains(house) ? 1 : 0;
        const CellSet choices = m_choices;
        for (const Cell cell : choices& layout.cellsOf(house)) {
            if (layout.housesOf(cell).intersects(loop.colored[color]))
                continue;
            Loop longer = loop;
            ++longer.length;
            longer.colored[color] |= layout.housesOf(cell);
            longer.roof.cells.assign(cell, m_board.candidates(cell) != m_pair);
            longer.roof.extras |= m_board.candidates(cell) - m_pair;
            m_choices = choices.without(cell);
            if (longer.roof.extras.isSingle() || longer.roof.cells.size() <= 2)
                extend(longer);
        }
        m_choices = choices;
    }

    void judge(const Loop& loop)
    {
        const Layout& layout = m_board.layout();
        const auto [cells, extras] = loop.roof;
        const int tenths = loop.length >= 10 ? 50 : 45 + (loop.length - 4) / 2;
        if (cells.isSingle()) {
            offer(1, tenths, cells, m_pair);
            return;
        }
        if (extras.isSingle())
            offer(2, tenths, layout.seeingAll(cells), extras);
        if (!cells.isPair())
            return;
        for (const House house : layout.housesAround(cells)) {
            if (!extras.isSingle())
                trySubsets(loop.roof, house, tenths);
            for (const Digit locked : m_pair) {
                if (m_board.places(locked, house) == cells)
                    offer(4, tenths, cells, m_pair.without(locked));
            }
        }
    }

    void trySubsets(Roof roof, House house, int tenths)
    {
        const int blanks = (m_board.blankCells() & m_board.layout().cellsOf(house)).size();
        const DigitSet inBoth = roof.extras & m_board.candidates(roof.cells.first())
                                & m_board.candidates(roof.cells.withoutFirst().first());
        for (int size = 2; 2 * size <= blanks; ++size) {
            offer(3, tenths + size - 1, nakedSubsetWith(m_board, roof, inBoth, house, size));
            if (2 * size < blanks)
                offer(3, tenths + size - 2, hiddenSubsetWith(m_board, roof, m_pair, house, size));
        }
    }

    void offer(int type, int tenths, CellSet cells, DigitSet digits)
    {
        Deduction deduction;
        deduction.add(m_board, cells, digits);
        offer(type, tenths, deduction);
    }

    void offer(int type, int tenths, const Deduction& deduction)
    {
        if (deduction.isEmpty()
            || (m_best && std::pair(tenths, type) >= std::pair(m_best->tenths, m_bestType)))
            return;
        m_best = {tenths, deduction.eliminated};
        m_bestType = type;
    }

    const CandidateBoard& m_board;
    DigitSet m_pair;
    CellSet m_choices;
    std::optional<Deduction> m_best;
    int m_bestType = 0;
};

/// Calls `visit(digit, places)` wherever a house has other than two places for a digit it lacks.
template <typename Visitor>
void forEachOddDigit(const CandidateBoard& board, const Visitor& visit)
{
    for (const Digit digit : board.layout().digits()) {
        for (const House house : board.housesLacking(digit)) {
            if (const CellSet places = board.places(digit, house); !places.isPair())
                visit(digit, places);
        }
    }
}

/// The board without its extra candidates, if that leaves each cell two candidates and each digit
/// two places in a house.
std::optional<CandidateBoard> graveUnder(const CandidateBoard& board, CellSet roof)
{
    CandidateBoard grave = board;
    DigitSet oddDigits;
    CellSet suspects;
    forEachOddDigit(board, [&](Digit digit, CellSet places) {
        oddDigits.insert(digit);
        suspects |= places & roof;
        if ((places & roof).isSingle())
            grave.eliminate(digit, places & roof);
    });
    if (oddDigits.isSingle())
        grave.eliminate(oddDigits.first(), suspects);

    bool isGrave = grave.bivalueCells() == grave.blankCells();
    forEachOddDigit(grave, [&isGrave](Digit, CellSet) { isGrave = false; });
    return isGrave ? std::optional(grave) : std::nullopt;
}

/// Type 4: the two roof cells share a house and one other digit, which one of them must hold.
Deduction lockedInRoof(const CandidateBoard& board, const CandidateBoard& grave, Roof roof)
{
    const Layout& layout = board.layout();
    Deduction deduction{57};
    if (!roof.cells.isPair() || layout.housesAround(roof.cells).empty())
        return deduction;
    DigitSet shared = layout.digits() - roof.extras;
    for (const Cell cell : roof.cells)
        shared &= board.candidates(cell);
    if (shared.isSingle()) {
        for (const Cell cell : roof.cells)
            deduction.add(board, {cell}, grave.candidates(cell) - shared);
    }
    return deduction;
}

std::optional<Deduction> escapeFrom(const CandidateBoard& grave, const CandidateBoard& board,
                                    Roof roof)
{
    const Layout& layout = board.layout();
    if (roof.cells.isSingle()) {
        Deduction deduction{56};
        deduction.add(board, roof.cells, layout.digits() - roof.extras);
        return deduction;
    }
    if (roof.extras.isSingle()) {
        Deduction deduction{57};
        deduction.add(board, layout.seeingAll(roof.cells), roof.extras);
        return (deduction.isEmpty() ? lockedInRoof(board, grave, roof) : deduction).unlessEmpty();
    }
    if (const Deduction locked = lockedInRoof(board, grave, roof); !locked.isEmpty())
        return locked;
    constexpr int largestSubset = 6;
    for (int size = 2; size <= largestSubset; ++size) {
        for (const House house : layout.housesAround(roof.cells)) {
            if (const Deduction subset = nakedSubsetWith(board, roof, {}, house, size);
                !subset.isEmpty())
                return Deduction{57 + size - 1, subset.eliminated};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Deduction> findUniqueLoop(const CandidateBoard& board)
{
    return LoopSearch(board).run();
}

std::optional<Deduction> findBivalueGrave(const CandidateBoard& board)
{
    Roof roof{board.blankCells() - board.bivalueCells(), {}};
    if (roof.cells.empty() || board.layout().seeingAll(roof.cells).empty())
        return std::nullopt;
    const auto grave = graveUnder(board, roof.cells);
    if (!grave)
        return std::nullopt;
    for (const Cell cell : roof.cells)
        roof.extras |= board.candidates(cell) - grave->candidates(cell);
    return escapeFrom(*grave, board, roof);
}

} // namespace ninefold::rating
