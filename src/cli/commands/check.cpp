#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/puzzle_run.h"
#include "text/names.h"
#include "text/notation.h"
#include "text/reading/reading.h"

namespace ninefold::cli {
namespace {

/// `A1` or `r1c1`.
std::optional<Cell> cellFromText(const QString& text, int side)
{
    const QStringList parts = text.toLower().split(u'c');
    if (parts.size() != 2 || !parts.front().startsWith(u'r'))
        return cellFromCoordinate(text, side);
    const auto row = ordinalFromText(parts.front().sliced(1), side);
    const auto column = ordinalFromText(parts.back(), side);
    return row && column ? std::optional(Cell::at(*row - 1, *column - 1)) : std::nullopt;
}

/// The cell and the digit on a board of this size, or what is wrong with them.
Result<Candidate, QString> placementOf(const QString& cellText, const QString& digitText, int side)
{
    const auto cell = cellFromText(cellText, side);
    if (!cell) {
        return QString(
                   "CELL must be a coordinate from A1 to %1%2, or from r1c1 to r%2c%2, not '%3'.")
            .arg(QChar(u'A' + side - 1), QString::number(side), cellText);
    }
    const auto digit = digitFromText(digitText, side);
    if (!digit)
        return QString("DIGIT must be a value from 1 to %1, not '%2'.").arg(side).arg(digitText);
    return Candidate{*cell, *digit};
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
    const QString cell = *arguments.text("CELL");
    const QString digit = *arguments.text("DIGIT");
    // What no board has is refused before any input is read. The message speaks of the classic
    // board, unless the cell belongs to a larger one.
    if (!placementOf(cell, digit, largestSide)) {
        const bool isLarge = cellFromText(cell, largestSide) && !cellFromText(cell, classic::side);
        throw UsageError{placementOf(cell, digit, isLarge ? largestSide : classic::side).error()};
    }

    const auto check = [=](const Puzzle& puzzle, Piece& piece, const std::stop_token&) {
        const auto placement = placementOf(cell, digit, puzzle.givens().layout().side());
        if (placement) {
            const Conflicts conflicts = conflictsOf(puzzle.position().digits(), *placement);
            appendVerdict(piece, "conflict: ", keywordsOf(conflicts).join(", "));
        } else {
            piece.endRun(placement.error());
        }
    };
    return answerPuzzles(arguments, {.one = check});
}

/// Empty for a complete, correct grid. A clash comes first, as filling in would not mend it.
QString faultOf(const Grid& grid)
{
    if (QString broken = Reading::brokenRule(grid); !broken.isEmpty())
        return broken;
    if (const CellSet blanks = grid.blankCells(); !blanks.empty())
        return "The grid is incomplete: " + Names::cell(blanks.first()) + " is blank.";
    return {};
}

ExitStatus runValidate(const Arguments& arguments)
{
    const auto validate = [](const Puzzle& puzzle, Piece& piece, const std::stop_token&) {
        appendVerdict(piece, "invalid: ", faultOf(puzzle.digitsToValidate()));
    };
    return answerPuzzles(arguments, {.one = validate, .wording = Wording::English});
}

} // namespace

Command checkCommand()
{
    return {.name = "check",
            .operands = "[INPUT] CELL DIGIT",
            .summary = "Say whether a digit may go in a cell",
            .details =
                "Prints 'valid', or 'conflict: ' and those of 'row, column, region, diagonal, "
                "window, cage' whose rule DIGIT would break, and then any other such rule by its "
                "keyword, such as 'thermo' or 'anti-knight'. CELL is A1 (row letter, column) or "
                "r1c1. The cell's own content is ignored.",
            .options = withInputOptions(),
            .run = runCheck};
}

Command validateCommand()
{
    return {.name = "validate",
            .operands = "[INPUT]",
            .summary = "Say whether grids are complete and correct",
            .details = "Prints 'valid', or 'invalid: ' and the first broken rule or blank cell.",
            .options = withInputOptions(),
            .run = runValidate};
}

} // namespace ninefold::cli
