#pragma once

#include <algorithm>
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

} // namespace ninefold::vision
