#include "game/hint/walk.h"

#include "game/course/syllabus.h"
#include "game/game.h"
#include "game/hint/known.h"
#include "game/hint/mistakes.h"
#include "logic/targets.h"
#include "logic/trail.h"
#include "logic/way.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>

namespace ninefold {
namespace {

/// A player who asks about a cell will take some trouble over it: a step or two in an easy spot,
/// and twice the least in a hard one.
Effort tooMuchBeside(Effort least)
{
    return least + least + leastEffortOf(Technique::XWing);
}

Way bestWay(const CandidateBoard& board, const HintOptions& hintOptions, SearchOptions options)
{
    Way way;
    if (hintOptions.taught) {
        options.techniques = *hintOptions.taught;
        way = findWay(board, options);
    }
    if (!endsInDigit(way)) {
        options.techniques = TechniqueSet::all();
        way = findWay(board, options);
    }
    if (!hintOptions.cell || !endsInDigit(way)
        || way.back().placements.front().cell == hintOptions.cell
        || !board.blankCells().contains(*hintOptions.cell))
        return way;
    const Way toCell =
        findWayTo(*hintOptions.cell, tooMuchBeside(effortOf(way, board)), board, options);
    return toCell.empty() ? way : toCell;
}

/// Where the way leaves a cell one of its notes, that is what the player sees, and what the way was
/// good for.
Way endingInLastNote(Way way, const Position& seen, const CandidateBoard& start)
{
    if (way.size() < 2 || !endsInDigit(way)
        || levelOf(std::ranges::max(way, {}, &Step::technique).technique)
               < levelOf(Technique::NakedSingle))
        return way;
    Way other(way.begin(), way.end() - 1);
    CandidateBoard board = start;
    for (const Step& step : other)
        board.apply(step);
    for (const Step& single : allSteps(board, Technique::NakedSingle, {})) {
        const Cell cell = single.placements.front().cell;
        if (seen.marks[cell].notesAreComplete && !start.candidates(cell).isSingle()) {
            other.push_back(single);
            return shortened(other, start).value_or(way);
        }
    }
    return way;
}

std::vector<Waypoint> waypointsOf(const Way& way, Position position, CandidateBoard board)
{
    std::vector<Waypoint> waypoints;
    waypoints.reserve(way.size());
    for (const Step& step : way) {
        waypoints.push_back({position, NextStep{step, board}});
        position = withStep(position, step);
        board.apply(step);
    }
    return waypoints;
}

/// A step on a clue may be told with only some of what it gives.
bool stillHolds(const NextStep& next)
{
    const std::optional<Step> again = retraced(next.step, next.board);
    if (!again || !hasTargets(next.step))
        return again == next.step;
    return std::ranges::includes(again->eliminations, next.step.eliminations);
}

NoStep whyStuck(const Grid& digits, const AnswerKey& key, const std::stop_token& stop)
{
    if (!digits.layout().foggedCells().empty())
        return NoStep::InFog;
    const bool isOpen = !key.isUnique() && solve(digits, stop).verdict == Verdict::Several;
    return isOpen ? NoStep::SeveralSolutions : NoStep::BeyondTechniques;
}

/// Notes that were filled in have done a clue's work and left a single. The clue is still its
/// reason.
std::optional<NextStep> stepBehind(const Way& way, const Position& position,
                                   const HintOptions& hintOptions)
{
    if (way.front().technique != Technique::ClueSingle)
        return std::nullopt;
    const CandidateBoard unnoted(position);
    const SearchOptions options{.techniques = hintOptions.taught.value_or(TechniqueSet::all())
                                              & TechniqueSet::upTo(Level::Easy)};
    for (const Technique technique : allTechniques) {
        for (const Step& step : allSteps(unnoted, technique, options)) {
            if (auto fused = placing(way.front().placements.front(), step, unnoted))
                return NextStep{std::move(*fused), unnoted};
        }
    }
    return std::nullopt;
}

std::vector<Waypoint> stepsFrom(const Position& position, const AnswerKey& key,
                                const HintOptions& hintOptions, const std::stop_token& stop)
{
    const Position seen = hintOptions.asSeen(position);
    CandidateBoard board = knownCandidatesOf(seen, stop);
    const auto isKnown = [&](const Step& step) { return notesShow(seen, step); };
    for (;;) {
        const Way way = bestWay(board, hintOptions,
                                {.uniquenessProven = key.provesUnique(position), .stop = stop});
        if (way.empty())
            return {{position, whyStuck(board.digits(), key, stop)}};
        if (std::optional<NextStep> behind = stepBehind(way, position, hintOptions))
            return {{position, std::move(*behind)}};
        if (std::ranges::none_of(way, isKnown))
            return waypointsOf(hintOptions.cell ? way : endingInLastNote(way, seen, board),
                               position, board);
        for (const Step& step : way | std::views::filter(isKnown))
            board.apply(step);
    }
}

} // namespace

HintOptions hintOptionsFor(const Game& game)
{
    HintOptions options{.hasAutoNotes = game.autoNotes == true};
    if (const std::optional<Technique> technique = game.practiced)
        options.taught =
            hasLesson(*technique) ? taughtWith(*technique) : TechniqueSet::upTo(*technique);
    return options;
}

std::optional<Hint> obstacleIn(const Position& position, LazyAnswerKey& lazyKey,
                               const std::stop_token& stop)
{
    const AnswerKey* key = lazyKey.get(stop);
    if (position.layout().isAsDrawn()) {
        const std::optional<Hint> mistake = key ? mistakeIn(position, *key, stop) : std::nullopt;
        return mistake.value_or(position.isSolved() ? NoStep::Solved : NoStep::AsDrawn);
    }
    if (!key)
        return lazyKey.isGivenUp() ? NoStep::TooHardToCheck : NoStep::NoSolution;
    if (std::optional<Hint> mistake = mistakeIn(position, *key, stop))
        return mistake;
    return position.digits().blankCells().empty() ? std::optional(NoStep::Solved) : std::nullopt;
}

std::vector<Waypoint> wayFrom(const Position& position, LazyAnswerKey& lazyKey,
                              const HintOptions& options, const std::stop_token& stop)
{
    std::vector<Waypoint> way;
    if (std::optional<Hint> obstacle = obstacleIn(position, lazyKey, stop))
        way.push_back({position, std::move(*obstacle)});
    else
        way = stepsFrom(position, *lazyKey.ifMade(), options, stop);
    if (stop.stop_requested())
        way.clear();
    return way;
}

std::vector<Waypoint> wayFrom(const Position& position, const std::stop_token& stop)
{
    LazyAnswerKey lazyKey(position.givens);
    return wayFrom(throughFog(position), lazyKey, {}, stop);
}

std::vector<Waypoint> asApplied(std::span<const Waypoint> way)
{
    if (way.size() < 2)
        return {way.begin(), way.end()};
    Way steps;
    for (const Waypoint& waypoint : way)
        steps.push_back(std::get<NextStep>(waypoint.hint).step);

    std::vector<Waypoint> applied;
    Position position = way.front().position;
    CandidateBoard board = std::get<NextStep>(way.front().hint).board;
    while (!steps.empty()) {
        applied.push_back({position, NextStep{steps.front(), board}});
        position = withHint(position, applied.back().hint);
        board.apply(steps.front());
        steps.erase(steps.begin());
        const CandidateBoard noted = narrowedToNotes(board, position);
        if (noted == board || steps.empty())
            continue;
        // Failing that, the notes spoil a later pattern, and the way goes on without them.
        if (std::optional<Way> rest = shortened(steps, noted)) {
            steps = std::move(*rest);
            board = noted;
        }
    }
    return applied;
}

std::optional<Waypoint> afterRemoving(CellSet cells, Digit digit, const Waypoint& waypoint)
{
    const auto* next = std::get_if<NextStep>(&waypoint.hint);
    if (!next || !next->step.placements.empty())
        return std::nullopt;
    const auto isRemoved = [&](Candidate each) {
        return each.digit == digit && cells.contains(each.cell);
    };
    const NextStep made{keepingOnly(next->step, isRemoved), next->board};
    NextStep rest{keepingOnly(next->step, std::not_fn(isRemoved)), next->board};
    rest.board.apply(made.step);
    if (std::ssize(made.step.eliminations) != cells.size()
        || (!rest.step.eliminations.empty() && !stillHolds(rest)))
        return std::nullopt;
    return Waypoint{withHint(waypoint.position, made), rest};
}

std::vector<Waypoint> walkFrom(Position position, LazyAnswerKey& lazyKey,
                               const HintOptions& options, const std::stop_token& stop)
{
    std::vector<Waypoint> walk;
    while (walk.empty() || canApply(walk.back().hint)) {
        std::vector<Waypoint> way = wayFrom(position, lazyKey, options, stop);
        if (way.empty())
            return {};
        const Waypoint& last = way.back();
        const auto* next = std::get_if<NextStep>(&last.hint);
        position = next ? withStep(last.position, next->step) : withHint(last.position, last.hint);
        if (const AnswerKey* key = lazyKey.ifMade())
            position = throughFog(key->givens(), std::move(position));
        std::ranges::move(way, std::back_inserter(walk));
    }
    return walk;
}

std::vector<Waypoint> walkFrom(const Position& position, const std::stop_token& stop)
{
    LazyAnswerKey lazyKey(position.givens);
    return walkFrom(throughFog(position), lazyKey, {}, stop);
}

} // namespace ninefold
