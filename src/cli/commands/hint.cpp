#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/puzzle_run.h"
#include "core/fog.h"
#include "logic/steps.h"
#include "solver/solver.h"
#include "text/teaching/hint_report.h"

#include <QCoreApplication>

#include <set>

namespace ninefold::cli {
namespace {

struct Question {
    std::optional<Technique> technique;
    bool wantsAll = false;
};

/// A step from a position with a mistake would mislead.
bool hasMistake(const CandidateBoard& board, const std::stop_token& stop)
{
    const Outcome outcome = solve(board.digits(), stop);
    if (outcome.verdict != Verdict::Unique)
        return outcome.verdict == Verdict::None || board.isBroken();
    return std::ranges::any_of(board.blankCells(), [&](Cell cell) {
        return !board.has({cell, outcome.solution.digitAt(cell)});
    });
}

/// Each result is listed under the easiest technique that reaches it. Forcing chains reach nearly
/// every candidate, so they are tried only while there is nothing else.
std::vector<Step> stepsOfAnyTechnique(const CandidateBoard& board, const SearchOptions& options)
{
    std::vector<Step> steps;
    std::set<std::vector<Candidate>> placed;
    std::set<std::vector<Candidate>> eliminated;
    for (const Technique technique : allTechniques) {
        if (levelOf(technique) == Level::Extreme && !steps.empty())
            break;
        for (Step& step : allSteps(board, technique, options)) {
            if (step.placements.empty() ? eliminated.insert(step.eliminations).second
                                        : placed.insert(step.placements).second)
                steps.push_back(std::move(step));
        }
    }
    return steps;
}

std::vector<Step> stepsFor(const Question& question, const CandidateBoard& board,
                           const SearchOptions& options)
{
    if (!question.technique)
        return stepsOfAnyTechnique(board, options);
    if (question.wantsAll)
        return allSteps(board, *question.technique, options);
    std::optional<Step> step = firstStep(board, *question.technique, options);
    return step ? std::vector{std::move(*step)} : std::vector<Step>();
}

HintReport reportFor(const Question& question, const Position& position,
                     const std::stop_token& stop)
{
    const Position seen = throughFog(position);
    const CandidateBoard board = candidatesOf(seen);
    HintReport report;
    if ((question.technique || question.wantsAll) && !board.isFull()
        && !hasMistake(candidatesOf(position), stop)) {
        const bool isUnique = seen.layout().foggedCells().empty()
                              && solve(position.givens, stop).verdict == Verdict::Unique;
        for (Step& step : stepsFor(question, board, {.uniquenessProven = isUnique, .stop = stop}))
            report.add(NextStep{std::move(step), board});
        if (report.hasSteps())
            return report;
        if (question.technique) {
            report.addMessage(QCoreApplication::translate("CommandLine", "No step found with %1.")
                                  .arg(QString::fromUtf8(idOf(*question.technique))));
            return report;
        }
    }
    if (const std::vector<Waypoint> way = wayFrom(position, stop); !way.empty())
        report.addStartOf(way);
    return report;
}

/// Runs a command whose answer for a puzzle is a report. The reporter may raise the status.
template <typename Reporter>
ExitStatus answerWithReports(const Arguments& arguments, bool isMultiline, Reporter reporter)
{
    const bool isJson = arguments.has("json");
    const std::string separator = isMultiline && !isJson ? "\n" : "";
    return answerPuzzles(
        arguments, {.one =
                        [&](const Puzzle& puzzle, Piece& piece, const std::stop_token& stop) {
                            const HintReport report = reporter(puzzle.position(), piece, stop);
                            piece.text += isJson ? report.json() + '\n' : report.text();
                            piece.text += separator;
                        },
                    .error = "error\n" + separator,
                    .asDrawn = std::string(asDrawnId) + '\n' + separator,
                    .wording = Wording::UsersLanguage});
}

ExitStatus runHint(const Arguments& arguments)
{
    const Question question{techniqueOf(arguments), arguments.has("all")};
    const auto reporter = [=](const Position& position, Piece& piece, const std::stop_token& stop) {
        HintReport report = reportFor(question, position, stop);
        if (!report.hasSteps())
            piece.raise(ExitStatus::No);
        return report;
    };
    return answerWithReports(arguments, question.wantsAll, reporter);
}

HintReport reportOfWalk(const Position& position, Piece& piece, const std::stop_token& stop)
{
    HintReport report;
    for (const Waypoint& waypoint : walkFrom(position, stop)) {
        const auto* end = std::get_if<NoStep>(&waypoint.hint);
        if (end && *end != NoStep::Solved)
            piece.raise(ExitStatus::No);
        else if (end && report.hasSteps())
            break;
        report.add(waypoint.hint);
    }
    return report;
}

Option jsonOption()
{
    return {"json", {}, "Print one line of JSON for each puzzle."};
}

} // namespace

Command hintCommand()
{
    return {.name = "hint",
            .operands = "[INPUT]",
            .summary = "Give the next step toward a digit, in words",
            .details = "Starts from the entries and candidates in INPUT, if it has any, and points "
                       "out a mistake first. Hints are in the language of the locale.\n\n"
                       + techniquesHelp(),
            .options = withInputOptions(
                {{"technique", "ID", "Look for this one alone, even where easier steps exist."},
                 {"all", {}, "List one shortest step for each distinct result."},
                 jsonOption()}),
            .run = runHint};
}

Command explainCommand()
{
    return {.name = "explain",
            .operands = "[INPUT]",
            .summary = "Give every step to the solution",
            .details =
                "Prints the steps that hints would give, one a line, and an empty line between "
                "puzzles. Steps are in the language of the locale.",
            .options = withInputOptions({jsonOption()}),
            .run = [](const Arguments& arguments) {
                return answerWithReports(arguments, true, reportOfWalk);
            }};
}

} // namespace ninefold::cli
