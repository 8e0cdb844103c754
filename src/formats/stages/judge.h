#pragma once

#include "formats/stages/find.h"

#include <stop_token>

/// Decides which finds are puzzles, and which are only parts of one.
namespace ninefold::formats {

/// Whether it has exactly one solution. Only for boards up to 9x9 without rules, which take no
/// time.
[[nodiscard]] bool isProper(const Grid& grid);

/// Nothing if the text names no rule, or one that Ninefold lacks.
[[nodiscard]] std::optional<PuzzleKind> rulesNamedIn(const QString& text);

/// The test that every find passes on its way out, once it has the rules that the user asked for.
/// A rule that a field states must be on the board, or need no clues and leave exactly one
/// solution. So must a grid beside data that was not used, since that may be a rule. A puzzle
/// with its setter's words or drawings is played as drawn unless it has one. Nothing else is
/// solved.
[[nodiscard]] Find judged(Find find, const PuzzleKind& asked, const std::stop_token& stop);

/// Each `join` makes its second argument part of the first, or else changes nothing and says so.
[[nodiscard]] bool joinRegions(Find& puzzle, const Find& map);

/// `state` must have all the givens. Unless it is full, its other digits become entries.
[[nodiscard]] bool joinState(Find& puzzle, const Find& state);

/// Simple Sudoku copies one puzzle as its givens, perhaps its state, and then its candidates.
[[nodiscard]] bool joinCandidates(Finds& grids, const Find& candidates);

/// Of the grids in the fields of one document, in any order, leaves the puzzles. A grid that is no
/// part of a puzzle, and is less like one than the grid in another field, becomes unused data.
void relate(Finds& finds);

} // namespace ninefold::formats
