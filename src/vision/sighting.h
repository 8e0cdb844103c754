#pragma once

#include "vision/color.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

/// What passes between the program and `sight/`, which is a module of its own so that OpenCV is
/// loaded only when a picture is read.
namespace ninefold::vision {

inline constexpr int gridSide = 9;
inline constexpr int gridCells = gridSide * gridSide;

/// Borrowed rows of red, green and blue bytes.
struct Pixels {
    const std::uint8_t* bytes = nullptr;
    int width = 0;
    int height = 0;
    std::size_t bytesPerRow = 0;
};

struct Point {
    float x = 0;
    float y = 0;
};

/// In pixels, clockwise from the corner that is the top left when the digits stand upright.
using Corners = std::array<Point, 4>;

/// Lengths are fractions of a cell.
struct CellSighting {
    /// The odds of nothing but notes, of the likeliest digit, and of any other mark.
    float blankOdds = 1;
    float digitOdds = 0;
    float otherOdds = 0;
    int digit = 1;
    float handwritingOdds = 0;

    float height = 0;
    Point offset;
    float strokeWidth = 0;
    Rgb ink{};
    Rgb paper{};

    [[nodiscard]] bool showsDigit() const { return digitOdds > blankOdds && digitOdds > otherOdds; }
    [[nodiscard]] bool showsOther() const { return otherOdds > blankOdds && !showsDigit(); }
};

/// Row by row.
using CellSightings = std::array<CellSighting, gridCells>;

inline constexpr int largestSum = 45;
/// The odds of each sum that a cell's corner may show. The first are those of none.
using SumOdds = std::array<float, largestSum + 1>;

/// What parts a cell from the next one to the right, or below.
struct WallSighting {
    /// The odds that a cage is outlined along it, in this cell and in the next.
    float outlineBefore = 0;
    float outlineAfter = 0;
    /// The width that its line would have in the fullest ink, as a fraction of a cell.
    float weight = 0;
};

/// All that a cell shows besides its digit.
struct CellSurroundings {
    SumOdds sum{1};
    WallSighting right;
    WallSighting below;
};

using Surroundings = std::array<CellSurroundings, gridCells>;

struct GridSighting {
    Corners corners;
    CellSightings cells;
    Surroundings surroundings;
    /// Whether a line is drawn along the diagonal from the top left, and from the bottom left.
    bool hasFallingLine = false;
    bool hasRisingLine = false;
};

struct Sighting {
    std::optional<GridSighting> grid;
    /// With no 9x9 grid: the side of another that was seen.
    std::optional<int> otherSide;
};

/// Finds the grid, unless `corners` say where it is, and looks at its cells. Throws
/// `std::bad_alloc` where memory runs out.
using Sight = Sighting(const Pixels& pixels, const std::optional<Corners>& corners);

} // namespace ninefold::vision

/// The module's one export.
extern "C" ninefold::vision::Sight* ninefoldSight();
