#pragma once

#include "logic/way.h"

#include <algorithm>
#include <span>
#include <vector>

namespace ninefold::test {

/// How many steps that only remove candidates a solution has.
struct Removals {
    int beforeFirstDigit = 0;
    int longestRun = 0;
    int inAll = 0;

    explicit Removals(std::span<const Step> steps)
    {
        int run = 0;
        bool hasDigit = false;
        for (const Step& step : steps) {
            const bool removes = step.placements.empty();
            hasDigit |= !removes;
            run = removes ? run + 1 : 0;
            beforeFirstDigit += hasDigit ? 0 : 1;
            longestRun = std::max(longestRun, run);
            inAll += removes ? 1 : 0;
        }
    }
};

inline int medianOf(std::span<const Removals> solutions, int Removals::* count)
{
    std::vector<int> counts;
    for (const Removals& solution : solutions)
        counts.push_back(solution.*count);
    std::ranges::sort(counts);
    return counts.at(counts.size() / 2);
}

} // namespace ninefold::test
