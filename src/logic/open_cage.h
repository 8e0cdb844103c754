#pragma once

#include "core/digit_sums.h"
#include "logic/candidate_board.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace ninefold {

/// What is left to fill of a cage: its blank cells, their candidates, and what they add up to.
/// A set of digits is workable if it has that sum and gives each cell one of its candidates.
class OpenCage {
public:
    /// Nothing for a cage that is full, or has no sum.
    [[nodiscard]] static std::optional<OpenCage> of(const CandidateBoard& board, const Cage& cage);
    /// Those of the board's cages that are open.
    [[nodiscard]] static std::vector<OpenCage> allOf(const CandidateBoard& board);

    struct Blank {
        Cell cell;
        DigitSet digits;

        bool operator==(const Blank&) const = default;
    };

    [[nodiscard]] const Cage& whole() const { return *m_cage; }
    [[nodiscard]] CellSet cells() const { return m_cells; }
    [[nodiscard]] int sum() const { return m_sum; }
    [[nodiscard]] std::span<const Blank> blanks() const { return {m_blanks.data(), m_count}; }
    [[nodiscard]] std::span<Blank> blanks() { return {m_blanks.data(), m_count}; }
    /// The cell must be one of the blanks.
    [[nodiscard]] DigitSet digitsAt(Cell cell) const;

    [[nodiscard]] std::vector<DigitSet> workableSets() const;
    /// Keeps the candidates that are part of some way to fill the cells with one of the sets.
    [[nodiscard]] OpenCage narrowedTo(std::span<const DigitSet> sets) const;
    /// The same for all workable sets.
    [[nodiscard]] OpenCage narrowed() const { return narrowedTo(setsWithTheSum()); }
    /// The candidates that `narrower` lacks.
    [[nodiscard]] std::vector<Candidate> lostIn(const OpenCage& narrower) const;

private:
    [[nodiscard]] std::span<const DigitSet> setsWithTheSum() const;

    const Cage* m_cage = nullptr;
    CellSet m_cells;
    int m_sum = 0;
    std::size_t m_count = 0;
    std::array<Blank, largestSide> m_blanks{};
};

} // namespace ninefold
