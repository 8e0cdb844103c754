#include "generator/short_puzzles.h"

#include "core/shuffle.h"
#include "generator/assessment.h"
#include "generator/digging.h"
#include "generator/generator.h"
#include "generator/grids.h"
#include "generator/practice.h"
#include "generator/shapes.h"
#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <limits>

namespace ninefold {
namespace {

int newPuzzlesToTry(Technique technique)
{
    const Level level = levelOf(technique);
    if (level == Level::Extreme || technique == Technique::CageClash)
        return 0;
    if (!isClassicTechnique(technique))
        return 800;
    return level == Level::Master ? 30 : 300;
}

/// With fewer, it would no longer feel like a puzzle.
int fewestBlanksFor(Technique technique)
{
    return technique == Technique::FullHouse ? 12 : 24;
}

/// Those that must not finish the puzzle. One with further rules must also withstand the plain
/// techniques that its player knows from classic puzzles.
TechniqueSet easierThan(Technique technique)
{
    TechniqueSet harder = TechniqueSet::all() - TechniqueSet::upTo(technique);
    if (!isClassicTechnique(technique))
        harder = harder - (TechniqueSet::upTo(Level::Medium) & techniquesFor(PuzzleKind()));
    return TechniqueSet::all() - harder - TechniqueSet{technique};
}

std::vector<Orbit> shuffledCells(CellSet cells, Random& random)
{
    return shuffledOrbits(cells, Symmetry::None, classic::side, random);
}

/// The same logic in another guise. Cages and regions bear only turning and mirroring, and sums
/// only that the digits count from the other end.
Grid disguised(const Grid& puzzle, Random& random)
{
    if (puzzle.layout().isClassic())
        return Shuffle(random)(puzzle);
    std::vector<Symmetry> flips;
    for (const Symmetry symmetry : allSymmetries) {
        if (random.below(2) == 0)
            flips.push_back(symmetry);
    }
    const auto moved = [&flips](CellSet cells) {
        CellSet images;
        for (Cell cell : cells) {
            for (const Symmetry flip : flips)
                cell = partnerOf(cell, flip, classic::side);
            images.insert(cell);
        }
        return images;
    };
    const bool countsDown = random.below(2) == 0;
    const auto counted = [countsDown](int sum, int cells) {
        return countsDown ? cells * (classic::side + 1) - sum : sum;
    };

    LayoutPlan plan = puzzle.layout().plan();
    for (CellSet& region : plan.regions)
        region = moved(region);
    plan.clues.clear();
    for (const Cage& cage : puzzle.layout().cages())
        plan.addCage({moved(cage.cells), counted(cage.sum.value(), cage.cells.size())});
    Grid image(*Layout::make(plan));
    for (const Cell cell : puzzle.filledCells())
        image.set(moved({cell}).first(), Digit(counted(puzzle.digitAt(cell).value(), 1)));
    return image;
}

} // namespace

ShortPuzzles::ShortPuzzles(Technique technique, Random& random, const std::stop_token& stop)
    : m_technique(technique), m_random(random), m_stop(stop),
      m_triesLeft(newPuzzlesToTry(technique))
{
}

void ShortPuzzles::shunStoredExamples()
{
    m_triesLeft = std::numeric_limits<int>::max();
}

int ShortPuzzles::handful() const
{
    if (m_technique == Technique::CageClash || m_technique >= Technique::DynamicForcingChain)
        return 1;
    if (m_technique >= Technique::GroupedAic)
        return 2;
    return levelOf(m_technique) == Level::Master ? 6 : 12;
}

std::optional<ShortPuzzle> ShortPuzzles::next()
{
    while (!m_stop.stop_requested()) {
        if (m_triesLeft-- > 0) {
            const std::optional<Grid> puzzle = tryNewPuzzle();
            if (auto found = checked(puzzle ? tryToShorten(*puzzle) : std::nullopt))
                return found;
            continue;
        }
        const Grid stored = disguised(m_random.pick(examplesOf(m_technique)).givens, m_random);
        if (auto found = checked(tryToShorten(stored)))
            return found;
        // More givens may spoil the pattern, but the example itself always serves.
        if (auto found = checked(stored))
            return found;
    }
    return std::nullopt;
}

std::optional<Grid> ShortPuzzles::tryNewPuzzle()
{
    if (isClassicTechnique(m_technique)) {
        const Grid puzzle = randomMinimalPuzzle(Symmetry::None, m_random);
        const bool mayServe =
            levelOf(m_technique) == Level::Easy || firstUseAsHardest(puzzle, m_technique, m_stop);
        return mayServe ? std::optional(puzzle) : std::nullopt;
    }
    if (m_technique != Technique::LawOfLeftovers)
        return tryNewKiller();
    const PuzzleRequest request{.level = levelOf(m_technique),
                                .kind = PuzzleKind().with(Rule::Jigsaw)};
    const auto jigsaw = generatePuzzle(request, Seed{m_random.next()}, 0, m_stop);
    return jigsaw ? std::optional(jigsaw->givens) : std::nullopt;
}

/// Gives digits until one more would let the easier techniques through. If this one then finishes
/// it, that also proves that it has one solution.
std::optional<Grid> ShortPuzzles::tryNewKiller()
{
    // Small cages say so much that, among many givens, they would leave nothing for a technique.
    const int meanTenths = levelOf(m_technique) == Level::Easy ? 27 : 40;
    const Grid solution = randomSolvedGrid(m_random);
    const auto cages = randomCages(solution, meanTenths, m_random);
    if (!cages)
        return std::nullopt;
    LayoutPlan plan;
    for (const Cage& cage : *cages)
        plan.addCage(cage);
    CandidateBoard board{Grid(*Layout::make(plan))};
    for (const Orbit orbit : shuffledCells(classic::cells, m_random)) {
        const Cell cell = orbit.first();
        if (!board.blankCells().contains(cell))
            continue;
        CandidateBoard fuller = board;
        fuller.place({cell, solution.digitAt(cell)});
        // A nearly empty board is slow to search, and seldom yields.
        if (board.digits().filledCells().size() >= classic::side && !staysOpen(fuller))
            break;
        board = fuller;
    }
    const Grid puzzle = board.digits();
    exhaust(board, TechniqueSet::upTo(m_technique), m_stop);
    return board.isFull() ? std::optional(puzzle) : std::nullopt;
}

/// Adds givens for as long as the easier techniques stay stuck.
std::optional<Grid> ShortPuzzles::tryToShorten(const Grid& puzzle)
{
    CandidateBoard board(puzzle);
    // A rare technique is welcome however late it comes.
    if (!staysOpen(board) && (m_triesLeft >= 0 || board.isFull()))
        return std::nullopt;
    const Grid solution = solve(board.digits(), m_stop).solution;
    for (const Orbit orbit : shuffledCells(board.blankCells(), m_random)) {
        if (m_stop.stop_requested())
            return std::nullopt;
        const Cell cell = orbit.first();
        if (!board.blankCells().contains(cell))
            continue;
        CandidateBoard fuller = board;
        fuller.place({cell, solution.digitAt(cell)});
        if (staysOpen(fuller))
            board = fuller;
    }
    return board.digits();
}

std::optional<ShortPuzzle> ShortPuzzles::checked(const std::optional<Grid>& puzzle) const
{
    const auto board = puzzle ? firstUseAsHardest(*puzzle, m_technique, m_stop) : std::nullopt;
    return board ? std::optional(ShortPuzzle{*puzzle, *board}) : std::nullopt;
}

bool ShortPuzzles::staysOpen(CandidateBoard& board) const
{
    exhaust(board, easierThan(m_technique), m_stop);
    return board.blankCells().size() >= fewestBlanksFor(m_technique);
}

} // namespace ninefold
