#pragma once

#include "core/layout.h"

#include <QStringList>

/// The words that Ninefold writes into a puzzle, and knows again when it reads one.
namespace ninefold::formats::fpuzzles {

/// All the rules of a layout's plan.
[[nodiscard]] QStringList sentencesFor(const LayoutPlan& plan);
/// Only those of which SudokuPad draws nothing, such as anti-knight.
[[nodiscard]] QStringList sentencesForUnseenRules(const LayoutPlan& plan);
/// "9x9 Sudoku (killer, diagonal)", for a puzzle that has no title of its own.
[[nodiscard]] QString titleFor(PuzzleKind kind);

} // namespace ninefold::formats::fpuzzles
