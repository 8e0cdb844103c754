#include "solver/general/prospects.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace ninefold::general {
namespace {

constexpr int wholeSearch = 1 << 24;

/// Baseline x86-64 has no instruction for it.
constexpr auto bitsInByte = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned byte = 0; byte < counts.size(); ++byte)
        counts[byte] = static_cast<std::uint8_t>(std::popcount(byte));
    return counts;
}();

} // namespace

int uncertaintyOf(const Cells& cells, const State& state)
{
    static constexpr std::array logarithms{0,  0,  8,  13, 16, 19, 21, 22, 24,
                                           25, 27, 28, 29, 30, 30, 31, 32};
    int total = 0;
    for (const Cell cell : cells) {
        const unsigned bits = state.candidates[cell].bits();
        total += logarithms[bitsInByte[bits % 256] + bitsInByte[bits / 256]];
    }
    return total;
}

int shareAfter(int uncertaintyRemoved)
{
    // Tuned on hard killers: the search halves with every six bits.
    constexpr int halfLife = 48;
    constexpr int mostHalvings = 20;
    const int start = wholeSearch / (2 * halfLife) * (2 * halfLife - uncertaintyRemoved % halfLife);
    return start >> std::min(uncertaintyRemoved / halfLife, mostHalvings);
}

Prospects::Prospects(const Network& network)
{
    constexpr int plain = 100;
    for (const Cell cell : network.cells)
        m_shares[cell].fill(wholeSearch / (plain + network.tightness[cell]) * plain);
}

void Prospects::learn(Candidate candidate, int share)
{
    constexpr int memory = 8;
    int& known = m_shares[candidate.cell][candidate.digit];
    known += (share - known) / memory;
}

std::optional<Cell> Prospects::bestOf(const Cells& cells, const State& state) const
{
    std::optional<Cell> best;
    int least = std::numeric_limits<int>::max();
    for (const Cell cell : cells) {
        if (state.candidates[cell].isSingle())
            continue;
        int total = 0;
        for (const Digit digit : state.candidates[cell])
            total += m_shares[cell][digit];
        if (total < least) {
            least = total;
            best = cell;
        }
    }
    return best;
}

} // namespace ninefold::general
