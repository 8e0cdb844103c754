#include "logic/rating/consequences.h"

#include <bitset>

namespace ninefold::rating {

Consequences::Consequences(const CandidateBoard& board, Claim assumption, Reach reach)
    : m_board(board), m_reach(reach)
{
    constexpr std::size_t usualSize = 128;
    m_nodes.reserve(usualSize);
    m_nodes.push_back({assumption});
    m_numbers[assumption.candidate] = 1;

    CandidateBoard remaining = board;
    std::size_t nextPlacement = 0;
    for (std::uint16_t index = 0; index < m_nodes.size() && !m_contradiction; ++index) {
        if (const Claim claim = m_nodes[index].claim; !claim.holds) {
            followElimination(index, remaining);
            if (reach != Reach::Static)
                remaining.eliminate(claim.candidate);
        }
        // Placements jump the queue.
        for (; nextPlacement < m_nodes.size(); ++nextPlacement) {
            if (m_nodes[nextPlacement].claim.holds)
                followPlacement(static_cast<std::uint16_t>(nextPlacement));
        }
    }
}

void Consequences::followPlacement(std::uint16_t index)
{
    const Layout& layout = m_board.layout();
    const auto [cell, digit] = m_nodes[index].claim.candidate;
    if (m_reach != Reach::OneDigit) {
        for (const Digit other : m_board.candidates(cell).without(digit))
            add({{cell, other}, false}, index);
    }
    CellSet peers = m_board.places(digit).without(cell);
    for (const House house : boxRowAndColumnOf(layout, cell)) {
        for (const Cell peer : peers& layout.cellsOf(house))
            add({{peer, digit}, false}, index);
        peers -= layout.cellsOf(house);
    }
}

void Consequences::followElimination(std::uint16_t index, const CandidateBoard& remaining)
{
    const Layout& layout = m_board.layout();
    const auto [cell, digit] = m_nodes[index].claim.candidate;
    const DigitSet digits = remaining.candidates(cell).without(digit);
    if (m_reach != Reach::OneDigit && digits.isSingle())
        add({{cell, digits.first()}, true}, index);
    const CellSet others = remaining.places(digit).without(cell);
    for (const House house : boxRowAndColumnOf(layout, cell)) {
        if (const CellSet places = others & layout.cellsOf(house); places.isSingle())
            add({{places.first(), digit}, true}, index, house);
    }
}

void Consequences::add(Claim claim, std::uint16_t trigger, std::optional<House> house)
{
    const std::uint16_t known = m_numbers[claim.candidate];
    if (m_contradiction || (known != 0 && m_nodes[known - 1].claim.holds == claim.holds))
        return;
    const Node node{claim, house, trigger, static_cast<std::uint16_t>(m_nodes[trigger].depth + 1)};
    if (known != 0) {
        m_contradiction = node;
        return;
    }
    m_nodes.push_back(node);
    m_numbers[claim.candidate] = static_cast<std::uint16_t>(m_nodes.size());
}

int Consequences::weightOf(const Node& node) const
{
    // A node's premises come before it, so one pass backward reaches them all.
    std::bitset<candidateCount> needed;
    const auto needPremises = [&](const Node& of) {
        if (of.depth == 1)
            return;
        needed.set(of.trigger);
        if (!of.claim.holds)
            return;
        const auto [cell, digit] = of.claim.candidate;
        if (of.house) {
            for (const Cell other : m_board.places(digit, *of.house).without(cell))
                needed.set(m_numbers[{other, digit}] - 1U);
        } else {
            for (const Digit other : m_board.candidates(cell).without(digit))
                needed.set(m_numbers[{cell, other}] - 1U);
        }
    };

    needPremises(node);
    int weight = 1;
    for (std::size_t index = node.trigger + 1U; index-- > 0;) {
        if (needed[index]) {
            ++weight;
            needPremises(m_nodes[index]);
        }
    }
    return weight;
}

std::optional<int> Consequences::contradictionWeight() const
{
    if (!m_contradiction)
        return std::nullopt;
    const auto [candidate, holds] = m_contradiction->claim;
    return weightOf(*m_contradiction) + weightOf(*find({candidate, !holds}));
}

} // namespace ninefold::rating
