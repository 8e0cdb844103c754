#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/puzzle_run.h"
#include "formats/writer.h"
#include "text/reading/reading.h"

#ifdef NINEFOLD_HAS_ILP
#include "cli/commands/ilp_refusal.h"
#include "formats/reader.h"
#include "ilp/model.h"
#endif

namespace ninefold::cli {
namespace {

/// Those of `allFormats`, then the integer program if this build has it.
QStringList targetIds()
{
    QStringList ids = keywordsOf(allFormats, formatId);
#ifdef NINEFOLD_HAS_ILP
    ids.append("lp");
#endif
    return ids;
}

#ifdef NINEFOLD_HAS_ILP
/// An LP file holds one model, so nothing is written until the input is known to be one puzzle.
ExitStatus writeModel(const Arguments& arguments)
{
    Catalogs catalogs;
    const ReadResult input = readAll(openInput(arguments, std::nullopt, catalogs));
    if (!input) {
        catalogs.loadEnglish();
        printMessage(Reading::error(input.error()));
        return ExitStatus::Error;
    }
    if (const std::size_t count = input->puzzles.size(); count > 1) {
        printMessage(QString("An LP file holds one puzzle, but the input has %1.").arg(count));
        return ExitStatus::Error;
    }
    if (input->puzzles[0].givens().layout().isAsDrawn()) {
        printMessage(
            "This puzzle is played as drawn, and its rules are not known. So it has no model.");
        return ExitStatus::Error;
    }
    const Result<ilp::Model, ClueKind> model = ilp::modelOf(input->puzzles[0].givens());
    if (!model) {
        catalogs.loadUsersLanguage();
        printMessage(ilpRefusal(model.error()));
        return ExitStatus::Error;
    }
    return writeAll(outputOf(arguments), ilp::toLpFile(*model));
}
#endif

ExitStatus runConvert(const Arguments& arguments)
{
    const std::optional<std::size_t> target = arguments.choice("to", targetIds());
#ifdef NINEFOLD_HAS_ILP
    if (target == allFormats.size())
        return writeModel(arguments);
#endif
    const Format format = target ? allFormats[*target] : Format::Line;
    const PuzzleWriter writer(format);
    // The main thread may load a catalog at any time, so no worker may translate.
    const QString refusal = Reading::cannotHold(format);
    const auto convert = [&](const Puzzle& puzzle, Piece& piece, const std::stop_token&) {
        if (canHold(format, puzzle.givens().layout()))
            piece.text += writer.entry(puzzle);
        else
            piece.endRun(QString("Line %1: ").arg(puzzle.line()) + refusal);
    };
    return answerPuzzles(arguments, {.one = convert,
                                     .format = format,
                                     .header = writer.header(),
                                     .footer = writer.footer(),
                                     .asDrawn = std::nullopt});
}

} // namespace

Command convertCommand()
{
    return {.name = "convert",
            .operands = "[INPUT]",
            .summary = "Write puzzles in another format",
            .details = "The input's format is recognized by its content. Entries and candidates "
                       "are kept where the output's format has room for them. A format that cannot "
                       "hold a puzzle's size or rules is refused.",
            .options = withInputOptions(
                {{"to", "FORMAT", alternatives(targetIds()) + ". Default: line."}}),
            .run = runConvert};
}

} // namespace ninefold::cli
