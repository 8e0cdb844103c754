#include "vision/sight/outlines.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <functional>
#include <optional>

namespace ninefold::vision {
namespace {

using Contour = std::vector<cv::Point>;

struct Segment {
    cv::Point2f start;
    cv::Point2f run;

    [[nodiscard]] double length() const { return cv::norm(run); }
};

/// Where the four longest sides of the hull meet, which restores a rounded or cut-off corner.
std::optional<Quad> quadAround(const Contour& contour)
{
    Contour hull;
    cv::convexHull(contour, hull);
    Contour polygon;
    cv::approxPolyDP(hull, polygon, 0.012 * cv::arcLength(hull, true), true);
    if (polygon.size() < 4)
        return std::nullopt;
    if (cv::contourArea(polygon, true) < 0)
        std::ranges::reverse(polygon);

    std::vector<Segment> sides;
    sides.reserve(polygon.size());
    for (std::size_t index = 0; index < polygon.size(); ++index)
        sides.push_back({polygon[index], polygon[(index + 1) % polygon.size()] - polygon[index]});
    while (sides.size() > 4)
        sides.erase(std::ranges::min_element(sides, {}, &Segment::length));

    Quad quad;
    for (std::size_t index = 0; index < 4; ++index) {
        const Segment& before = sides[(index + 3) % 4];
        const Segment& side = sides[index];
        const double turn = before.run.cross(side.run);
        const bool isSquarish =
            turn > 0.7 * before.length() * side.length() && side.length() < 2.2 * before.length();
        if (!isSquarish)
            return std::nullopt;
        quad[index] =
            before.start + before.run * ((side.start - before.start).cross(side.run) / turn);
    }
    std::ranges::rotate(quad, std::ranges::min_element(quad, {}, [](cv::Point2f corner) {
                            return corner.x + corner.y;
                        }));
    return quad;
}

} // namespace

std::vector<Quad> findOutlines(const Pyramid& gray)
{
    constexpr int workingSide = 900;
    constexpr std::size_t mostOutlines = 8;
    const cv::Mat reduced = gray.within(workingSide);
    const float scale = static_cast<float>(gray.size().width) / static_cast<float>(reduced.cols);
    const int smallestSide = std::max(reduced.cols, reduced.rows) / 10;

    cv::Mat smooth;
    cv::GaussianBlur(reduced, smooth, {3, 3}, 0);
    cv::Mat surroundings;
    cv::blur(reduced, surroundings, {31, 31});
    const cv::Mat darker = surroundings - smooth;
    const cv::Mat lighter = smooth - surroundings;

    std::vector<Quad> found;
    for (const cv::Mat& ink :
         std::array<cv::Mat, 4>{darker > 3, darker > 9, darker > 30, lighter > 9}) {
        std::vector<Contour> contours;
        cv::findContours(ink, contours, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
        for (const Contour& contour : contours) {
            const cv::Rect bounds = cv::boundingRect(contour);
            if (std::min(bounds.width, bounds.height) < smallestSide)
                continue;
            if (std::optional<Quad> quad = quadAround(contour)) {
                for (cv::Point2f& corner : *quad)
                    corner = (corner + cv::Point2f(0.5, 0.5)) * scale;
                found.push_back(*quad);
            }
        }
    }

    std::ranges::stable_sort(found, std::greater(), sideOf);
    std::vector<Quad> distinct;
    for (const Quad& quad : found) {
        const auto isLike = [&](const Quad& other) { return distanceBetween(quad, other) < 0.02F; };
        if (distinct.size() < mostOutlines && std::ranges::none_of(distinct, isLike))
            distinct.push_back(quad);
    }
    return distinct;
}

} // namespace ninefold::vision
