#include "logic/clues/fillings.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A hint groups them by the digit that goes, so there may be more than a player would list.
constexpr std::size_t mostFillings = 240;
/// The search may try this many digits for each filling that it is allowed to list.
constexpr std::size_t mostTries = 12;

} // namespace

/// The cells go in a fixed order, so that fewer candidates never make for a longer search.
class Fillings::Search {
public:
    Search(Fillings& found, std::span<const Constraint> constraints, const Layout& layout,
           std::size_t most)
        : m_found(found), m_constraints(constraints), m_layout(layout),
          m_area(setOf(found.m_cells)), m_most(most), m_triesLeft(most * mostTries)
    {
    }

    /// False if it gave up.
    bool fillFrom(std::size_t index, CandidateTable candidates)
    {
        const Cells& cells = m_found.m_cells;
        if (!narrowFully(m_constraints, candidates))
            return true;
        for (; index < cells.size() && candidates[cells[index]].isSingle(); ++index) {
            const CellSet rivals = peersWithDigitOf(cells[index], candidates);
            for (const Cell peer : rivals) {
                if ((candidates[peer] -= candidates[cells[index]]).empty())
                    return true;
            }
            if (!rivals.empty())
                return fillFrom(index + 1, candidates);
        }
        if (index == cells.size()) {
            for (const Cell cell : cells)
                m_found.m_digits.push_back(candidates[cell].first());
            return m_found.size() <= m_most;
        }
        for (const Digit digit : DigitSet(candidates[cells[index]])) {
            candidates[cells[index]] = {digit};
            if (m_triesLeft-- == 0 || !fillFrom(index, candidates))
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] CellSet peersWithDigitOf(Cell cell, const CandidateTable& candidates) const
    {
        CellSet peers;
        for (const Cell peer : m_layout.peersOf(cell) & m_area)
            peers.assign(peer, candidates[peer].intersects(candidates[cell]));
        return peers;
    }

    Fillings& m_found;
    std::span<const Constraint> m_constraints;
    const Layout& m_layout;
    CellSet m_area;
    std::size_t m_most;
    std::size_t m_triesLeft;
};

std::optional<Fillings> Fillings::of(std::span<const Constraint> constraints, const Layout& layout,
                                     const CandidateTable& candidates, std::size_t most)
{
    Fillings fillings;
    CellSet listed;
    for (const Constraint& constraint : constraints) {
        for (const Cell cell : constraint.cells) {
            if (!listed.contains(cell))
                fillings.m_cells.push_back(cell);
            listed.insert(cell);
        }
    }
    if (listed.empty() || !Search(fillings, constraints, layout, most).fillFrom(0, candidates))
        return std::nullopt;
    return fillings;
}

std::optional<Fillings> Fillings::of(std::span<const ClueId> clues, const Layout& layout,
                                     const CandidateTable& candidates)
{
    std::vector<Constraint> constraints;
    for (const ClueId clue : clues)
        std::ranges::move(demandsOf(clue, layout), std::back_inserter(constraints));
    return of(constraints, layout, candidates, mostFillings);
}

bool Fillings::narrow(CandidateTable& candidates) const
{
    for (const Cell cell : m_cells)
        candidates[cell] = {};
    for (std::size_t index = 0; index < m_digits.size(); ++index)
        candidates[m_cells[index % m_cells.size()]].insert(m_digits[index]);
    return !m_digits.empty();
}

CandidateTable Fillings::leftBy(std::size_t index, const Layout& layout,
                                CandidateTable candidates) const
{
    for (std::size_t place = 0; const Digit digit : (*this)[index]) {
        const Cell cell = m_cells[place++];
        candidates[cell] = {digit};
        for (const Cell peer : layout.peersOf(cell))
            candidates[peer].erase(digit);
    }
    return candidates;
}

bool Fillings::fitInto(const CandidateTable& candidates) const
{
    for (std::size_t index = 0; index < size(); ++index) {
        if (std::equal(m_cells.begin(), m_cells.end(), (*this)[index].begin(),
                       [&](Cell cell, Digit digit) { return candidates[cell].contains(digit); }))
            return true;
    }
    return false;
}

std::vector<Constraint> demandsOf(ClueId clue, const Layout& layout)
{
    const Clue& stated = layout.clue(clue);
    if (stated.kind == ClueKind::Cage && stated.value)
        return {{clue, stated.cells, Sum{{{stated.cells}}, *stated.value}}};
    const std::span<const Constraint> constraints = layout.constraintsOf(clue);
    return {constraints.begin(), constraints.end()};
}

} // namespace ninefold
