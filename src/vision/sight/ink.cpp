#include "vision/sight/ink.h"

#include "vision/statistics.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace ninefold::vision {
namespace {

/// The median of the pixels that a mask picks.
cv::Vec3f medianOf(const cv::Mat3f& box, const cv::Mat1b& mask)
{
    std::vector<cv::Point> places;
    cv::findNonZero(mask, places);
    cv::Vec3f color;
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<float> values(places.size());
        std::ranges::transform(places, values.begin(),
                               [&](cv::Point place) { return box(place)[channel]; });
        color[channel] = median(values);
    }
    return color;
}

struct Ink {
    cv::Vec3f color;
    /// For each pixel, from 0 for paper to 1 for ink.
    cv::Mat1f coverage;
};

Ink inkOn(const cv::Vec3f& paper, const cv::Mat3f& box)
{
    const cv::Mat3f steps(box - cv::Scalar(paper));
    // Colored fringes and noise cancel out in the sum, which the deepest pixels dominate.
    cv::Vec3f sum;
    for (const cv::Vec3f& step : steps)
        sum += step * step.dot(step);
    const cv::Vec3f hue = cv::normalize(sum);
    cv::Mat1f depth;
    cv::transform(steps, depth, hue.t());
    const float deepest = std::max(1.F, quantile({depth[0], depth[0] + depth.total()}, 0.96F));
    // The faintest tenth is noise.
    const cv::Mat scaled = (depth / deepest - 0.1) / 0.9;
    return {paper + deepest * hue, cv::Mat1f(cv::min(cv::max(scaled, 0), 1))};
}

/// Twice the area over the outline is the width of any stroke, whichever digit it draws.
float strokeWidthOf(const cv::Mat1f& coverage)
{
    cv::Mat across;
    cv::Mat down;
    cv::Sobel(coverage, across, CV_32F, 1, 0, 3, 1. / 8);
    cv::Sobel(coverage, down, CV_32F, 0, 1, 3, 1. / 8);
    cv::Mat outline;
    cv::magnitude(across, down, outline);
    return static_cast<float>((2 * cv::sum(coverage)[0] + 1) / (cv::sum(outline)[0] + 1));
}

Rgb colorOf(const cv::Vec3f& color)
{
    return {color[0], color[1], color[2]};
}

} // namespace

void measureInk(CellSighting& cell, const cv::Mat& color, cv::Point2f center, float pitch)
{
    const bool hasDigit = cell.showsDigit();
    const float height = pitch * (hasDigit ? std::clamp(cell.height, 0.15F, 0.7F) : 0.45F);
    if (hasDigit)
        center += cv::Point2f(cell.offset.x, cell.offset.y) * pitch;
    cv::Mat3f box;
    cv::getRectSubPix(color, {cvRound(0.95F * height) + 2, cvRound(1.15F * height) + 2}, center,
                      box, CV_32F);
    cv::Mat1b rim(box.size(), 1);
    rim({1, 1, box.cols - 2, box.rows - 2}) = 0;
    cv::Vec3f paper = medianOf(box, rim);
    if (hasDigit) {
        // A ring around the digit may have colored the rim.
        paper = medianOf(box, cv::Mat1b(inkOn(paper, box).coverage < 0.15));
        const Ink ink = inkOn(paper, box);
        cell.ink = colorOf(ink.color);
        cell.strokeWidth = strokeWidthOf(ink.coverage) / pitch;
    }
    cell.paper = colorOf(paper);
}

} // namespace ninefold::vision
