#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

namespace ninefold::formats::fpuzzles {

/// What the keys of a puzzle state. Each error is the first of its sort, and its entry is not
/// among the clues.
struct StatedClues {
    std::vector<Clue> clues;
    /// What cages have in place of a sum.
    QStringList labels;
    /// An entry that nothing could explain, such as one off the board.
    std::optional<ReadError> broken;
    /// One that makes no sense, unless the setter's own words give it some.
    std::optional<ReadError> senseless;
    /// One that demands nothing, such as a circle without an arrow. Editors leave those behind.
    std::optional<ReadError> unfinished;
};

[[nodiscard]] bool isGiven(const QJsonObject& cell);

/// `cells` are those of the grid, row by row.
[[nodiscard]] StatedClues cluesIn(const QJsonObject& puzzle, const QList<QJsonObject>& cells,
                                  int side);

} // namespace ninefold::formats::fpuzzles
