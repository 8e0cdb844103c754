#include "render/hint/letter_spots.h"

#include "render/shapes.h"

#include <algorithm>

namespace ninefold {

QPointF LetterSpots::take(Cell cell, std::optional<Digit> beside)
{
    const QRectF rect = m_geometry.cellRect(cell);
    const CellNotes notes = lookOf(m_scene, cell).notes;
    QList<QPointF> spots;
    for (const NotePlace place : notes.grid.cornersFirst())
        spots << notes.grid.rectOf(place, rect).center();
    for (const Digit digit : notes.all())
        spots.removeOne(notes.grid.rectOf(digit, rect).center());
    if (beside) {
        const QPointF note = notes.grid.rectOf(*beside, rect).center();
        std::ranges::stable_sort(
            spots, {}, [note](QPointF spot) { return qRound(QLineF(note, spot).length()); });
    }
    const QRectF rim = inset(rect, rect.width() / 25);
    spots << rim.topRight() << rim.bottomLeft() << rim.bottomRight() << rim.topLeft();
    m_taken << *std::find_if(spots.begin(), spots.end() - 1,
                             [this](QPointF spot) { return !m_taken.contains(spot); });
    return m_taken.last();
}

} // namespace ninefold
