#pragma once

#include "vision/sighting.h"

#include <opencv2/core/mat.hpp>

namespace ninefold::vision {

/// Fills in the paper of the cell around `center`, and the ink and stroke width of its digit.
void measureInk(CellSighting& cell, const cv::Mat& color, cv::Point2f center, float pitch);

} // namespace ninefold::vision
