#include "gui/play/puzzle_supply.h"

#include "generator/generator.h"

#include <algorithm>

namespace ninefold {

std::optional<Grid> PuzzleSupply::take(Deal deal)
{
    const auto taken = m_ready.extract(deal);
    restock(deal);
    return taken ? std::optional(taken.mapped()) : std::nullopt;
}

void PuzzleSupply::restock(Deal first)
{
    const auto* classic = std::ranges::find_if(
        allLevels, [this](Level level) { return !m_ready.contains({{}, level}); });
    if (!m_ready.contains(first))
        make(first);
    else if (classic != allLevels.end())
        make({{}, *classic});
}

void PuzzleSupply::make(Deal deal)
{
    if (m_job.isRunning() && m_making == deal)
        return;
    m_making = deal;
    const Seed seed{Random(m_seed, static_cast<std::uint64_t>(deal.level)).next()};
    m_job.start(
        [deal, seed, number = m_made[deal]](const std::stop_token& stop) {
            return generatePuzzle(handsomeRequest(deal.level, deal.kind), seed, number, stop);
        },
        [this, deal](const auto& puzzle) {
            m_ready[deal] = puzzle->givens;
            ++m_made[deal];
            restock(deal);
            emit restocked(deal);
        });
}

} // namespace ninefold
