#pragma once

#include "text/teaching/addends.h"
#include "text/teaching/loss_reasons.h"

// Why candidates cannot be part of a sum, told as a killer player would tell it.

namespace ninefold {

/// A longer list of sets or sums would not fit a card, and nobody would read it.
inline constexpr qsizetype longestList = 64;

/// Empty cells whose total is known.
struct CellSum {
    const CandidateBoard& board;
    CellSet cells;
    int total = 0;
    /// Those that a cage can still take. Other cells have none, and may repeat a digit unless they
    /// see each other.
    std::vector<DigitSet> sets{};
    /// Digits that the rule itself keeps out of the sum, which needs no word.
    DigitSet excluded{};

    /// Whether a text lists the sets.
    [[nodiscard]] bool hasFewSets() const
    {
        return !sets.empty() && choiceOf(sets).size() <= longestList;
    }
    /// A sentence with every way to fill the cells. Empty unless there are only a few.
    [[nodiscard]] QString waysInOrder() const;
};

/// A sentence with the sets, and what keeps out any others that have the sum. Draws its witnesses.
[[nodiscard]] QString whichSetsOf(const CellSum& sum, Drawing& drawing);

/// Gives a reason for each candidate that is still untold in the cells. The sum must rule them out.
void addReasonsOf(const CellSum& sum, LossReasons& reasons);

/// Adds to the reason why the sum has no use for the candidates that the step removes from its
/// cells. Reasons that a card has no room for go into the links.
void tellLosses(Argument& argument, const CellSum& sum, const FoundStep& found);

} // namespace ninefold
