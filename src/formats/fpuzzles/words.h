#pragma once

#include "core/layout.h"

#include <QJsonObject>
#include <QStringList>

/// The words that Ninefold writes into a puzzle, and knows again when it reads one.
namespace ninefold::formats::fpuzzles {

/// All the rules of a layout's plan.
[[nodiscard]] QStringList sentencesFor(const LayoutPlan& plan);
/// The same as one paragraph.
[[nodiscard]] QString rulesetFor(const LayoutPlan& plan);
/// Only those of which SudokuPad draws nothing, such as anti-knight.
[[nodiscard]] QStringList sentencesForUnseenRules(const LayoutPlan& plan);
/// "9x9 Sudoku (killer, diagonal)", for a puzzle that has no title of its own.
[[nodiscard]] QString titleFor(PuzzleKind kind);

/// Says that the puzzle was set in Ninefold. Its keys are then all of its rules, whatever its
/// setter's words mention, and nothing in it is an editor's leftover.
[[nodiscard]] QJsonObject withSignature(QJsonObject puzzle);
[[nodiscard]] bool isSigned(const QJsonObject& puzzle);

} // namespace ninefold::formats::fpuzzles
