#include "render/art/artwork.h"

#include "render/shapes.h"

#include <algorithm>
#include <numeric>

namespace ninefold::art {
namespace {

QRectF extentOf(const Path& path)
{
    return inset(path.path.controlPointRect(), -path.width / 2);
}

QRectF extentOf(const Text& text)
{
    const qsizetype length = text.text.size() - text.text.count(u' ');
    QRectF extent(0, 0, text.width.value_or(0.7 * text.size * static_cast<qreal>(length)),
                  text.size);
    extent.moveCenter({});
    return QTransform().rotate(text.angle).mapRect(extent).translated(text.center);
}

QRectF extentOf(const Fence& fence)
{
    QRectF extent;
    for (const Offset place : fence.places)
        extent |= QRectF(place.columns, place.rows, 1, 1);
    return extent;
}

} // namespace

bool Piece::coversCells() const
{
    const auto* path = std::get_if<Path>(&form);
    if (!path || path->fill.tone <= Tone::Mask)
        return false;
    const QRectF bounds = extentOf(*path);
    return std::min(bounds.width(), bounds.height()) >= narrowestWash;
}

QRectF boundsOf(const Piece& piece)
{
    return std::visit([](const auto& form) { return extentOf(form); }, piece.form);
}

qreal dashCountOf(const Path& path)
{
    if (path.dashes.empty())
        return 0;
    // A curve is no longer than the way through its control points, which is quicker to measure.
    qreal length = 0;
    for (int index = 1; index < path.path.elementCount(); ++index)
        length += QLineF(path.path.elementAt(index - 1), path.path.elementAt(index)).length();
    return length * static_cast<qreal>(path.dashes.size()) / 2
           / std::reduce(path.dashes.begin(), path.dashes.end());
}

} // namespace ninefold::art

namespace ninefold {

void enlargeSigns(Artwork& artwork, qreal least, qreal mostGrowth)
{
    for (art::Piece& piece : artwork) {
        if (auto* text = std::get_if<art::Text>(&piece.form);
            text && piece.layer == art::Layer::Signs)
            text->size = std::clamp(least, text->size, text->size * mostGrowth);
    }
}

CellSet cellsCrossedBy(const Artwork& artwork)
{
    const QRectF board(0, 0, largestSide - 0.01, largestSide - 0.01);
    CellSet cells;
    for (const art::Piece& piece : artwork) {
        const auto* string = std::get_if<art::Path>(&piece.form);
        const bool isThinDrawing = string && piece.layer == art::Layer::Drawings
                                   && string->stroke.tone == art::Tone::Fine
                                   && string->fill.tone == art::Tone::None;
        if (!string || (piece.layer != art::Layer::Strings && !isThinDrawing))
            continue;
        for (int index = 0; index < string->path.elementCount(); ++index) {
            if (const QPointF point = string->path.elementAt(index); board.contains(point))
                cells.insert(Cell::at(qFloor(point.y()), qFloor(point.x())));
        }
    }
    return cells;
}

} // namespace ninefold
