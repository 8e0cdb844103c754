#include "generator/grids.h"

#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/pipeline.h"
#include "text/notation.h"

namespace ninefold::cli {
namespace {

constexpr std::uint64_t classroomMaxCount = 1'000'000;
constexpr Digit classroomFirstDigit{9};
constexpr const char* classroomFile = "sudoku.txt";

std::optional<Digit> firstDigitOf(const Arguments& arguments)
{
    const auto digit = arguments.number("first-digit", 1, classic::side);
    const auto id = arguments.text("student-id");
    if (digit && id)
        throw UsageError{"Give --first-digit or --student-id, not both."};
    if (digit)
        return Digit(static_cast<int>(*digit));
    if (!id)
        return std::nullopt;

    const auto lastTwo = numberFromText(id->right(2));
    if (id->size() < 2 || !lastTwo)
        arguments.reject("student-id", "an id that ends in two digits");
    return Digit(static_cast<int>(*lastTwo / 10 + *lastTwo % 10) % classic::side + 1);
}

ExitStatus writeGrids(const Arguments& arguments, std::uint64_t count,
                      std::optional<Digit> firstDigit, const QString& path)
{
    const std::size_t threads = threadsOf(arguments);
    const GridSeries series(count, seedOf(arguments), firstDigit);
    const std::uint64_t blocks = series.blockCount();
    Pipeline pipeline(path, threads, Goal{.unit = "grids", .total = count});
    for (std::uint64_t block = 0; block < blocks && pipeline.isRunning(); ++block) {
        const std::uint64_t share = count * (block + 1) / blocks - count * block / blocks;
        pipeline.submit(share, [&series, block](Piece& piece, const std::stop_token&) {
            series.formatBlock(block, piece.text);
        });
    }
    return pipeline.finish();
}

ExitStatus runGrids(const Arguments& arguments)
{
    const std::uint64_t count = *arguments.number("N", 1, GridSeries::maxCount);
    return writeGrids(arguments, count, firstDigitOf(arguments), outputOf(arguments));
}

ExitStatus runClassroom(const Arguments& arguments)
{
    const std::uint64_t count = *arguments.number("N", 1, classroomMaxCount);
    return writeGrids(arguments, count, firstDigitOf(arguments).value_or(classroomFirstDigit),
                      outputOf(arguments, classroomFile));
}

std::vector<Option> gridOptions()
{
    return withOutputOptions(
        {{"first-digit", "D", "The top-left digit of every grid."},
         {"student-id", "ID", "Set that digit to (the sum of ID's last two digits) mod 9 + 1."},
         seedOption()});
}

} // namespace

Command gridsCommand()
{
    return {.name = "grids",
            .operands = "N",
            .summary = "Make N different solved grids",
            .details =
                "Each is nine lines of nine digits with single spaces between them. An empty "
                "line parts the grids.",
            .options = gridOptions(),
            .run = runGrids};
}

Command classroomCommand()
{
    return {.name = "-c",
            .operands = "N",
            .summary = QString("Write N different solved grids to %1").arg(classroomFile),
            .details =
                QString("As 'grids', for N from 1 to %1. The top-left digit is %2 unless set.")
                    .arg(classroomMaxCount)
                    .arg(classroomFirstDigit.value()),
            .options = gridOptions(),
            .run = runClassroom};
}

} // namespace ninefold::cli
