#include "logic/steps.h"

#include "logic/catalog.h"

#include <algorithm>
#include <set>

namespace ninefold {

namespace {

using finders::Goal;

void run(const CandidateBoard& board, Technique technique, Goal goal, const SearchOptions& options,
         const StepVisitor& visitor)
{
    if (needsUniqueness(technique) && !options.uniquenessProven)
        return;
    const finders::CatalogEntry& entry = finders::entryOf(technique);
    finders::Search search(board, technique, entry.limits, goal, options, visitor);
    if (search.isOver())
        return;
    entry.find(search);
    search.finish();
}

} // namespace

std::optional<Step> nextStep(const CandidateBoard& board, const SearchOptions& options)
{
    if (board.isFull() || board.isBroken())
        return std::nullopt;
    for (const Technique technique : allTechniques) {
        if (levelOf(technique) > options.highestLevel)
            break;
        if (auto step = firstStep(board, technique, options))
            return step;
    }
    return std::nullopt;
}

std::optional<Step> firstStep(const CandidateBoard& board, Technique technique,
                              const SearchOptions& options)
{
    std::optional<Step> first;
    run(board, technique, Goal::Simplest, options, [&first](Step&& step) {
        first = std::move(step);
        return Visit::Stop;
    });
    return first;
}

std::vector<Step> allSteps(const CandidateBoard& board, Technique technique,
                           const SearchOptions& options)
{
    std::vector<Step> steps;
    std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> results;
    run(board, technique, Goal::Every, options, [&](Step&& step) {
        if (results.emplace(step.placements, step.eliminations).second)
            steps.push_back(std::move(step));
        return Visit::Continue;
    });
    return steps;
}

void visitSteps(const CandidateBoard& board, Technique technique, const StepVisitor& visitor,
                const SearchOptions& options)
{
    run(board, technique, Goal::Every, options, visitor);
}

std::optional<Technique> SolvePath::hardestTechnique() const
{
    if (steps.empty())
        return std::nullopt;
    return std::ranges::max_element(steps, {}, &Step::technique)->technique;
}

SolvePath solvePath(CandidateBoard board, const SearchOptions& options)
{
    SolvePath path;
    while (auto step = nextStep(board, options)) {
        board.apply(*step);
        path.steps.push_back(std::move(*step));
    }
    if (board.isBroken())
        path.end = SolvePath::End::Broken;
    else if (board.isFull())
        path.end = SolvePath::End::Solved;
    else if (options.stop.stop_requested())
        path.end = SolvePath::End::Cancelled;
    return path;
}

} // namespace ninefold
