#include "vision/sight/cage_reader.h"

#include "vision/sight/mesh.h"
#include "vision/sight/network.h"
#include "vision/statistics.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

const cv::Size inputSize(cageInputSide, cageInputSide);

/// Where in its cell a sum stands.
struct Corner {
    bool isRight = false;
    bool isBottom = false;
};

/// Nearly all programs and papers use the first.
constexpr std::array<Corner, 4> sumCorners{{{}, {true, true}, {true, false}, {false, true}}};

/// Paper becomes 0 and ink positive. Faint marks are raised, to be seen beside a heavy line.
cv::Mat1f normalized(cv::Mat1f pixels)
{
    cv::Scalar mean;
    cv::Scalar spread;
    cv::meanStdDev(pixels, mean, spread);
    const float paper = median({pixels.begin(), pixels.end()});
    const auto scale = static_cast<float>(std::copysign(spread[0] + 2, mean[0] - paper));
    for (float& pixel : pixels) {
        const float step = (pixel - paper) / scale;
        pixel = 2 * step / (1 + std::abs(step));
    }
    return pixels;
}

SumOdds lookAtSum(const cv::Mat& gray, int cell, Corner corner, float side = 0.68F)
{
    // A sum may touch the line, and the line may be a little off.
    constexpr float overhang = 0.08F;
    const auto startOf = [side](int line, bool isFar) {
        return static_cast<float>(line) + (isFar ? 1 + overhang - side : -overhang);
    };
    const cv::Rect2f window(startOf(cell % gridSide, corner.isRight),
                            startOf(cell / gridSide, corner.isBottom), side, side);
    return classifySum(normalized(partOf(gray, window, inputSize)));
}

WallSighting lookAtWall(const cv::Mat& gray, int cell, Side side)
{
    if (!hasWall(cell, side))
        return {};
    return classifyWall(normalized(wallOf(gray, cell, side, {1, 0.6F}, inputSize)));
}

bool isOutlined(const WallSighting& wall)
{
    return std::max(wall.outlineBefore, wall.outlineAfter) > 0.8F;
}

/// About how many cells clearly show a sum in that corner.
float sumsAt(const cv::Mat& gray, Corner corner, int step)
{
    float count = 0;
    for (int cell = 0; cell < gridCells; cell += step) {
        const SumOdds odds = lookAtSum(gray, cell, corner);
        const auto* best = std::max_element(odds.begin() + 1, odds.end());
        // A single figure may as well be a note, or stand on its head.
        count += std::pow(*best, 8.F) * (best - odds.begin() < 10 ? 0.5F : 1);
    }
    return count * static_cast<float>(step);
}

/// No grid's notes and other marks pass for so many sums.
constexpr float manySums = 12;

Corner cornerOfSums(const cv::Mat& gray)
{
    std::array<float, sumCorners.size()> counts{};
    for (std::size_t index = 0; index < sumCorners.size() && counts[0] < manySums; ++index)
        counts[index] = sumsAt(gray, sumCorners[index], 2);
    return sumCorners[std::ranges::max_element(counts) - counts.begin()];
}

/// Cages that have no outlines cover the grid, so a sample of the cells shows their sums.
bool showsBareSums(const cv::Mat& gray)
{
    return sumsAt(gray, sumCorners[0], 4) > 3 || sumsAt(gray, sumCorners[1], 4) > 6;
}

} // namespace

std::optional<SumGlance> glanceAtSums(const cv::Mat& gray)
{
    int outlined = 0;
    for (int cell = 0; cell < gridCells; cell += 5) {
        for (const Side side : {Side::Right, Side::Below})
            outlined += isOutlined(lookAtWall(gray, cell, side)) ? 1 : 0;
    }
    if (outlined < 3 && !showsBareSums(gray))
        return std::nullopt;

    float most = sumsAt(gray, sumCorners[0], 2);
    int bestTurns = 0;
    for (int index = 1; index < 4 && most < manySums; ++index) {
        // What stands in another corner is upright there, or in the top left of a turned page.
        constexpr std::array<int, 4> turnsToTopLeft{0, 2, 3, 1};
        const float upright = sumsAt(gray, sumCorners[index], 2);
        const float whenTurned = sumsAt(turned(gray, turnsToTopLeft[index]), sumCorners[0], 2);
        if (std::max(upright, whenTurned) > most)
            bestTurns = whenTurned > upright ? turnsToTopLeft[index] : 0;
        most = std::max({most, upright, whenTurned});
    }
    return SumGlance{bestTurns, cvRound(most)};
}

Surroundings studyCages(const cv::Mat& gray)
{
    Surroundings seen;
    int outlined = 0;
    for (int cell = 0; cell < gridCells; ++cell) {
        seen[cell].right = lookAtWall(gray, cell, Side::Right);
        seen[cell].below = lookAtWall(gray, cell, Side::Below);
        outlined += (isOutlined(seen[cell].right) ? 1 : 0) + (isOutlined(seen[cell].below) ? 1 : 0);
    }
    if (outlined < 6 && !showsBareSums(gray))
        return seen;
    const Corner corner = cornerOfSums(gray);
    for (int cell = 0; cell < gridCells; ++cell) {
        SumOdds& odds = seen[cell].sum;
        odds = lookAtSum(gray, cell, corner);
        if (odds[0] < 0.99F) {
            std::ranges::transform(odds, lookAtSum(gray, cell, corner, 0.75F), odds.begin(),
                                   [](float first, float second) { return (first + second) / 2; });
        }
    }
    return seen;
}

} // namespace ninefold::vision
