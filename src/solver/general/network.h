#pragma once

#include "core/layout.h"

#include <cstdint>
#include <vector>

/// The solver for every layout but the classic one. docs/solver.md describes it.
namespace ninefold::general {

/// Eight sets of digits side by side, as bits. Lanes to spare are empty.
using Lanes = std::uint16_t __attribute__((vector_size(16)));

/// A constraint's place in a `Network`: first the groups, then houses, balances and overlaps.
class Task {
public:
    /// Room for the houses and cages of any layout. What only follows from them gets the rest.
    static constexpr int capacity = 256;

    [[nodiscard]] static constexpr Task fromIndex(int index)
    {
        Task id;
        id.m_index = static_cast<std::uint8_t>(index);
        return id;
    }
    [[nodiscard]] constexpr int index() const { return m_index; }

private:
    std::uint8_t m_index = 0;
};

using TaskSet = BitSet<Task>;

/// Cells that hold one of some sets of digits: a cage, or cells that the rules make into one.
struct Group {
    Cells cells;
    std::vector<Lanes> sets;
};

/// Some cells, less some others, add up to `total`.
struct Balance {
    /// Cells that all differ, and so have tighter bounds than the cells have alone.
    struct Term {
        Cells cells;
        bool isSubtracted = false;
    };

    std::vector<Term> terms;
    int total = 0;
};

/// Two areas that share cells. A digit that one needs and cannot hold in the rest of its cells
/// lies in the shared ones. So the other area needs it too, and cannot hold it in its own rest.
struct Overlap {
    /// The first area: a group, or a house. The second needs every digit, as a house does.
    Task first;
    Cells restOfFirst;
    Cells restOfSecond;
};

/// What a layout demands of its cells, arranged for propagation.
struct Network {
    explicit Network(const Layout& layout);

    Cells cells;
    DigitSet digits;
    /// All digits, but in a cage of one cell.
    Table<Cell, DigitSet> allowed;
    Table<Cell, Cells> peers;
    /// The more and the shorter the sums that a cell is in, the higher.
    Table<Cell, int> tightness;

    std::vector<Group> groups;
    std::vector<Cells> houses;
    std::vector<Balance> balances;
    std::vector<Overlap> overlaps;
    TaskSet all;
    std::span<const Constraint> constraints;

    /// What to look at again when a cell loses a candidate, or a group comes to need a digit.
    Table<Cell, TaskSet> watchersOfCell;
    Table<Task, TaskSet> watchersOfNeeds;
};

} // namespace ninefold::general
