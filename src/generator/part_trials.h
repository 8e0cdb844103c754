#pragma once

#include "generator/budget.h"
#include "generator/critique.h"
#include "solver/searcher.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace ninefold {

/// The layout's regions with some of its clues, and without a setter's words or drawings. So a
/// plain 9x9 board becomes the classic one, which is solved much faster. It is null only if those
/// clues have no solution.
[[nodiscard]] SharedLayout boardWith(const Layout& layout, std::vector<Clue> clues);

/// A given or a clue of one puzzle.
class Part {
public:
    static constexpr int capacity = Cell::capacity + mostCluesOfPuzzle;

    explicit Part(Cell given) : m_index(given.index()) {}
    explicit Part(ClueId clue) : m_index(Cell::capacity + static_cast<int>(clue)) {}

    [[nodiscard]] static Part fromIndex(int index) { return Part(index); }
    [[nodiscard]] int index() const { return m_index; }

private:
    explicit Part(int index) : m_index(index) {}

    int m_index;
};

using PartSet = BitSet<Part>;

[[nodiscard]] PartSet givensIn(CellSet cells);
/// The clue that makes a house which is no row, column or box.
[[nodiscard]] ClueId clueIdOf(const Layout& layout, House house);

/// Tries sets of a puzzle's parts for a solution, and remembers each one that it finds. A set with
/// more parts never has more solutions. Its arguments must outlive it.
class PartTrials {
public:
    enum class Answer : std::uint8_t { Clash, Fit, Unknown };

    PartTrials(const Grid& puzzle, Budget& budget, const std::stop_token& stop);

    [[nodiscard]] const PartSet& all() const { return m_all; }
    [[nodiscard]] PuzzleParts spelledOut(const PartSet& parts) const;

    [[nodiscard]] Answer tryOut(const PartSet& parts, std::uint64_t mostGuesses);

    /// For each grid found, the parts that it breaks. Parts that clash include one of each.
    [[nodiscard]] const std::vector<PartSet>& remedies() const { return m_remedies; }

private:
    void prepareFor(const PartSet& clues);
    [[nodiscard]] PartSet brokenBy(const Grid& full) const;

    const Grid& m_puzzle;
    const Layout& m_layout;
    Budget& m_budget;
    const std::stop_token& m_stop;
    PartSet m_givens;
    PartSet m_all;
    std::vector<PartSet> m_remedies;

    /// The clues of the last search, and all that was made for them.
    std::optional<PartSet> m_preparedClues;
    SharedLayout m_board;
    std::vector<Constraint> m_constraints;
    std::optional<Searcher> m_searcher;
};

} // namespace ninefold
