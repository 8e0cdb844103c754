#include "gui/play/like_cells.h"

#include "gui/session/session.h"

namespace ninefold {

std::optional<Likeness> LikeCells::of(Cell cell) const
{
    const Scene scene = m_session.activities.display().scene;
    return likenessOf(scene.position, cell, m_session.input.mode(),
                      scene.noteStyle == NoteStyle::FixedPlaces ? CornerMarks::Merged
                                                                : CornerMarks::Apart);
}

void LikeCells::select(Cell cell, Selected selected) const
{
    const CellSet kept = selected == Selected::Keep ? m_session.selection().cells : CellSet();
    if (const auto like = of(cell))
        m_session.select({cell, like->cells | kept});
}

void LikeCells::selectAtCursor() const
{
    const Cell cursor = m_session.selection().cursor;
    const std::optional<Likeness> like = of(cursor);
    if (!like) {
        m_session.notices.mention({.title = tr("Nothing to match"),
                                   .body = tr("Choose a cell with a digit, a color or notes.")});
        return;
    }
    m_session.select({cursor, like->cells});
    m_session.notices.mention({.title = tr("%n cell(s) selected", nullptr, like->cells.size()),
                               .body = wordsFor(like->trait)});
}

QString LikeCells::wordsFor(Likeness::Trait trait)
{
    switch (trait) {
    case Likeness::Trait::Digit:
        return tr("All that have this cell’s digit.");
    case Likeness::Trait::Colors:
        return tr("All that have this cell’s colors.");
    case Likeness::Trait::Notes:
        return tr("All that have this cell’s notes.");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
