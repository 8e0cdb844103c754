#include "render/cell_painter.h"

#include "render/digit_face.h"
#include "render/shapes.h"

#include <algorithm>

namespace ninefold {

qreal Proportions::noteSize(NoteGrid grid, const QRectF& cell) const
{
    const QSizeF place = grid.rectOf(NotePlace(), cell).size();
    return std::min(note * cell.width(), 0.95 * std::min(place.width(), place.height()));
}

QColor colorOf(const CellFill& fill, const Theme& theme)
{
    switch (fill.tint) {
    case CellFill::Tint::None:
        if (fill.isInMargin)
            return theme.window;
        if (fill.isInExtraHouse)
            return theme.extraCell;
        return fill.regionTint ? theme.regionCells[*fill.regionTint] : theme.cell;
    case CellFill::Tint::Peer:
        if (fill.isInExtraHouse)
            return theme.extraPeer;
        return fill.regionTint ? theme.regionPeers[*fill.regionTint] : theme.peer;
    case CellFill::Tint::SameDigit:
        return theme.sameDigit;
    case CellFill::Tint::Player:
        return theme.playerFills[fill.colors.first()];
    case CellFill::Tint::Shaded:
    case CellFill::Tint::Filtered:
        return theme.hintFill;
    case CellFill::Tint::Spotlit:
        return theme.spotFill;
    case CellFill::Tint::Error:
        return theme.errorFill;
    }
    Q_UNREACHABLE();
}

void paintNoteColor(QPainter& painter, const QRectF& rect, Color color, const Theme& theme)
{
    const Smooth smooth(painter);
    const qreal radius = std::min(rect.width(), rect.height()) / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.noteFills[color]);
    painter.drawRoundedRect(rect, radius, radius);
    const QPointF outwards =
        QLineF::fromPolar(0.8, 90 - 360. * color.index() / Color::capacity).p2();
    painter.setBrush(theme.coloredNote);
    painter.drawEllipse(
        rect.center() + QPointF(outwards.x() * rect.width(), outwards.y() * rect.height()) / 2,
        radius / 7, radius / 7);
}

CellPainter::CellPainter(QPainter& painter, const QRectF& rect, const Theme& theme,
                         Proportions sizes, Ground ground)
    : m_painter(painter), m_rect(rect), m_theme(theme), m_sizes(sizes), m_ground(ground)
{
}

void CellPainter::paintContent(const CellLook& look) const
{
    Ground ground = m_ground;
    // The outer notes reach onto the rim.
    if (ground.notes == Ground::Ink::Opposite && ground.needsRimFor(look.fill))
        ground.notes = Ground::Ink::Backed;
    const bool isOpposite = (look.digit ? ground.digit : ground.notes) == Ground::Ink::Opposite;
    const CellPainter inked(m_painter, m_rect, isOpposite ? m_theme.opposite() : m_theme, m_sizes,
                            ground);
    if (look.digit)
        inked.paintDigit(look, *look.digit);
    else
        inked.paintNotes(look);
}

void CellPainter::paintDigit(const CellLook& look, Digit digit) const
{
    const QColor& entryInk = look.isTried ? m_theme.tried : m_theme.entry;
    const QColor& ink = look.isGiven ? m_theme.given : entryInk;
    if (look.isTried)
        paintUnderline(ink);
    const DigitFace face(m_rect.width() * m_sizes.digit,
                         look.isGiven ? QFont::DemiBold : QFont::Normal);
    const QString symbol(QLatin1Char(digit.symbol(look.symbols)));
    if (m_ground.digit == Ground::Ink::Backed)
        face.drawHalo(m_painter, m_rect.center(), symbol, colorOf(look.fill, m_theme));
    face.draw(m_painter, m_rect.center(), symbol,
              look.fill.tint == CellFill::Tint::Error ? m_theme.error : ink);
}

void CellPainter::paintSelectionOutline() const
{
    // Two pixels at least, since a thick line covers the outer one.
    const qreal width = std::max(2, qRound(m_rect.width() / 40));
    const Smooth smooth(m_painter);
    m_painter.setPen(QPen(faded(m_theme.entry, 0.7F), width));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(inset(m_rect, width / 2));
}

/// It adds shapes that repeat what the fill says, for those who cannot tell the hues apart.
void CellPainter::paintFill(const CellFill& fill) const
{
    // White on white paper would only make the file larger.
    if (const QColor color = colorOf(fill, m_theme); color != m_theme.window)
        m_painter.fillRect(m_rect, color);
    if (fill.tint == CellFill::Tint::Player && m_theme.cluesHaveHues)
        paintWedges(fill.colors);

    const qreal side = m_rect.width();
    for (const Color color : fill.colors) {
        // A tick on the bottom edge, further right for a higher color number.
        const QSizeF tick(side / Color::capacity, side / 16);
        const QPointF corner(color.index() * tick.width(), side - tick.height());
        m_painter.fillRect(QRectF(m_rect.topLeft() + corner, tick), m_theme.note);
    }
    if (fill.isFiltered) {
        const Smooth smooth(m_painter);
        const QPointF corner = m_rect.bottomLeft();
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.hintLine);
        m_painter.drawPolygon(
            QPolygonF({corner, corner + QPointF(side / 7, 0), corner - QPointF(0, side / 7)}));
    }
    if (fill.tint == CellFill::Tint::Error) {
        const Smooth smooth(m_painter);
        const QPointF corner = m_rect.topRight();
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.error);
        m_painter.drawPolygon(
            QPolygonF({corner, corner - QPointF(side / 4, 0), corner + QPointF(0, side / 4)}));
    }
}

/// The first color has filled the cell. The others follow it clockwise, from a slant at the top.
void CellPainter::paintWedges(ColorSet colors) const
{
    if (colors.isSingle())
        return;
    const qreal span = 360. / colors.size();
    const Smooth smooth(m_painter);
    m_painter.setClipRect(m_rect, Qt::IntersectClip);
    qreal start = 65;
    for (const Color color : colors.withoutFirst()) {
        start -= span;
        QPainterPath wedge(m_rect.center());
        wedge.arcTo(inset(m_rect, -m_rect.width() / 2), start, -span);
        m_painter.fillPath(wedge, m_theme.playerFills[color]);
    }
}

void CellPainter::paintUnderline(const QColor& ink) const
{
    const qreal size = m_rect.width() * m_sizes.digit;
    m_painter.fillRect(QRectF(m_rect.center() + QPointF(-0.3, 0.47) * size,
                              QSizeF(0.6 * size, std::max(1., size / 20))),
                       ink);
}

void CellPainter::paintNotes(const CellLook& look) const
{
    const CellNotes& notes = look.notes;
    if (notes.all().empty())
        return;
    const DigitFace face(m_sizes.noteSize(notes.grid, m_rect), QFont::Normal);
    for (const Digit digit : notes.placed)
        paintNote(notes.grid.rectOf(digit, m_rect), digit, look, face);
    if (!notes.corner.empty()) {
        const std::vector<NotePlace> places = notes.grid.cornersFirst();
        auto place = places.begin();
        for (const Digit digit : notes.corner)
            paintNote(notes.grid.rectOf(*place++, m_rect), digit, look, face);
    }
    if (!notes.center.empty())
        paintCenterNotes(look, face);
}

void CellPainter::paintCenterNotes(const CellLook& look, const DigitFace& face) const
{
    const CellNotes& notes = look.notes;
    const qreal size = m_sizes.noteSize(notes.grid, m_rect);
    const QRectF row = notes.grid.rectOf(NotePlace(), m_rect);
    const qreal pitch = size * 0.66;
    const qreal width = pitch * notes.center.size();
    const qreal shrink = std::min(1., row.width() * notes.grid.columns() / width);
    m_painter.save();
    m_painter.translate(m_rect.center().x(), row.top() + row.height() * notes.grid.rows() / 2);
    m_painter.scale(shrink, shrink);
    QRectF place(-width / 2, -size * 0.65, pitch, size * 1.3);
    for (const Digit digit : notes.center) {
        paintNote(place, digit, look, face);
        place.translate(pitch, 0);
    }
    m_painter.restore();
}

void CellPainter::paintNote(const QRectF& place, Digit digit, const CellLook& look,
                            const DigitFace& face) const
{
    const CellNotes& notes = look.notes;
    const char symbol = digit.symbol(look.symbols);
    if (const auto color = notes.colors[digit];
        color && m_theme.noteFills[*color] != m_theme.cell) {
        // Round, unless it stands in a row of center notes.
        const qreal size = m_sizes.noteSize(notes.grid, m_rect);
        QRectF disc(0, 0, std::min(place.width(), 1.3 * size),
                    std::min(place.height() * 1.1, 1.3 * size));
        disc.moveCenter(place.center());
        paintNoteColor(m_painter, disc, *color, m_theme);
        face.draw(m_painter, place.center(), symbol, m_theme.coloredNote);
        return;
    }
    if (m_ground.notes == Ground::Ink::Backed) {
        const qreal size = m_sizes.noteSize(notes.grid, m_rect);
        const Smooth smooth(m_painter);
        m_painter.setPen(Qt::NoPen);
        // Not every printer can blend.
        m_painter.setBrush(faded(colorOf(look.fill, m_theme), !m_theme.isPrinted ? 0.75F : 1));
        m_painter.drawEllipse(place.center(), 0.42 * size, 0.52 * size);
    }
    if (notes.highlighted != digit) {
        face.draw(m_painter, place.center(), symbol,
                  notes.areOverClues ? m_theme.noteOverClue : m_theme.note);
        return;
    }
    const Smooth smooth(m_painter);
    const qreal radius = place.height() / 5;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(m_theme.sameDigit);
    m_painter.drawRoundedRect(inset(place, place.width() * 0.06), radius, radius);
    DigitFace(m_sizes.noteSize(notes.grid, m_rect), QFont::DemiBold)
        .draw(m_painter, place.center(), symbol, m_theme.entry);
}

} // namespace ninefold
