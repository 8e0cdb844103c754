#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/pipeline.h"
#include "cli/watchdog.h"
#include "formats/writer.h"
#include "generator/generator.h"

#include <atomic>
#include <chrono>

namespace ninefold::cli {
namespace {

constexpr std::chrono::seconds defaultTimeLimit{60};

QStringList idsOf(const auto& values)
{
    return keywordsOf(values, [](auto value) { return idOf(value); });
}

PuzzleRequest requestOf(const Arguments& arguments)
{
    PuzzleRequest request{.technique = techniqueOf(arguments),
                          .kind = kindOf(arguments, RulesFor::Generating, arguments.text("size"))};
    if (const auto level = arguments.choice("level", idsOf(allLevels)))
        request.level = allLevels[*level];
    if (const auto symmetry = arguments.choice("symmetry", idsOf(allSymmetries)))
        request.symmetry = allSymmetries[*symmetry];
    // The generator knows the limits, and why they are so.
    if (const auto clues = arguments.number("clues", 0))
        request.clues = static_cast<int>(std::min<std::uint64_t>(*clues, Cell::capacity + 1));
    if (const auto error = checkRequest(request))
        throw UsageError{QString::fromStdString(inEnglish(*error))};
    return request;
}

/// Makes the numbered puzzles of one run, on any thread.
class PuzzleMaker {
public:
    explicit PuzzleMaker(const Arguments& arguments)
        : m_request(requestOf(arguments)), m_seed(seedOf(arguments)),
          m_timeLimit(arguments.duration("time-limit").value_or(defaultTimeLimit))
    {
    }

    [[nodiscard]] std::chrono::milliseconds timeLimit() const { return m_timeLimit; }

    void make(std::uint64_t number, Piece& piece, const std::stop_token& stop)
    {
        const auto puzzle = generatePuzzle(m_request, m_seed, number, stop, [this] { ++m_tried; });
        if (puzzle) {
            piece.text += puzzleLine(puzzle->givens) + '\n';
            return;
        }
        piece.endRun(
            QString("Gave up on puzzle %1 at the time limit of %2 s. --time-limit raises it.")
                .arg(number + 1)
                .arg(seconds()),
            ExitStatus::No);
    }

    [[nodiscard]] std::string describeSearch() const
    {
        if (m_tried == 0)
            return {};
        return QString(" (%1 tried; time limit %2 s each)")
            .arg(m_tried.load())
            .arg(seconds())
            .toStdString();
    }

private:
    [[nodiscard]] double seconds() const
    {
        return std::chrono::duration<double>(m_timeLimit).count();
    }

    PuzzleRequest m_request;
    Seed m_seed;
    std::chrono::milliseconds m_timeLimit;
    std::atomic<std::uint64_t> m_tried = 0;
};

ExitStatus runGenerate(const Arguments& arguments)
{
    const std::uint64_t count = arguments.number("count", 1).value_or(1);
    PuzzleMaker maker(arguments);
    // Its thread must start after the pipeline has set up signals, but outlive the workers.
    std::optional<Watchdog> watchdog;
    Pipeline pipeline(outputOf(arguments), threadsOf(arguments),
                      Goal{.total = count, .detail = [&] { return maker.describeSearch(); }});
    watchdog.emplace(maker.timeLimit());

    for (std::uint64_t first = 0; first < count && pipeline.isRunning();) {
        const std::uint64_t size = std::min<std::uint64_t>(pipeline.batchSize(), count - first);
        pipeline.submit(size, [&, first, size](Piece& piece, const std::stop_token& stop) {
            for (std::uint64_t number = first; number < first + size && !piece.endsRun; ++number)
                maker.make(number, piece, Watchdog::Watch(*watchdog, stop).token());
        });
        first += size;
    }
    return pipeline.finish();
}

} // namespace

Command generateCommand()
{
    return {.name = "generate",
            .summary = "Make puzzles with one solution",
            .details =
                "Prints a puzzle a line, as a link if it has rules. With none of --level, "
                "--technique and --clues they are minimal and unrated. Below 20 clues a "
                "search can take hours: at the time limit it gives up, with exit status 1.\n\n"
                + techniquesHelp(),
            .options = withOutputOptions(
                {{"count", "N", "How many puzzles. Default: 1."},
                 {"size", "N", "4, 6, 9, 12 or 16. Default: 9."},
                 {"rules", "RULES",
                  "With commas: " + alternatives(ruleIds(RulesFor::Generating)) + '.'},
                 {"level", "LEVEL", alternatives(idsOf(allLevels)) + '.'},
                 {"technique", "ID", "Each puzzle needs this technique."},
                 {"clues", "N",
                  QString("Exactly N givens; in a classic puzzle %1 or more.").arg(fewestClues)},
                 {"symmetry", "S", alternatives(idsOf(allSymmetries)) + ". Default: none."},
                 seedOption(),
                 {"time-limit", "SECONDS",
                  QString("Give up after so long on one puzzle. Default: %1.")
                      .arg(defaultTimeLimit.count())}}),
            .run = runGenerate};
}

} // namespace ninefold::cli
