#pragma once

#include "cli/arguments.h"
#include "cli/pipeline.h"
#include "formats/puzzle_stream.h"

#include <span>

namespace ninefold::cli {

/// How a command answers the puzzles of its INPUT. The functions are called on any thread.
struct Answers {
    /// Appends the answer for one puzzle.
    std::function<void(const Puzzle&, Piece&, const std::stop_token&)> one;
    /// Optional: the same for many plain puzzles, where that is faster.
    std::function<void(std::span<const classic::Bytes>, Piece&)> many;

    /// Around the answers, unless the input is unreadable from the start.
    std::string header;
    std::string footer;
    /// Stands in the place of an unreadable entry.
    std::string error = "error\n";
    /// Hints are worded in the user's language.
    bool areTranslated = false;
};

/// Streams INPUT through `answers`, on the threads and to the output that the arguments name.
[[nodiscard]] ExitStatus answerPuzzles(const Arguments& arguments, const Answers& answers);

/// The puzzles of INPUT, with the rules of --rules.
[[nodiscard]] PuzzleStream openInput(const Arguments& arguments);

} // namespace ninefold::cli
