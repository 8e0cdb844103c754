#pragma once

#include "solver/kernels/board.h"

#include <algorithm>
#include <bit>

namespace NINEFOLD_KERNEL_NAMESPACE {

inline constexpr int halfBits = 64;

constexpr bool sharesHouse(Cell one, Cell other)
{
    return one.row() == other.row() || one.column() == other.column()
           || (one.row() / classic::boxSide == other.row() / classic::boxSide
               && one.column() / classic::boxSide == other.column() / classic::boxSide);
}

inline constexpr auto peersAt = [] {
    std::array<std::array<std::uint64_t, 2>, spotCount> table{};
    for (const Cell cell : classic::cells) {
        for (const Cell peer : classic::cells.without(cell)) {
            if (!sharesHouse(cell, peer))
                continue;
            const Spot spot = spotOf(peer);
            table[spotOf(cell)][spot / halfBits] |= std::uint64_t{1} << spot % halfBits;
        }
    }
    return table;
}();

/// The cell of `cells` to which `scoreOf` gives the most, and the last of them in a tie.
template <typename Score>
Spot bestOf(Layers cells, Score scoreOf)
{
    constexpr int spotBits = std::bit_width(unsigned{spotCount});
    const Halves halves = firstLayer(cells);
    int best = 0;
    for (int half = 0; half < 2; ++half) {
        for (std::uint64_t rest = halves[half]; rest != 0; rest &= rest - 1) {
            const Spot spot = half * halfBits + std::countr_zero(rest);
            best = std::max(best, scoreOf(spot) << spotBits | spot);
        }
    }
    return best & ((1 << spotBits) - 1);
}

/// Picks the cell to guess at. Each dead end is blamed on the cell of the latest guess, and blamed
/// cells are tried first: that keeps the search at the heart of a contradiction, which would
/// otherwise be proved again under every idle guess.
class Chooser {
public:
    [[nodiscard]] Spot choose(const Board& board, Layers open)
    {
        m_latest = m_deadEnds < patience ? chooseTight(board, open) : chooseBlamed(board, open);
        return m_latest;
    }

    void noteDeadEnd()
    {
        ++m_deadEnds;
        for (std::uint16_t& blame : m_blame) {
            // Rounding up lets old blame fade to nothing.
            const auto roundedUp = static_cast<std::uint16_t>(blame + (1 << fadingShift) - 1);
            blame = static_cast<std::uint16_t>(blame - (roundedUp >> fadingShift));
        }
        m_blame[m_latest] += deadEndWorth;
    }

    void noteSolution() { m_deadEnds = 0; }

    /// Whether the first guesses should be made afresh, now that more is known. It is so at ever
    /// longer intervals, so that the search does end.
    [[nodiscard]] bool advisesRestart() const
    {
        return m_deadEnds > patience && std::has_single_bit(m_deadEnds);
    }

private:
    static constexpr int peerWorth = 16;
    static constexpr std::uint16_t deadEndWorth = 16 * peerWorth;
    /// Each dead end takes a 64th from all earlier blame, which also bounds it.
    static constexpr int fadingShift = 6;
    /// More dead ends in a row than all but the very hardest proper puzzles have.
    static constexpr std::uint64_t patience = 300;

    /// Those with two candidates, else those with three, else all that are open.
    static Layers tightestCells(const Board& board, Layers open)
    {
        if (const Layers pairs = open & ~board.tally<3>()[2]; !isEmpty(pairs))
            return pairs;
        const Layers triples = open & ~board.tally<4>()[3];
        return isEmpty(triples) ? open : triples;
    }

    /// The more open peers a cell has, the more follows from a guess there.
    [[nodiscard]] Spot chooseTight(const Board& board, Layers open) const
    {
        const Halves openCells = firstLayer(open);
        return bestOf(tightestCells(board, open), [&](Spot spot) {
            const int openPeers = std::popcount(peersAt[spot][0] & openCells[0])
                                  + std::popcount(peersAt[spot][1] & openCells[1]);
            return openPeers * peerWorth + m_blame[spot];
        });
    }

    /// On a sparse grid the contradiction may lie among cells with many candidates, while the
    /// tightest cells have nothing to do with it.
    [[nodiscard]] Spot chooseBlamed(const Board& board, Layers open) const
    {
        return bestOf(open, [&](Spot spot) {
            return (m_blame[spot] + 1) * deadEndWorth / std::popcount(board.digitsAt(spot));
        });
    }

    alignas(Layers) std::array<std::uint16_t, spotCount> m_blame{};
    Spot m_latest = 0;
    std::uint64_t m_deadEnds = 0;
};

} // namespace NINEFOLD_KERNEL_NAMESPACE
