#include "core/digit_sums.h"

#include <algorithm>
#include <array>
#include <vector>

namespace ninefold {
namespace {

constexpr DigitSet everyDigit = DigitSet::lowest(largestSide);
constexpr int largestSum = sumOf(everyDigit);

using SetsByCountAndSum =
    std::array<std::array<std::vector<DigitSet>, largestSum + 1>, largestSide + 1>;

const SetsByCountAndSum& allSets()
{
    // Never freed, so that a thread may still use it while the program exits.
    static const auto* const table = [] {
        auto* sets = new SetsByCountAndSum;
        for (unsigned bits = everyDigit.bits() + 1; bits-- > 0;) {
            const DigitSet digits = DigitSet::fromBits(bits);
            (*sets)[digits.size()][sumOf(digits)].push_back(digits);
        }
        return sets;
    }();
    return *table;
}

} // namespace

std::span<const DigitSet> digitSetsWith(int count, int sum, int side)
{
    if (count > side || sum < 0 || sum > largestSum)
        return {};
    const std::vector<DigitSet>& sets = allSets()[count][sum];
    const auto isTooHigh = [side](DigitSet set) {
        return !DigitSet::lowest(side).containsAll(set);
    };
    return {std::ranges::partition_point(sets, isTooHigh), sets.end()};
}

} // namespace ninefold
