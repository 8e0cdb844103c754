#include "formats/stages/judge.h"

#include "formats/stages/stages.h"
#include "formats/strict/boards.h"
#include "solver/solver.h"

namespace ninefold::formats {
namespace {

PositionResult withRules(const Position& position, const PuzzleKind& asked)
{
    LayoutPlan plan = position.layout().plan();
    for (const Rule rule : allRules) {
        if (!asked.has(rule))
            continue;
        if (needsClues(rule) && !position.layout().kind().has(rule))
            return ReadError{.code = Code::MissingRule, .detail = QLatin1String(idOf(rule).data())};
        plan = plan.with(rule);
    }
    return movedTo(plan, position);
}

bool isShownUnique(const Grid& givens, const std::stop_token& stop)
{
    const std::optional<Outcome> outcome = solveWithin(givens, guessesToSolve(givens), stop);
    return outcome && outcome->verdict == Verdict::Unique;
}

std::optional<ReadError> refusalOf(const Find& find, const PuzzleKind& asked,
                                   const std::stop_token& stop)
{
    const Layout& layout = find.givens().layout();
    const Surroundings& beside = find.beside;
    if (!find.isAnnounced && awaitsRegions(layout))
        return ReadError{
            .code = Code::BadLayout,
            .layoutError = {.code = LayoutError::Code::NoBoxes, .number = layout.side()}};
    if (!beside.rule.isEmpty() && !namesRuleOf(beside.rule, layout.kind()))
        return ReadError{.code = Code::UnreadRule, .detail = beside.rule};
    // Text that names the rule which the user asked for is accounted for.
    if (beside.unused.isEmpty()
        || (beside.namesRule && beside.numbers < manyNumbers && namesRuleOf(beside.unused, asked)))
        return find.leftOut && !isShownUnique(find.givens(), stop) ? find.leftOut : std::nullopt;
    // A full grid has one solution too, but the data beside it may be its puzzle.
    if (find.isFull() && beside.numbers >= manyNumbers)
        return ReadError{.code = Code::OnlySolution, .detail = beside.unused};
    const std::optional<Outcome> outcome =
        solveWithin(find.givens(), guessesToSolve(find.givens()), stop);
    if (!outcome)
        return ReadError{.code = Code::Undecided, .detail = beside.unused};
    if (outcome->verdict == Verdict::Unique)
        return std::nullopt;
    return ReadError{.code = Code::UnusedData,
                     .found = outcome->verdict == Verdict::None ? 0 : 2,
                     .detail = beside.unused,
                     .draft = find.givens()};
}

} // namespace

bool isProper(const Grid& grid)
{
    return countSolutions(grid, 2) == 1;
}

Find judged(Find find, const PuzzleKind& asked, const std::stop_token& stop)
{
    if (!find.fault && asked.hasRules())
        find.change(withRules(find.puzzle.position(), asked));
    if (std::optional<ReadError> refusal = find.fault ? std::nullopt : refusalOf(find, asked, stop))
        find.fail(*std::move(refusal));
    return find;
}

} // namespace ninefold::formats
