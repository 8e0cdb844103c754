#pragma once

#include "core/clue.h"
#include "render/places.h"

#include <QColor>
#include <QFont>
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
    /// These two are seen only while a hint is about the clue. The second is for a thin line.
    Halo,
    Beacon,
    /// That of the lines around boxes.
    Frame,

    // The rest are for a setter's colors, which a light theme shows as they are.
    /// White, which takes away what lies below it.
    Mask,
    /// In a dark theme a gray turns with it, and a hue stays what it is called.
    Pigment,
    /// The same over whole cells, whose own fill shows through.
    Wash,
    /// The same for text and thin lines, which need more contrast.
    Fine,
    /// A dot, or one of several grays. Of these the lighter stays the lighter.
    Shade,
    /// The same in every theme.
    Exact,
};

struct Paint {
    Tone tone = Tone::None;
    /// Without one it is gray. A setter's may be translucent.
    QColor hue{};
};

/// A line or a shape.
struct Path {
    QPainterPath path;
    Paint fill{};
    Paint stroke{};
    qreal width = 0;
    Qt::PenCapStyle cap = Qt::RoundCap;
    Qt::PenJoinStyle join = Qt::RoundJoin;
    /// The lengths of dashes and gaps, in turn.
    QList<qreal> dashes{};
};

struct Text {
    QString text;
    QPointF center;
    qreal size = 0;
    Paint ink{Tone::Ink};
    /// On a thumbnail it grows until it can be read, since a speck would pass for another clue.
    bool staysLegible = false;
    QFont::Weight weight = QFont::DemiBold;
    /// Without one, it is judged by the number of characters.
    std::optional<qreal> width{};
    /// In degrees, clockwise.
    qreal angle = 0;
    Paint halo{};
    /// What it stands on, and must stand out from.
    Paint ground{};
};

/// A line just inside some cells, on whole pixels.
struct Fence {
    struct Label {
        QString text;
        /// It stands in this cell's corner, after so many characters of other labels.
        Offset place;
        int indent = 0;
        Paint ink{Tone::Ink};
        /// A setter's label has a plate, and shrinks to fit into so many cells.
        std::optional<int> room{};
    };

    Places places;
    Paint stroke{};
    bool isDashed = false;
    /// It lies on their edges instead, as around a box.
    bool isBold = false;
    /// Fences that overlap lie one within the other, each with dashes of its own.
    int depth = 0;
    std::optional<Label> label{};
};

/// From the bottom up.
enum class Layer : std::uint8_t {
    /// A setter's, up to the last that colors whole cells.
    Ground,
    Areas,
    Bands,
    CellShapes,
    Strings,
    /// A setter's other drawings, below the grid's lines and above them.
    Drawings,
    Overlays,
    /// These lie over the digits too. Rims are rings and arrowheads, which no note may cut into.
    Rims,
    Fences,
    Signs,
};

struct Piece {
    Layer layer = Layer::Areas;
    std::variant<Path, Text, Fence> form;
    std::optional<ClueId> clue{};
    bool isHiddenByFog = true;
    /// Like a sign, it has the cursor pass behind it.
    bool standsOnLine = false;

    /// Whether it is a setter's color for whole cells.
    [[nodiscard]] bool coversCells() const;
    [[nodiscard]] bool isUnderDigits() const { return layer < Layer::Rims; }
};

/// In cells.
inline constexpr qreal narrowestWash = 0.9;

[[nodiscard]] inline QPointF centerOf(Cell cell)
{
    return {cell.column() + 0.5, cell.row() + 0.5};
}

[[nodiscard]] inline QRectF squareOf(Cell cell)
{
    return QRect(cell.column(), cell.row(), 1, 1);
}

[[nodiscard]] QRectF boundsOf(const Piece& piece);
[[nodiscard]] qreal dashCountOf(const Path& path);

} // namespace ninefold::art

namespace ninefold {

/// In the order of their layers.
using Artwork = std::vector<art::Piece>;

/// Enlarges the texts of Ninefold's own signs toward `least`, each by at most `mostGrowth` times.
void enlargeSigns(Artwork& artwork, qreal least, qreal mostGrowth);

/// The cells where a thin line would seem to strike out the notes that it runs through.
[[nodiscard]] CellSet cellsCrossedBy(const Artwork& artwork);

} // namespace ninefold
