#include "appraisal.h"

#include "generator/clutter.h"
#include "generator/practice.h"
#include "logic/grading.h"
#include "nesting.h"

#include <algorithm>

namespace ninefold::examples {
namespace {

const SearchOptions proper{.uniquenessProven = true};

/// In too few open cells or lines, a subset or fish is only the other side of a smaller one.
bool mirrorsAnEasierStep(const CandidateBoard& board, const Step& step)
{
    if (const auto* subset = std::get_if<SubsetPattern>(&step.pattern)) {
        const int rest = (board.blankCells() & Layout::classic()->cellsOf(subset->house)).size()
                         - subset->cells.size();
        const bool isHidden = board.candidates(subset->cells) != subset->digits;
        return rest < subset->cells.size() + (isHidden ? 1 : 0);
    }
    const auto* fish = std::get_if<FishPattern>(&step.pattern);
    return fish && fish->fins.empty()
           && board.housesLacking(fish->digit).size() / 3 < 2 * fish->base.size();
}

/// How many techniques from `easiest` on come before the wanted one, counting up to `limit`.
int obstaclesOn(const CandidateBoard& board, Technique easiest, Technique wanted, int limit)
{
    const auto step = firstStep(board, wanted, proper);
    if (!step || mirrorsAnEasierStep(board, *step))
        return limit;
    int obstacles = 1;
    for (const Technique technique : allTechniques) {
        if (technique > easiest && technique < wanted && obstacles < limit
            && firstStep(board, technique, proper))
            ++obstacles;
    }
    return obstacles;
}

std::optional<Step> nextStepUpTo(Technique ceiling, CandidateBoard& board)
{
    const Level level = levelOf(ceiling);
    if (level > Level::Easy)
        advance(board, level > Level::Medium ? Level::Medium : Level::Easy);
    return nextStep(board,
                    {.uniquenessProven = true,
                     .techniques = TechniqueSet::upTo(std::max(ceiling, Technique::HiddenSingle))});
}

} // namespace

Appraisal appraise(const Grid& puzzle, Technique technique)
{
    Appraisal result{{}, {puzzle}};
    Cost& cost = result.cost;
    const bool isNested = technique == Technique::NestedForcingChain;
    if (const int obstacles = isNested ? obstaclesToNesting(puzzle) : 0; obstacles > 0) {
        cost.obstacles = obstacles;
        return result;
    }

    CandidateBoard board(puzzle);
    while (const auto step = nextStepUpTo(technique, board)) {
        if (cost.obstacles > 0 && step->technique == technique) {
            result = {{0, false, clutterOf(board, *step)}, positionOf(board)};
            if (isNested)
                return result;
        } else if (cost.obstacles > 1 && levelOf(step->technique) == levelOf(technique)) {
            cost.obstacles = obstaclesOn(board, step->technique, technique, cost.obstacles);
        }
        board.apply(*step);
    }
    if (cost.obstacles == 0 && !board.isFull())
        cost = {0, true, 0};
    return result;
}

} // namespace ninefold::examples
