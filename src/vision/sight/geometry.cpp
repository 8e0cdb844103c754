#include "vision/sight/geometry.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace ninefold::vision {

Quad quadOf(const cv::Rect2f& rectangle)
{
    const cv::Point2f end = rectangle.br();
    return {rectangle.tl(), {end.x, rectangle.y}, end, {rectangle.x, end.y}};
}

cv::Point2f centerOf(const Quad& quad)
{
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

float sideOf(const Quad& quad)
{
    return static_cast<float>(std::sqrt(cv::contourArea(quad)));
}

float distanceBetween(const Quad& first, const Quad& second)
{
    double farthest = 0;
    for (const cv::Point2f& corner : first) {
        double nearest = HUGE_VAL;
        for (const cv::Point2f& other : second)
            nearest = std::min(nearest, cv::norm(corner - other));
        farthest = std::max(farthest, nearest);
    }
    return static_cast<float>(farthest) / sideOf(first);
}

bool isSlanted(const Quad& quad)
{
    return distanceBetween(quad, quadOf(cv::boundingRect(quad))) > 0.012F;
}

bool contains(const Quad& quad, cv::Point2f point)
{
    return cv::pointPolygonTest(quad, point, false) > 0;
}

cv::Mat turned(const cv::Mat& picture, int quarters)
{
    constexpr std::array codes{cv::ROTATE_90_CLOCKWISE, cv::ROTATE_180,
                               cv::ROTATE_90_COUNTERCLOCKWISE};
    if (quarters == 0)
        return picture;
    cv::Mat result;
    cv::rotate(picture, result, codes[quarters - 1]);
    return result;
}

Projection::Projection(const Quad& from, const Quad& to)
    : m_matrix(cv::getPerspectiveTransform(from.data(), to.data()))
{
}

cv::Point2f Projection::operator()(cv::Point2f point) const
{
    const cv::Point3f projected = m_matrix * point;
    return {projected.x / projected.z, projected.y / projected.z};
}

Quad Projection::operator()(Quad quad) const
{
    for (cv::Point2f& corner : quad)
        corner = (*this)(corner);
    return quad;
}

Pyramid::Pyramid(const cv::Mat& picture) : m_levels{picture}
{
    constexpr int smallestHalved = 600;
    while (std::min(m_levels.back().cols, m_levels.back().rows) >= smallestHalved) {
        cv::Mat half;
        cv::resize(m_levels.back(), half, {}, 0.5, 0.5, cv::INTER_AREA);
        m_levels.push_back(half);
    }
}

cv::Mat Pyramid::within(int side) const
{
    const auto longest = [](const cv::Mat& level) { return std::max(level.cols, level.rows); };
    const auto level = std::find_if(m_levels.rbegin(), m_levels.rend(),
                                    [&](const cv::Mat& each) { return longest(each) >= side; });
    if (level == m_levels.rend())
        return m_levels.front();
    const double scale = static_cast<double>(side) / longest(*level);
    cv::Mat reduced;
    cv::resize(
        *level, reduced,
        {std::max(1, cvRound(level->cols * scale)), std::max(1, cvRound(level->rows * scale))}, 0,
        0, cv::INTER_AREA);
    return reduced;
}

cv::Mat Pyramid::sample(const cv::Mat2f& knots, int step) const
{
    const cv::Point middle(knots.cols / 2, knots.rows / 2);
    const double stride =
        cv::norm(knots(middle) - knots(middle - cv::Point(1, 1))) / std::sqrt(2) / step;
    std::size_t level = 0;
    while (level + 1 < m_levels.size() && stride >= 1.7 * (1 << level))
        ++level;

    // A point lies between pixels, while `remap` counts from their centers.
    const cv::Mat scaled = knots / (1 << level) - cv::Scalar(0.5, 0.5);
    cv::Mat map;
    cv::resize(scaled, map, knots.size() * step, 0, 0, cv::INTER_LINEAR);
    const cv::Rect betweenKnots({step / 2, step / 2}, (knots.size() - cv::Size(1, 1)) * step);
    cv::Mat sampled;
    cv::remap(m_levels[level], sampled, map(betweenKnots), {}, cv::INTER_LINEAR,
              cv::BORDER_CONSTANT, cv::Scalar::all(128));
    return sampled;
}

} // namespace ninefold::vision
