#pragma once

#include "vision/sighting.h"

#include <opencv2/core/mat.hpp>

/// The outlines and sums of cages in a gray grid, which comes as `Mesh::picture` gives it.
namespace ninefold::vision {

struct SumGlance {
    /// The clockwise quarter turns that set the sums upright.
    int turns = 0;
    /// An estimate.
    int count = 0;
};

/// Nothing where there seem to be no cages.
[[nodiscard]] std::optional<SumGlance> glanceAtSums(const cv::Mat& gray);

/// All but the weights of the walls.
[[nodiscard]] Surroundings studyCages(const cv::Mat& gray);

} // namespace ninefold::vision
