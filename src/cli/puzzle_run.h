#pragma once

#include "cli/arguments.h"
#include "cli/pipeline.h"
#include "formats/format.h"
#include "formats/reader.h"

#include <span>

namespace ninefold::cli {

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
    /// Hints are worded in the user's language.
    bool areTranslated = false;
};

/// Streams INPUT through `answers`, on the threads and to the output that the arguments name.
[[nodiscard]] ExitStatus answerPuzzles(const Arguments& arguments, const Answers& answers);

/// The puzzles of INPUT, with the rules of --rules. Refuses an output that is INPUT itself, unless
/// nothing of it is lost by being `written` in that format.
[[nodiscard]] PuzzleStream openInput(const Arguments& arguments, std::optional<Format> written,
                                     Catalogs& catalogs);

} // namespace ninefold::cli
