#pragma once

#include "generator/digging.h"
#include "solver/searcher.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace ninefold {

/// A puzzle that takes the solver more guesses is of no use to a person.
inline constexpr std::uint64_t mostGuessesOfFairPuzzle = 200;

/// Takes givens from a full grid, each only if one solution remains and the level stays within
/// the cap. Without a cap nothing is graded. Its arguments must outlive it.
class GradedDigger {
public:
    GradedDigger(const Grid& solution, std::optional<Level> cap, const std::stop_token& stop);

    [[nodiscard]] const Grid& puzzle() const { return m_puzzle; }
    [[nodiscard]] int givenCount() const { return m_givens.size(); }
    /// Extreme is all that Master cannot finish, whether or not the forcing chains can.
    [[nodiscard]] Level level() const { return m_level; }
    /// How often the techniques have been run, which is what takes the time.
    [[nodiscard]] int gradings() const { return m_gradings; }

    void refill() { startFrom(m_solution.layout().cells(), Level::Easy); }
    /// The givens must leave one solution, at that level.
    void startFrom(CellSet givens, Level level);
    void tryToRemove(Orbit orbit);

private:
    [[nodiscard]] bool isProvenForced(const Grid& puzzle, Cell cell) const;
    [[nodiscard]] std::optional<Level> gradeOf(const Grid& puzzle, Level cap);

    const Grid& m_solution;
    std::optional<Level> m_cap;
    const std::stop_token& m_stop;
    Searcher m_searcher;
    DiggingShortcuts m_shortcuts;
    Grid m_puzzle;
    CellSet m_givens;
    Level m_level = Level::Easy;
    int m_gradings = 0;
};

} // namespace ninefold
