#pragma once

#include "cli/arguments.h"
#include "cli/pipeline.h"
#include "formats/format.h"
#include "formats/reader.h"

#include <span>

namespace ninefold::cli {

/// The translation catalog that a command's answers need.
enum class Wording : std::uint8_t { KeywordsOnly, English, UsersLanguage };

/// How a command answers the puzzles of its INPUT. The functions are called on any thread.
struct Answers {
    /// Appends the answer for one puzzle.
    std::function<void(const Puzzle&, Piece&, const std::stop_token&)> one;
    /// Optional: the same for many plain puzzles, where that is faster.
    std::function<void(std::span<const classic::Bytes>, Piece&)> many;

    /// Set where each answer states its puzzle. Only such answers may replace their own input.
    std::optional<Format> format;
    /// Around the answers, unless the input is unreadable from the start.
    std::string header;
    std::string footer;
    /// Stands in the place of an unreadable entry.
    std::string error = "error\n";
    /// Stands in the place of a puzzle that is played as drawn. Without it, `one` is given
    /// every puzzle whole.
    std::optional<std::string> asDrawn = std::string(asDrawnId) + '\n';
    /// Its catalog is loaded before any thread starts.
    Wording wording = Wording::KeywordsOnly;
};

/// Streams INPUT through `answers`, on the threads and to the output that the arguments name.
[[nodiscard]] ExitStatus answerPuzzles(const Arguments& arguments, const Answers& answers);

/// The puzzles of INPUT, with the rules of --rules. Refuses an output that is INPUT itself, unless
/// nothing of it is lost by being `written` in that format.
[[nodiscard]] PuzzleStream openInput(const Arguments& arguments, std::optional<Format> written,
                                     Catalogs& catalogs);

} // namespace ninefold::cli
