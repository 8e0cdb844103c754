#include "render/art/artwork.h"

#include "render/shapes.h"

namespace ninefold::art {
namespace {

QRectF extentOf(const Path& path)
{
    return inset(path.path.controlPointRect(), -path.width / 2);
}

QRectF extentOf(const Text& text)
{
    const qsizetype length = text.text.size() - text.text.count(u' ');
    QRectF extent(0, 0, 0.7 * text.size * static_cast<qreal>(length), text.size);
    extent.moveCenter(text.center);
    return extent;
}

QRectF extentOf(const Fence& fence)
{
    QRectF extent;
    for (const Cell cell : fence.cells)
        extent |= QRectF(cell.column(), cell.row(), 1, 1);
    return extent;
}

} // namespace

QRectF boundsOf(const Piece& piece)
{
    return std::visit([](const auto& form) { return extentOf(form); }, piece.form);
}

} // namespace ninefold::art

namespace ninefold {

CellSet cellsCrossedBy(const Artwork& artwork)
{
    const QRectF board(0, 0, largestSide - 0.01, largestSide - 0.01);
    CellSet cells;
    for (const art::Piece& piece : artwork) {
        const auto* string = std::get_if<art::Path>(&piece.form);
        if (!string || piece.layer != art::Layer::Strings)
            continue;
        for (int index = 0; index < string->path.elementCount(); ++index) {
            if (const QPointF point = string->path.elementAt(index); board.contains(point))
                cells.insert(Cell::at(qFloor(point.y()), qFloor(point.x())));
        }
    }
    return cells;
}

} // namespace ninefold
