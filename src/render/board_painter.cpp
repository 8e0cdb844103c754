#include "render/board_painter.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {
namespace {

/// Turns antialiasing on for one shape. Lines and fills are painted without it, to stay sharp.
class Smooth {
public:
    explicit Smooth(QPainter& painter) : m_painter(painter)
    {
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
    }
    ~Smooth() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Smooth)

private:
    QPainter& m_painter;
};

QRectF inset(const QRectF& rect, qreal margin)
{
    return rect.adjusted(margin, margin, -margin, -margin);
}

} // namespace

BoardPainter::BoardPainter(const BoardGeometry& geometry, const Theme& theme, Proportions sizes)
    : m_geometry(geometry), m_theme(&theme), m_noteSize(geometry.cellSide() * sizes.note),
      m_given(geometry.cellSide() * sizes.digit, QFont::DemiBold),
      m_entry(geometry.cellSide() * sizes.digit, QFont::Normal), m_note(m_noteSize, QFont::Normal),
      m_highlightedNote(m_noteSize, QFont::DemiBold)
{
}

void BoardPainter::paint(QPainter& painter, const Scene& scene) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Cell cell : every<Cell>)
        paintCell(painter, cell, lookOf(scene, cell));
    paintLines(painter);
    if (scene.cursor)
        paintCursor(painter, *scene.cursor, m_theme->entry);
    if (scene.numbersLines)
        paintLineNumbers(painter);
    painter.restore();
}

void BoardPainter::paintCell(QPainter& painter, Cell cell, const CellLook& look) const
{
    const QRectF rect = m_geometry.cellRect(cell);
    painter.fillRect(rect, fillOf(look));
    paintStateMarks(painter, rect, look);
    if (!look.digit) {
        paintNotes(painter, cell, look);
        return;
    }
    const QColor& ink = look.isGiven ? m_theme->given : m_theme->entry;
    (look.isGiven ? m_given : m_entry)
        .draw(painter, rect.center(), *look.digit,
              look.tint == CellLook::Tint::Error ? m_theme->error : ink);
}

void BoardPainter::paintLines(QPainter& painter) const
{
    for (const bool thick : {false, true}) {
        const QColor& color = thick ? m_theme->thickLine : m_theme->thinLine;
        for (int line = 0; line <= boardSide; ++line) {
            if ((line % boxSide == 0) != thick)
                continue;
            painter.fillRect(m_geometry.horizontalLine(line), color);
            painter.fillRect(m_geometry.verticalLine(line), color);
        }
    }
}

void BoardPainter::paintCursor(QPainter& painter, Cell cell, const QColor& ink) const
{
    const qreal pixel = m_geometry.lines().thin;
    const qreal width = pixel * std::max(3, qRound(m_geometry.cellSide() / pixel / 24));
    const Smooth smooth(painter);
    painter.setPen(QPen(ink, width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(inset(m_geometry.cellRect(cell), width / 2 - pixel), width, width);
}

void BoardPainter::paintLineNumbers(QPainter& painter) const
{
    const QRectF bounds = m_geometry.bounds();
    const qreal margin = bounds.width() * numberMargin;
    const DigitFace face(std::max(10., margin * 0.5), QFont::Normal);
    for (const Digit number : every<Digit>) {
        const QPointF center =
            m_geometry.cellRect(Cell::at(number.index(), number.index())).center();
        face.draw(painter, {center.x(), bounds.top() - margin / 2}, number, m_theme->note);
        face.draw(painter, {bounds.left() - margin / 2, center.y()}, number, m_theme->note);
    }
}

QColor BoardPainter::fillOf(const CellLook& look) const
{
    switch (look.tint) {
    case CellLook::Tint::None:
        return m_theme->cell;
    case CellLook::Tint::Peer:
        return m_theme->peer;
    case CellLook::Tint::SameDigit:
        return m_theme->sameDigit;
    case CellLook::Tint::Shaded:
        return m_theme->hintFill;
    case CellLook::Tint::Player:
        return m_theme->playerFills[look.color.value()];
    case CellLook::Tint::Error:
        return m_theme->errorFill;
    }
    Q_UNREACHABLE();
}

/// Shapes that repeat what the fill says, for those who cannot tell the hues apart.
void BoardPainter::paintStateMarks(QPainter& painter, const QRectF& rect,
                                   const CellLook& look) const
{
    const qreal side = rect.width();
    if (look.color && m_theme->playerFills[*look.color] != m_theme->cell) {
        // A tick on the bottom edge, further right for a higher color number.
        const QSizeF tick(side / Digit::count, side / 20);
        const QPointF corner(look.color->index() * tick.width(), side - tick.height());
        painter.fillRect(QRectF(rect.topLeft() + corner, tick), m_theme->note);
    }
    if (look.tint == CellLook::Tint::Error) {
        const Smooth smooth(painter);
        const QPointF corner = rect.topRight();
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme->error);
        painter.drawPolygon(
            QPolygonF({corner, corner - QPointF(side / 4, 0), corner + QPointF(0, side / 4)}));
    }
    if (look.isSelected && !look.isCursor) {
        const qreal width = m_geometry.lines().thin;
        const Smooth smooth(painter);
        painter.setPen(QPen(m_theme->entry, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(inset(rect, width / 2));
    }
}

void BoardPainter::paintNotes(QPainter& painter, Cell cell, const CellLook& look) const
{
    for (const Digit digit : look.placedNotes)
        paintNote(painter, m_geometry.noteRect({cell, digit}), digit, look);

    // The corners fill first, then the edges; the middle row is left to the center notes.
    constexpr std::array<int, Digit::count> cornerOrder{1, 3, 7, 9, 2, 8, 4, 6, 5};
    const auto* place = cornerOrder.begin();
    for (const Digit digit : look.cornerNotes)
        paintNote(painter, m_geometry.noteRect({cell, Digit(*place++)}), digit, look);

    if (!look.centerNotes.empty())
        paintCenterNotes(painter, cell, look);
}

void BoardPainter::paintCenterNotes(QPainter& painter, Cell cell, const CellLook& look) const
{
    const QRectF rect = m_geometry.cellRect(cell);
    const qreal pitch = m_noteSize * 0.66;
    const qreal width = pitch * look.centerNotes.size();
    const qreal shrink = std::min(1., rect.width() * 0.92 / width);
    painter.save();
    painter.translate(rect.center());
    painter.scale(shrink, shrink);
    QRectF place(-width / 2, -m_noteSize * 0.65, pitch, m_noteSize * 1.3);
    for (const Digit digit : look.centerNotes) {
        paintNote(painter, place, digit, look);
        place.translate(pitch, 0);
    }
    painter.restore();
}

void BoardPainter::paintNote(QPainter& painter, const QRectF& place, Digit digit,
                             const CellLook& look) const
{
    if (look.highlightedNote != digit) {
        m_note.draw(painter, place.center(), digit, m_theme->note);
        return;
    }
    const Smooth smooth(painter);
    const qreal radius = place.height() / 5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_theme->sameDigit);
    painter.drawRoundedRect(inset(place, place.width() * 0.06), radius, radius);
    m_highlightedNote.draw(painter, place.center(), digit, m_theme->entry);
}

} // namespace ninefold
