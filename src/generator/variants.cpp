#include "generator/variants.h"

#include "core/rules.h"
#include "generator/digging.h"
#include "generator/grids.h"
#include "generator/looks.h"
#include "generator/setter.h"
#include "generator/shapes.h"
#include "logic/grading.h"
#include "solver/general/search.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A puzzle that takes the solver more guesses is of no use to a person.
constexpr std::uint64_t mostGuesses = 200;
constexpr int digsPerBoard = 16;

bool isLarge(PuzzleKind kind)
{
    return kind.side > classic::side;
}

/// That of the clues. It is decided once, or the sort that is easier to make would be the commoner.
Symmetry symmetryFor(const PuzzleRequest& request, Random& random)
{
    using enum Symmetry;
    const bool hasShapes = isSetByClues(request.kind) || request.kind.has(Rule::Killer);
    if (!hasShapes || (request.symmetry != None && !request.isHandsome))
        return request.symmetry;
    const Symmetry chosen =
        random.pick(std::array{Rotational, Rotational, Rotational, Mirror, Diagonal, None});
    // Regions bear no flip. Only square boxes bear one about the diagonal, and cages that cover
    // the board would be all alike along it.
    const bool bearsDiagonal = request.kind.side == classic::side && isSetByClues(request.kind);
    const bool suitsBoard =
        !request.kind.has(Rule::Jigsaw) && (chosen != Diagonal || bearsDiagonal);
    return chosen == None || suitsBoard ? chosen : Rotational;
}

/// In tenths of a cell. Larger cages say less.
int meanCageSize(PuzzleKind kind, std::optional<Level> level)
{
    if (kind.side < classic::side)
        return level > Level::Medium ? 27 : 22;
    if (level > Level::Medium)
        return level == Level::Extreme ? 33 : 30;
    return 27;
}

CageLook cageLookOf(PuzzleKind kind, std::optional<Level> level, Symmetry symmetry)
{
    using enum CageLook::Grain;
    // On a small board, long cages seldom leave just one solution.
    const auto ofHard = kind.side < classic::side ? Even : Sprawling;
    return {level > Level::Medium ? ofHard : Tidy,
            symmetry == Symmetry::Diagonal ? Symmetry::None : symmetry};
}

/// Once a puzzle has its level, digging goes on only down to this many givens.
int sparseEnough(PuzzleKind kind, std::optional<Level> level)
{
    if (!level)
        return 0;
    int percent = level > Level::Medium ? 35 : 38;
    if (level == Level::Easy)
        percent = 46;
    if (isLarge(kind))
        percent += 10;
    if (kind.has(Rule::Killer))
        percent -= 22;
    return kind.side * kind.side * percent / 100;
}

/// Takes givens from a full grid, each only if one solution remains and the level stays within
/// the cap. Without a cap nothing is graded.
class GradedExcavation {
public:
    GradedExcavation(const Grid& solution, std::optional<Level> cap, const std::stop_token& stop)
        : m_solution(solution), m_cap(cap), m_stop(stop), m_network(solution.layout()),
          m_shortcuts(solution), m_puzzle(solution)
    {
    }

    [[nodiscard]] const Grid& puzzle() const { return m_puzzle; }
    [[nodiscard]] int clues() const { return m_givens.size(); }
    [[nodiscard]] Level level() const { return m_level; }

    void refill()
    {
        m_puzzle = m_solution;
        m_givens = m_solution.layout().cells();
        m_level = Level::Easy;
    }

    void tryToRemove(Orbit orbit)
    {
        Grid puzzle = m_puzzle;
        CellSet givens = m_givens;
        bool needsGrading = false;
        for (const Cell cell : orbit) {
            puzzle.clear(cell);
            givens.erase(cell);
            if (m_shortcuts.isHiddenSingle(cell, givens))
                continue;
            const DigitSet rivals = m_shortcuts.rivalsOf(cell, givens);
            if (rivals.empty() && m_level > Level::Easy)
                continue;
            if (m_shortcuts.canSwapWithAny(rivals, cell, givens) || !isProvenForced(puzzle, cell))
                return;
            needsGrading = true;
        }
        const std::optional<Level> level = needsGrading && m_cap ? gradeOf(puzzle) : m_level;
        if (!level)
            return;
        m_puzzle = puzzle;
        m_givens = givens;
        m_level = *level;
    }

private:
    [[nodiscard]] bool isProvenForced(const Grid& puzzle, Cell cell) const
    {
        // Up to Hard, the grading is a proof of its own.
        if (m_cap && m_cap <= Level::Hard)
            return true;
        const general::Findings found = general::search(
            m_network, puzzle,
            {.excluded = Candidate{cell, m_solution.digitAt(cell)}, .mostGuesses = mostGuesses});
        return found.count == 0 && !found.wasCutShort;
    }

    /// Forcing chains are slow, so they are left for the finished puzzle.
    [[nodiscard]] std::optional<Level> gradeOf(const Grid& puzzle) const
    {
        if (m_level == Level::Extreme)
            return m_level;
        const std::optional<Level> level = levelOf(puzzle, std::min(*m_cap, Level::Master), m_stop);
        return !level && m_cap == Level::Extreme ? m_cap : level;
    }

    const Grid& m_solution;
    std::optional<Level> m_cap;
    const std::stop_token& m_stop;
    general::Network m_network;
    Shortcuts m_shortcuts;
    Grid m_puzzle;
    CellSet m_givens;
    Level m_level = Level::Easy;
};

} // namespace

VariantMaker::VariantMaker(const PuzzleRequest& request, Random& random,
                           const std::stop_token& stop)
    : m_request(request), m_random(random), m_stop(stop),
      m_plan(LayoutPlan{request.kind.side}
                 .with(Rule::Diagonal, request.kind.has(Rule::Diagonal))
                 .with(Rule::Windoku, request.kind.has(Rule::Windoku))
                 .with(Rule::AntiKnight, request.kind.has(Rule::AntiKnight))),
      m_symmetry(symmetryFor(request, random))
{
}

std::optional<Grid> VariantMaker::tryToFill()
{
    const Grid empty(*Layout::make(m_plan));
    if (empty.layout().isClassic())
        return randomSolvedGrid(m_random);
    // A search that has gone astray takes far longer than a new one.
    const general::Query filling{.mostGuesses =
                                     2 * static_cast<std::uint64_t>(empty.layout().cellCount()),
                                 .random = &m_random};
    std::optional<Grid> solution =
        general::search(general::Network(empty.layout()), empty, filling).first;
    // Regions may imply the boxes, which a player could use. At 4x4, the diagonals always do.
    const bool mustDefyBoxes =
        !m_plan.regions.empty()
        && (m_plan.side > smallestSide || !m_plan.has(ClueKind::FallingDiagonal));
    if (solution && mustDefyBoxes && isValidSolution(solution->on(*Layout::make({m_plan.side}))))
        return std::nullopt;
    return solution;
}

std::optional<Grid> VariantMaker::tryNewRegions()
{
    // On a small board with diagonals, few regions can be filled, so those are used for a while.
    constexpr int mostDrawings = 500;
    constexpr int fillsPerDrawing = 100;
    // Decided once, or the sort of regions that is easier to fill would be the commoner.
    const bool isSymmetric = m_random.below(2) == 0;
    for (int left = mostDrawings; left > 0 && !m_stop.stop_requested(); --left) {
        m_plan.regions = randomRegions(m_plan.side, isSymmetric, m_random);
        if (std::optional<Grid> solution = tryToFill()) {
            m_fillsLeft = fillsPerDrawing;
            return solution;
        }
    }
    return std::nullopt;
}

std::optional<Grid> VariantMaker::tryBoard(std::optional<Level> level)
{
    const bool needsRegions = m_request.kind.has(Rule::Jigsaw) && --m_fillsLeft < 0;
    std::optional<Grid> solution = needsRegions ? tryNewRegions() : tryToFill();
    if (!solution || !m_request.kind.has(Rule::Killer) || isSetByClues(m_request.kind))
        return solution;
    // A tiny board may have no symmetric cages of its level at all.
    constexpr int symmetricTries = 3000;
    if (++m_cagingsTried == symmetricTries)
        m_symmetry = Symmetry::None;
    const auto cages = randomCages(*solution, meanCageSize(m_request.kind, level), m_random,
                                   cageLookOf(m_request.kind, level, m_symmetry));
    if (!cages)
        return std::nullopt;
    LayoutPlan caged = m_plan;
    for (const Cage& cage : *cages)
        caged.addCage(cage);
    return solution->on(*Layout::make(caged));
}

std::optional<GeneratedPuzzle> VariantMaker::tryPuzzle(std::optional<Level> level)
{
    const PuzzleKind kind = m_request.kind;
    const std::optional<Grid> solution = tryBoard(level);
    if (!solution)
        return std::nullopt;
    if (isSetByClues(kind))
        return tryToSet(m_request, *solution, m_symmetry, m_random, m_stop);

    if (kind.has(Rule::Killer) && !isLarge(kind) && level != Level::Easy) {
        const Grid cagesAlone(solution->sharedLayout());
        const general::Findings found =
            general::search(general::Network(solution->layout()), cagesAlone,
                            {.limit = 2, .mostGuesses = mostGuesses});
        if (found.count > 1 || found.wasCutShort)
            return std::nullopt;
        return GeneratedPuzzle{cagesAlone, *solution};
    }

    // Hints would take minutes on a large puzzle that is truly minimal.
    GradedExcavation excavation(*solution, !level && isLarge(kind) ? Level::Hard : level, m_stop);
    const int enough = m_request.clues.value_or(sparseEnough(kind, level));
    const Symmetry symmetry =
        m_symmetry == Symmetry::None || m_request.clues ? m_request.symmetry : m_symmetry;
    const auto hasItsLevel = [&] { return !level || excavation.level() == level; };
    // On a small board, digging again costs far less than another board.
    for (int digs = 0; digs < digsPerBoard && !m_stop.stop_requested(); ++digs) {
        excavation.refill();
        for (const Orbit orbit :
             shuffledOrbits(solution->layout().cells(), symmetry, kind.side, m_random)) {
            if ((excavation.clues() <= enough && hasItsLevel()) || m_stop.stop_requested())
                break;
            excavation.tryToRemove(orbit);
        }
        if (hasItsLevel())
            break;
    }
    return GeneratedPuzzle{excavation.puzzle(), *solution};
}

} // namespace ninefold
