#pragma once

#include "vision/sighting.h"

#include <opencv2/core/mat.hpp>

/// What is in the cells of a grid, which comes as `Mesh::picture` gives it.
namespace ninefold::vision {

/// One look at each cell of a gray grid, which is enough to compare grids.
[[nodiscard]] CellSightings glanceAtCells(const cv::Mat& gray);

/// The clockwise quarter turns that set the digits upright, given a glance at them as they are.
[[nodiscard]] int turnsToUpright(const cv::Mat& gray, const CellSightings& glance);

/// Several looks at each cell of a grid in color, and the measure of its ink.
[[nodiscard]] CellSightings studyCells(const cv::Mat& color, const cv::Mat& gray);

} // namespace ninefold::vision
