#include "vision/sight/lines.h"

#include "vision/sight/mesh.h"
#include "vision/statistics.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

float medianOf(const cv::Mat1f& pixels)
{
    return median({pixels.begin(), pixels.end()});
}

float weightOf(const cv::Mat& gray, int cell, Side side)
{
    constexpr float depth = 0.48F;
    constexpr int rows = 40;
    constexpr int paperRows = 8;
    const cv::Mat1f strip = wallOf(gray, cell, side, {0.7F, depth}, {16, rows});
    const auto [darker, lighter] = std::minmax(
        {medianOf(strip.rowRange(0, paperRows)), medianOf(strip.rowRange(rows - paperRows, rows))});
    // The paper sets the scale, so that neither a shadow nor a strong tint thins a line.
    const auto coverageOf = [darker = darker, lighter = lighter](float shade) {
        return std::max({0.F, (darker - shade) / std::max(darker, 60.F),
                         (shade - lighter) / std::max(255 - lighter, 160.F)});
    };
    std::vector<float> widths(strip.cols);
    for (int row = paperRows; row < rows - paperRows; ++row) {
        for (int column = 0; column < strip.cols; ++column)
            widths[column] += coverageOf(strip(row, column)) * depth / rows;
    }
    // Dashes and digits add ink only here and there.
    return quantile(widths, 0.3F);
}

/// Looks in the corners of the diagonal's cells, where no digit reaches.
bool hasLineAlong(const cv::Mat& gray, bool isRising)
{
    const auto shadeAt = [&](float x, float y) {
        constexpr float side = 0.04F;
        return partOf(gray, {x - side / 2, (isRising ? gridSide - y : y) - side / 2, side, side},
                      {1, 1})(0);
    };
    std::vector<float> contrasts;
    for (int cell = 0; cell < gridSide; ++cell) {
        for (const float inset : {0.18F, 0.23F, 0.77F, 0.82F}) {
            const float along = static_cast<float>(cell) + inset;
            // The two neighboring corners of the cell look the same, but for the line.
            const float mirrored = static_cast<float>(cell) + 1 - inset;
            const float shade = shadeAt(along, along);
            contrasts.push_back(std::min(std::abs(shade - shadeAt(along, mirrored)),
                                         std::abs(shade - shadeAt(mirrored, along))));
        }
    }
    return quantile(contrasts, 0.35F) > 7;
}

} // namespace

void measureLines(GridSighting& grid, const cv::Mat& gray)
{
    for (int cell = 0; cell < gridCells; ++cell) {
        if (hasWall(cell, Side::Right))
            grid.surroundings[cell].right.weight = weightOf(gray, cell, Side::Right);
        if (hasWall(cell, Side::Below))
            grid.surroundings[cell].below.weight = weightOf(gray, cell, Side::Below);
    }
    grid.hasFallingLine = hasLineAlong(gray, false);
    grid.hasRisingLine = hasLineAlong(gray, true);
}

} // namespace ninefold::vision
