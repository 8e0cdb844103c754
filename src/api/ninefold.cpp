#include "core/conflict_ids.h"
#include "core/line.h"
#include "core/puzzle_text.h"
#include "core/rules.h"
#include "generator/assessment.h"
#include "generator/generator.h"
#include "logic/way.h"
#include "solver/solver.h"

// Last, since its names would otherwise show through in the headers above.
#include <ninefold/ninefold.h>

// Here a plain name is the public one, and `engine::` marks its namesake behind the library.
namespace ninefold::v1 {
namespace {

namespace engine = ::ninefold;
using Code = Error::Code;

static_assert(static_cast<int>(Level::Extreme) == static_cast<int>(engine::Level::Extreme));

std::string placeOf(int row, int column)
{
    return '[' + std::to_string(row) + "][" + std::to_string(column) + ']';
}

Result<Grid> gridOf(const Board& board)
{
    Grid grid;
    for (const Cell cell : classic::cells) {
        const int value = board[cell.row()][cell.column()];
        if (value < 0 || value > classic::side)
            return Error{Code::BadInput, "Cell " + placeOf(cell.row(), cell.column()) + " holds "
                                             + std::to_string(value) + ", not 0 to 9."};
        grid.set(cell, classic::digitFrom(value));
    }
    return grid;
}

Result<Grid> gridOf(std::string_view text)
{
    const auto grid = parsePuzzleText(text);
    if (!grid)
        return Error{Code::BadInput, grid.error()};
    return *grid;
}

Board boardOf(const Grid& grid)
{
    Board board{};
    for (const Cell cell : grid.filledCells())
        board[cell.row()][cell.column()] = grid.digitAt(cell).value();
    return board;
}

Result<engine::Candidate> toEngine(Candidate candidate, const Layout& layout)
{
    const auto [row, column, value] = candidate;
    if (row < 0 || row >= layout.side() || column < 0 || column >= layout.side())
        return Error{Code::BadInput, "There is no cell " + placeOf(row, column) + '.'};
    const std::optional<Digit> digit = layout.digitFrom(value);
    if (!digit)
        return Error{Code::BadInput, std::to_string(value) + " is not a digit from 1 to "
                                         + std::to_string(layout.side()) + '.'};
    return engine::Candidate{Cell::at(row, column), *digit};
}

std::vector<Candidate> fromEngine(const std::vector<engine::Candidate>& candidates)
{
    std::vector<Candidate> result;
    result.reserve(candidates.size());
    for (const auto [cell, digit] : candidates)
        result.push_back({cell.row(), cell.column(), digit.value()});
    return result;
}

Error errorOf(Unrated reason)
{
    switch (reason) {
    case Unrated::NoSolution:
        return {Code::NoSolution, "The puzzle has no solution."};
    case Unrated::SeveralSolutions:
        return {Code::SeveralSolutions, "The puzzle has several solutions."};
    case Unrated::BeyondTechniques:
        return {Code::NoStep, "The puzzle is beyond every technique."};
    case Unrated::Stopped:
        break;
    }
    return {Code::Stopped, "The call was stopped."};
}

Result<CandidateBoard> candidatesOf(const Grid& grid, const std::vector<Candidate>& ruledOut,
                                    const Outcome& outcome)
{
    CandidateBoard board(grid);
    for (const Candidate candidate : ruledOut) {
        const Result<engine::Candidate> gone = toEngine(candidate, grid.layout());
        if (!gone)
            return gone.error();
        if (outcome.verdict == Verdict::Unique && outcome.solution[gone->cell] == gone->digit)
            return errorOf(Unrated::NoSolution);
        board.eliminate(*gone);
    }
    if (outcome.verdict == Verdict::None || board.isBroken())
        return errorOf(Unrated::NoSolution);
    return board;
}

Solution::Status statusOf(Verdict verdict)
{
    using enum Solution::Status;
    if (verdict == Verdict::None)
        return Infeasible;
    return verdict == Verdict::Unique ? Solved : Several;
}

Result<GeneratedPuzzle> puzzleFor(const Request& request, PuzzleKind kind,
                                  const std::stop_token& stop)
{
    PuzzleRequest wanted{.clues = request.clues, .kind = kind};
    if (request.level) {
        const auto index = static_cast<std::size_t>(*request.level);
        if (index >= allLevels.size())
            return Error{Code::BadInput, "There is no such level."};
        wanted.level = allLevels[index];
    }
    const auto puzzle =
        generatePuzzle(wanted, request.seed ? Seed{*request.seed} : freshSeed(), 0, stop);
    if (puzzle)
        return *puzzle;
    const bool wasStopped = puzzle.error().code == GenerateError::Code::Stopped;
    return Error{wasStopped ? Code::Stopped : Code::BadInput, inEnglish(puzzle.error())};
}

Result<Rating> ratingFor(const Grid& grid, const std::stop_token& stop)
{
    const auto found = assess(grid, stop);
    if (!found)
        return errorOf(found.error());
    const engine::Rating rating = found->rating.value_or(engine::Rating());
    return Rating{.value = rating.tenths / 10.0,
                  .isLowerBound = rating.orMore,
                  .level = static_cast<Level>(found->level()),
                  .technique = std::string(found->hardest ? idOf(*found->hardest) : "")};
}

Result<Step> stepFor(const Grid& grid, const std::vector<Candidate>& ruledOut,
                     const std::stop_token& stop)
{
    const Outcome outcome = engine::solve(grid, stop);
    const Result<CandidateBoard> candidates = candidatesOf(grid, ruledOut, outcome);
    if (!candidates)
        return stop.stop_requested() ? errorOf(Unrated::Stopped) : candidates.error();

    const bool isUnique = outcome.verdict == Verdict::Unique;
    const engine::Way way = findWay(*candidates, {.uniquenessProven = isUnique, .stop = stop});
    if (stop.stop_requested())
        return errorOf(Unrated::Stopped);
    if (way.empty())
        return isUnique ? Error{Code::NoStep, "No step is left."}
                        : errorOf(Unrated::SeveralSolutions);
    const engine::Step& step = way.front();
    return Step{std::string(idOf(step.technique)), fromEngine(step.placements),
                fromEngine(step.eliminations)};
}

} // namespace

Result<Board> parse(std::string_view line)
{
    const auto grid = parseLine(line);
    if (!grid)
        return Error{Code::BadInput, inEnglish(grid.error())};
    return boardOf(*grid);
}

std::string toLine(const Board& board)
{
    std::string line;
    for (const auto& row : board) {
        for (const int value : row) {
            const std::optional<Digit> digit = classic::digitFrom(value);
            line += digit ? digit->symbol() : (value == 0 ? '.' : '?');
        }
    }
    return line;
}

Result<Solution> solve(const Board& puzzle)
{
    const Result<Grid> grid = gridOf(puzzle);
    if (!grid)
        return grid.error();
    const auto [verdict, solution] = engine::solve(*grid);
    return Solution{statusOf(verdict), boardOf(solution)};
}

Result<Solution> solve(std::string_view line)
{
    const Result<Board> board = parse(line);
    return board ? solve(*board) : board.error();
}

Result<Conflicts> check(const Board& board, Candidate placement)
{
    const Result<Grid> grid = gridOf(board);
    const Result<engine::Candidate> candidate = toEngine(placement, *Layout::classic());
    if (!grid || !candidate)
        return grid ? candidate.error() : grid.error();
    const ninefold::Conflicts found = conflictsOf(*grid, *candidate);
    return Conflicts{found.row, found.column, found.box};
}

Result<Validity> validate(const Board& board)
{
    const Result<Grid> grid = gridOf(board);
    if (!grid)
        return grid.error();
    if (firstClash(*grid))
        return Validity::Clashing;
    return grid->isFull() ? Validity::Valid : Validity::Incomplete;
}

Result<Puzzle> generate(const Request& request, std::stop_token stop)
{
    const auto puzzle = puzzleFor(request, PuzzleKind(), stop);
    if (!puzzle)
        return puzzle.error();
    return Puzzle{boardOf(puzzle->givens), boardOf(puzzle->solution)};
}

Result<Rating> rate(const Board& puzzle, std::stop_token stop)
{
    const Result<Grid> grid = gridOf(puzzle);
    return grid ? ratingFor(*grid, stop) : grid.error();
}

Result<Step> hint(const Board& board, const std::vector<Candidate>& ruledOut, std::stop_token stop)
{
    const Result<Grid> grid = gridOf(board);
    return grid ? stepFor(*grid, ruledOut, stop) : grid.error();
}

Result<TextSolution> solveText(std::string_view puzzle, std::stop_token stop)
{
    const Result<Grid> grid = gridOf(puzzle);
    if (!grid)
        return grid.error();
    const auto [verdict, solution] = engine::solve(*grid, stop);
    if (stop.stop_requested())
        return errorOf(Unrated::Stopped);
    return TextSolution{statusOf(verdict), engine::toLine(solution)};
}

Result<TextConflicts> checkText(std::string_view puzzle, Candidate placement)
{
    const Result<Grid> grid = gridOf(puzzle);
    if (!grid)
        return grid.error();
    const Result<engine::Candidate> candidate = toEngine(placement, grid->layout());
    if (!candidate)
        return candidate.error();
    const std::vector<std::string_view> ids = idsOf(conflictsOf(*grid, *candidate));
    return TextConflicts{{ids.begin(), ids.end()}};
}

Result<TextPuzzle> generateText(const TextRequest& request, std::stop_token stop)
{
    PuzzleKind kind{request.size};
    for (const std::string& id : request.rules) {
        const std::optional<Rule> rule = ruleFromId(id);
        if (!rule)
            return Error{Code::BadInput, "There is no rule '" + id + "'."};
        kind = kind.with(*rule);
    }
    const auto puzzle = puzzleFor({.level = request.level, .seed = request.seed}, kind, stop);
    if (!puzzle)
        return puzzle.error();
    return TextPuzzle{toPuzzleText(puzzle->givens), engine::toLine(puzzle->solution)};
}

Result<Rating> rateText(std::string_view puzzle, std::stop_token stop)
{
    const Result<Grid> grid = gridOf(puzzle);
    return grid ? ratingFor(*grid, stop) : grid.error();
}

Result<Step> hintText(std::string_view puzzle, const std::vector<Candidate>& ruledOut,
                      std::stop_token stop)
{
    const Result<Grid> grid = gridOf(puzzle);
    return grid ? stepFor(*grid, ruledOut, stop) : grid.error();
}

} // namespace ninefold::v1
