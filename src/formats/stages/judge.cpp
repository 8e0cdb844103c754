#include "formats/stages/judge.h"

#include "formats/stages/stages.h"
#include "formats/strict/boards.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

bool namesOnlyRulesOf(const QString& text, const PuzzleKind& kind)
{
    const std::optional<PuzzleKind> named = rulesNamedIn(text);
    return named && std::ranges::all_of(allRules, [&](Rule rule) {
               return !named->has(rule) || kind.has(rule);
           });
}

/// Nothing if it takes too long. The puzzle keeps a solution that is its only one.
std::optional<Verdict> prove(Puzzle& puzzle, const std::stop_token& stop)
{
    if (puzzle.provenSolution())
        return Verdict::Unique;
    const std::optional<Outcome> outcome =
        solveWithin(puzzle.givens(), guessesToSolve(puzzle.givens()), stop);
    if (outcome && outcome->verdict == Verdict::Unique)
        puzzle.setProvenSolution(outcome->solution);
    return outcome ? std::optional(outcome->verdict) : std::nullopt;
}

/// Programs mean different things by one word, so only a single solution shows that it was ours.
bool adoptStatedRules(Find& find, const std::stop_token& stop)
{
    const std::optional<PuzzleKind> named = rulesNamedIn(find.beside.rule);
    if (!named || find.isFull())
        return false;
    const PositionResult position = withRules(find.puzzle.position(), *named);
    if (!position)
        return false;
    find.change(position);
    return prove(find.puzzle, stop) == Verdict::Unique;
}

std::optional<ReadError> refusalOf(Find& find, const PuzzleKind& asked, const std::stop_token& stop)
{
    const Layout& layout = find.givens().layout();
    const Surroundings& beside = find.beside;
    if (!find.isAnnounced && awaitsRegions(layout))
        return ReadError{
            .code = Code::BadLayout,
            .layoutError = {.code = LayoutError::Code::NoBoxes, .number = layout.side()}};
    if (!beside.rule.isEmpty() && !namesOnlyRulesOf(beside.rule, layout.kind())
        && !adoptStatedRules(find, stop))
        return ReadError{.code = Code::UnreadRule, .detail = beside.rule};
    // Text that names the rule which the user asked for is accounted for.
    if (beside.unused.isEmpty()
        || (beside.namesRule && beside.numbers < manyNumbers
            && namesOnlyRulesOf(beside.unused, asked)))
        return find.leftOut && prove(find.puzzle, stop) != Verdict::Unique ? find.leftOut
                                                                           : std::nullopt;
    // A full grid has one solution too, but the data beside it may be its puzzle.
    if (find.isFull() && beside.numbers >= manyNumbers)
        return ReadError{.code = Code::OnlySolution, .detail = beside.unused};
    const std::optional<Verdict> verdict = prove(find.puzzle, stop);
    if (!verdict)
        return ReadError{.code = Code::Undecided, .detail = beside.unused};
    if (verdict == Verdict::Unique)
        return std::nullopt;
    if (find.leftOut && verdict == Verdict::Several)
        return find.leftOut;
    return ReadError{.code = Code::UnusedData,
                     .found = verdict == Verdict::None ? 0 : 2,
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
    if (const auto interpret = std::exchange(find.interpret, {}); interpret && !find.fault) {
        interpret(find, {asked, stop});
        return find;
    }
    if (!find.fault && asked.hasRules())
        find.change(withRules(find.puzzle.position(), asked));
    if (std::optional<ReadError> refusal = find.fault ? std::nullopt : refusalOf(find, asked, stop))
        find.fail(*std::move(refusal));
    return find;
}

} // namespace ninefold::formats
