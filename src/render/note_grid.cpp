#include "render/note_grid.h"

#include "render/art/clue_art.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace ninefold {

NoteGrid NoteGrid::of(const Layout& layout)
{
    const Crowding crowding = crowdingOf(layout);
    return {.digitCount = layout.digitCount(),
            .isCaged = crowding.top,
            .hasMarkedEdges = crowding.edges};
}

int NoteGrid::columns() const
{
    return static_cast<int>(std::ceil(std::sqrt(digitCount)));
}

int NoteGrid::rows() const
{
    return (digitCount + columns() - 1) / columns();
}

NotePlace NoteGrid::placeOf(Digit digit) const
{
    return {digit.index() / columns(), digit.index() % columns()};
}

std::vector<NotePlace> NoteGrid::cornersFirst() const
{
    std::vector<NotePlace> places;
    for (int row = 0; row < rows(); ++row) {
        for (int column = 0; column < columns(); ++column)
            places.push_back({row, column});
    }
    std::ranges::sort(places, {}, [this](NotePlace place) {
        return std::tuple(place.row % std::max(1, rows() - 1) != 0,
                          place.column % std::max(1, columns() - 1) != 0, place.row, place.column);
    });
    return places;
}

QRectF NoteGrid::rectOf(NotePlace place, const QRectF& cell) const
{
    const qreal rim = (columns() > 3 ? 0.03 : 0.05) + (hasMarkedEdges ? 0.095 : 0);
    const QMarginsF margins =
        isCaged ? QMarginsF(0.12, 0.24, 0.12, std::max(rim, 0.09)) : QMarginsF(rim, rim, rim, rim);
    const QRectF area = cell - margins * cell.width();
    const QSizeF size(area.width() / columns(), area.height() / rows());
    return {area.topLeft() + QPointF(place.column * size.width(), place.row * size.height()), size};
}

QRectF NoteGrid::rectOf(Digit digit, const QRectF& cell) const
{
    return rectOf(placeOf(digit), cell);
}

std::optional<Digit> NoteGrid::digitAt(QPointF point, const QRectF& cell) const
{
    for (int index = 0; index < digitCount; ++index) {
        if (const Digit digit = Digit::fromIndex(index); rectOf(digit, cell).contains(point))
            return digit;
    }
    return std::nullopt;
}

} // namespace ninefold
