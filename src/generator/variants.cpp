#include "generator/variants.h"

#include "core/rules.h"
#include "generator/graded_digger.h"
#include "generator/grids.h"
#include "generator/looks.h"
#include "generator/setter.h"
#include "generator/shapes.h"
#include "solver/general/search.h"

#include <algorithm>

namespace ninefold {
namespace {

constexpr int digsPerBoard = 16;

bool isLarge(PuzzleKind kind)
{
    return kind.side > classic::side;
}

/// The symmetry of the clues or cages. It is chosen once, or the one that is easiest to make would
/// be the most common.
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
                            {.limit = 2, .mostGuesses = mostGuessesOfFairPuzzle});
        if (found.count > 1 || found.wasCutShort)
            return std::nullopt;
        return GeneratedPuzzle{cagesAlone, *solution};
    }

    // Hints would take minutes on a large puzzle that is truly minimal.
    GradedDigger digger(*solution, !level && isLarge(kind) ? Level::Hard : level, m_stop);
    const int enough = m_request.clues.value_or(sparseEnough(kind, level));
    const Symmetry symmetry =
        m_symmetry == Symmetry::None || m_request.clues ? m_request.symmetry : m_symmetry;
    const auto hasItsLevel = [&] { return !level || digger.level() == level; };
    // On a small board, digging again costs far less than another board.
    for (int digs = 0; digs < digsPerBoard && !m_stop.stop_requested(); ++digs) {
        digger.refill();
        for (const Orbit orbit :
             shuffledOrbits(solution->layout().cells(), symmetry, kind.side, m_random)) {
            if ((digger.givenCount() <= enough && hasItsLevel()) || m_stop.stop_requested())
                break;
            digger.tryToRemove(orbit);
        }
        if (hasItsLevel())
            break;
    }
    return GeneratedPuzzle{digger.puzzle(), *solution};
}

} // namespace ninefold
