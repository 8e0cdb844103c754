#pragma once

#include "core/candidate.h"
#include "solver/general/network.h"

#include <cstdint>
#include <optional>

namespace ninefold::general {

/// How much each candidate has had to do with recent dead ends. In whole numbers, so that every
/// machine makes the same guesses.
class BlameScores {
public:
    /// Until there is experience, cells in tight clues are the most promising.
    explicit BlameScores(const Network& network);

    /// Shares one unit of blame among the digits.
    void blame(Cell cell, DigitSet digits)
    {
        const std::uint64_t share = m_unit / static_cast<unsigned>(countOf(digits));
        for (const Digit digit : digits)
            m_blame[cell][digit] += share;
    }
    /// Makes all blame so far count for a little less.
    void fade();

    /// The candidate with the most blame for the number that its cell has. Nothing once every cell
    /// is settled.
    [[nodiscard]] std::optional<Candidate> mostBlamed(const CandidateTable& candidates) const;

private:
    static constexpr std::uint32_t leastUnit = 1U << 16U;

    const Network& m_network;
    Table<Cell, Table<Digit, std::uint64_t>> m_blame;
    std::uint32_t m_unit = leastUnit;
};

} // namespace ninefold::general
