#pragma once

#include "formats/fpuzzles/keys.h"

#include <QJsonObject>
#include <QStringList>

/// SudokuPad knows no key that a user script adds, so each such clue is written again as drawings:
/// its twin.
namespace ninefold::formats::fpuzzles {

/// Adds to the lists `line`, `circle`, `rectangle`, `text` and `cage`.
void addTwins(Lists& lists, const LayoutPlan& plan);
/// The sentences that tell which color is which clue, each once.
[[nodiscard]] QStringList legendOf(const LayoutPlan& plan);
/// SudokuPad shows a cell's given pencil marks only if they are also its center marks.
void addTwinOfPencilMarks(QJsonObject& cell);
[[nodiscard]] bool hasTwinOfPencilMarks(const QJsonObject& cell);
/// Leaves only the drawings that are no twins of the plan's clues.
[[nodiscard]] QJsonObject withoutTwins(QJsonObject puzzle, const LayoutPlan& plan);

} // namespace ninefold::formats::fpuzzles
