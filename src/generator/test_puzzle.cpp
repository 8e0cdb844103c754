#include "generator/test_puzzle.h"

#include "logic/steps.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

/// Those of its easiest path. Empty where they cannot finish it.
std::set<Technique> techniquesTaken(const Grid& puzzle, TechniqueSet allowed,
                                    const std::stop_token& stop)
{
    const SearchOptions options{.uniquenessProven = true, .techniques = allowed, .stop = stop};
    CandidateBoard board(puzzle);
    std::set<Technique> taken;
    while (const auto technique = applyEasiest(board, options))
        taken.insert(*technique);
    return board.isFull() ? taken : std::set<Technique>();
}

} // namespace

std::optional<Grid> testPuzzle(PuzzleKind kind, std::span<const Technique> tested,
                               TechniqueSet known, Seed seed, const std::stop_token& stop)
{
    const Level level = levelOf(tested.back());
    const bool isQuickToMake = !kind.hasRules() && level < Level::Extreme;
    const std::uint64_t tries = isQuickToMake ? 40 : 2;
    TechniqueSet untested = known;
    for (const Technique technique : tested)
        untested = untested - TechniqueSet{technique};

    std::optional<Grid> best;
    std::ptrdiff_t most = 0;
    for (std::uint64_t number = 0; !best || (number < tries && most < std::ssize(tested));
         ++number) {
        const auto made = generatePuzzle(handsomeRequest(level, kind), seed, number, stop);
        if (!made)
            return std::nullopt;
        const std::set<Technique> taken = techniquesTaken(made->givens, known, stop);
        const auto count = std::ranges::count_if(
            tested, [&taken](Technique technique) { return taken.contains(technique); });
        if (count > most && techniquesTaken(made->givens, untested, stop).empty()) {
            best = made->givens;
            most = count;
        }
    }
    return stop.stop_requested() ? std::nullopt : best;
}

} // namespace ninefold
