// Prints a new resources/practice/examples.txt. It starts from the examples that are compiled in,
// adds what a sweep through new puzzles turns up, and improves each by small changes of its givens.

#include "appraisal.h"
#include "core/line.h"
#include "core/puzzle_text.h"
#include "generator/clutter.h"
#include "generator/digging.h"
#include "generator/given_swapper.h"
#include "generator/practice.h"
#include "generator/short_puzzles.h"
#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <sstream>

namespace ninefold::examples {
namespace {

constexpr std::size_t examplesPerTechnique = 4;

/// Each technique's best puzzles, best first.
using Shortlists = std::map<Technique, std::vector<Appraisal>>;

void rank(std::vector<Appraisal>& list)
{
    std::ranges::sort(list, {}, &Appraisal::cost);
    list.resize(std::min(list.size(), examplesPerTechnique));
}

bool isComplete(const std::vector<Appraisal>& list)
{
    return list.size() == examplesPerTechnique && list.back().cost.isExample();
}

/// Symmetric puzzles have empty houses more often, and with them large fish and subsets.
Grid newPuzzle(Random& random)
{
    return randomMinimalPuzzle(random.pick(allSymmetries), random);
}

void sweep(Shortlists& lists, int puzzles, Random& random)
{
    for (; puzzles > 0; --puzzles) {
        const Grid puzzle = newPuzzle(random);
        CandidateBoard board(puzzle);
        advance(board, Level::Medium);
        std::set used{Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle,
                      Technique::Pointing, Technique::Claiming};
        while (const auto step = nextStep(board, {.uniquenessProven = true})) {
            used.insert(step->technique);
            board.apply(*step);
            advance(board, Level::Medium);
        }
        for (const Technique technique : used) {
            if (!isComplete(lists[technique])) {
                lists[technique].push_back(appraise(puzzle, technique));
                rank(lists[technique]);
            }
        }
    }
}

/// A lesson shows its rule on a clue that is filled already.
bool hasFilledClue(const CandidateBoard& board)
{
    return board.layout().constraints().empty()
           || std::ranges::any_of(board.layout().clues(), [&board](const Clue& clue) {
                  const int cells = clue.area().size();
                  const bool isTelling = clue.kind == ClueKind::Sandwich
                                             ? clue.value > board.layout().side()
                                             : cells > 2 || shapeOf(clue.kind) == ClueShape::Edge;
                  return isTelling && !clue.area().intersects(board.blankCells());
              });
}

/// The clearest of so many, no two of which have the same solution.
std::vector<Appraisal> clearestOf(ShortPuzzles& puzzles, Technique technique, int count)
{
    std::map<Grid, Appraisal> bySolution;
    for (; count > 0; --count) {
        const CandidateBoard board = puzzles.next().value().atFirstUse;
        const int clutter = clutterOf(board, clearestStep(board, technique));
        const Appraisal found{{0, false, hasFilledClue(board) ? clutter : 2 * clutter},
                              positionOf(board)};
        if (Appraisal& best = bySolution[solve(board.digits()).solution]; found.cost < best.cost)
            best = found;
    }
    std::vector<Appraisal> list;
    list.reserve(bySolution.size());
    for (const auto& [solution, best] : bySolution)
        list.push_back(best);
    rank(list);
    return list;
}

/// Cages, regions and clues bear no small changes, so these are simply the clearest of some new
/// puzzles. Where no dealt puzzle has the technique, there is one from each of some made puzzles.
std::vector<Appraisal> variantExamples(Technique technique, Random& random)
{
    static const std::map<Technique, QStringList> sources{
        {Technique::ClueDigits,
         {"odd-9a", "quadruple-9a", "even-9a", "trap-quadruple-repeated-9a"}},
        {Technique::CluePair, {"palindrome-9a", "nonconsecutive-9a", "clone-9a", "maximum-9a"}},
        {Technique::ClueSum,
         {"littlekillersum-9a", "regionsumline-9a", "zipperline-9a",
          "trap-littlekiller-repeats-9a"}}};
    const std::stop_token never;
    ShortPuzzles puzzles(technique, random, never);
    if (!sources.contains(technique)) {
        puzzles.shunStoredExamples();
        return clearestOf(puzzles, technique, levelOf(technique) < Level::Expert ? 300 : 80);
    }
    std::vector<Appraisal> list;
    for (const QString& id : sources.at(technique)) {
        puzzles.startFrom(test::madePuzzle(id).givens);
        list.push_back(clearestOf(puzzles, technique, 25).front());
    }
    return list;
}

Grid changed(Grid puzzle, bool mayGrow, Random& random)
{
    if (random.below(2) == 0) {
        const Cell cell = random.pick(puzzle.blankCells());
        puzzle.set(cell, solve(puzzle).solution[cell]);
    }
    GivenSwapper swapper(puzzle, Symmetry::None, random, {});
    if (swapper.findNeighbor())
        puzzle = swapper.puzzle();
    const int floor = mayGrow ? swapper.givenCount() - random.below(3) : 0;
    return dig(puzzle, solve(puzzle).solution, Symmetry::None, floor, random);
}

/// Tries changes of the best puzzle that has not had its turn: `steps` of them to reach an
/// example, and then `polish` more.
Appraisal climb(Appraisal best, Technique technique, int steps, int polish, Random& random)
{
    constexpr int changesPerTurn = 25;
    std::multimap<Cost, Grid> waiting;
    if (best.cost != Cost{})
        waiting.emplace(best.cost, best.position.givens);
    // Puzzles that easy steps bring to the same board count as one.
    std::set<Grid> seen;

    while ((best.cost.isExample() ? polish : steps) > 0) {
        (best.cost.isExample() ? polish : steps) -= changesPerTurn;
        const auto parent =
            waiting.empty() ? decltype(waiting)::node_type() : waiting.extract(waiting.begin());
        for (int change = 0; change < changesPerTurn; ++change) {
            const Grid puzzle = parent
                                    ? changed(parent.mapped(), parent.key().obstacles == 0, random)
                                    : newPuzzle(random);
            CandidateBoard board(puzzle);
            advance(board, Level::Medium);
            if (!seen.insert(board.digits()).second)
                continue;
            const Appraisal next = appraise(puzzle, technique);
            if (next.cost != Cost{})
                waiting.emplace(next.cost, puzzle);
            if (next.cost < best.cost)
                best = next;
        }
    }
    return best;
}

/// A line of resources/practice/examples.txt.
std::string toExampleLine(Technique technique, const Position& position)
{
    Grid entries;
    for (const Cell cell : classic::cells)
        entries.set(cell, position.marks[cell].entry);

    std::ostringstream line;
    line << idOf(technique) << ' ' << toLine(entries);
    for (const Cell cell : classic::cells) {
        for (const Digit digit : position.marks[cell].excluded)
            line << ' ' << digit.symbol() << cell.row() + 1 << cell.column() + 1;
    }
    line << ' ' << toPuzzleText(position.givens);
    return line.str();
}

/// Prints the examples of the list, and says on standard error if they are too few.
void print(Technique technique, const std::vector<Appraisal>& list)
{
    for (const auto& [cost, position] : list) {
        if (cost.obstacles == 0)
            std::cout << toExampleLine(technique, position) << '\n';
        if (!cost.isExample())
            std::cerr << idOf(technique) << ": " << cost.obstacles << " obstacles"
                      << (cost.isOutdone ? ", but a harder step later\n" : "\n");
    }
    std::cout.flush();
}

} // namespace
} // namespace ninefold::examples

int main(int argc, char** argv)
{
    using namespace ninefold;
    using namespace ninefold::examples;
    if (argc < 5) {
        std::cerr
            << "Usage: find-examples SEED PUZZLES CLIMBING-STEPS POLISHING-STEPS [TECHNIQUE...]\n";
        return 2;
    }
    Random random(Seed{std::strtoull(argv[1], nullptr, 10)});
    const std::set<std::string_view> named(argv + 5, argv + argc);
    const auto isRenewed = [&named](Technique technique) {
        return named.empty() || named.contains(idOf(technique));
    };
    Shortlists lists;
    for (const Technique technique : allTechniques) {
        if (!isClassicTechnique(technique) || !isRenewed(technique))
            continue;
        for (const Position& example : examplesOf(technique))
            lists[technique].push_back(appraise(example.givens, technique));
        rank(lists[technique]);
    }
    sweep(lists, std::atoi(argv[2]), random);

    std::cout << "# Written by find-examples: see docs/generator.md.\n";
    for (const Technique technique : allTechniques) {
        if (!isRenewed(technique)) {
            for (const Position& example : examplesOf(technique))
                std::cout << toExampleLine(technique, example) << '\n';
            continue;
        }
        if (!isClassicTechnique(technique)) {
            print(technique, variantExamples(technique, random));
            continue;
        }
        std::vector<Appraisal>& list = lists[technique];
        // One new climb a run, since a rare technique takes long.
        std::erase_if(list, [](const Appraisal& entry) { return entry.cost == Cost{}; });
        if (list.size() < examplesPerTechnique)
            list.emplace_back();
        for (Appraisal& entry : list)
            entry = climb(entry, technique, std::atoi(argv[3]), std::atoi(argv[4]), random);
        rank(list);
        print(technique, list);
    }
}
