#pragma once

#include "core/cell.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

/// What a setter drew, which means nothing to an engine. Lengths are in cells, points are counted
/// from the board's top left corner, and angles are in degrees, clockwise.
namespace ninefold::drawn {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// A color as it looks on white. By default it is clear, and paints nothing.
struct Rgba {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 0;

    [[nodiscard]] constexpr bool isClear() const { return alpha == 0; }

    auto operator<=>(const Rgba&) const = default;
};

inline constexpr Rgba black{0, 0, 0, 255};
inline constexpr Rgba white{255, 255, 255, 255};

struct ArrowHead {
    /// Of each of its two wings.
    double length = 0;
    /// Between them.
    double angle = 90;
    bool isFilled = false;

    bool operator==(const ArrowHead&) const = default;
};

struct Line {
    enum class Cap : std::uint8_t { Round, Flat, Square };

    /// What `path` counts in.
    static constexpr double unitsOfCell = 64;

    std::vector<Point> points;
    /// Path data of SVG. Unless it is empty, it is the line, and starts from the only point.
    std::string path{};
    Rgba color{};
    double width = 0;
    Rgba fill{};
    bool fillsEvenOdd = false;
    Cap cap = Cap::Round;
    /// The lengths of dashes and gaps, in turn.
    std::vector<double> dashes{};
    /// Its tip is the last point.
    std::optional<ArrowHead> head{};

    bool operator==(const Line&) const = default;
};

/// A rectangle, a disc or a pill. Its size includes its border.
struct Box {
    Point center;
    double width = 0;
    double height = 0;
    double cornerRadius = 0;
    double angle = 0;
    Rgba fill{};
    Rgba border{};
    double borderWidth = 0;

    bool operator==(const Box&) const = default;
};

struct Label {
    enum class Anchor : std::uint8_t { Middle, Start, End };

    /// UTF-8, perhaps of several lines.
    std::string text;
    /// It is level with the middle of the text.
    Point place;
    double size = 0;
    Rgba color = black;
    /// A thin edge around the letters, which sets them off from what lies below.
    Rgba halo{};
    double angle = 0;
    Anchor anchor = Anchor::Middle;

    bool operator==(const Label&) const = default;
};

/// Some cells with a line around them.
struct Area {
    enum class Style : std::uint8_t {
        /// Just inside the cells, as around a killer's cage.
        Dashed,
        /// On their edges, as around a box.
        Bold,
        /// A fill that stops short of their edges, and has no line.
        Shaded,
        /// Just inside them, around a faint fill of the same color.
        Framed,
        /// Only the label shows.
        Bare,
        Hidden,
    };

    /// From the top left cell, in reading order. They may lie outside the board.
    std::vector<Offset> places;
    Style style = Style::Dashed;
    Rgba color = black;
    /// UTF-8. It stands in the corner of the first place.
    std::string label{};
    Rgba labelColor = black;
    /// The file says that no digit repeats in it.
    bool isDistinct = false;

    bool operator==(const Area&) const = default;
};

/// From the bottom up. The lines of the grid lie just below `Grid`, and digits above all of them.
enum class Layer : std::uint8_t {
    Background,
    Underlay,
    CellColors,
    Lines,
    Cages,
    Highlights,
    Grid,
    Overlay,
};

[[nodiscard]] constexpr bool isHiddenByFog(Layer layer)
{
    return layer != Layer::CellColors && layer != Layer::Highlights && layer != Layer::Grid;
}

struct Element {
    Layer layer = Layer::Underlay;
    std::variant<Line, Box, Label, Area> form;

    bool operator==(const Element&) const = default;
};

} // namespace ninefold::drawn
