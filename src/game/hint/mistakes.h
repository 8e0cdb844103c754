#pragma once

#include "game/hint/hint.h"

#include <stop_token>

namespace ninefold {

class AnswerKey;

/// The first of the cells whose digit plainly breaks a rule, and how. It needs no answer key.
[[nodiscard]] std::optional<WrongDigit> ruleBreakerAmong(const Grid& digits, CellSet cells);

/// A cell whose two or more center marks leave out its digit. By SudokuPad's custom, those are all
/// that the cell can hold.
[[nodiscard]] std::optional<Cell> wrongCenterMarksIn(const Position& position,
                                                     const AnswerKey& key);

/// A wrong digit or, failing that, a missing candidate.
[[nodiscard]] std::optional<Hint> mistakeIn(const Position& position, const AnswerKey& key,
                                            const std::stop_token& stop = {});

} // namespace ninefold
