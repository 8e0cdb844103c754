#include "logic/steps.h"

#include "logic/finders/finders.h"
#include "logic/targets.h"

#include <algorithm>
#include <set>

namespace ninefold {

namespace {

using finders::Goal;

/// Runs the techniques in order until one has a step, and returns that one.
std::optional<Technique> runEasiest(const CandidateBoard& board, Goal goal,
                                    const SearchOptions& options, const StepVisitor& visitor)
{
    for (TechniqueSet left = options.techniques & techniquesFor(board.layout()); !left.empty();) {
        const Technique technique = left.easiest();
        left = left - TechniqueSet{technique};
        if (needsUniqueness(technique) && !options.uniquenessProven)
            continue;
        const finders::CatalogEntry& entry = finders::entryOf(technique);
        finders::Search search(board, technique, entry.limits, goal, options, visitor);
        if (search.isOver())
            break;
        entry.find(search);
        search.finish();
        if (search.hasReported())
            return technique;
    }
    return std::nullopt;
}

std::optional<Step> simplestStep(const CandidateBoard& board, const SearchOptions& options)
{
    std::optional<Step> simplest;
    runEasiest(board, Goal::Simplest, options, [&simplest](Step&& step) {
        simplest = std::move(step);
        return Visit::Stop;
    });
    return simplest;
}

SearchOptions narrowed(SearchOptions options, Technique technique)
{
    options.techniques = options.techniques & TechniqueSet{technique};
    return options;
}

bool shareAResult(const Step& one, const Step& other)
{
    if (!one.placements.empty() || !other.placements.empty())
        return one.placements == other.placements;
    return std::ranges::find_first_of(one.eliminations, other.eliminations)
           != one.eliminations.end();
}

} // namespace

std::optional<Step> nextStep(const CandidateBoard& board, const SearchOptions& options)
{
    return board.isFull() || board.isBroken() ? std::nullopt : simplestStep(board, options);
}

std::optional<Step> firstStep(const CandidateBoard& board, Technique technique,
                              const SearchOptions& options)
{
    return simplestStep(board, narrowed(options, technique));
}

std::vector<Step> allSteps(const CandidateBoard& board, Technique technique,
                           const SearchOptions& options)
{
    std::vector<Step> steps;
    std::set<std::pair<std::vector<Candidate>, std::vector<Candidate>>> results;
    const auto keepNew = [&](Step&& step) {
        if (results.emplace(step.placements, step.eliminations).second)
            steps.push_back(std::move(step));
        return Visit::Continue;
    };
    visitSteps(board, technique, keepNew, options);
    return steps;
}

void visitSteps(const CandidateBoard& board, Technique technique, const StepVisitor& visitor,
                const SearchOptions& options)
{
    runEasiest(board, Goal::Every, narrowed(options, technique), visitor);
}

std::optional<Step> retraced(const Step& step, const CandidateBoard& board)
{
    if (hasTargets(step) && !step.placements.empty()) {
        const auto again = retraced({step.technique, {}, step.eliminations, step.pattern}, board);
        return again ? placing(step.placements.front(), *again, board) : std::nullopt;
    }
    std::optional<Step> found;
    const StepVisitor keepClosest = [&](Step&& other) {
        const bool isSame = other.pattern == step.pattern && other.placements == step.placements;
        if (isSame || (!found && shareAResult(step, other)))
            found = std::move(other);
        return isSame ? Visit::Stop : Visit::Continue;
    };
    const finders::CatalogEntry& entry = finders::entryOf(step.technique);
    const SearchOptions options;
    finders::Search search(board, step.technique, entry.limits, Goal::Results, options,
                           keepClosest);
    std::visit(
        [&](const auto& pattern) {
            if constexpr (requires { retrace(search, pattern); })
                retrace(search, pattern);
            else
                entry.find(search);
        },
        step.pattern);
    return found;
}

std::optional<Technique> applyEasiest(CandidateBoard& board, const SearchOptions& options)
{
    return runEasiest(CandidateBoard(board), Goal::Results, options, [&board](Step&& step) {
        if (step.placements.empty() || board.has(step.placements.front()))
            board.apply(step);
        return Visit::Continue;
    });
}

} // namespace ninefold
