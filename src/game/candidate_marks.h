#pragma once

#include "core/position.h"

#include <vector>

/// Colors and links on single candidates, as pure functions.
namespace ninefold {

/// The empty cells that have the digit as a note of any kind.
[[nodiscard]] CellSet cellsNoting(const Position& position, Digit digit);

/// Those whose ends are both notes. The others wait, as the notes under an entry do.
[[nodiscard]] std::vector<NoteLink> shownLinks(const Position& position);

/// Colors the digit in the cells, or takes the color off where all of them already have it.
[[nodiscard]] Position withNoteColor(Position position, CellSet cells, Digit digit, Color color);

/// Takes the link off if it is there. Otherwise it replaces any link between the same ends.
[[nodiscard]] Position withLinkToggled(Position position, NoteLink link);

/// Without the candidates' colors in the cells, and without the links that end there.
[[nodiscard]] Position withoutCandidateMarks(Position position, CellSet cells);

} // namespace ninefold
