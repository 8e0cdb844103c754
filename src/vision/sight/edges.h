#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace ninefold::vision {

/// The straight edges that run down a gray picture; transpose it for those that run across.
/// A faint edge counts as much as a strong one, and a line, a gap and a change of shade alike.
class Edges {
public:
    explicit Edges(const cv::Mat& gray);

    [[nodiscard]] int width() const { return m_sums.cols; }
    /// From 0 to 1: how surely an edge runs down column `x` from `top` to `bottom`.
    [[nodiscard]] float along(int x, int top, int bottom) const;
    /// The same for the wall of a cell that is `pitch` high, allowing for a little error in `x`.
    [[nodiscard]] float wall(float x, float top, float pitch) const;
    /// For each column, the length of its edges.
    [[nodiscard]] std::vector<float> profile() const;

private:
    /// Down each column, the running sum of how squarely the brightness rises to the right.
    cv::Mat1f m_sums;
};

} // namespace ninefold::vision
