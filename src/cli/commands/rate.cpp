#include "api/assessment.h"
#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/puzzle_run.h"
#include "core/line.h"

namespace ninefold::cli {
namespace {

void ratePuzzle(const Puzzle& puzzle, Piece& piece, const std::stop_token& stop)
{
    piece.text += toLine(puzzle.givens()) + '\t';
    if (const auto found = assess(puzzle.givens(), stop)) {
        piece.text += toString(found->rating) + '\t';
        piece.text += idOf(found->level());
        piece.text += '\t';
        piece.text += found->hardest ? idOf(*found->hardest) : "none";
    } else {
        piece.text += found.error() == Unrated::NoSolution ? "unsolvable" : "multiple";
        piece.raise(ExitStatus::No);
    }
    piece.text += '\n';
}

} // namespace

Command rateCommand()
{
    return {.name = "rate",
            .operands = "[INPUT]",
            .summary = "Say how hard puzzles are",
            .details = "Prints each puzzle, its rating on Sudoku Explainer's scale, its level and "
                       "the id of its hardest technique, with tabs between them. A puzzle that "
                       "cannot be rated is followed by 'unsolvable' or 'multiple'.",
            .options = withOutputOptions(),
            .run = [](const Arguments& arguments) {
                return answerPuzzles(arguments, {.one = ratePuzzle});
            }};
}

} // namespace ninefold::cli
