#pragma once

#include "text/teaching/clues/draft.h"

namespace ninefold {

/// One way to read a sandwich or an X-sum: these cells of its line make its sum.
class LinePart {
public:
    /// The board has what that reading settles, such as which cells are the `crusts`.
    LinePart(const ClueDraft& draft, Cells cells, const CandidateBoard& board, CellSet crusts = {});

    /// Whether its cells can make the sum with their candidates.
    [[nodiscard]] bool isWorkable() const { return !m_sets.empty(); }

    /// For the only reading: what its cells need, and what that leaves to the rest of the line.
    void tell(ClueDraft& draft) const;
    /// Lists the sets of each reading, unless there are too many.
    static void tellAll(ClueDraft& draft, const std::vector<LinePart>& parts);

private:
    [[nodiscard]] std::vector<DigitSet> leftBy(std::vector<DigitSet> sets) const;
    [[nodiscard]] bool losesByOutside(const ClueDraft& draft) const;
    void tellOutside(ClueDraft& draft) const;

    Cells m_cells;
    CandidateBoard m_board;
    /// The empty cells of the sum, and the other empty cells of the line but for the crusts.
    CellSet m_inside;
    CellSet m_outside;
    /// The digits that those share between them.
    DigitSet m_open;
    int m_total = 0;
    /// For the cells inside, and those of them that leave the cells outside a set too.
    std::vector<DigitSet> m_sets;
    std::vector<DigitSet> m_jointSets;
    /// What the joint sets leave on the board.
    CandidateTable m_left;
};

} // namespace ninefold
