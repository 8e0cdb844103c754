#include "vision/sight/edges.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

/// Noise and texture point all ways, so that their mean stays under the first; lines reach the
/// second.
float sureness(float meanRise)
{
    constexpr float noise = 0.25F;
    constexpr float line = 0.55F;
    return std::clamp((std::abs(meanRise) - noise) / (line - noise), 0.F, 1.F);
}

} // namespace

Edges::Edges(const cv::Mat& gray) : m_sums(gray.rows + 1, gray.cols, 0.F)
{
    // Sobel's answer to a step of one and a half shades of gray.
    constexpr float faintest = 6;
    cv::Mat1s across;
    cv::Mat1s down;
    cv::Sobel(gray, across, CV_16S, 1, 0);
    cv::Sobel(gray, down, CV_16S, 0, 1);
    for (int y = 0; y < gray.rows; ++y) {
        const short* rises = across[y];
        const short* falls = down[y];
        const float* above = m_sums[y];
        float* sums = m_sums[y + 1];
        for (int x = 0, end = gray.cols; x < end; ++x) {
            const float rise = rises[x];
            const float fall = falls[x];
            sums[x] = above[x] + rise / (std::abs(rise) + std::abs(fall) + faintest);
        }
    }
}

float Edges::along(int x, int top, int bottom) const
{
    if (x < 0 || x >= width())
        return 0;
    const auto sumAt = [&](int y) { return m_sums(std::clamp(y, 0, m_sums.rows - 1), x); };
    return sureness((sumAt(bottom) - sumAt(top)) / static_cast<float>(bottom - top));
}

float Edges::wall(float x, float top, float pitch) const
{
    const int start = cvRound(top + 0.12F * pitch);
    const int end = cvRound(top + 0.88F * pitch);
    float best = 0;
    for (int column = cvFloor(x - 0.12F * pitch); column <= cvFloor(x + 0.12F * pitch) && best < 1;
         ++column)
        best = std::max(best, along(column, start, end));
    return best;
}

std::vector<float> Edges::profile() const
{
    constexpr int piece = 20;
    std::vector<float> lengths(width());
    for (int top = 0; top + piece < m_sums.rows; top += piece / 2) {
        for (int x = 0; x < width(); ++x)
            lengths[x] += sureness((m_sums(top + piece, x) - m_sums(top, x)) / piece);
    }
    return lengths;
}

} // namespace ninefold::vision
