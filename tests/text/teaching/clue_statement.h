#pragma once

#include "statement.h"

// What the checkers of sentences on clues share.

namespace ninefold::test {

/// All that the step's clues demand, or the sum that it works out from them.
[[nodiscard]] std::vector<Constraint> constraintsOf(const Statement& statement);
[[nodiscard]] const Clue& clueOf(const Statement& statement);

/// Whether those can be met from the candidates, with no digit twice among peers.
[[nodiscard]] bool canFill(const Statement& statement, const CandidateTable& options);
/// The same, with one of the digits of a placeholder in the cell of another.
[[nodiscard]] bool canFillWith(const Statement& statement, int cell, int digits);
/// What the cells hold in each such way, in reading order.
[[nodiscard]] std::set<Terms> waysAt(const Statement& statement, CellSet cells,
                                     const CandidateTable& options);

/// `how` is "by its row", "by a knight’s move" or "by the white dot".
[[nodiscard]] bool areRivals(Candidate one, Candidate other, const QString& how,
                             const Layout& layout);

template <int CellGroup, int DigitGroup>
bool names(const Statement& statement, Candidate gone)
{
    return statement.cells(CellGroup).contains(gone.cell)
           && statement.digits(DigitGroup).contains(gone.digit);
}

/// The sentences about one kind of clue, and those about sums and ways that serve many.
[[nodiscard]] std::vector<Form> formsOfClues();
[[nodiscard]] std::vector<Form> formsOfClueSums();
[[nodiscard]] std::vector<Form> formsOfWays();

} // namespace ninefold::test
