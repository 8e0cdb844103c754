#include "cli/commands/commands.h"
#include "cli/common_options.h"
#include "cli/messages.h"
#include "cli/puzzle_run.h"
#include "core/line.h"
#include "formats/writer.h"
#include "generator/assessment.h"
#include "solver/solver.h"

#ifdef NINEFOLD_HAS_ILP
#include "cli/commands/ilp_refusal.h"
#include "ilp/model.h"
#endif

#include <array>

namespace ninefold::cli {
namespace {

constexpr std::uint64_t defaultCountLimit = 1'000'000;

/// `digits` is not looked at where there is no solution.
void appendAnswer(Piece& piece, Verdict verdict, std::string_view digits)
{
    if (verdict == Verdict::None) {
        piece.text += "unsolvable\n";
        piece.raise(ExitStatus::No);
        return;
    }
    piece.text += digits;
    if (verdict == Verdict::Several)
        piece.text += "\tmultiple";
    piece.text += '\n';
}

void solveOne(const Grid& puzzle, Proof proof, Piece& piece, const std::stop_token& stop)
{
    if (proof == Proof::Wanted) {
        const auto [verdict, solution] = solve(puzzle, stop);
        appendAnswer(piece, verdict, toLine(solution));
    } else {
        const std::optional<Grid> solution = findSolution(puzzle, stop);
        appendAnswer(piece, solution ? Verdict::Unique : Verdict::None,
                     toLine(solution.value_or(puzzle)));
    }
}

void solveMany(std::span<const classic::Bytes> puzzles, Proof proof, Piece& piece)
{
    classic::Bytes solution{};
    std::array<char, classic::cellCount> line;
    for (const classic::Bytes& puzzle : puzzles) {
        const Verdict verdict = solvePacked(puzzle, proof, solution);
        // A solution has no blanks, which lets this be a few vector instructions.
        constexpr std::size_t vectorized = classic::cellCount - 1;
        for (std::size_t index = 0; index < vectorized; ++index)
            line[index] = static_cast<char>('0' + solution[index]);
        line[vectorized] = static_cast<char>('0' + solution[vectorized]);
        appendAnswer(piece, verdict, {line.data(), line.size()});
    }
}

Answers fastAnswers(Proof proof)
{
    return {.one =
                [proof](const Puzzle& puzzle, Piece& piece, const std::stop_token& stop) {
                    if (const Grid* solution = puzzle.provenSolution())
                        appendAnswer(piece, Verdict::Unique, toLine(*solution));
                    else
                        solveOne(puzzle.givens(), proof, piece, stop);
                },
            .many = [proof](std::span<const classic::Bytes> puzzles,
                            Piece& piece) { solveMany(puzzles, proof, piece); }};
}

#ifdef NINEFOLD_HAS_ILP
void solveByIlp(const Puzzle& puzzle, Proof proof, Piece& piece, const std::stop_token& stop)
{
    const auto refuse = [&](const QString& cause) {
        piece.text += "error\n";
        piece.messages += messageLine(QString("Line %1: ").arg(puzzle.line()) + cause);
        piece.raise(ExitStatus::Error);
    };
    Result<ilp::Model, ClueKind> model = ilp::modelOf(puzzle.givens());
    if (!model)
        return refuse(ilpRefusal(model.error()));
    const Result<Grid, ilp::Failure> first = ilp::solve(*model, stop);
    Result<Grid, ilp::Failure> second = ilp::Failure::Infeasible;
    if (first && proof == Proof::Wanted) {
        model->constraints.push_back(ilp::differentFrom(*first));
        second = ilp::solve(*model, stop);
    }

    if (const auto& last = first ? second : first;
        !last && last.error() == ilp::Failure::Undecided) {
        refuse("GLPK gave up.");
    } else if (first) {
        appendAnswer(piece, second ? Verdict::Several : Verdict::Unique, toLine(*first));
    } else {
        appendAnswer(piece, Verdict::None, {});
    }
}
#endif

ExitStatus runSolve(const Arguments& arguments)
{
    const Proof proof = arguments.has("first") ? Proof::Skipped : Proof::Wanted;
    if (arguments.choice("engine", {"fast", "ilp"}).value_or(0) == 0)
        return answerPuzzles(arguments, fastAnswers(proof));
#ifdef NINEFOLD_HAS_ILP
    const auto answer = [proof](const Puzzle& puzzle, Piece& piece, const std::stop_token& stop) {
        solveByIlp(puzzle, proof, piece, stop);
    };
    return answerPuzzles(arguments, {.one = answer, .wording = Wording::UsersLanguage});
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

std::string_view keywordOf(Unrated reason)
{
    if (reason == Unrated::BeyondTechniques)
        return "beyond-techniques";
    return reason == Unrated::NoSolution ? "unsolvable" : "multiple";
}

void ratePuzzle(const Puzzle& puzzle, Piece& piece, const std::stop_token& stop)
{
    piece.text += puzzleLine(puzzle.givens()) + '\t';
    if (const auto found = assess(puzzle.givens(), stop)) {
        piece.text += (found->rating ? toString(*found->rating) : "-") + '\t';
        piece.text += idOf(found->level());
        piece.text += '\t';
        piece.text += found->hardest ? idOf(*found->hardest) : "none";
    } else {
        piece.text += keywordOf(found.error());
        piece.raise(ExitStatus::No);
    }
    piece.text += '\n';
}

} // namespace

Command solveCommand()
{
    return {.name = "solve",
            .operands = "[INPUT]",
            .summary = "Solve puzzles, and prove each solution unique",
            .details = "Prints a line for each puzzle: its digits; the same, a tab and "
                       "'multiple' where there are several solutions; or 'unsolvable'. A puzzle "
                       "whose rules stand only in its words or drawings is 'as-drawn'.",
            .options = withInputOptions(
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
        .options = withInputOptions(
            {{"limit", "N", QString("Stop counting at N. Default: %1.").arg(defaultCountLimit)}}),
        .run = runCount};
}

Command rateCommand()
{
    return {.name = "rate",
            .operands = "[INPUT]",
            .summary = "Say how hard puzzles are",
            .details = "Prints each puzzle, its rating on Sudoku Explainer's scale, its level and "
                       "the id of its hardest technique, with tabs between them. A puzzle that "
                       "cannot be rated is followed by 'unsolvable', 'multiple' or "
                       "'beyond-techniques'. Other sizes and rules have '-' for a rating.",
            .options = withInputOptions(),
            .run = [](const Arguments& arguments) {
                return answerPuzzles(arguments, {.one = ratePuzzle, .format = Format::Line});
            }};
}

} // namespace ninefold::cli
