#include "generator/generator.h"

#include "core/shuffle.h"
#include "generator/assessment.h"
#include "generator/clue_styles.h"
#include "generator/clue_swapper.h"
#include "generator/digging.h"
#include "generator/grids.h"
#include "generator/looks.h"
#include "generator/practice.h"
#include "generator/variants.h"
#include "logic/grading.h"
#include "solver/solver.h"

#include <algorithm>
#include <limits>

namespace ninefold {
namespace {

constexpr int easyClues = 36;
/// A technique that this many new puzzles have not needed is sought near the stored examples too.
constexpr std::uint64_t triesBeforeExamples = 1000;
/// Reaching few givens costs far more than going on to another puzzle with as few.
constexpr int neighborsToTry = 100;

int leastClues(PuzzleKind kind)
{
    if (kind == PuzzleKind())
        return fewestClues;
    // Without cages or clues, two digits that are both missing can trade places.
    return clueStylesOf(kind).empty() ? kind.side - 1 : 0;
}

/// Why a kind has no levels.
GenerateError refusalOf(PuzzleKind kind)
{
    using enum GenerateError::Code;
    for (const Rule rule : allRules) {
        if (kind.has(rule) && !isDealt(rule))
            return {.code = UnsupportedRule, .rule = rule};
    }
    for (const Rule rule : allRules) {
        if (kind.has(rule) && isSetByClues(rule)
            && levelsOf(PuzzleKind{kind.side}.with(rule)).empty())
            return {.code = UnsupportedSize, .rule = rule};
    }
    const bool fitsWindows = !kind.has(Rule::Windoku) || kind.side == classic::side;
    return {isSetByClues(kind) && fitsWindows ? UnsupportedMix : UnsupportedKind};
}

std::optional<Rule> ruleAbove(Technique technique, PuzzleKind kind)
{
    for (const ClueStyle& style : clueStylesOf(kind)) {
        if (isSetByClues(kind) && style.firstTechnique > technique)
            return style.rule;
    }
    return std::nullopt;
}

int mostClues(const PuzzleRequest& request)
{
    const int cells = request.kind.side * request.kind.side;
    // With no single on the board, three digits or more are each missing twice or more.
    if (impliedLevel(request) > Level::Easy)
        return cells - 6;
    // Up to three blanks, one of them is always the last of its house.
    if (request.technique == Technique::HiddenSingle)
        return cells - 4;
    return request.technique ? cells - 1 : cells;
}

/// Makes puzzles until one meets the request.
class PuzzleSearch {
public:
    PuzzleSearch(const PuzzleRequest& request, Random random, const std::stop_token& stop,
                 const ProgressListener& listener)
        : m_request(request), m_level(impliedLevel(request)), m_random(random), m_stop(stop),
          m_listener(listener), m_variants(request, m_random, stop)
    {
    }

    [[nodiscard]] std::optional<GeneratedPuzzle> attempt()
    {
        if (!isClassic()) {
            const auto variant = m_variants.tryPuzzle(m_level);
            return variant ? accept(*variant) : std::nullopt;
        }
        const GeneratedPuzzle puzzle =
            isTimeForAnExample() ? variationOfAnExample() : freshPuzzle();
        if (m_request.clues && puzzle.givens.filledCells().size() > *m_request.clues)
            return withFewerClues(puzzle.givens);
        return accept(puzzle);
    }

private:
    [[nodiscard]] bool isClassic() const { return m_request.kind == PuzzleKind(); }

    /// Above Easy, a puzzle is first dug to the end, since few with spare givens are hard.
    [[nodiscard]] int diggingFloor()
    {
        if (m_request.isHandsome && m_level && m_level <= Level::Hard) {
            // A symmetric pair that stays leaves one given more than the floor.
            const auto [fewest, most] = handsomeClues(*m_level);
            return fewest + m_random.below(most - fewest);
        }
        if (m_level > Level::Easy)
            return 0;
        return m_request.clues.value_or(m_level ? easyClues : 0);
    }

    [[nodiscard]] GeneratedPuzzle freshPuzzle()
    {
        const Grid solution = randomSolvedGrid(m_random);
        return {dig(solution, solution, m_request.symmetry, diggingFloor(), m_random), solution};
    }

    [[nodiscard]] bool isTimeForAnExample()
    {
        return m_request.technique && m_level > Level::Easy && m_request.symmetry == Symmetry::None
               && m_progress.puzzlesTried >= triesBeforeExamples && m_random.below(2) == 0;
    }

    /// A puzzle one swap from one that needs a technique often needs it too.
    [[nodiscard]] GeneratedPuzzle variationOfAnExample()
    {
        const Grid example = m_random.pick(examplesOf(*m_request.technique)).givens;
        ClueSwapper swapper(Shuffle(m_random)(example), Symmetry::None, m_random, m_stop);
        if (!swapper.findNeighbor())
            return freshPuzzle();
        return {swapper.puzzle(), solve(swapper.puzzle()).solution};
    }

    [[nodiscard]] std::optional<GeneratedPuzzle> withFewerClues(const Grid& givens)
    {
        ClueSwapper swapper(givens, m_request.symmetry, m_random, m_stop);
        while (swapper.clues() > *m_request.clues) {
            reportMiss(swapper.puzzle());
            if (!swapper.descendToward(*m_request.clues))
                return std::nullopt;
        }
        for (int left = neighborsToTry; left > 0; --left) {
            if (auto puzzle = accept({swapper.puzzle(), solve(swapper.puzzle()).solution}))
                return puzzle;
            if (!swapper.findAnother())
                break;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<GeneratedPuzzle> accept(GeneratedPuzzle puzzle)
    {
        const Grid givens = puzzle.givens;
        if (hasTheRightLooks(givens) && hasTheRightLogic(givens) && addMissingClues(puzzle))
            return puzzle;
        reportMiss(givens);
        return std::nullopt;
    }

    /// Adds only givens that leave the level and technique as they are.
    [[nodiscard]] bool addMissingClues(GeneratedPuzzle& puzzle)
    {
        if (!m_request.clues)
            return true;
        const Symmetry symmetry = m_request.symmetry;
        int missing = *m_request.clues - puzzle.givens.filledCells().size();
        for (const Orbit orbit :
             shuffledOrbits(puzzle.givens.blankCells(), symmetry, m_request.kind.side, m_random)) {
            const bool spoilsParity =
                symmetry != Symmetry::None && orbit.isSingle() && missing % 2 == 0;
            if (orbit.size() > missing || spoilsParity || m_stop.stop_requested())
                continue;
            const Grid fuller = without(puzzle.solution, puzzle.givens.blankCells() - orbit);
            if (hasTheRightLogic(fuller)) {
                puzzle.givens = fuller;
                missing -= orbit.size();
            }
        }
        return missing == 0;
    }

    [[nodiscard]] bool hasTheRightLooks(const Grid& givens) const
    {
        return !m_request.isHandsome || isHandsome(givens, m_level);
    }

    [[nodiscard]] bool hasTheRightLogic(const Grid& givens) const
    {
        const std::optional<Level> level = m_request.level;
        const std::optional<Technique> technique = m_request.technique;
        if (!level && technique)
            return firstUseAsHardest(givens, *technique, m_stop).has_value();
        // Hints must be able to finish it, which on other boards is not a matter of course.
        if (!level)
            return isClassic() || levelOf(givens, Level::Master, m_stop);
        return levelOf(givens, *level, m_stop) == level
               && (!technique || firstUse(givens, *technique, m_stop));
    }

    void reportMiss(const Grid& givens)
    {
        ++m_progress.puzzlesTried;
        m_progress.fewestCluesSeen =
            std::min(m_progress.fewestCluesSeen, givens.filledCells().size());
        if (m_listener)
            m_listener(m_progress);
    }

    const PuzzleRequest& m_request;
    std::optional<Level> m_level;
    Random m_random;
    const std::stop_token& m_stop;
    const ProgressListener& m_listener;
    VariantMaker m_variants;
    GenerateProgress m_progress;
};

} // namespace

std::optional<Level> impliedLevel(const PuzzleRequest& request)
{
    return request.level || !request.technique ? request.level : levelOf(*request.technique);
}

std::optional<GenerateError> checkRequest(const PuzzleRequest& request)
{
    using enum GenerateError::Code;
    if (request.level && request.technique && levelOf(*request.technique) > *request.level)
        return GenerateError{TechniqueAboveLevel};
    const std::span<const Level> levels = levelsOf(request.kind);
    if (levels.empty())
        return refusalOf(request.kind);
    if (request.technique && !techniquesFor(request.kind).contains(*request.technique))
        return GenerateError{TechniqueOfOtherKind};
    if (request.technique && !request.level) {
        if (const std::optional<Rule> rule = ruleAbove(*request.technique, request.kind))
            return GenerateError{.code = TechniqueBelowRule, .rule = *rule};
    }
    if (impliedLevel(request) > levels.back())
        return GenerateError{LevelOutOfReach};
    if (request.clues && *request.clues < leastClues(request.kind))
        return GenerateError{TooFewClues, leastClues(request.kind)};
    if (request.clues > mostClues(request))
        return GenerateError{TooManyClues, mostClues(request)};
    const bool pairsEveryCell =
        request.kind.side % 2 == 0
        && (request.symmetry == Symmetry::Rotational || request.symmetry == Symmetry::Mirror);
    if (pairsEveryCell && request.clues.value_or(0) % 2 != 0)
        return GenerateError{OddClues};
    return std::nullopt;
}

std::string inEnglish(const GenerateError& error)
{
    const std::string limit = std::to_string(error.clueLimit);
    const std::string rule(idOf(error.rule));
    switch (error.code) {
    case GenerateError::Code::TooFewClues:
        return "A puzzle with one solution and fewer than " + limit + " clues is impossible.";
    case GenerateError::Code::TooManyClues:
        return "Such a puzzle has at most " + limit + " clues.";
    case GenerateError::Code::TechniqueAboveLevel:
        return "The technique belongs to a higher level than the one asked for.";
    case GenerateError::Code::UnsupportedKind:
        return "The size must be 4, 6, 9, 12 or 16, and 9 for a windoku.";
    case GenerateError::Code::UnsupportedRule:
        return "Puzzles with the rule " + rule + " can be played, but not generated.";
    case GenerateError::Code::UnsupportedSize:
        return "With the rule " + rule + ", the size must be 6 or 9.";
    case GenerateError::Code::UnsupportedMix:
        return "A mix has at most three rules, and only one of jigsaw, diagonal, windoku and "
               "anti-knight. At size 6 it has two rules, and neither is diagonal or anti-knight.";
    case GenerateError::Code::TechniqueBelowRule:
        return "The rule " + rule + " needs a harder technique than that. Ask for a level too.";
    case GenerateError::Code::LevelOutOfReach:
        return "Puzzles of this size and these rules do not get that hard.";
    case GenerateError::Code::TechniqueOfOtherKind:
        return "The technique does not occur under these rules.";
    case GenerateError::Code::OddClues:
        return "With this symmetry and size, the number of clues must be even.";
    case GenerateError::Code::Stopped:
        break;
    }
    return "The search was stopped.";
}

Result<GeneratedPuzzle, GenerateError> generatePuzzle(const PuzzleRequest& request, Seed seed,
                                                      std::uint64_t number, std::stop_token stop,
                                                      const ProgressListener& listener)
{
    if (const auto error = checkRequest(request))
        return *error;
    if (isAnyMix(request.kind)) {
        PuzzleRequest mixed = request;
        // They take turns, so that none comes again before all have come.
        const std::span<const PuzzleKind> mixtures = dealtMixtures(request.kind.side);
        std::vector turns(mixtures.begin(), mixtures.end());
        Random(seed, std::numeric_limits<std::uint64_t>::max()).shuffle(turns);
        mixed.kind = turns[number % turns.size()];
        return generatePuzzle(mixed, seed, number, std::move(stop), listener);
    }
    PuzzleSearch search(request, Random(seed, number), stop, listener);
    while (!stop.stop_requested()) {
        const auto puzzle = search.attempt();
        // A stop may have changed the course of the attempt, and with it the seed's puzzle.
        if (puzzle && !stop.stop_requested())
            return *puzzle;
    }
    return GenerateError{GenerateError::Code::Stopped};
}

} // namespace ninefold
