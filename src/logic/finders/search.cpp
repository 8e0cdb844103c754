#include "logic/finders/search.h"

#include <algorithm>

namespace ninefold::finders {

void Search::report(std::vector<Candidate> eliminations, Pattern pattern)
{
    if (eliminations.empty())
        return;
    std::ranges::sort(eliminations);
    eliminations.erase(std::ranges::unique(eliminations).begin(), eliminations.end());
    deliver({m_technique, {}, std::move(eliminations), std::move(pattern)});
}

void Search::reportPlacement(Candidate placement, Pattern pattern)
{
    const DigitSet displaced =
        std::holds_alternative<SinglePattern>(pattern) ? DigitSet() : ~DigitSet{placement.digit};
    deliver(
        {m_technique, {placement}, candidatesIn({placement.cell}, displaced), std::move(pattern)});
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

void Search::deliver(Step&& step)
{
    if (!isOver())
        m_satisfied = m_visitor(std::move(step)) == Visit::Stop;
}

} // namespace ninefold::finders
