#include "render/art/setter_art.h"

#include "render/art/tracing.h"
#include "render/shapes.h"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <ranges>

namespace ninefold::art {
namespace {

/// The time to paint grows with the length of lines and the area of shapes. This limit is in cells
/// of line, and is many times what the richest real puzzle needs.
constexpr qreal mostEffort = 15000;

qreal effortOf(const Path& path, const QRectF& shown)
{
    const qreal longest = shown.width() + shown.height();
    qreal length = 0;
    for (int index = 1; index < path.path.elementCount(); ++index) {
        if (const QPainterPath::Element to = path.path.elementAt(index); !to.isMoveTo())
            length += 0.1 + std::min(longest, QLineF(path.path.elementAt(index - 1), to).length());
    }
    // The edges of one path slow each other down where they cross.
    return length * (1 + path.width) * (1 + length / 1000) + dashCountOf(path) * (0.2 + path.width);
}

qreal effortOf(const Text& text, const QRectF& /*shown*/)
{
    return static_cast<qreal>(text.text.size()) * (0.2 + text.size * (3 + text.size));
}

qreal effortOf(const Fence& fence, const QRectF& /*shown*/)
{
    return 2 * static_cast<qreal>(fence.places.size());
}

/// Leaves out what lies wholly beyond the margins, and what only a hostile file would ask for.
void keepWithinReach(SetterArt& art, const QRectF& reach)
{
    qreal spent = 0;
    std::erase_if(art.pieces, [&](const Piece& piece) {
        const QRectF bounds = boundsOf(piece);
        const QRectF shown = inset(bounds, -0.01) & reach;
        const qreal effort =
            shown.width() * shown.height() / 10
            + std::visit([&](const auto& form) { return effortOf(form, shown); }, piece.form);
        const bool fits = !shown.isEmpty() && spent + effort <= mostEffort;
        spent += fits ? effort : 0;
        art.isWhole &= fits || shown.isEmpty();
        return !fits;
    });
}

/// A mask or a plate shows only together with another piece.
bool isVisibleAlone(const Piece& piece)
{
    const auto shows = [](const Paint& paint) {
        return paint.tone != Tone::None && paint.tone != Tone::Mask && paint.tone != Tone::Plate;
    };
    if (const auto* path = std::get_if<Path>(&piece.form))
        return shows(path->fill) || shows(path->stroke);
    const auto* text = std::get_if<Text>(&piece.form);
    return !text || shows(text->ink);
}

QMarginsF marginsFor(const Artwork& pieces, const QRectF& board, const QRectF& reach)
{
    QRectF all = board;
    for (const Piece& piece : pieces) {
        if (isVisibleAlone(piece))
            all |= boundsOf(piece) & reach;
    }
    return {-all.left(), -all.top(), all.right() - board.right(), all.bottom() - board.bottom()};
}

qreal distanceToGridLine(QPointF point)
{
    return std::min(std::abs(std::remainder(point.x(), 1)), std::abs(std::remainder(point.y(), 1)));
}

bool isCurved(const QPainterPath& path)
{
    return std::ranges::any_of(std::views::iota(0, path.elementCount()),
                               [&](int index) { return path.elementAt(index).isCurveTo(); });
}

/// Notes the parts of cells that the piece takes, and whether it stands on a line.
void noteCrowding(Piece& piece, Crowding& crowding)
{
    if (const auto* fence = std::get_if<Fence>(&piece.form)) {
        crowding.top |= fence->isDashed;
        return;
    }
    const QRectF bounds = boundsOf(piece);
    const QPointF center = bounds.center();
    const qreal size = std::max(bounds.width(), bounds.height());
    const auto* path = std::get_if<Path>(&piece.form);
    if (size < 0.85 && distanceToGridLine(center) < 0.1) {
        crowding.edges = true;
        piece.standsOnLine = piece.layer == Layer::Overlays;
    } else if (size < 0.6 && center.y() - std::floor(center.y()) < 0.3) {
        crowding.top = true;
    } else {
        const bool isDisc = path && size > 0.6 && isCurved(path->path);
        crowding.middle = true;
        crowding.hasCircles |= isDisc;
        crowding.edges |=
            isDisc && (path->fill.tone == Tone::None || path->fill.tone == Tone::Mask);
    }
}

/// Our own clues and a hint's light go above the colors of whole cells, and below all else.
void lowerGround(Artwork& pieces)
{
    const auto isGround = [](const Piece& piece) {
        return piece.layer == Layer::Drawings && piece.coversCells();
    };
    const auto end = std::find_if(pieces.rbegin(), pieces.rend(), isGround).base();
    std::for_each(pieces.begin(), end, [](Piece& piece) { piece.layer = Layer::Ground; });
}

SetterArt artOf(const Layout& layout)
{
    const QRectF board(0, 0, layout.columnCount(), layout.rowCount());
    // A stray drawing far away must not shrink the board to nothing.
    const QRectF reach = inset(board, -std::clamp(layout.side() / 2., 2., 4.));
    SetterArt art{.pieces = traced(layout, reach)};
    keepWithinReach(art, reach);
    lowerGround(art.pieces);
    art.margins = marginsFor(art.pieces, board, reach);
    art.crowding.middle = layout.hasFog();
    for (Piece& piece : art.pieces) {
        if (isVisibleAlone(piece) && inset(board, 0.05).contains(boundsOf(piece).center()))
            noteCrowding(piece, art.crowding);
    }
    return art;
}

} // namespace

std::shared_ptr<const SetterArt> setterArtOf(const Layout& layout)
{
    if (!layout.publication())
        return nullptr;
    static std::mutex mutex;
    // It is kept alive, so no other can come to have its address.
    static SharedPublication last;
    static CellSet lastCells;
    static std::shared_ptr<const SetterArt> art;
    const std::scoped_lock lock(mutex);
    if (last.get() != layout.publication() || lastCells != layout.cells()) {
        art = std::make_shared<const SetterArt>(artOf(layout));
        last = layout.plan().publication;
        lastCells = layout.cells();
    }
    return art;
}

} // namespace ninefold::art
