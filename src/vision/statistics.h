#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace ninefold::vision {

/// The value that `share` of the others lie below; 0 if there are none.
[[nodiscard]] inline float quantile(std::vector<float> values, float share)
{
    if (values.empty())
        return 0;
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size()));
    std::ranges::nth_element(values, place);
    return *place;
}

[[nodiscard]] inline float median(std::vector<float> values)
{
    return quantile(std::move(values), 0.5F);
}

/// The logarithm of the odds for against, short of certainty. Such scores add up.
[[nodiscard]] inline float scoreOfOdds(float odds)
{
    const float likely = std::clamp(odds, 0.001F, 0.999F);
    return std::log(likely / (1 - likely));
}

} // namespace ninefold::vision
