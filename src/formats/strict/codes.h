#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

#include <optional>
#include <string>

class QXmlStreamReader;

/// The codes in which other programs pack a puzzle.
namespace ninefold::formats {

// The short codes of web sites and of GNOME Sudoku are all 9x9.

/// Sudoku Exchange's run lengths.
[[nodiscard]] Find readRunLengths(const QString& code);
/// SudokuPad's `scf`: the same, then flags for rules and a title, with or without a star between.
[[nodiscard]] Find readScf(const QString& code);
/// Nothing if `scf` cannot state the board.
[[nodiscard]] std::optional<std::string> toRunLengths(const Grid& digits);

/// SudokuWiki's codes with progress, with or without a header such as `S9B`.
[[nodiscard]] Find readWikiCode(const QString& code);
/// The address of one of SudokuWiki's pages for variants, from the page's name on.
[[nodiscard]] Find readWikiVariant(const QString& address);

/// `#`, five characters that count each digit's givens, and a character for each given's place.
[[nodiscard]] std::optional<Grid> readGnomeCode(QStringView code);

// Sudoku Coach writes the state of a game.

[[nodiscard]] bool isCoachState(const QJsonObject& object);
[[nodiscard]] Find readCoachState(const QJsonObject& state);
/// What follows `SCv7_32_`: the state, deflated and in base 32.
[[nodiscard]] Find readCoachCode(const QString& code);

// Killers and jigsaws pass around forums on one line.

/// `3x3::k:` and, for each cell, its cage's sum times 256 plus the cage's number.
[[nodiscard]] Find readJSudoku(const QString& code);
/// What follows `SumoCueV1`.
[[nodiscard]] Find readSumoCue(const QString& code);
/// One cell of each cage has its sum, and the others point to a neighbor in it.
[[nodiscard]] Find readArrowLine(const QString& code);

/// A game ID of Solo, from Simon Tatham's puzzles: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.
[[nodiscard]] Find readSoloId(const QString& id);

/// A saved game of KSudoku, from inside its root element to that element's end.
[[nodiscard]] PositionResult readKSudoku(QXmlStreamReader& xml);

} // namespace ninefold::formats
