#include "core/clues/kinds.h"

#include <algorithm>
#include <cstdlib>
#include <set>

namespace ninefold::clues {
namespace {

bool isInRatio(int first, int second, int ratio)
{
    return first == ratio * second || second == ratio * first;
}

/// 1 and 2 fit a dot of either color, so either one lifts both negative rules.
std::vector<Cells> neighborsWithoutDot(const Reduction& reduction)
{
    return reduction.neighborsWithout({ClueKind::WhiteDot, ClueKind::BlackDot});
}

} // namespace

void reduceWhiteDot(const Clue& clue, Reduction& reduction)
{
    reduction.pairAlong(clue.cells, [&clue](int first, int second) {
        return std::abs(first - second) == clue.value;
    });
}

void reduceBlackDot(const Clue& clue, Reduction& reduction)
{
    reduction.pairAlong(clue.cells, [&clue](int first, int second) {
        return isInRatio(first, second, *clue.value);
    });
}

void reduceNonConsecutive(const Clue& /*clue*/, Reduction& reduction)
{
    for (const Cells& pair : neighborsWithoutDot(reduction))
        reduction.pairAlong(pair,
                            [](int first, int second) { return std::abs(first - second) != 1; });
}

void reduceNegativeRatio(const Clue& /*clue*/, Reduction& reduction)
{
    std::set<int> ratios;
    for (const Clue& dot : reduction.plan().clues) {
        if (dot.kind == ClueKind::BlackDot)
            ratios.insert(*dot.value);
    }
    if (ratios.empty())
        ratios.insert(usualValueOf(ClueKind::BlackDot, reduction.side()).value());
    for (const Cells& pair : neighborsWithoutDot(reduction))
        reduction.pairAlong(pair, [&ratios](int first, int second) {
            return std::ranges::none_of(ratios,
                                        [=](int ratio) { return isInRatio(first, second, ratio); });
        });
}

} // namespace ninefold::clues
