#include "vision/sight/mesh.h"

#include "vision/sight/edges.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

constexpr int workingPitch = 40;
/// How far from its place a line is looked for, in pixels.
constexpr int widestShift = 14;
const Quad wholeGrid = quadOf({0, 0, gridSide, gridSide});

Mesh::Bend termsAt(float across, float down)
{
    const float x = 2 * across / gridSide - 1;
    const float y = 2 * down / gridSide - 1;
    return {1, x, y, x * y, x * x, y * y, x * x * x, x * x * y, x * y * y, y * y * y};
}

int pixelOf(int line)
{
    return line * workingPitch + workingPitch / 2;
}

/// One side of one cell, and how much of an edge there is at each shift from its place.
struct Wall {
    Mesh::Bend terms;
    cv::Mat1f edges;
    float weight = 1;
};

std::vector<Wall> wallsOf(const Edges& edges)
{
    constexpr int inset = workingPitch / 10;
    std::vector<Wall> walls;
    for (int line = 0; line <= gridSide; ++line) {
        cv::Mat1f found(gridSide, 2 * widestShift);
        for (int cell = 0; cell < gridSide; ++cell) {
            for (int shift = -widestShift; shift < widestShift; ++shift) {
                found(cell, shift + widestShift) = edges.along(
                    pixelOf(line) + shift, pixelOf(cell) + inset, pixelOf(cell + 1) - inset);
            }
        }
        // Joins the two edges of a line.
        cv::GaussianBlur(found, found, {13, 1}, 2.5, 0, cv::BORDER_CONSTANT);
        // The border may be missing, or have a frame beside it.
        const float weight = line % gridSide == 0 ? 0.4F : 1;
        for (int cell = 0; cell < gridSide; ++cell) {
            walls.push_back({termsAt(static_cast<float>(line), static_cast<float>(cell) + 0.5F),
                             found.row(cell), weight});
        }
    }
    return walls;
}

struct Fit {
    Mesh::Bend bend;
    /// How much of an edge lies right along it.
    float support = 0;
};

/// Least squares, in rounds that trust only the edges ever nearer to the last fit. Each term is
/// held back by its `stiffness`.
Fit fitBend(const std::vector<Wall>& walls, const Mesh::Bend& stiffness)
{
    using Equations = cv::Matx<float, Mesh::Bend::channels, Mesh::Bend::channels>;
    Fit fit;
    for (const float tolerance : {0.4F, 0.25F, 0.15F, 0.1F}) {
        Equations equations = Equations::diag(stiffness);
        Mesh::Bend sums;
        fit.support = 0;
        for (const Wall& wall : walls) {
            const float expected = wall.terms.dot(fit.bend);
            float bestShift = 0;
            float best = 0;
            for (int index = 0; index < 2 * widestShift; ++index) {
                const float shift = (static_cast<float>(index - widestShift) + 0.5F) / workingPitch;
                const float error = (shift - expected) / tolerance;
                if (const float trust = wall.edges(index) / (1 + error * error); trust > best) {
                    best = trust;
                    bestShift = shift;
                }
            }
            const float weight = wall.weight * best * best;
            equations += weight * wall.terms * wall.terms.t();
            sums += weight * bestShift * wall.terms;
            fit.support += weight;
        }
        fit.bend = equations.solve(sums, cv::DECOMP_CHOLESKY);
    }
    return fit;
}

Fit curvedFit(const std::vector<Wall>& walls)
{
    return fitBend(walls, {0.01F, 0.01F, 0.05F, 0.05F, 0.1F, 0.1F, 0.2F, 0.2F, 0.2F, 0.2F});
}

Fit straightFit(const std::vector<Wall>& walls)
{
    Mesh::Bend stiffness = Mesh::Bend::all(1e5F);
    stiffness[0] = stiffness[1] = 0.01F;
    return fitBend(walls, stiffness);
}

float shareOfWalls(const Edges& edges)
{
    float seen = 0;
    for (int line = 1; line < gridSide; ++line) {
        for (int cell = 0; cell < gridSide; ++cell)
            seen += edges.wall(static_cast<float>(pixelOf(line)), static_cast<float>(pixelOf(cell)),
                               workingPitch);
    }
    return seen / (gridSide * (gridSide - 1));
}

bool boxLinesAreHeaviest(const cv::Mat& gray)
{
    cv::Mat1f columns;
    cv::reduce(gray, columns, 0, cv::REDUCE_AVG, CV_32F);
    double lightestOfBoxes = HUGE_VAL;
    double heaviestOfCells = 0;
    for (int line = 1; line < gridSide; ++line) {
        const cv::Mat1f near = columns.colRange(pixelOf(line) - 6, pixelOf(line) + 6);
        const double mass = std::abs(cv::mean(near)[0] - (near(0) + near(near.cols - 1)) / 2);
        if (line % 3 == 0)
            lightestOfBoxes = std::min(lightestOfBoxes, mass);
        else
            heaviestOfCells = std::max(heaviestOfCells, mass);
    }
    return lightestOfBoxes > heaviestOfCells;
}

} // namespace

Mesh::Mesh(const Quad& corners, const Pyramid& gray) : m_projection(wholeGrid, corners)
{
    const cv::Mat flat = straighten(gray, workingPitch);
    const std::array walls{wallsOf(Edges(flat)), wallsOf(Edges(flat.t()))};
    std::array fits{curvedFit(walls[0]), curvedFit(walls[1])};
    // A screenshot stays straight, though the outlines of cages would draw its lines aside.
    if (!isSlanted(corners)) {
        const std::array straight{straightFit(walls[0]), straightFit(walls[1])};
        m_isStraight = straight[0].support + straight[1].support
                       > 0.988F * (fits[0].support + fits[1].support);
        fits = m_isStraight ? straight : fits;
    }
    m_bendAcross = fits[0].bend;
    m_bendDown = fits[1].bend;
    measure(straighten(gray, workingPitch));
    // With few lines to follow, the bend has followed the digits.
    if (m_walls < 0.7F) {
        m_bendAcross = m_bendDown = {};
        measure(flat);
    }
}

void Mesh::measure(const cv::Mat& grid)
{
    const cv::Mat transposed = grid.t();
    m_walls = std::sqrt(shareOfWalls(Edges(grid)) * shareOfWalls(Edges(transposed)));
    m_boxes = (boxLinesAreHeaviest(grid) ? 0.5F : 0) + (boxLinesAreHeaviest(transposed) ? 0.5F : 0);
}

cv::Point2f Mesh::place(cv::Point2f point) const
{
    return m_projection(point
                        + cv::Point2f(termsAt(point.x, point.y).dot(m_bendAcross),
                                      termsAt(point.y, point.x).dot(m_bendDown)));
}

Quad Mesh::corners() const
{
    Quad corners;
    std::ranges::transform(wholeGrid, corners.begin(),
                           [this](cv::Point2f corner) { return place(corner); });
    return corners;
}

cv::Mat Mesh::picture(const Pyramid& source, int pitch) const
{
    cv::Mat grid = straighten(source, pitch);
    // A program's oblong cells hold digits of the usual shape, while perspective squeezes both.
    if (const Quad quad = corners(); !isSlanted(quad)) {
        const double aspect = cv::norm(quad[1] - quad[0]) / cv::norm(quad[3] - quad[0]);
        const double shape = std::clamp(aspect, 0.4, 2.5);
        cv::resize(grid, grid, {}, std::max(1., shape), std::max(1., 1 / shape));
    }
    return grid;
}

cv::Mat Mesh::straighten(const Pyramid& source, int pitch) const
{
    cv::Mat2f knots(gridSide + 2, gridSide + 2);
    for (int row = 0; row < knots.rows; ++row) {
        for (int column = 0; column < knots.cols; ++column)
            knots(row, column) = place(cv::Point2f(cv::Point(column, row)) - cv::Point2f(0.5, 0.5));
    }
    return source.sample(knots, pitch);
}

cv::Mat1f partOf(const cv::Mat& grid, const cv::Rect2f& area, cv::Size size)
{
    const cv::Size2f pitch = cv::Size2f(grid.size()) / static_cast<float>(gridSide + 1);
    const cv::Point2f middle = (area.tl() + area.br()) / 2 + cv::Point2f(0.5, 0.5);
    cv::Mat1f part;
    cv::getRectSubPix(
        grid, {cvRound(area.width * pitch.width), cvRound(area.height * pitch.height)},
        {middle.x * pitch.width - 0.5F, middle.y * pitch.height - 0.5F}, part, CV_32F);
    cv::resize(part, part, size, 0, 0, cv::INTER_AREA);
    return part;
}

cv::Mat1f wallOf(const cv::Mat& grid, int cell, Side side, cv::Size2f extent, cv::Size size)
{
    const cv::Point2f end = cv::Point(cell % gridSide + 1, cell / gridSide + 1);
    const cv::Point2f start(-0.5F - extent.width / 2, -extent.height / 2);
    if (side == Side::Below)
        return partOf(grid, {end + start, extent}, size);
    return cv::Mat1f(partOf(grid, {end.x + start.y, end.y + start.x, extent.height, extent.width},
                            {size.height, size.width})
                         .t());
}

} // namespace ninefold::vision
