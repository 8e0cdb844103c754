#pragma once

#include "core/layout.h"
#include "solver/general/digit_bits.h"
#include "solver/general/links.h"

#include <cstdint>
#include <span>
#include <vector>

/// The solver for every layout but the classic one. docs/solver.md describes it.
namespace ninefold::general {

/// A measure of time that is the same on every machine. A unit takes some nanoseconds.
using Work = std::uint64_t;

/// So much work on clues counts as one more guess, so that a bound on guesses still bounds time.
inline constexpr Work workOfGuess = 1000;

/// A place in a queue of what to look at again.
class Task {
public:
    /// Room for the houses and cages of any layout. What only follows from them gets the rest.
    static constexpr int capacity = 256;

    [[nodiscard]] static constexpr Task fromIndex(int index)
    {
        Task task;
        task.m_index = static_cast<std::uint8_t>(index);
        return task;
    }
    [[nodiscard]] constexpr int index() const { return m_index; }

private:
    std::uint8_t m_index = 0;
};

using TaskSet = BitSet<Task>;

/// Cells that hold one of some sets of digits: a cage, or cells that the rules make into one.
struct Combination {
    Cells cells;
    std::vector<Lanes> sets;
};

/// Two areas that share cells. A digit that one needs and cannot hold in the rest of its cells
/// lies in the shared ones. So the other area needs it too, and cannot hold it in its own rest.
struct Overlap {
    /// The first area: a combination, or a house. The second needs every digit, as a house does.
    Task first;
    Cells restOfFirst;
    Cells restOfSecond;
};

/// What a layout demands of its cells, arranged for propagation. The layout must outlive it.
struct Network {
    /// Quick to build.
    explicit Network(const Layout& board);
    /// The same, but with only some of the layout's constraints. They too must outlive it.
    Network(const Layout& board, std::span<const Constraint> kept);
    /// A thorough one, with all that follows from the clues where only these candidates are left.
    Network(const Network& quick, const CandidateTable& candidates);

    [[nodiscard]] Task firstHouse() const
    {
        return Task::fromIndex(static_cast<int>(combinations.size()));
    }

    const Layout& layout;
    std::span<const Constraint> stated;
    Cells cells;
    DigitSet digits;
    Table<Cell, DigitSet> allowed;
    /// Both as lists and as sets.
    Table<Cell, Cells> peers;
    Table<Cell, CellSet> peerSets;
    /// The more and the stricter the clues and sums that a cell is in, the higher.
    Table<Cell, int> tightness;

    /// The first queue has a task for each of these, in this order.
    std::vector<Combination> combinations;
    std::vector<Cells> houses;
    std::vector<Constraint> sums;
    std::vector<Overlap> overlaps;
    TaskSet all;
    std::vector<CellSet> cellsOfTask;
    /// What to look at again when a cell loses a candidate, or a combination comes to need a digit.
    Table<Cell, TaskSet> watchersOfCell;
    Table<Task, TaskSet> watchersOfNeeds;

    /// Whether the layout has more than houses and cages. Nothing below is used otherwise.
    bool hasClues = false;
    /// Then the digits that houses and combinations need point at whatever sees all their places.
    /// That takes the place of their overlaps.
    bool isThorough = false;
    Links links;
    /// The sums and groups of the second queue. There may be any number, so a task stands for
    /// every `Task::capacity`th of them.
    std::vector<const Constraint*> constraints;
    Table<Cell, TaskSet> constraintsOfCell;

private:
    Network(const Layout& board, std::span<const Constraint> kept,
            const CandidateTable* candidates);
};

} // namespace ninefold::general
