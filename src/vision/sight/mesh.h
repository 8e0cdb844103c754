#pragma once

#include "vision/sight/geometry.h"
#include "vision/sighting.h"

namespace ninefold::vision {

/// A 9x9 grid, bent to follow the lines in the picture, since paper is seldom flat.
class Mesh {
public:
    Mesh(const Quad& corners, const Pyramid& gray);

    [[nodiscard]] Quad corners() const;
    /// The share of the walls between its cells that can be seen.
    [[nodiscard]] float walls() const { return m_walls; }
    /// It is a level rectangle, and no bend would fit the lines better.
    [[nodiscard]] bool isStraight() const { return m_isStraight; }
    /// The share of directions in which the lines between boxes are the heaviest.
    [[nodiscard]] float boxes() const { return m_boxes; }
    /// The straightened grid with a margin of half a cell. The shorter side of a cell has `pitch`
    /// pixels, an even number.
    [[nodiscard]] cv::Mat picture(const Pyramid& source, int pitch) const;

    /// The factors of a cubic in two variables, which gives a shift in cells.
    using Bend = cv::Vec<float, 10>;

private:
    /// With square cells.
    [[nodiscard]] cv::Mat straighten(const Pyramid& source, int pitch) const;
    void measure(const cv::Mat& grid);
    /// From cells to the picture's pixels.
    [[nodiscard]] cv::Point2f place(cv::Point2f point) const;

    Projection m_projection;
    Bend m_bendAcross;
    /// With its variables swapped.
    Bend m_bendDown;
    float m_walls = 0;
    float m_boxes = 0;
    bool m_isStraight = false;
};

/// A part of a gray `Mesh::picture`, at the given size. `area` is in cells from the grid's top
/// left.
[[nodiscard]] cv::Mat1f partOf(const cv::Mat& grid, const cv::Rect2f& area, cv::Size size);

enum class Side : std::uint8_t { Right, Below };

/// Like `partOf`, for a strip along the wall that has `cell` to its left, or above it. The wall
/// runs across the result, with that cell above.
[[nodiscard]] cv::Mat1f wallOf(const cv::Mat& grid, int cell, Side side, cv::Size2f extent,
                               cv::Size size);

[[nodiscard]] constexpr bool hasWall(int cell, Side side)
{
    return (side == Side::Right ? cell % gridSide : cell / gridSide) < gridSide - 1;
}

} // namespace ninefold::vision
