#pragma once

#include "logic/candidate_board.h"
#include "logic/patterns.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ninefold::finders {

/// The almost locked sets of a board, smallest first, and how they bear on each other.
class AlsIndex {
public:
    using SetId = std::uint32_t;

    struct Set : AlmostLockedSet {
        Set(const AlmostLockedSet& set, const CandidateBoard& board);

        int size = 0;
        /// For each of its digits, the places elsewhere that see all those in the set.
        CandidateSet seen;
    };

    explicit AlsIndex(const CandidateBoard& board);

    /// Larger ones exist only on boards above 9x9, where there would be too many.
    static constexpr int largestSet = 8;

    [[nodiscard]] SetId size() const { return static_cast<SetId>(m_sets.size()); }
    [[nodiscard]] const Set& operator[](SetId set) const { return m_sets[set]; }

    /// The sets that lose the candidate's digit if it is placed.
    [[nodiscard]] std::span<const SetId> setsSeenBy(Candidate candidate) const
    {
        return m_seenBy[slotOf(candidate)];
    }

    /// The sets that lose the digit if this one holds it. Each list is made when first asked for.
    [[nodiscard]] std::span<const SetId> restrictedWith(SetId set, Digit digit);

private:
    void add(House house, CellSet cells, DigitSet digits);
    [[nodiscard]] std::size_t slotOf(Candidate candidate) const
    {
        const Layout& layout = m_board.layout();
        return layout.numberOf(candidate.cell) * layout.side() + candidate.digit.index();
    }

    const CandidateBoard& m_board;
    std::vector<Set> m_sets;
    std::vector<std::vector<SetId>> m_seenBy;
    std::vector<Table<Digit, std::optional<std::vector<SetId>>>> m_neighbors;
};

} // namespace ninefold::finders
