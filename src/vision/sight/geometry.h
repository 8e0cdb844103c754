#pragma once

#include <opencv2/core/mat.hpp>

#include <array>
#include <vector>

namespace ninefold::vision {

/// Four corners, clockwise.
using Quad = std::array<cv::Point2f, 4>;

[[nodiscard]] Quad quadOf(const cv::Rect2f& rectangle);
[[nodiscard]] cv::Point2f centerOf(const Quad& quad);
/// That of a square of the same area.
[[nodiscard]] float sideOf(const Quad& quad);
/// How far the corners of one lie from the nearest of the other, at most, in sides.
[[nodiscard]] float distanceBetween(const Quad& first, const Quad& second);
/// Not a rectangle with level sides.
[[nodiscard]] bool isSlanted(const Quad& quad);
[[nodiscard]] bool contains(const Quad& quad, cv::Point2f point);

/// Clockwise, by up to three quarter turns.
[[nodiscard]] cv::Mat turned(const cv::Mat& picture, int quarters);

/// A change of perspective.
class Projection {
public:
    Projection(const Quad& from, const Quad& to);

    [[nodiscard]] cv::Point2f operator()(cv::Point2f point) const;
    [[nodiscard]] Quad operator()(Quad quad) const;

private:
    cv::Matx33f m_matrix;
};

/// A picture at full size, half size and so on, from which parts are taken without aliasing.
class Pyramid {
public:
    explicit Pyramid(const cv::Mat& picture);

    [[nodiscard]] cv::Size size() const { return m_levels.front().size(); }
    /// The whole picture, with no side longer than `side`.
    [[nodiscard]] cv::Mat within(int side) const;
    /// A picture made of blocks of `step` pixels, whose corners come from the points in `knots`.
    [[nodiscard]] cv::Mat sample(const cv::Mat2f& knots, int step) const;

private:
    std::vector<cv::Mat> m_levels;
};

} // namespace ninefold::vision
