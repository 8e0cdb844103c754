#include "logic/rating/deduction.h"

#include <array>
#include <cstddef>

// Two or three cells cannot take digits that would leave a cell that sees them all, a witness,
// without a candidate. A digit that is in none of the remaining combinations goes.

namespace ninefold::rating {
namespace {

template <std::size_t size>
class Alignment {
public:
    Alignment(const CandidateBoard& board, std::array<Cell, size> cells, CellSet witnesses)
        : m_board(board), m_cells(cells), m_witnesses(witnesses)
    {
    }

    [[nodiscard]] std::optional<Deduction> deduction(int tenths)
    {
        std::optional<Deduction> result;
        if (!canEmptyAWitness())
            return result;
        tryDigits<0>({});
        for (std::size_t index = 0; index < size; ++index) {
            if (m_possible[index] == m_board.candidates(m_cells[index]))
                continue;
            result = result.value_or(Deduction{tenths});
            result->add(m_board, {m_cells[index]}, m_board.layout().digits() - m_possible[index]);
        }
        return result;
    }

private:
    /// Without that, the cells could only make a naked subset, which the scale has tried already.
    [[nodiscard]] bool canEmptyAWitness() const
    {
        DigitSet digits;
        for (const Cell cell : m_cells)
            digits |= m_board.candidates(cell);
        return std::ranges::any_of(m_witnesses, [&](Cell witness) {
            return digits.containsAll(m_board.candidates(witness));
        });
    }

    /// Whether the digits chosen for the earlier cells leave the others a way.
    template <std::size_t index>
    bool tryDigits(DigitSet taken)
    {
        DigitSet open = m_board.candidates(m_cells[index]);
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (m_board.layout().housePeersOf(m_cells[index]).contains(m_cells[earlier]))
                open.erase(m_chosen[earlier]);
        }
        if constexpr (index + 1 == size) {
            open -= lastDigitsOfWitnesses(taken);
        } else {
            for (const Digit digit : open) {
                m_chosen[index] = digit;
                open.assign(digit, tryDigits<index + 1>(taken.with(digit)));
            }
        }
        m_possible[index] |= open;
        return !open.empty();
    }

    [[nodiscard]] DigitSet lastDigitsOfWitnesses(DigitSet taken) const
    {
        DigitSet needed;
        for (const Cell witness : m_witnesses) {
            const DigitSet left = m_board.candidates(witness) - taken;
            if (left.empty())
                return m_board.layout().digits();
            if (left.isSingle())
                needed |= left;
        }
        return needed;
    }

    const CandidateBoard& m_board;
    std::array<Cell, size> m_cells;
    CellSet m_witnesses;
    std::array<Digit, size> m_chosen;
    std::array<DigitSet, size> m_possible;
};

/// The scale asks for two witnesses at least.
CellSet cellsSeeingTwoOf(const Layout& layout, CellSet witnesses)
{
    CellSet once;
    CellSet twice;
    for (const Cell witness : witnesses) {
        twice |= once & layout.housePeersOf(witness);
        once |= layout.housePeersOf(witness);
    }
    return twice;
}

/// The first result of `attempt(first, second, witnesses)` for two cells with enough witnesses.
template <typename Attempt>
std::optional<Deduction> tryPairs(const CandidateBoard& board, CellSet smallCells,
                                  const Attempt& attempt)
{
    const Layout& layout = board.layout();
    CellSet earlier;
    for (const Cell second : board.blankCells()) {
        const CellSet seen = smallCells & layout.housePeersOf(second);
        for (const Cell first : cellsSeeingTwoOf(layout, seen) & earlier) {
            if (auto deduction = attempt(first, second, seen & layout.housePeersOf(first)))
                return deduction;
        }
        earlier.insert(second);
    }
    return std::nullopt;
}

} // namespace

std::optional<Deduction> findAlignedPair(const CandidateBoard& board)
{
    return tryPairs(board, board.bivalueCells(), [&](Cell first, Cell second, CellSet witnesses) {
        return Alignment<2>(board, {first, second}, witnesses).deduction(62);
    });
}

std::optional<Deduction> findAlignedTriple(const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    CellSet smallCells;
    for (const Cell cell : board.blankCells())
        smallCells.assign(cell, board.candidates(cell).size() <= 3);

    return tryPairs(board, smallCells, [&](Cell first, Cell second, CellSet witnesses) {
        const CellSet nearby =
            (layout.housePeersOf(first) | layout.housePeersOf(second)) - CellSet{first, second};
        for (const Cell third : cellsSeeingTwoOf(layout, witnesses) & nearby & smallCells) {
            const bool triedBefore = third < second && smallCells.contains(second)
                                     && layout.housePeersOf(second).intersects({first, third});
            if (triedBefore)
                continue;
            Alignment<3> triple(board, {first, second, third},
                                witnesses & layout.housePeersOf(third));
            if (auto deduction = triple.deduction(75))
                return deduction;
        }
        return std::optional<Deduction>();
    });
}

} // namespace ninefold::rating
