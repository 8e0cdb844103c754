#include "logic/targets.h"

namespace ninefold {

CellSet* targetsOf(Step& step)
{
    return std::visit(
        [](auto& pattern) -> CellSet* {
            if constexpr (requires { pattern.targets; })
                return &pattern.targets;
            else
                return nullptr;
        },
        step.pattern);
}

bool hasTargets(const Step& step)
{
    return std::visit([](const auto& pattern) { return requires { pattern.targets; }; },
                      step.pattern);
}

std::optional<Step> placing(Candidate placed, const Step& step, const CandidateBoard& board)
{
    if (!hasTargets(step))
        return std::nullopt;
    Step kept = keepingOnly(step, [placed](Candidate each) { return each.cell == placed.cell; });
    DigitSet left = board.candidates(placed.cell);
    for (const Candidate lost : kept.eliminations)
        left.erase(lost.digit);
    if (kept.eliminations.empty() || left != DigitSet{placed.digit})
        return std::nullopt;
    kept.placements = {placed};
    return kept;
}

} // namespace ninefold
