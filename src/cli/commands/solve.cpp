#include "cli/commands.h"
#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/puzzle_run.h"
#include "solver/solver.h"

#ifdef NINEFOLD_HAS_ILP
#include "ilp/engine.h"
#endif

#include <array>

namespace ninefold::cli {
namespace {

constexpr std::uint64_t defaultCountLimit = 1'000'000;

void appendAnswer(Piece& piece, Verdict verdict, const Grid& solution)
{
    if (verdict == Verdict::None) {
        piece.text += "unsolvable\n";
        piece.raise(ExitStatus::No);
        return;
    }
    // A solution has no blanks, which lets this be a few vector instructions.
    std::array<char, Cell::count + 1> line;
    constexpr std::size_t vectorized = Cell::count - 1;
    for (std::size_t index = 0; index < vectorized; ++index)
        line[index] = static_cast<char>('0' + solution.bytes()[index]);
    line[vectorized] = static_cast<char>('0' + solution.bytes()[vectorized]);
    line.back() = verdict == Verdict::Several ? '\t' : '\n';
    piece.text.append(line.data(), line.size());
    if (verdict == Verdict::Several)
        piece.text += "multiple\n";
}

void solveAndProve(std::span<const Grid> puzzles, Piece& piece)
{
    std::vector<Outcome> outcomes(puzzles.size());
    solveAll(puzzles, outcomes);
    for (const Outcome& outcome : outcomes)
        appendAnswer(piece, outcome.verdict, outcome.solution);
}

void solveFirst(std::span<const Grid> puzzles, Piece& piece)
{
    std::vector<std::optional<Grid>> solutions(puzzles.size());
    findSolutions(puzzles, solutions);
    for (const std::optional<Grid>& solution : solutions)
        appendAnswer(piece, solution ? Verdict::Unique : Verdict::None, solution.value_or(Grid()));
}

Answers fastAnswers(bool isFirstEnough)
{
    const auto many = isFirstEnough ? solveFirst : solveAndProve;
    // One call for both, so that the solution printed never depends on how the input arrived.
    return {.one = [many](const Puzzle& puzzle, Piece& piece,
                          const std::stop_token&) { many({&puzzle.givens(), 1}, piece); },
            .many = many};
}

#ifdef NINEFOLD_HAS_ILP
void solveByIlp(const Puzzle& puzzle, bool isFirstEnough, Piece& piece, const std::stop_token& stop)
{
    ilp::Model model = ilp::modelOf(puzzle.givens());
    const Result<Grid, ilp::Failure> first = ilp::solve(model, stop);
    Result<Grid, ilp::Failure> second = ilp::Failure::Infeasible;
    if (first && !isFirstEnough) {
        model.push_back(ilp::differentFrom(*first));
        second = ilp::solve(model, stop);
    }

    if (const auto& last = first ? second : first;
        !last && last.error() == ilp::Failure::Undecided) {
        piece.text += "error\n";
        piece.messages += messageLine(QString("Line %1: GLPK gave up.").arg(puzzle.line()));
        piece.raise(ExitStatus::Error);
    } else if (first) {
        appendAnswer(piece, second ? Verdict::Several : Verdict::Unique, *first);
    } else {
        appendAnswer(piece, Verdict::None, {});
    }
}
#endif

ExitStatus runSolve(const Arguments& arguments)
{
    const bool isFirstEnough = arguments.has("first");
    if (arguments.choice("engine", {"fast", "ilp"}).value_or(0) == 0)
        return answerPuzzles(arguments, fastAnswers(isFirstEnough));
#ifdef NINEFOLD_HAS_ILP
    return answerPuzzles(
        arguments, {.one = [=](const Puzzle& puzzle, Piece& piece, const std::stop_token& stop) {
            solveByIlp(puzzle, isFirstEnough, piece, stop);
        }});
#else
    throw UsageError{"This build has no integer-programming engine."};
#endif
}

ExitStatus runCount(const Arguments& arguments)
{
    const std::uint64_t limit = arguments.number("limit", 1).value_or(defaultCountLimit);
    return answerPuzzles(
        arguments, {.one = [=](const Puzzle& puzzle, Piece& piece, const std::stop_token& stop) {
            const std::uint64_t count = countSolutions(puzzle.givens(), limit, stop);
            piece.text += std::to_string(count) + (count == limit ? "+\n" : "\n");
            if (count == 0)
                piece.raise(ExitStatus::No);
        }});
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .operands = "[INPUT]",
            .summary = "Solve puzzles, and prove each solution unique",
            .details = "Prints a line for each puzzle: its 81 digits; the same, a tab and "
                       "'multiple' where there are several solutions; or 'unsolvable'.",
            .options = withOutputOptions(
                {{"first", {}, "Skip the proof of uniqueness."},
                 {"engine", "NAME", "fast (default), or ilp for integer programming."}}),
            .run = runSolve};
}

Command countCommand()
{
    return {
        .name = "count",
        .operands = "[INPUT]",
        .summary = "Count the solutions of puzzles",
        .details = "Prints the number of solutions of each puzzle, or N+ on reaching the limit.",
        .options = withOutputOptions(
            {{"limit", "N", QString("Stop counting at N. Default: %1.").arg(defaultCountLimit)}}),
        .run = runCount};
}

} // namespace ninefold::cli
