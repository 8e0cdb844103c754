#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/puzzle_run.h"
#include "service/notation.h"
#include "text/names.h"

namespace ninefold::cli {
namespace {

Grid digitsOf(const Puzzle& puzzle)
{
    return puzzle.hasProgress() ? puzzle.position().digits() : puzzle.givens();
}

/// `A1` or `r1c1`.
std::optional<Cell> cellFromText(const QString& text)
{
    const QString lower = text.toLower();
    if (lower.size() != 4 || lower[0] != u'r' || lower[2] != u'c')
        return service::cellFromCoordinate(text);
    const auto row = service::digitFromText(lower.sliced(1, 1));
    const auto column = service::digitFromText(lower.last(1));
    return row && column ? std::optional(Cell::at(row->index(), column->index())) : std::nullopt;
}

void appendVerdict(Piece& piece, const char* refusal, const QString& reason)
{
    if (reason.isEmpty()) {
        piece.text += "valid\n";
    } else {
        piece.text += refusal + reason.toStdString() + '\n';
        piece.raise(ExitStatus::No);
    }
}

ExitStatus runCheck(const Arguments& arguments)
{
    const auto cell = cellFromText(*arguments.text("CELL"));
    if (!cell)
        arguments.reject("CELL", "a coordinate from A1 to I9, or from r1c1 to r9c9");
    const auto digit = service::digitFromText(*arguments.text("DIGIT"));
    if (!digit)
        arguments.reject("DIGIT", "a value from 1 to 9");

    const Candidate placement{*cell, *digit};
    return answerPuzzles(
        arguments, {.one = [=](const Puzzle& puzzle, Piece& piece, const std::stop_token&) {
            const Conflicts conflicts = conflictsOf(digitsOf(puzzle), placement);
            appendVerdict(piece, "conflict: ", service::keywordsOf(conflicts).join(", "));
        }});
}

/// Empty for a complete, correct grid. A clash comes first, as filling in would not mend it.
QString faultOf(const Grid& grid)
{
    if (const auto clash = firstClash(grid))
        return Names::clash(*clash);
    if (const CellSet blanks = grid.blankCells(); !blanks.empty())
        return "The grid is incomplete: " + Names::cell(blanks.first()) + " is blank.";
    return {};
}

ExitStatus runValidate(const Arguments& arguments)
{
    return answerPuzzles(arguments,
                         {.one = [](const Puzzle& puzzle, Piece& piece, const std::stop_token&) {
                             appendVerdict(piece, "invalid: ", faultOf(digitsOf(puzzle)));
                         }});
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .operands = "[INPUT] CELL DIGIT",
            .summary = "Say whether a digit may go in a cell",
            .details = "Prints 'valid', or 'conflict: ' and those of 'row, column, region' that "
                       "already hold DIGIT. CELL is A1 (row letter, column) or r1c1. The cell's "
                       "own content is ignored.",
            .options = withOutputOptions(),
            .run = runCheck};
}

Command validateCommand()
{
    return {.name = "validate",
            .operands = "[INPUT]",
            .summary = "Say whether grids are complete and correct",
            .details = "Prints 'valid', or 'invalid: ' and the first reason.",
            .options = withOutputOptions(),
            .run = runValidate};
}

} // namespace ninefold::cli
