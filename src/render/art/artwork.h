#pragma once

#include "core/clue.h"

#include <QColor>
#include <QPainterPath>
#include <QString>

#include <optional>
#include <variant>
#include <vector>

/// What is drawn on a board besides its grid and its digits, in terms that know no rule and no
/// theme. Lengths are in cells, and points are counted from the board's top left corner.
namespace ninefold::art {

/// What a color is for. The theme decides how light that is, so digits stay legible on any hue.
enum class Tone : std::uint8_t {
    None,
    /// Over whole cells, whose own fill shows through.
    Veil,
    /// Between `Fill` and an empty cell.
    Pale,
    /// Broad shapes that digits are written on.
    Fill,
    /// Thin lines that digits are written across.
    Line,
    /// Along a diagonal and around a window.
    House,
    /// That of notes.
    Quiet,
    /// That of givens.
    Ink,
    /// That of an empty cell.
    Blank,
    /// These two are the same in every theme, and the plate is what a black dot stands on in a dark
    /// one.
    White,
    Black,
    Plate,
    /// Seen only while a hint is about the clue.
    Halo,
};

struct Paint {
    Tone tone = Tone::None;
    /// Without one it is gray.
    QColor hue{};
};

/// A line or a shape.
struct Path {
    QPainterPath path;
    Paint fill{};
    Paint stroke{};
    qreal width = 0;
    Qt::PenCapStyle cap = Qt::RoundCap;
};

struct Text {
    QString text;
    QPointF center;
    qreal size = 0;
    Paint ink{Tone::Ink};
    /// On a thumbnail it grows until it can be read, since a speck would pass for another clue.
    bool staysLegible = false;
};

/// A line just inside some cells, on whole pixels.
struct Fence {
    struct Label {
        QString text;
        /// It stands in this cell's corner, after so many characters of other labels.
        Cell cell;
        int indent = 0;
    };

    CellSet cells;
    Paint stroke;
    bool isDashed = false;
    /// Fences that overlap lie one within the other, each with dashes of its own.
    int depth = 0;
    std::optional<Label> label{};
};

/// From the bottom up. The first four lie between a cell's fill and its digits, and the others
/// over the grid's lines. Rims are rings and arrowheads, which no note may cut into.
enum class Layer : std::uint8_t { Areas, Bands, CellShapes, Strings, Rims, Fences, Signs };

struct Piece {
    Layer layer = Layer::Areas;
    std::variant<Path, Text, Fence> form;
    std::optional<ClueId> clue{};

    [[nodiscard]] bool isUnderDigits() const { return layer < Layer::Rims; }
};

[[nodiscard]] inline QPointF centerOf(Cell cell)
{
    return {cell.column() + 0.5, cell.row() + 0.5};
}

[[nodiscard]] QRectF boundsOf(const Piece& piece);

} // namespace ninefold::art

namespace ninefold {

/// In the order of their layers.
using Artwork = std::vector<art::Piece>;

/// The cells where a thin line would seem to strike out the notes that it runs through.
[[nodiscard]] CellSet cellsCrossedBy(const Artwork& artwork);

} // namespace ninefold
