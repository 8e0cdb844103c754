#include "solver/general/blame_scores.h"

namespace ninefold::general {

BlameScores::BlameScores(const Network& network) : m_network(network)
{
    constexpr std::uint64_t plain = 100;
    for (const Cell cell : network.cells)
        m_blame[cell].fill(leastUnit * (plain + network.tightness[cell]) / plain);
}

void BlameScores::fade()
{
    // In dead ends. New blame grows instead, and now and then all of it is scaled down.
    constexpr std::uint32_t memory = 100;
    constexpr std::uint32_t scale = 1U << 12U;
    m_unit += m_unit / memory;
    if (m_unit < leastUnit * scale)
        return;
    m_unit /= scale;
    for (const Cell cell : m_network.cells) {
        for (std::uint64_t& blame : m_blame[cell])
            blame /= scale;
    }
}

std::optional<Candidate> BlameScores::mostBlamed(const CandidateTable& candidates) const
{
    std::optional<Candidate> best;
    std::uint64_t bestBlame = 0;
    std::uint64_t bestCount = 1;
    for (const Cell cell : m_network.cells) {
        if (candidates[cell].withoutFirst().empty())
            continue;
        // A guess in a cell without a clue is worth half as much.
        const std::uint64_t count =
            countOf(candidates[cell]) * (m_network.tightness[cell] > 0 ? 1U : 2U);
        for (const Digit digit : candidates[cell]) {
            const std::uint64_t blame = m_blame[cell][digit] + 1;
            if (blame * bestCount > bestBlame * count) {
                best = {cell, digit};
                bestBlame = blame;
                bestCount = count;
            }
        }
    }
    return best;
}

} // namespace ninefold::general
