#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

// All of it is inline, since the module in `sight/` is not linked with this layer.
namespace ninefold::vision {

/// Red, green and blue, from 0 to 255.
using Rgb = std::array<float, 3>;

[[nodiscard]] inline float distance(const Rgb& first, const Rgb& second)
{
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]);
}

/// 0 for a gray.
[[nodiscard]] inline float colorfulness(const Rgb& color)
{
    return std::ranges::max(color) - std::ranges::min(color);
}

/// From the paper's color to the ink's.
struct Contrast {
    Contrast(const Rgb& ink, const Rgb& paper)
        : step{ink[0] - paper[0], ink[1] - paper[1], ink[2] - paper[2]},
          strength(std::max(1.F, distance(ink, paper)))
    {
    }

    [[nodiscard]] float degreesTo(const Contrast& other) const
    {
        const float cosine = std::inner_product(step.begin(), step.end(), other.step.begin(), 0.F)
                             / (strength * other.strength);
        return std::acos(std::clamp(cosine, -1.F, 1.F)) * 180 / std::numbers::pi_v<float>;
    }

    Rgb step;
    float strength;
};

} // namespace ninefold::vision
