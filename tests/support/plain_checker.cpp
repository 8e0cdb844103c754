#include "support/plain_checker.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <set>
#include <utility>

namespace ninefold::test::plain {
namespace {

using Flags = std::bitset<Cell::capacity>;

class Search {
public:
    Search(const Rules& rules, const std::vector<Demand>& demands, std::vector<int> cells)
        : m_rules(rules), m_demands(demands), m_cells(std::move(cells))
    {
        for (const int cell : m_cells)
            m_isInPlay[cell] = true;
        m_failures.fill(1);
    }

    /// Leaves the last solution in `masks`.
    int count(Masks& masks, int limit)
    {
        if (std::ranges::any_of(m_cells, [&](int cell) { return masks[cell] == 0; }))
            return 0;
        m_limit = limit;
        explore(masks, m_isInPlay);
        if (m_found > 0)
            masks = m_solution;
        return m_found;
    }

private:
    void explore(Masks masks, const Flags& changed)
    {
        if (!settle(masks, changed))
            return;
        // The cell with the fewest digits for the trouble that it has caused so far.
        int best = -1;
        for (const int cell : m_cells) {
            if (!std::has_single_bit(masks[cell])
                && (best < 0
                    || std::popcount(masks[cell]) * m_failures[best]
                           < std::popcount(masks[best]) * m_failures[cell]))
                best = cell;
        }
        if (best < 0) {
            ++m_found;
            m_solution = masks;
            return;
        }
        for (unsigned rest = masks[best]; rest != 0 && m_found < m_limit; rest &= rest - 1) {
            masks[best] = rest & -rest;
            explore(masks, Flags().set(best));
        }
    }

    bool settle(Masks& masks, Flags changed)
    {
        while (changed.any()) {
            const Masks before = masks;
            if (!clearRepeats(masks, changed) || !placeLastDigits(masks))
                return false;
            for (const Demand& demand : m_demands) {
                if (std::ranges::any_of(demand.cells, [&](int cell) { return changed[cell]; })
                    && !tryEachDigit(demand, masks))
                    return fail(demand.cells);
            }
            for (const int cell : m_cells)
                changed[cell] = masks[cell] != before[cell];
        }
        return true;
    }

    bool clearRepeats(Masks& masks, const Flags& changed)
    {
        for (const int cell : m_cells) {
            if (!changed[cell] || !std::has_single_bit(masks[cell]))
                continue;
            for (const int other : m_rules.differing[cell]) {
                if (m_isInPlay[other] && (masks[other] &= ~masks[cell]) == 0)
                    return fail({cell, other});
            }
        }
        return true;
    }

    bool placeLastDigits(Masks& masks)
    {
        for (const std::vector<int>& house : m_rules.houses) {
            if (!std::ranges::all_of(house, [&](int cell) { return m_isInPlay[cell]; }))
                continue;
            unsigned once = 0;
            unsigned twice = 0;
            for (const int cell : house) {
                twice |= once & masks[cell];
                once |= masks[cell];
            }
            if (std::popcount(once) != m_rules.side)
                return fail(house);
            for (const int cell : house)
                masks[cell] &= (masks[cell] & ~twice) != 0 ? ~twice : ~0U;
        }
        return true;
    }

    static bool tryEachDigit(const Demand& demand, Masks& masks)
    {
        for (const int cell : demand.cells) {
            if (std::has_single_bit(masks[cell]))
                continue;
            unsigned kept = 0;
            for (unsigned rest = masks[cell]; rest != 0; rest &= rest - 1) {
                masks[cell] = rest & -rest;
                kept |= demand.mayHold(masks) ? masks[cell] : 0;
            }
            if ((masks[cell] = kept) == 0)
                return false;
        }
        return demand.mayHold(masks);
    }

    bool fail(const std::vector<int>& cells)
    {
        for (const int cell : cells)
            ++m_failures[cell];
        return false;
    }

    const Rules& m_rules;
    const std::vector<Demand>& m_demands;
    std::vector<int> m_cells;
    Flags m_isInPlay;
    std::array<std::int64_t, Cell::capacity> m_failures{};
    Masks m_solution{};
    int m_found = 0;
    int m_limit = 0;
};

} // namespace

int countSolutions(const Grid& puzzle, int limit)
{
    const Rules rules(puzzle.layout().plan());
    Masks masks{};
    for (const int cell : rules.cells) {
        const std::optional<Digit> given = puzzle[Cell::fromIndex(cell)];
        masks[cell] = given ? 1U << given->value() : (2U << rules.side) - 2;
    }
    return Search(rules, rules.demands, rules.cells).count(masks, limit);
}

bool isSolution(const Grid& grid)
{
    return grid.isFull() && countSolutions(grid, 1) == 1;
}

bool fill(const Rules& rules, const std::vector<Demand>& demands, Masks& masks)
{
    std::set<int> cells;
    for (const Demand& demand : demands)
        cells.insert(demand.cells.begin(), demand.cells.end());
    return Search(rules, demands, {cells.begin(), cells.end()}).count(masks, 1) == 1;
}

} // namespace ninefold::test::plain
