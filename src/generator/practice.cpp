#include "generator/practice.h"

#include "core/line.h"
#include "core/puzzle_text.h"
#include "core/rules.h"
#include "generator/assessment.h"
#include "generator/clutter.h"
#include "generator/digging.h"
#include "generator/short_puzzles.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <map>
#include <string_view>

namespace ninefold {
namespace {

/// A line has, between spaces: the technique's id, the entries, each excluded candidate as its
/// digit, row and column, and then the puzzle in the library's text.
constexpr std::string_view exampleLines[] = {
#include "example_lines.inc"
};

Position parseExample(std::string_view line)
{
    const auto takeField = [&line] {
        const std::string_view field = line.substr(0, line.find(' '));
        line.remove_prefix(field.size() + 1);
        return field;
    };
    takeField();
    const Grid entered = *parseLine(takeField());
    Position position;
    for (const Cell cell : classic::cells)
        position.marks[cell].entry = entered[cell];
    while (line.find(' ') == std::string_view("123").size()) {
        const std::string_view gone = takeField();
        position.marks[Cell::at(gone[1] - '1', gone[2] - '1')].excluded.insert(
            Digit(gone[0] - '0'));
    }
    position.givens = *parsePuzzleText(line);
    return position;
}

/// The work of solving a puzzle with these techniques alone, or nothing if they fail.
std::optional<int> workWith(TechniqueSet techniques, const Grid& puzzle,
                            const std::stop_token& stop)
{
    constexpr int workOfAPattern = 8;
    int work = 0;
    for (CandidateBoard board(puzzle); !board.isFull();) {
        const auto step =
            nextStep(board, {.uniquenessProven = true, .techniques = techniques, .stop = stop});
        if (!step)
            return std::nullopt;
        board.apply(*step);
        work += step->technique > Technique::NakedSingle ? workOfAPattern : 1;
    }
    return work;
}

/// Blanks a few givens that are hidden singles, so that the learner has to notice when the easy
/// steps run out.
Grid withWarmUp(Grid puzzle, Random& random)
{
    constexpr int singles = 4;
    constexpr int fewestBlanks = 28;
    const Grid solution = solve(puzzle).solution;
    const DiggingShortcuts shortcuts(solution);
    const int enough = std::max(puzzle.blankCells().size() + singles, fewestBlanks);
    for (const Orbit orbit :
         shuffledOrbits(puzzle.filledCells(), Symmetry::None, classic::side, random)) {
        if (puzzle.blankCells().size() < enough
            && shortcuts.isHiddenSingle(orbit.first(), puzzle.filledCells() - orbit))
            puzzle.clear(orbit.first());
    }
    return puzzle;
}

} // namespace

std::vector<Position> examplesOf(Technique technique)
{
    std::vector<Position> examples;
    for (const std::string_view line : exampleLines) {
        if (line.substr(0, line.find(' ')) == idOf(technique))
            examples.push_back(parseExample(line));
    }
    return examples;
}

Position positionOf(const CandidateBoard& board)
{
    Position position{Grid(board.digits().sharedLayout())};
    for (const Cell cell : board.layout().cells()) {
        if (board.givenCells().contains(cell))
            position.givens.set(cell, board.digits()[cell]);
        else if (board.blankCells().contains(cell))
            position.marks[cell].excluded =
                legalDigits(board.digits(), cell) - board.candidates(cell);
        else
            position.marks[cell].entry = board.digits()[cell];
    }
    return position;
}

Position workedExample(Technique technique)
{
    return examplesOf(technique).at(0);
}

Position practicePosition(Technique technique, Seed seed)
{
    Random random(seed);
    const std::stop_token never;
    ShortPuzzles puzzles(technique, random, never);
    std::map<int, CandidateBoard> byClutter;
    for (int left = puzzles.handful(); left > 0; --left) {
        const CandidateBoard board = puzzles.next().value().atFirstUse;
        byClutter.emplace(clutterOf(board, clearestStep(board, technique)), board);
    }
    return positionOf(byClutter.begin()->second);
}

Step practiceStep(const CandidateBoard& board, Technique technique, HouseSet wanted, Seed seed)
{
    // For the others, the position was chosen for how clear this step is.
    if (technique != Technique::FullHouse && technique != Technique::HiddenSingle)
        return clearestStep(board, technique);
    const std::vector<Step> all = allSteps(board, technique);
    std::vector<Step> fitting;
    for (Step step : all) {
        const auto [cell, digit] = step.placements.front();
        for (const House house : board.layout().housesOf(cell) & wanted) {
            const CellSet open = technique == Technique::FullHouse
                                     ? board.blankCells() & board.layout().cellsOf(house)
                                     : board.places(digit, house);
            step.pattern = SinglePattern{house};
            if (open.isSingle())
                fitting.push_back(step);
        }
    }
    return Random(seed).pick(fitting.empty() ? all : fitting);
}

std::optional<Grid> lessonPuzzle(Technique technique, TechniqueSet known, Seed seed,
                                 const std::stop_token& stop)
{
    // If the known techniques are too few for this one, any easier one may help in the end.
    constexpr int triesWithTheKnown = 200;
    const TechniqueSet upToIt = TechniqueSet::upTo(technique);
    const TechniqueSet others = upToIt - TechniqueSet{technique};
    const TechniqueSet taught = upToIt - (others - known);
    const TechniqueSet basic = taught - (others - TechniqueSet::upTo(Technique::NakedSingle));

    Random random(seed);
    ShortPuzzles puzzles(technique, random, stop);
    std::map<int, Grid> byWork;
    for (int tries = 0; tries < puzzles.handful() || byWork.empty(); ++tries) {
        const auto found = puzzles.next();
        if (!found)
            return std::nullopt;
        const Grid puzzle =
            technique > Technique::HiddenSingle ? withWarmUp(found->givens, random) : found->givens;
        // An easier pattern that happens to be there is no work, if the puzzle can do without it.
        std::optional<int> work = workWith(basic, puzzle, stop);
        if (!work)
            work = workWith(tries < triesWithTheKnown ? taught : upToIt, puzzle, stop);
        if (work && firstUseAsHardest(puzzle, technique, stop))
            byWork.emplace(*work, puzzle);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(byWork.begin()->second);
}

} // namespace ninefold
