#pragma once

#include "vision/sight/edges.h"
#include "vision/sight/geometry.h"

#include <opencv2/core/mat.hpp>

#include <vector>

namespace ninefold::vision {

/// A square of cells that a picture's lines suggest.
struct Lattice {
    Quad corners;
    int side = 0;
    /// The share of the walls between its cells that can be seen.
    float walls = 0;
};

/// A picture seen from the front, so that a grid's lines run straight down and across.
class View {
public:
    /// As it is, which suits a screenshot.
    [[nodiscard]] static View whole(const Pyramid& gray);
    /// The surroundings of an outline, as if that were a square.
    [[nodiscard]] static View around(const Quad& outline, const Pyramid& gray);

    /// The likeliest lattices of `side` by `side` cells, best first, in the picture's pixels.
    /// They combine up to `effort` sets of rows with as many sets of columns.
    [[nodiscard]] std::vector<Lattice> lattices(int side, std::size_t effort) const;

private:
    View(const cv::Mat& gray, const Projection& toPicture);

    Edges m_down;
    Edges m_across;
    std::vector<float> m_columns;
    std::vector<float> m_rows;
    Projection m_toPicture;
};

} // namespace ninefold::vision
