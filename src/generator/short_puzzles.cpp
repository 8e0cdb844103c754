#include "generator/short_puzzles.h"

#include "generator/assessment.h"
#include "generator/clutter.h"
#include "generator/digging.h"
#include "generator/generator.h"
#include "generator/grids.h"
#include "generator/guise.h"
#include "generator/practice.h"
#include "generator/shapes.h"
#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <limits>

namespace ninefold {
namespace {

/// Dealing clues takes longer than shortening the same puzzle in another way.
constexpr int triesOfDealtPuzzle = 4;

/// The rule of the new puzzles in which a technique that is not classic is sought. Nothing for one
/// that no dealt puzzle has.
std::optional<Rule> ruleFor(Technique technique)
{
    using enum Technique;
    constexpr std::array<std::pair<Rule, TechniqueSet>, 10> rows{{
        {Rule::Killer,
         {CageLastCell, CageCombinations, InnieOutie, CageLockedDigit, InniesOuties, CageClash}},
        {Rule::Jigsaw, {LawOfLeftovers}},
        {Rule::Thermo, {ClueSingle, Thermometer}},
        {Rule::Arrow, {ArrowSum, ClueCombinations, ClueInnies, ClueClash}},
        {Rule::Kropki, {KropkiPair, TwoNeighbors, ClueFillings}},
        {Rule::Xv, {XvPair}},
        {Rule::Whispers, {WhisperSides, WhisperPartners}},
        {Rule::Renban, {RenbanRun, ClueLockedDigit}},
        {Rule::Sandwich, {SandwichCrusts, SandwichFilling}},
        {Rule::AntiKnight, {WidePointing}},
    }};
    for (const auto& [rule, techniques] : rows) {
        if (techniques.contains(technique))
            return rule;
    }
    return std::nullopt;
}

bool isForClues(Technique technique)
{
    const std::optional<Rule> rule = ruleFor(technique);
    return !isClassicTechnique(technique) && rule != Rule::Killer && rule != Rule::Jigsaw;
}

int newPuzzlesToTry(Technique technique)
{
    const Level level = levelOf(technique);
    if (level == Level::Extreme || technique == Technique::CageClash)
        return 0;
    if (isForClues(technique))
        return ruleFor(technique) ? 12 * triesOfDealtPuzzle : 0;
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
/// techniques that its player knows from classic puzzles, unless it is one of them by another name.
TechniqueSet easierThan(Technique technique)
{
    TechniqueSet harder = TechniqueSet::all() - TechniqueSet::upTo(technique);
    if (!isClassicTechnique(technique) && technique != Technique::ClueSingle)
        harder = harder - (TechniqueSet::upTo(Level::Medium) & techniquesFor(PuzzleKind()));
    return TechniqueSet::all() - harder - TechniqueSet{technique};
}

std::vector<Orbit> shuffledCells(CellSet cells, Random& random)
{
    return shuffledOrbits(cells, Symmetry::None, classic::side, random);
}

} // namespace

ShortPuzzles::ShortPuzzles(Technique technique, Random& random, const std::stop_token& stop)
    : m_technique(technique), m_random(random), m_stop(stop),
      m_triesLeft(newPuzzlesToTry(technique))
{
}

void ShortPuzzles::startFrom(const Grid& puzzle)
{
    m_stored = {puzzle};
    m_triesLeft = 0;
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
    // The clearest of a few stored ones would always be the same.
    if (isForClues(m_technique) && !ruleFor(m_technique))
        return 1;
    if (isForClues(m_technique) && levelOf(m_technique) > Level::Medium)
        return 3;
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
        if (m_stored.empty()) {
            for (const Position& example : examplesOf(m_technique))
                m_stored.push_back(example.givens);
        }
        const Grid stored = disguised(m_random.pick(m_stored), m_random);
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
    const Rule rule = ruleFor(m_technique).value();
    if (rule == Rule::Killer)
        return tryNewKiller();
    const bool hasClues = isForClues(m_technique);
    if (hasClues && m_dealt && m_triesLeft % triesOfDealtPuzzle != triesOfDealtPuzzle - 1)
        return m_dealt;
    PuzzleRequest request{.level = levelOf(m_technique), .kind = PuzzleKind().with(rule)};
    if (hasClues && request.level > Level::Easy)
        request.technique = m_technique;
    const auto dealt = generatePuzzle(request, Seed{m_random.next()}, 0, m_stop);
    m_dealt = dealt ? std::optional(dealt->givens) : std::nullopt;
    return m_dealt;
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
    // Its drills ask for a note to remove, though it may also place a digit.
    if (!board
        || (m_technique == Technique::ClueLockedDigit
            && clearestStep(*board, m_technique).eliminations.empty()))
        return std::nullopt;
    return ShortPuzzle{*puzzle, *board};
}

bool ShortPuzzles::staysOpen(CandidateBoard& board) const
{
    exhaust(board, easierThan(m_technique), m_stop);
    return board.blankCells().size() >= fewestBlanksFor(m_technique);
}

} // namespace ninefold
