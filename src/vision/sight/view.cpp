#include "vision/sight/view.h"

#include "vision/sighting.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace ninefold::vision {
namespace {

/// Evenly spaced lines in one direction.
struct Comb {
    float start = 0;
    float pitch = 0;
    float score = 0;

    [[nodiscard]] float line(int number) const
    {
        return start + pitch * static_cast<float>(number);
    }
};

/// Some programs draw hardly any lines but those between boxes.
float weightOf(int line, int side)
{
    return side == gridSide && line % 3 == 0 ? 2 : 1;
}

/// For each place, how far it stands out of the profile within a cell's width.
std::vector<float> peaksOf(const std::vector<float>& sums, float pitch)
{
    const int size = static_cast<int>(sums.size()) - 1;
    const auto around = [&](int x, int reach) {
        return sums[std::min(size, x + reach + 1)] - sums[std::max(0, x - reach)];
    };
    const int near = cvRound(0.05F * pitch);
    const int close = cvRound(0.13F * pitch);
    const int far = cvRound(0.5F * pitch);
    const float share = static_cast<float>(near + close + 1) / static_cast<float>(far - close);
    std::vector<float> peaks(size);
    for (int x = 0; x < size; ++x) {
        const float peak =
            around(x, near) + around(x, close) - share * (around(x, far) - around(x, close));
        // The root keeps a few long lines from outweighing many short ones.
        peaks[x] = std::sqrt(std::max(0.F, peak));
    }
    return peaks;
}

void addCombs(std::vector<Comb>& combs, const std::vector<float>& peaks, float pitch, int side)
{
    // The outer lines may be missing, or just outside the picture.
    const int first = cvRound(-0.3F * pitch);
    const int last =
        static_cast<int>(peaks.size()) - cvRound((static_cast<float>(side) - 0.3F) * pitch);
    std::vector<float> scores(std::max(0, last - first));
    for (int line = 1; line < side; ++line) {
        const float* shifted = peaks.data() + first + cvRound(pitch * static_cast<float>(line));
        const float weight = weightOf(line, side);
        for (std::size_t index = 0; index < scores.size(); ++index)
            scores[index] += weight * shifted[index];
    }
    const auto stretch = static_cast<std::size_t>(pitch / 2);
    for (std::size_t start = 0; start < scores.size(); start += stretch) {
        const auto best = std::max_element(
            &scores[start], scores.data() + std::min(scores.size(), start + stretch));
        combs.push_back({static_cast<float>(best - scores.data() + first) + 0.5F, pitch, *best});
    }
}

std::vector<Comb> findCombs(const std::vector<float>& profile, int side, std::size_t count)
{
    constexpr float smallestPitch = 13;
    std::vector<float> sums(profile.size() + 1);
    std::partial_sum(profile.begin(), profile.end(), sums.begin() + 1);
    const auto cells = static_cast<float>(side);

    std::vector<Comb> combs;
    for (float pitch = smallestPitch; pitch * (cells - 0.6F) < static_cast<float>(profile.size());
         pitch *= 1 + 0.09F / cells)
        addCombs(combs, peaksOf(sums, pitch), pitch, side);
    std::ranges::stable_sort(combs, std::greater(), &Comb::score);

    std::vector<Comb> distinct;
    for (const Comb& comb : combs) {
        const auto isLike = [&](const Comb& other) {
            return std::max(std::abs(comb.start - other.start),
                            std::abs(comb.line(side) - other.line(side)))
                   < 0.6F * comb.pitch;
        };
        if (comb.score == 0 || distinct.size() == count)
            break;
        if (std::ranges::none_of(distinct, isLike))
            distinct.push_back(comb);
    }
    return distinct;
}

float shareOfWalls(const Edges& edges, const Comb& lines, const Comb& crossing, int side)
{
    float seen = 0;
    float all = 0;
    for (int line = 1; line < side; ++line) {
        const float weight = weightOf(line, side);
        for (int cell = 0; cell < side; ++cell) {
            seen += weight * edges.wall(lines.line(line), crossing.line(cell), crossing.pitch);
            all += weight;
        }
    }
    return seen / all;
}

Quad frameOf(cv::Size2f size)
{
    return quadOf({{}, size});
}

} // namespace

View::View(const cv::Mat& gray, const Projection& toPicture)
    : m_down(gray), m_across(gray.t()), m_columns(m_down.profile()), m_rows(m_across.profile()),
      m_toPicture(toPicture)
{
}

View View::whole(const Pyramid& gray)
{
    const cv::Mat reduced = gray.within(1400);
    return {reduced, Projection(frameOf(reduced.size()), frameOf(gray.size()))};
}

View View::around(const Quad& outline, const Pyramid& gray)
{
    constexpr int blocks = 24;
    constexpr int step = 30;
    // A small outline may be one box of the grid, with two more on either side.
    const auto longest = static_cast<float>(std::max(gray.size().width, gray.size().height));
    const float side = blocks * step / std::clamp(1.2F * longest / sideOf(outline), 1.4F, 5.2F);
    const float margin = (blocks * step - side) / 2;
    const Projection toPicture(quadOf({margin, margin, side, side}), outline);

    cv::Mat2f knots(blocks + 1, blocks + 1);
    for (int row = 0; row <= blocks; ++row) {
        for (int column = 0; column <= blocks; ++column)
            knots(row, column) = toPicture(cv::Point(column, row) * step);
    }
    return {gray.sample(knots, step), toPicture};
}

std::vector<Lattice> View::lattices(int side, std::size_t effort) const
{
    constexpr float mostOblong = 2.1F;
    const std::vector<Comb> allRows = findCombs(m_rows, side, effort);
    std::vector<Lattice> found;
    for (const Comb& columns : findCombs(m_columns, side, effort)) {
        for (const Comb& rows : allRows) {
            if (columns.pitch > mostOblong * rows.pitch || rows.pitch > mostOblong * columns.pitch)
                continue;
            const cv::Rect2f bounds(cv::Point2f(columns.start, rows.start),
                                    cv::Point2f(columns.line(side), rows.line(side)));
            const float walls = std::sqrt(shareOfWalls(m_down, columns, rows, side)
                                          * shareOfWalls(m_across, rows, columns, side));
            found.push_back({m_toPicture(quadOf(bounds)), side, walls});
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Lattice::walls);
    return found;
}

} // namespace ninefold::vision
