#include "gui/play/pen_input.h"

#include "game/pen_marks.h"
#include "gui/session/session.h"

#include <array>
#include <utility>

namespace ninefold {
namespace {

/// So many half cells from the middle of the cell.
PenPoint pointFrom(Cell cell, Offset step, int halves)
{
    const PenPoint middle = PenPoint::middleOf(cell);
    return {middle.row + halves * step.rows, middle.column + halves * step.columns};
}

} // namespace

PenInput::PenInput(Session& session) : m_session(session)
{
    connect(&session.document, &Document::aboutToChange, this, [this] { m_stroke.reset(); });
}

void PenInput::setColor(Color color)
{
    const bool wasExplained = isExplained();
    m_color = color;
    if (wasExplained)
        explain();
    else
        m_session.notices.mention({.title = title(), .body = tr("Press Q to write digits again.")});
}

void PenInput::pickUp()
{
    // Whoever has drawn on this board knows how.
    if (m_session.document.position().penMarks.empty())
        explain();
}

void PenInput::putDown()
{
    m_stroke.reset();
    if (const auto& notice = m_session.notices.current(); notice && notice->title == title())
        m_session.notices.clear();
}

void PenInput::press(PenTip tip)
{
    // A hint would hide the stroke.
    m_session.activities.end(Activity::Kind::Hinting);
    m_stroke.emplace(m_session.input.layout(), tip);
}

void PenInput::moveTo(PenTip tip)
{
    if (!m_stroke)
        return;
    const std::vector<PenPoint> before = m_stroke->path();
    m_stroke->moveTo(tip);
    if (m_stroke->path() != before)
        m_session.changes.announce();
}

void PenInput::release()
{
    if (!m_stroke)
        return;
    const Changes::Batch batch(m_session.changes);
    const Position& position = m_session.document.position();
    const std::optional<PenPoint> spot = m_stroke->tappedSpot();
    const Position after = spot ? withSpotCycled(position, *spot, m_color) : previewed(position);
    m_stroke.reset();
    m_session.document.edit(after);
}

bool PenInput::dropStroke()
{
    if (!std::exchange(m_stroke, std::nullopt))
        return false;
    m_session.changes.announce();
    return true;
}

Position PenInput::previewed(const Position& position) const
{
    return m_stroke ? withStroke(position, m_stroke->path(), m_color) : position;
}

void PenInput::drawTowards(Offset step)
{
    const Cell from = m_session.selection().cursor;
    const std::optional<Cell> to = from.moved(step, largestSide);
    if (!to || !m_session.input.layout().cells().contains(*to))
        return;
    const Changes::Batch batch(m_session.changes);
    const std::array path{PenPoint::middleOf(from), PenPoint::middleOf(*to)};
    m_session.document.edit(withStroke(m_session.document.position(), path, m_color));
    m_session.select({*to});
}

void PenInput::markSide(Offset step)
{
    const Cell cell = m_session.selection().cursor;
    const Position& position = m_session.document.position();
    const std::array ends{pointFrom(cell, step, 1), pointFrom(cell, step, -1)};
    const bool isSlanting = step.rows != 0 && step.columns != 0;
    m_session.document.edit(isSlanting ? withStroke(position, ends, m_color)
                                       : withEdgeCycled(position, ends.front(), m_color));
}

void PenInput::markCell()
{
    m_session.document.edit(withSpotCycled(
        m_session.document.position(), PenPoint::middleOf(m_session.selection().cursor), m_color));
}

QString PenInput::title() const
{
    return tr("Pen, in color %1").arg(m_color.value());
}

bool PenInput::isExplained() const
{
    const std::optional<Message>& notice = m_session.notices.current();
    return notice && notice->title == title() && notice->close;
}

void PenInput::explain()
{
    m_session.notices.say(
        {.title = title(),
         .body =
             tr("Drag to draw a line, and again to erase it. Click a cell or an edge to mark "
                "it. Digits choose the color.\n"
                "Alt + arrow draws, Alt + Shift + arrow marks an edge, and O marks the cell.")});
}

} // namespace ninefold
