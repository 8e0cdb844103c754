#include "gui/board/note_pointer.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "render/cell_painter.h"
#include "render/digit_face.h"
#include "render/shapes.h"

namespace ninefold {

std::optional<Candidate> NotePointer::noteAt(QPointF point) const
{
    const auto cell = geometry.cellAt(point);
    if (clicks == NoteClicks::None || !cell || scene.position.digitAt(*cell)
        || scene.noteStyle != NoteStyle::FixedPlaces)
        return std::nullopt;
    if (clicks != NoteClicks::Mark && cell != chosenCell)
        return std::nullopt;
    const auto digit = geometry.noteGrid().digitAt(point, geometry.cellRect(*cell));
    if (!digit)
        return std::nullopt;
    const bool isShown = scene.position.marks[*cell].allNotes().contains(*digit);
    return isShown || clicks == NoteClicks::Toggle ? std::optional(Candidate{*cell, *digit})
                                                   : std::nullopt;
}

void NotePointer::paintPreview(QPainter& painter, QPointF point) const
{
    const std::optional<Candidate> note = noteAt(point);
    if (!note)
        return;
    const QRectF place = geometry.noteRect(*note);
    drawRounded(painter, place, faded(currentTheme().entry, 0.14F), Qt::NoPen);
    if (!scene.position.marks[note->cell].allNotes().contains(note->digit)) {
        DigitFace(Proportions().noteSize(geometry.noteGrid(), geometry.cellRect(note->cell)),
                  QFont::Normal)
            .draw(painter, place.center(), note->digit.symbol(scene.position.layout().symbols()),
                  faded(currentTheme().note, 0.6F));
    }
}

} // namespace ninefold
