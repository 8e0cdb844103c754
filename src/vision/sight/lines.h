#pragma once

#include "vision/sighting.h"

#include <opencv2/core/mat.hpp>

namespace ninefold::vision {

/// Fills in the weights of the walls, and the lines along the diagonals. The gray grid comes as
/// `Mesh::picture` gives it.
void measureLines(GridSighting& grid, const cv::Mat& gray);

} // namespace ninefold::vision
