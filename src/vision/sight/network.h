#pragma once

#include "vision/sighting.h"

#include <opencv2/core/mat.hpp>

/// The networks that tests/vision/training trains. Each takes a square of pixels.
namespace ninefold::vision {

inline constexpr int cellInputSide = 32;
inline constexpr int cageInputSide = 40;

/// Tells the odds, the height and the offset, with lengths as fractions of the input.
[[nodiscard]] CellSighting classifyCell(const cv::Mat1f& pixels);
[[nodiscard]] SumOdds classifySum(const cv::Mat1f& pixels);
/// Tells the outlines of a wall that runs across the input.
[[nodiscard]] WallSighting classifyWall(const cv::Mat1f& pixels);

} // namespace ninefold::vision
