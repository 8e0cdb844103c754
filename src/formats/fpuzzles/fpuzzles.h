#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

/// The JSON of f-puzzles, which SudokuPad also opens. It can state every board that Ninefold has.
namespace ninefold::formats {

[[nodiscard]] bool isFPuzzles(const QJsonObject& object);
/// For text that is no valid JSON.
[[nodiscard]] bool looksLikeFPuzzles(const QString& text);
[[nodiscard]] Find readFPuzzles(const QJsonObject& document);
/// The lz-string in a link.
[[nodiscard]] Find readFPuzzlesCode(const QString& code);
/// What its keys state, with no progress. Nothing if it is faulty, or has more than keys and words.
[[nodiscard]] std::optional<Position> readFPuzzlesKeys(const QJsonObject& document);

/// Empty unless the layout has a publication in this format.
[[nodiscard]] QJsonObject fPuzzlesSourceOf(const Layout& layout);
/// Whether its publication was made by `withImprint`.
[[nodiscard]] bool isImprinted(const Layout& layout);

/// The same puzzle, with its clues as they will be read back.
[[nodiscard]] Puzzle asFPuzzlesStatesIt(const Puzzle& puzzle);
/// Its keys, its title and author, and the rules in Ninefold's words.
[[nodiscard]] QJsonObject toFPuzzlesObject(const Puzzle& puzzle);
[[nodiscard]] bool canWriteFPuzzles(const Layout& layout);
/// On one line: the setter's own file, or else one with a title and the rules in words.
[[nodiscard]] QString toFPuzzles(const Puzzle& puzzle);
/// For where space is short. It has words only for the rules that a player could not see.
[[nodiscard]] QString toBareFPuzzles(const Grid& givens);

} // namespace ninefold::formats
