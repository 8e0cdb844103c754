#pragma once

#include "logic/candidate_board.h"

#include <QString>

#include <cstdint>
#include <vector>

// The ways for a few cells to make a sum, and how they are written.

namespace ninefold {

/// Digits that make a sum, one for each of its cells.
using Addends = std::vector<Digit>;

[[nodiscard]] DigitSet digitsIn(const Addends& way);
[[nodiscard]] int totalOf(const Addends& way);
/// "1+9"
[[nodiscard]] QString termsOf(const Addends& way);
/// "1+9 or 2+8"
[[nodiscard]] QString choiceOf(const std::vector<Addends>& ways);
[[nodiscard]] QString choiceOf(const std::vector<DigitSet>& sets);

[[nodiscard]] bool seeEachOther(CellSet cells, const Layout& layout);

using CellChoices = Table<Cell, DigitSet>;

[[nodiscard]] CellChoices choicesOn(const CandidateBoard& board, CellSet cells);
/// Takes the digit from those of the cells that see it.
[[nodiscard]] CellChoices choicesAfter(CellChoices choices, CellSet cells, Candidate taken,
                                       const Layout& layout);
/// Every way to fill a few cells, with the digits in the order of the cells.
[[nodiscard]] std::vector<Addends> waysToFill(CellSet cells, const CellChoices& choices, int total,
                                              const Layout& layout);

enum class SumLimit : std::uint8_t { Least, Most };

/// Digits whose total the cells cannot go beyond. Cells that see each other get different ones.
[[nodiscard]] Addends extremeOf(CellSet cells, SumLimit limit, const CandidateBoard& board);

} // namespace ninefold
