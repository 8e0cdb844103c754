#pragma once

#include "core/geometry.h"
#include "solver/kernels/board.h"

#include <algorithm>
#include <bit>

namespace NINEFOLD_KERNEL_NAMESPACE {

/// A cell, as the number of its bit in a layer.
using Spot = int;
inline constexpr int spotCount = bandCount * bandBits;
inline constexpr int halfBits = 64;

constexpr Spot spotOf(Cell cell)
{
    return cell.row() / boxSide * bandBits + cell.row() % boxSide * rowStride + cell.column();
}

inline Layers cellAt(Spot spot)
{
    const auto band = static_cast<Band>(spot / bandBits);
    return whereEqual(inEveryLayer(0, 1, 2), band) & allCells & (Band{1} << spot % bandBits);
}

inline constexpr auto peersAt = [] {
    std::array<std::array<std::uint64_t, 2>, spotCount> table{};
    for (const Cell cell : every<Cell>) {
        for (const Cell peer : peersOf(cell)) {
            const Spot spot = spotOf(peer);
            table[spotOf(cell)][spot / halfBits] |= std::uint64_t{1} << spot % halfBits;
        }
    }
    return table;
}();

/// Picks the cell to guess at. Among those with the fewest candidates it prefers a cell whose
/// guess lately led to a dead end, then one with many open peers. The first keeps the search at
/// the heart of a contradiction, which would otherwise be proved again under every idle guess.
class Chooser {
public:
    [[nodiscard]] Spot choose(const Board& board, Layers open)
    {
        const Halves choices = firstLayer(tightestCells(board, open));
        const Halves openCells = firstLayer(open);
        int best = 0;
        for (int half = 0; half < 2; ++half) {
            for (std::uint64_t rest = choices[half]; rest != 0; rest &= rest - 1) {
                const Spot spot = half * halfBits + std::countr_zero(rest);
                const int openPeers = std::popcount(peersAt[spot][0] & openCells[0])
                                      + std::popcount(peersAt[spot][1] & openCells[1]);
                best = std::max(best, (openPeers * peerWorth + m_blame[spot]) << spotBits | spot);
            }
        }
        m_latest = best & ((1 << spotBits) - 1);
        return m_latest;
    }

    void noteDeadEnd()
    {
        for (std::uint16_t& blame : m_blame)
            blame = static_cast<std::uint16_t>(blame - (blame >> fadingShift));
        m_blame[m_latest] += deadEndWorth;
    }

private:
    static constexpr int spotBits = 7;
    static constexpr int peerWorth = 16;
    static constexpr std::uint16_t deadEndWorth = 8 * peerWorth;
    /// Each dead end takes a sixteenth from all earlier blame, which also bounds it.
    static constexpr int fadingShift = 4;

    /// Those with two candidates, else those with three, else all that are open.
    static Layers tightestCells(const Board& board, Layers open)
    {
        if (const Layers pairs = open & ~board.tally<3>()[2]; !isEmpty(pairs))
            return pairs;
        const Layers triples = open & ~board.tally<4>()[3];
        return isEmpty(triples) ? open : triples;
    }

    alignas(Layers) std::array<std::uint16_t, spotCount> m_blame{};
    Spot m_latest = 0;
};

} // namespace NINEFOLD_KERNEL_NAMESPACE
