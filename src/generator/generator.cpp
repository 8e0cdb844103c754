#include "generator/generator.h"

#include "core/shuffle.h"
#include "generator/assessment.h"
#include "generator/digging.h"
#include "generator/given_swapper.h"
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

constexpr int easyGivens = 36;
/// A technique that this many new puzzles have not needed is sought near the stored examples too.
constexpr std::uint64_t triesBeforeExamples = 1000;
/// Reaching few givens costs far more than going on to another puzzle with as few.
constexpr int neighborsToTry = 100;

/// Makes puzzles until one meets the request.
class PuzzleSearch {
public:
    PuzzleSearch(const PuzzleRequest& request, Random random, const std::stop_token& stop,
                 const MissListener& listener)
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
            return withFewerGivens(puzzle.givens);
        return accept(puzzle);
    }

private:
    [[nodiscard]] bool isClassic() const { return m_request.kind == PuzzleKind(); }

    /// Above Easy, a puzzle is first dug to the end, since few with spare givens are hard.
    [[nodiscard]] int diggingFloor()
    {
        if (m_request.isHandsome && m_level && m_level <= Level::Hard) {
            // A symmetric pair that stays leaves one given more than the floor.
            const auto [fewest, most] = handsomeGivens(*m_level);
            return fewest + m_random.below(most - fewest);
        }
        if (m_level > Level::Easy)
            return 0;
        return m_request.clues.value_or(m_level ? easyGivens : 0);
    }

    [[nodiscard]] GeneratedPuzzle freshPuzzle()
    {
        const Grid solution = randomSolvedGrid(m_random);
        return {dig(solution, solution, m_request.symmetry, diggingFloor(), m_random), solution};
    }

    [[nodiscard]] bool isTimeForAnExample()
    {
        return m_request.technique && m_level > Level::Easy && m_request.symmetry == Symmetry::None
               && m_misses >= triesBeforeExamples && m_random.below(2) == 0;
    }

    /// A puzzle one swap from one that needs a technique often needs it too.
    [[nodiscard]] GeneratedPuzzle variationOfAnExample()
    {
        const Grid example = m_random.pick(examplesOf(*m_request.technique)).givens;
        GivenSwapper swapper(Shuffle(m_random)(example), Symmetry::None, m_random, m_stop);
        if (!swapper.findNeighbor())
            return freshPuzzle();
        return {swapper.puzzle(), solve(swapper.puzzle()).solution};
    }

    [[nodiscard]] std::optional<GeneratedPuzzle> withFewerGivens(const Grid& givens)
    {
        GivenSwapper swapper(givens, m_request.symmetry, m_random, m_stop);
        while (swapper.givenCount() > *m_request.clues) {
            reportMiss();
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
        if (hasTheRightLooks(puzzle.givens) && hasTheRightLogic(puzzle.givens)
            && addMissingGivens(puzzle))
            return puzzle;
        reportMiss();
        return std::nullopt;
    }

    /// Adds only givens that leave the level and technique as they are.
    [[nodiscard]] bool addMissingGivens(GeneratedPuzzle& puzzle)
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

    void reportMiss()
    {
        ++m_misses;
        if (m_listener)
            m_listener();
    }

    const PuzzleRequest& m_request;
    std::optional<Level> m_level;
    Random m_random;
    const std::stop_token& m_stop;
    const MissListener& m_listener;
    VariantMaker m_variants;
    std::uint64_t m_misses = 0;
};

} // namespace

Result<GeneratedPuzzle, GenerateError> generatePuzzle(const PuzzleRequest& request, Seed seed,
                                                      std::uint64_t number, std::stop_token stop,
                                                      const MissListener& listener)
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
