#pragma once

#include "text/teaching/clues/draft.h"

namespace ninefold {

/// One way to read a sandwich or an X-sum: these cells of its line make its sum.
class LinePart {
public:
    /// The board has what that reading settles, such as the crusts.
    LinePart(const ClueDraft& draft, Cells cells, const CandidateBoard& board);

    /// Whether its cells can make the sum with their candidates.
    [[nodiscard]] bool isWorkable() const { return !m_sets.empty(); }

    /// For the only reading: what its cells need, and what that takes from the rest of the line.
    void tell(ClueDraft& draft) const;
    /// Lists the sets of each reading, unless there are too many.
    static void tellAll(ClueDraft& draft, const std::vector<LinePart>& parts);

private:
    Cells m_cells;
    CandidateBoard m_board;
    CellSet m_blanks;
    int m_total = 0;
    /// For the empty cells.
    std::vector<DigitSet> m_sets;
    /// The digits that they all have.
    DigitSet m_needed;
    /// What the reading leaves on the board.
    CandidateTable m_left;
};

} // namespace ninefold
