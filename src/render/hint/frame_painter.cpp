#include "render/hint/frame_painter.h"

#include "render/art/clue_art.h"
#include "render/board_painter.h"
#include "render/cell_painter.h"
#include "render/digit_face.h"
#include "render/hint/dressed_scene.h"
#include "render/hint/letter_spots.h"
#include "render/link_painter.h"
#include "render/shapes.h"

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

QPointF towards(QPointF from, QPointF to, qreal distance)
{
    QLineF line(from, to);
    line.setLength(distance);
    return line.p2();
}

Stroke strokeOf(Link::Kind kind)
{
    if (kind == Link::Kind::Group)
        return Stroke::Band;
    return kind == Link::Kind::Weak ? Stroke::Dashed : Stroke::Solid;
}

/// Each role has a shape of its own, so that none depends on its hue.
class Overlay {
public:
    Overlay(QPainter& painter, const Scene& scene, const BoardGeometry& geometry,
            const Theme& theme, const Drawing& drawing)
        : m_painter(painter), m_scene(scene), m_geometry(geometry), m_theme(theme),
          m_side(geometry.cellSide()),
          m_noteSize(Proportions().noteSize(geometry.noteGrid(), geometry.cellRect(Cell()))),
          m_radius(noteRingRadius(geometry)), m_stroke(markLineWidth(geometry)),
          m_note(m_noteSize, QFont::DemiBold)
    {
        for (const Outline& outline : drawing.outlines) {
            if (outline.sum)
                m_underSums.insert(outline.cells.first());
        }
    }

    /// Just inside the cells, since it would be lost on a box's thick lines. Outlines of sets that
    /// overlap lie one within the other.
    void paintOutline(const Outline& outline, int depth)
    {
        const QColor ink = inkOf(outline.hue, m_theme.entry);
        // A line alone would be lost beside the thick border of a region.
        const QColor tint = QColor::fromHsvF(ink.hsvHueF(), 0.9F, 1, outline.hue ? 0.17F : 0.09F);
        for (const Cell cell : outline.cells - m_scene.shaded - m_tinted)
            m_painter.fillRect(m_geometry.cellRect(cell), tint);
        m_tinted |= outline.hue ? CellSet() : outline.cells;
        m_painter.setPen(pen(ink));
        // The line of a cage that is added up covers its dashes, so that the two do not crowd.
        m_painter.drawLines(m_geometry.outlineOf(
            outline.cells, outline.sum ? m_side * 0.065 : m_stroke * (1 + 1.2 * depth)));
    }

    /// The sum of a cage, over the small one in its corner.
    void paintSum(const Outline& cage)
    {
        const QString sum = QString::number(*cage.sum);
        const qreal size = m_side * 0.27;
        const QRectF label(m_geometry.cellRect(cage.cells.first()).topLeft(),
                           QSizeF(0.62 * static_cast<qreal>(sum.size()) + 0.45, 1.15) * size);
        paintLabel(label, sum, size, inkOf(cage.hue, m_theme.entry), m_theme.cell);
    }

    void paintFramed(CellSet cells)
    {
        m_painter.setPen(QPen(m_theme.hintLine, 2.4 * m_stroke, Qt::SolidLine, Qt::SquareCap));
        m_painter.drawLines(m_geometry.outlineOf(cells, 0));
    }

    void paintQuestion(Cell cell)
    {
        const auto [center, radius] = discIn(cell);
        paintAroundDigit(center, radius, pen(m_theme.hintLine), m_theme.cell);
        DigitFace(m_side * 0.45, QFont::DemiBold).draw(m_painter, center, "?", m_theme.premise);
    }

    /// Over the plain number in the margin.
    void paintLineName(House line, bool isShortName)
    {
        const bool isRow = line.kind() == HouseKind::Row;
        const QString name =
            QString(isShortName ? (isRow ? "r" : "c") : "") + QString::number(line.ordinal() + 1);
        const QRectF bounds = m_geometry.outerBounds();
        const qreal margin = std::max(bounds.width(), bounds.height()) * BoardPainter::numberMargin;
        const qreal size =
            std::min(std::max(11., margin * 0.56), margin * 1.7 / static_cast<qreal>(name.size()));
        const QPointF center = centerOf(Cell::at(line.ordinal(), line.ordinal()));
        QRectF label(0, 0, margin * (isRow ? 0.9 : 1.1), margin * (isRow ? 1.1 : 0.84));
        label.moveCenter(isRow ? QPointF(bounds.left() - margin / 2, center.y())
                               : QPointF(center.x(), bounds.top() - margin / 2));
        paintLabel(label, name, size, m_theme.hintDisc, m_theme.coloredNote);
    }

    /// Fades the player's notes that are no part of the argument. They must stay easy to read, so
    /// the others are also made bolder.
    void quietNotesBeside(const Table<Cell, DigitSet>& shown)
    {
        const Layout& layout = m_scene.position.layout();
        for (const Cell cell : layout.cells()) {
            const CellLook look = lookOf(m_scene, cell);
            const QColor fill = colorOf(look.fill, m_theme);
            for (const Digit digit : look.notes.placed - shown[cell]) {
                const QRectF place = m_geometry.noteRect({cell, digit});
                // A whole place would leave a blot on a clue that is drawn there.
                if (!layout.constraints().empty())
                    DigitFace(m_noteSize, QFont::Normal)
                        .draw(m_painter, place.center(), digit.symbol(look.symbols),
                              faded(fill, 0.4F));
                else
                    m_painter.fillRect(place, faded(fill, 0.3F));
            }
            const DigitSet telling = look.notes.placed & shown[cell];
            for (const Digit digit : telling) {
                const QPointF center = centerOf(Candidate{cell, digit});
                m_note.draw(m_painter, center, digit.symbol(layout.symbols()), m_theme.given);
            }
        }
    }

    void paintLetter(QPointF center, QChar letter, std::optional<Hue> hue)
    {
        paintBox(center, m_radius * 0.85, Qt::NoPen, inkOf(hue, m_theme.entry));
        QFont font = ninefoldFont();
        font.setPixelSize(std::max(1, qRound(m_noteSize)));
        font.setWeight(QFont::Bold);
        m_painter.setFont(font);
        m_painter.setPen(m_theme.cell);
        m_painter.drawText(squareAround(center, m_side), Qt::AlignCenter, letter);
        m_taken.push_back({center, m_radius});
    }

    void paintSight(const Link& sight)
    {
        const QPointF to = centerOf(sight.to.cell);
        m_painter.setPen(pen(faded(m_theme.hintLine, 0.55F)));
        m_painter.drawLine(towards(centerOf(sight.from.cell), to, witnessRadius()), to);
    }

    /// They go round all that has been painted so far, and round the digit to be placed.
    void paintLinksOf(const Drawing& drawing)
    {
        // Beside sets in inks of their own, a link between two of them must not seem to be a third.
        const bool hasSets = std::ranges::any_of(
            drawing.outlines, [](const Outline& outline) { return outline.hue.has_value(); });
        const QColor usual = hasSets ? m_theme.given : m_theme.hintLine;
        std::vector<LinkLine> lines;
        for (const Link& link : drawing.links) {
            if (link.kind != Link::Kind::Sight)
                lines.push_back({link.from, link.to, strokeOf(link.kind), inkOf(link.hue, usual),
                                 link.hasArrow});
        }
        for (const Mark& mark : drawing.marks) {
            if (mark.role == Role::Placed)
                m_taken.push_back(discIn(mark.candidate.cell));
        }
        paintLinks(m_painter, lines, m_scene, m_geometry, m_taken);
    }

    void paintMark(const Mark& mark)
    {
        const Candidate candidate = mark.candidate;
        const QPointF center = centerOf(candidate);
        const QColor fill = colorOf(lookOf(m_scene, candidate.cell).fill, m_theme);
        QColor ink =
            inkOf(mark.hue, mark.role == Role::Contrast ? m_theme.entry : m_theme.hintLine);
        switch (mark.role) {
        case Role::Premise:
            paintDisc(center, m_radius, pen(ink), fill);
            ink = inkOf(mark.hue, m_theme.given);
            break;
        case Role::Contrast:
            paintBox(center, m_radius * 0.94, pen(ink), fill);
            break;
        case Role::SupposedRight:
            paintDisc(center, m_radius, pen(ink), inkOf(mark.hue, m_theme.hintDisc));
            ink = mark.hue ? m_theme.cell : m_theme.coloredNote;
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
        case Role::Gone:
            ink = m_theme.note;
            paintStrike(center, m_radius * 0.8, m_theme.hintLine);
            break;
        case Role::Placed:
            paintPlaced(candidate, fill);
            return;
        case Role::Witness:
            paintAroundDigit(centerOf(candidate.cell), witnessRadius(), QPen(ink, 1.5 * m_stroke),
                             Qt::NoBrush);
            return;
        case Role::Added:
        case Role::Subtracted:
            paintSign(candidate.cell, mark.role);
            return;
        case Role::Blocked:
            paintCross(centerOf(candidate.cell));
            return;
        }
        m_note.draw(m_painter, center, candidate.digit.symbol(m_scene.position.layout().symbols()),
                    ink);
        m_taken.push_back({center, m_radius});
    }

private:
    [[nodiscard]] QColor inkOf(std::optional<Hue> hue, const QColor& otherwise) const
    {
        return hue ? m_theme.hues.at(hue->index % m_theme.hues.size()) : otherwise;
    }
    [[nodiscard]] QPointF centerOf(Cell cell) const { return m_geometry.cellRect(cell).center(); }
    [[nodiscard]] QPointF centerOf(Candidate note) const
    {
        return m_geometry.noteRect(note).center();
    }
    [[nodiscard]] qreal witnessRadius() const
    {
        return m_side * (m_geometry.noteGrid().isCaged ? 0.33 : 0.4);
    }
    /// For a digit that the frame itself writes into a cell. It makes way for a large sum.
    [[nodiscard]] Disc discIn(Cell cell) const
    {
        if (m_underSums.contains(cell))
            return {centerOf(cell) + QPointF(0.06, 0.12) * m_side, m_side * 0.29};
        return {centerOf(cell), witnessRadius()};
    }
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

    /// Square on a board where a circle is a clue.
    void paintAroundDigit(QPointF center, qreal radius, const QPen& edge, const QBrush& fill)
    {
        if (crowdingOf(m_scene.position.layout()).hasCircles)
            paintBox(center, radius * 0.75, edge, fill);
        else
            paintDisc(center, radius, edge, fill);
    }

    void paintLabel(const QRectF& rect, const QString& text, qreal size, const QColor& fill,
                    const QColor& ink)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect, size / 3, size / 3);
        DigitFace(size, QFont::Bold).draw(m_painter, rect.center(), text, ink);
    }

    void paintStrike(QPointF center, qreal reach, const QColor& ink)
    {
        m_painter.setPen(QPen(ink, m_stroke * 0.85));
        m_painter.drawLine(center + QPointF(-reach, reach), center + QPointF(reach, -reach));
    }

    void paintCross(QPointF center)
    {
        const QRectF cross = squareAround(center, m_side * 0.11);
        m_painter.setPen(pen(m_theme.hintLine));
        m_painter.drawLine(cross.topLeft(), cross.bottomRight());
        m_painter.drawLine(cross.bottomLeft(), cross.topRight());
    }

    /// Before the cell's digit, where it is clear of a cage's sum.
    void paintSign(Cell cell, Role role)
    {
        const QPointF center = centerOf(cell) + QPointF(-0.29, 0.02) * m_side;
        const qreal reach = m_side * 0.075;
        paintDisc(center, m_side * 0.14, pen(m_theme.hintLine), m_theme.hintDisc);
        m_painter.setPen(pen(m_theme.coloredNote));
        m_painter.drawLine(center - QPointF(reach, 0), center + QPointF(reach, 0));
        if (role == Role::Added)
            m_painter.drawLine(center - QPointF(0, reach), center + QPointF(0, reach));
    }

    /// The digit as it will stand, over whatever notes the cell has.
    void paintPlaced(Candidate placed, const QColor& fill)
    {
        const auto [center, radius] = discIn(placed.cell);
        for (const Digit note : lookOf(m_scene, placed.cell).notes.all())
            m_painter.fillRect(m_geometry.noteRect({placed.cell, note}), fill);
        paintAroundDigit(center, radius, pen(m_theme.hintLine), m_theme.hintDisc);
        DigitFace(m_side * Proportions().digit * radius / witnessRadius(), QFont::DemiBold)
            .draw(m_painter, center, placed.digit.symbol(m_scene.position.layout().symbols()),
                  m_theme.coloredNote);
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const BoardGeometry& m_geometry;
    const Theme& m_theme;
    qreal m_side;
    qreal m_noteSize;
    qreal m_radius;
    qreal m_stroke;
    DigitFace m_note;
    /// The rings and letters that have been painted.
    std::vector<Disc> m_taken;
    /// By outlines without a hue, whose tint must not darken where they cross.
    CellSet m_tinted;
    /// The cells in whose corner a sum is written large.
    CellSet m_underSums;
};

void paintOutlines(Overlay& overlay, const Drawing& drawing)
{
    const std::vector<Outline>& outlines = drawing.outlines;
    for (auto outline = outlines.begin(); outline != outlines.end(); ++outline) {
        const auto overlaps = std::count_if(outlines.begin(), outline, [&](const Outline& earlier) {
            return earlier.hue && earlier.cells.intersects(outline->cells);
        });
        overlay.paintOutline(*outline, static_cast<int>(overlaps));
    }
    overlay.paintFramed(drawing.framed);
}

void paintLetters(Overlay& overlay, const Drawing& drawing, LetterSpots spots)
{
    // A letter would peep out from behind a placed digit.
    CellSet placed;
    for (const Mark& mark : drawing.marks) {
        if (mark.role == Role::Placed)
            placed.insert(mark.candidate.cell);
    }
    for (const Outline& outline : drawing.outlines) {
        for (const Cell cell : outline.letter ? outline.cells - placed : CellSet())
            overlay.paintLetter(spots.take(cell), *outline.letter, outline.hue);
    }
    for (const Mark& mark : drawing.marks) {
        if (mark.letter)
            overlay.paintLetter(spots.take(mark.candidate.cell, mark.candidate.digit), *mark.letter,
                                mark.hue);
    }
}

} // namespace

void paintFrame(QPainter& painter, const Frame& frame, const Scene& scene,
                const BoardGeometry& geometry, const Theme& theme)
{
    const Drawing& drawing = frame.drawing;
    const Smooth smooth(painter);
    Overlay overlay(painter, scene, geometry, theme, drawing);
    if (showsCandidates(frame))
        overlay.quietNotesBeside(drawing.shown);
    paintOutlines(overlay, drawing);
    for (const Cell cell : drawing.asked)
        overlay.paintQuestion(cell);
    for (const House line : frame.namedLines)
        overlay.paintLineName(line, frame.hasShortNames);
    for (const Link& link : drawing.links) {
        if (link.kind == Link::Kind::Sight)
            overlay.paintSight(link);
    }
    std::map<Candidate, Mark> latest;
    for (const Mark& mark : drawing.marks)
        latest[mark.candidate] = mark;
    const auto paintMarks = [&](const auto& isDue) {
        for (const auto& [candidate, mark] : latest) {
            if (isDue(mark.role))
                overlay.paintMark(mark);
        }
    };
    // The patch behind a struck candidate would cut into a ring beside it.
    paintMarks([](Role role) { return role == Role::Eliminated; });
    paintMarks([](Role role) { return role != Role::Eliminated && role != Role::Placed; });
    paintLetters(overlay, drawing, {scene, geometry});
    overlay.paintLinksOf(drawing);
    // A placed digit covers all else in its cell, but for the sum that it follows from.
    paintMarks([](Role role) { return role == Role::Placed; });
    for (const Outline& outline : drawing.outlines) {
        if (outline.sum)
            overlay.paintSum(outline);
    }
}

} // namespace ninefold
