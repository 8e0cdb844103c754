#include "logic/finders/search.h"

#include <algorithm>

namespace ninefold::finders {

void Search::report(std::vector<Candidate> eliminations, Pattern pattern)
{
    if (!eliminations.empty())
        deliver(eliminating(std::move(eliminations), std::move(pattern)));
}

void Search::reportPlacement(Candidate placement, Pattern pattern)
{
    deliver(placing(placement, std::move(pattern)));
}

void Search::offer(int length, std::vector<Candidate> eliminations, Pattern pattern)
{
    if (!eliminations.empty() && admits(length))
        keep(length, eliminating(std::move(eliminations), std::move(pattern)));
}

void Search::offerPlacement(int length, Candidate placement, Pattern pattern)
{
    if (admits(length))
        keep(length, placing(placement, std::move(pattern)));
}

void Search::finish()
{
    for (auto& [length, step] : m_offers)
        deliver(std::move(step));
    m_offers.clear();
}

std::vector<Candidate> Search::candidatesIn(CellSet cells, DigitSet digits) const
{
    std::vector<Candidate> list;
    addCandidates(list, cells, digits);
    return list;
}

void Search::addCandidates(std::vector<Candidate>& list, CellSet cells, DigitSet digits) const
{
    for (const Digit digit : digits) {
        for (const Cell cell : m_board.places(digit) & cells)
            list.push_back({cell, digit});
    }
}

Step Search::eliminating(std::vector<Candidate> eliminations, Pattern pattern) const
{
    std::ranges::sort(eliminations);
    eliminations.erase(std::ranges::unique(eliminations).begin(), eliminations.end());
    return {m_technique, {}, std::move(eliminations), std::move(pattern)};
}

Step Search::placing(Candidate placement, Pattern pattern) const
{
    const bool isPlain = levelOf(m_technique) < Level::Hard;
    const DigitSet displaced =
        isPlain ? DigitSet() : m_board.layout().digits() - DigitSet{placement.digit};
    return {
        m_technique, {placement}, candidatesIn({placement.cell}, displaced), std::move(pattern)};
}

void Search::keep(int length, Step&& step)
{
    if (m_goal == Goal::Results) {
        deliver(std::move(step));
        return;
    }
    if (m_goal == Goal::Simplest) {
        m_lengthToBeat = length;
        m_offers.clear();
    }
    const auto rival = std::ranges::find_if(m_offers, [&step](const auto& offer) {
        return offer.second.eliminations == step.eliminations
               && offer.second.placements == step.placements;
    });
    if (rival != m_offers.end()) {
        if (rival->first <= length)
            return;
        m_offers.erase(rival);
    }
    m_offers.emplace(length, std::move(step));
}

void Search::deliver(Step&& step)
{
    if (isOver())
        return;
    m_hasReported = true;
    m_satisfied = m_visitor(std::move(step)) == Visit::Stop;
}

} // namespace ninefold::finders
