#include "render/hint/frame_painter.h"

#include "render/board_painter.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

QRectF squareAround(QPointF center, qreal radius)
{
    return {center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

QPointF towards(QPointF from, QPointF to, qreal distance)
{
    QLineF line(from, to);
    line.setLength(distance);
    return line.p2();
}

QColor faded(QColor color, float opacity)
{
    color.setAlphaF(opacity);
    return color;
}

/// Each role has a shape of its own, so that none depends on its hue.
class Overlay {
public:
    Overlay(QPainter& painter, const Scene& scene, const BoardGeometry& geometry,
            const Theme& theme)
        : m_painter(painter), m_scene(scene), m_board(geometry, theme), m_theme(theme),
          m_side(geometry.cellSide()), m_radius(m_side * 0.155),
          m_stroke(std::max(1.2, m_side / 40)),
          m_note(m_side * BoardPainter::usual.note, QFont::DemiBold)
    {
    }

    /// Just inside the cells, since it would be lost on a box's thick lines.
    void paintOutline(const Outline& outline)
    {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (const Cell cell : outline.cells) {
            const auto reach = [&](int rows, int columns) {
                const int row = cell.row() + rows;
                const int column = cell.column() + columns;
                const bool joins = row < boardSide && column < boardSide
                                   && outline.cells.contains(Cell::at(row, column));
                return joins ? geometry().lines().thick + m_stroke : -m_stroke / 2;
            };
            path.addRect(geometry().cellRect(cell).adjusted(m_stroke / 2, m_stroke / 2, reach(0, 1),
                                                            reach(1, 0)));
        }
        m_painter.strokePath(path.simplified(), pen(m_theme.entry));
    }

    /// A letter borrows the place of a note.
    void paintLetter(Candidate place, QChar letter)
    {
        const QPointF center = centerOf(place);
        paintBox(center, m_radius * 0.85, Qt::NoPen, m_theme.entry);
        QFont font = ninefoldFont();
        font.setPixelSize(std::max(1, qRound(m_side * BoardPainter::usual.note)));
        font.setWeight(QFont::Bold);
        m_painter.setFont(font);
        m_painter.setPen(m_theme.cell);
        m_painter.drawText(squareAround(center, m_side), Qt::AlignCenter, letter);
    }

    void paintLink(const Link& link)
    {
        if (link.kind == Link::Kind::Sight) {
            const QPointF to = centerOf(link.to.cell);
            m_painter.setPen(pen(faded(m_theme.premise, 0.4F)));
            m_painter.drawLine(towards(centerOf(link.from.cell), to, witnessRadius()), to);
        } else if (link.kind == Link::Kind::Group) {
            m_painter.setPen(QPen(faded(m_theme.premise, 0.28F), 2 * m_radius));
            m_painter.drawLine(centerOf(link.from), centerOf(link.to));
        } else {
            paintArc(link);
        }
    }

    void paintMark(Candidate candidate, Role role)
    {
        const QPointF center = centerOf(candidate);
        const QColor fill = m_board.fillOf(lookOf(m_scene, candidate.cell));
        QColor ink = m_theme.premise;
        switch (role) {
        case Role::Premise:
            paintDisc(center, m_radius, pen(ink), fill);
            break;
        case Role::Contrast:
            ink = m_theme.entry;
            paintBox(center, m_radius * 0.94, pen(ink), fill);
            break;
        case Role::SupposedRight:
            paintDisc(center, m_radius, pen(ink), ink);
            ink = m_theme.cell;
            break;
        case Role::SupposedWrong:
            paintDisc(center, m_radius, QPen(ink, m_stroke * 0.7), fill);
            paintStrike(center, m_radius * 0.7, faded(ink, 0.6F));
            ink = m_theme.given;
            break;
        case Role::Eliminated:
            ink = m_theme.error;
            paintBox(center, m_radius, Qt::NoPen, m_theme.errorFill);
            paintStrike(center, m_radius * 0.8, ink);
            break;
        case Role::Placed:
            paintPlaced(candidate, fill);
            return;
        case Role::Witness:
            paintDisc(centerOf(candidate.cell), witnessRadius(), pen(ink), Qt::NoBrush);
            return;
        case Role::Blocked:
            paintCross(centerOf(candidate.cell));
            return;
        }
        m_note.draw(m_painter, center, candidate.digit, ink);
    }

private:
    [[nodiscard]] const BoardGeometry& geometry() const { return m_board.geometry(); }
    [[nodiscard]] QPointF centerOf(Cell cell) const { return geometry().cellRect(cell).center(); }
    [[nodiscard]] QPointF centerOf(Candidate note) const
    {
        return geometry().noteRect(note).center();
    }
    [[nodiscard]] qreal witnessRadius() const { return m_side * 0.4; }
    [[nodiscard]] QPen pen(const QColor& ink) const
    {
        return {ink, m_stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
    }

    void paintDisc(QPointF center, qreal radius, const QPen& edge, const QBrush& fill)
    {
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawEllipse(center, radius, radius);
    }

    void paintBox(QPointF center, qreal radius, const QPen& edge, const QBrush& fill)
    {
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(squareAround(center, radius), radius / 4, radius / 4);
    }

    void paintStrike(QPointF center, qreal reach, const QColor& ink)
    {
        m_painter.setPen(QPen(ink, m_stroke * 0.85));
        m_painter.drawLine(center + QPointF(-reach, reach), center + QPointF(reach, -reach));
    }

    void paintCross(QPointF center)
    {
        const QRectF cross = squareAround(center, m_side * 0.11);
        m_painter.setPen(pen(m_theme.premise));
        m_painter.drawLine(cross.topLeft(), cross.bottomRight());
        m_painter.drawLine(cross.bottomLeft(), cross.topRight());
    }

    /// The digit as it will stand, over whatever notes the cell has.
    void paintPlaced(Candidate placed, const QColor& fill)
    {
        const QPointF center = centerOf(placed.cell);
        m_painter.fillRect(squareAround(center, m_side / 2 - m_stroke), fill);
        paintDisc(center, witnessRadius(), Qt::NoPen, m_theme.premise);
        DigitFace(m_side * BoardPainter::usual.digit, QFont::DemiBold)
            .draw(m_painter, center, placed.digit, m_theme.cell);
    }

    /// Links bow a little, to pass between the notes that lie in line with their ends.
    void paintArc(const Link& link)
    {
        const QPointF from = centerOf(link.from);
        const QPointF to = centerOf(link.to);
        const QLineF chord(from, to);
        const QLineF normal = chord.normalVector().unitVector();
        const bool isTight = chord.length() < 3 * m_radius;
        const qreal bow = isTight ? m_side * 0.5 : std::min(chord.length() * 0.2, m_side * 0.32);
        QPointF offset = QPointF(normal.dx(), normal.dy()) * bow;
        // A long link keeps clear of the large digits, and a tight one stays within its cells.
        const QPointF inwards =
            (centerOf(link.from.cell) + centerOf(link.to.cell)) / 2 - chord.center();
        if ((QPointF::dotProduct(offset, inwards) > 0) != isTight)
            offset = -offset;
        const QPointF control = chord.center() + offset;

        const QPointF tip = towards(to, control, m_radius);
        QPainterPath path(towards(from, control, m_radius));
        path.quadTo(control, tip);
        QPen stroke = pen(m_theme.premise);
        if (link.kind == Link::Kind::Weak)
            stroke.setDashPattern({1.5, 2.5});
        m_painter.strokePath(path, stroke);
        if (link.hasArrow)
            paintArrowhead(tip, control);
    }

    void paintArrowhead(QPointF tip, QPointF tail)
    {
        const QPointF back = towards(tip, tail, m_side * 0.14) - tip;
        const QPointF across = QPointF(-back.y(), back.x()) * 0.45;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.premise);
        m_painter.drawPolygon(QPolygonF({tip, tip + back + across, tip + back - across}));
    }

    QPainter& m_painter;
    const Scene& m_scene;
    BoardPainter m_board;
    const Theme& m_theme;
    qreal m_side;
    qreal m_radius;
    qreal m_stroke;
    DigitFace m_note;
};

/// The corners are best. In a cell without a free place, the letter goes over the middle one.
Digit freePlace(DigitSet taken)
{
    for (const int place : {1, 3, 7, 9, 2, 8, 4, 6}) {
        if (!taken.contains(Digit(place)))
            return Digit(place);
    }
    return Digit(5);
}

void paintLetters(Overlay& overlay, const std::vector<Outline>& outlines, const Scene& scene)
{
    Table<Cell, DigitSet> lettered;
    for (const Outline& outline : outlines) {
        if (!outline.letter)
            continue;
        for (const Cell cell : outline.cells) {
            const Digit place = freePlace(lookOf(scene, cell).notes() | lettered[cell]);
            lettered[cell].insert(place);
            overlay.paintLetter({cell, place}, *outline.letter);
        }
    }
}

void paintMarks(Overlay& overlay, const std::vector<Mark>& marks)
{
    std::map<Candidate, Role> latest;
    for (const Mark& mark : marks)
        latest[mark.candidate] = mark.role;
    // A placed digit covers the other marks of its cell.
    for (const bool placed : {false, true}) {
        for (const auto& [candidate, role] : latest) {
            if ((role == Role::Placed) == placed)
                overlay.paintMark(candidate, role);
        }
    }
}

} // namespace

Scene dressedFor(Scene scene, const Frame& frame)
{
    scene.shaded = frame.drawing.shaded;
    scene.flagged = frame.drawing.flagged;
    scene.numbersLines = frame.namesLines;
    scene.cursor.reset();
    scene.selection = {};
    scene.highlightedDigit.reset();
    // Marks go to a note's fixed place.
    if (frame.candidates || !frame.drawing.marks.empty())
        scene.noteStyle = NoteStyle::FixedPlaces;

    if (frame.candidates) {
        for (const Cell cell : every<Cell>) {
            CellMarks& marks = scene.position.marks[cell];
            marks = {.entry = marks.entry, .notes = frame.candidates->candidates(cell)};
        }
    }
    // A stale note beside the cross would contradict it.
    for (const auto [candidate, role] : frame.drawing.marks) {
        if (role == Role::Blocked)
            scene.position.marks[candidate.cell] = {};
    }
    return scene;
}

void paintFrame(QPainter& painter, const Frame& frame, const Scene& scene,
                const BoardGeometry& geometry, const Theme& theme)
{
    const Drawing& drawing = frame.drawing;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    Overlay overlay(painter, scene, geometry, theme);
    for (const Outline& outline : drawing.outlines)
        overlay.paintOutline(outline);
    for (const Link& link : drawing.links)
        overlay.paintLink(link);
    paintMarks(overlay, drawing.marks);
    paintLetters(overlay, drawing.outlines, scene);
    painter.restore();
}

} // namespace ninefold
