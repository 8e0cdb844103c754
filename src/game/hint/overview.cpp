#include "game/hint/overview.h"

#include "game/answer_key.h"
#include "game/hint/known.h"
#include "logic/effort.h"
#include "logic/steps.h"

#include <algorithm>

namespace ninefold {
namespace {

BitSet<Candidate> ruledOutBy(const NextStep& next)
{
    CandidateBoard after = next.board;
    after.apply(next.step);
    BitSet<Candidate> ruledOut;
    for (const Digit digit : after.layout().digits()) {
        for (const Cell cell : next.board.places(digit) - after.places(digit))
            ruledOut.assign({cell, digit}, after.digits()[cell] != digit);
    }
    return ruledOut;
}

/// A single, or an Easy step on a clue that fills its cell.
bool isPlainDigit(const Hint& hint)
{
    const auto* next = std::get_if<NextStep>(&hint);
    return next
           && (isSingle(next->step.technique)
               || (levelOf(next->step.technique) == Level::Easy && !next->step.placements.empty()));
}

bool foldTogether(const Hint& earlier, const Hint& later)
{
    if (isPlainDigit(earlier))
        return isPlainDigit(later);
    return techniqueOf(earlier) == Technique::CageCombinations
           && techniqueOf(later) == Technique::CageCombinations;
}

} // namespace

std::optional<Technique> techniqueOf(const Hint& hint)
{
    const auto* next = std::get_if<NextStep>(&hint);
    return next ? std::optional(next->step.technique) : std::nullopt;
}

bool isSingle(Technique technique)
{
    using enum Technique;
    constexpr TechniqueSet singles{FullHouse, HiddenSingle, CageLastCell, ClueSingle, NakedSingle};
    return singles.contains(technique);
}

std::optional<std::size_t> hardestOf(std::span<const Waypoint> walk)
{
    const auto hardest = std::ranges::max_element(walk, {}, [](const Waypoint& waypoint) {
        const auto* next = std::get_if<NextStep>(&waypoint.hint);
        return std::pair(techniqueOf(waypoint.hint),
                         next ? effortOf(next->step, next->board) : Effort());
    });
    if (hardest == walk.end() || !techniqueOf(hardest->hint))
        return std::nullopt;
    return static_cast<std::size_t>(hardest - walk.begin());
}

std::optional<Technique> hardestTechniqueOf(std::span<const Waypoint> walk)
{
    const std::optional<std::size_t> hardest = hardestOf(walk);
    return hardest ? techniqueOf(walk[*hardest].hint) : std::nullopt;
}

std::optional<Cell> goalOf(std::span<const Waypoint> way)
{
    const auto* last = std::get_if<NextStep>(&way.back().hint);
    if (!last || last->step.placements.empty())
        return std::nullopt;
    return last->step.placements.front().cell;
}

std::vector<Stretch> stretchesOf(std::span<const Waypoint> walk)
{
    const auto hardest = hardestOf(walk);
    std::vector<Stretch> stretches;
    for (std::size_t index = 0; index < walk.size(); ++index) {
        if (index > 0 && index != hardest && index - 1 != hardest
            && foldTogether(walk[index - 1].hint, walk[index].hint))
            ++stretches.back().count;
        else
            stretches.push_back({index});
    }
    return stretches;
}

void Listed::add(const NextStep& next)
{
    hardest = next.step.technique;
    ruledOut |= ruledOutBy(next);
}

std::vector<Waypoint> stepsAfter(const Listed& listed, const Position& position,
                                 LazyAnswerKey& lazyKey, const HintOptions& options,
                                 const std::stop_token& stop)
{
    if (std::optional<Hint> obstacle = obstacleIn(position, lazyKey, stop))
        return stop.stop_requested() ? std::vector<Waypoint>()
                                     : std::vector{Waypoint{position, *obstacle}};
    const Position seen = options.asSeen(position);
    const CandidateBoard board = knownCandidatesOf(seen, stop);
    const SearchOptions search{.uniquenessProven = lazyKey.ifMade()->provesUnique(position),
                               .stop = stop};
    std::vector<Waypoint> found;
    for (const Technique technique : allTechniques) {
        if (technique <= listed.hardest || technique == Technique::NestedForcingChain
            || !found.empty())
            continue;
        for (Step& step : allSteps(board, technique, search)) {
            NextStep next{std::move(step), board};
            const bool repeats = levelOf(technique) == Level::Extreme
                                 && listed.ruledOut.containsAll(ruledOutBy(next));
            if (!repeats && !notesShow(seen, next.step))
                found.push_back({position, std::move(next)});
        }
    }
    if (found.empty() && !listed.hardest) {
        found = wayFrom(position, lazyKey, options, stop);
        found.resize(std::min<std::size_t>(found.size(), 1));
    }
    if (stop.stop_requested())
        found.clear();
    return found;
}

} // namespace ninefold
