#include "gui/learn/pattern_sketch.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/learn/worked_example.h"
#include "render/board_painter.h"
#include "text/teaching/lessons.h"

#include <QPainter>

namespace ninefold {
namespace {

void sketchLinks(QPainter& painter, const Drawing& drawing, const BoardGeometry& board)
{
    for (const Link& link : drawing.links) {
        painter.setPen(QPen(currentTheme().premise, 1,
                            link.kind == Link::Kind::Strong ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(board.cellRect(link.from.cell).center(),
                         board.cellRect(link.to.cell).center());
    }
}

/// A dot for a cell of the pattern, a cross for a candidate that goes, and a block for a digit.
void sketchMark(QPainter& painter, const Mark& mark, const QRectF& cell)
{
    const Theme& theme = currentTheme();
    const qreal reach = 0.3 * cell.width();
    if (mark.role == Role::Placed) {
        painter.fillRect(cell, theme.entry);
    } else if (mark.role == Role::Eliminated) {
        painter.setPen(QPen(theme.error, 1.3));
        for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
            painter.drawLine(cell.center() - arm, cell.center() + arm);
    } else if (mark.role != Role::Blocked) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.given);
        painter.drawEllipse(cell.center(), reach, reach);
    }
}

} // namespace

PatternSketch::PatternSketch(Technique technique, QWidget* parent) : QWidget(parent)
{
    setFixedSize(76, 76);
    setAccessibleName(TechniqueNames::of(technique));
    setAccessibleDescription(Lessons::summaryOf(technique));
    m_search.start(
        [technique](const std::stop_token& /*stop*/) { return WorkedExample::of(technique); },
        [this](const WorkedExample& example) {
            m_drawing = example.frames.back().drawing;
            // Digits and sums would be specks at this size.
            if (example.position.layout().cages().empty())
                m_scene.position.givens = Grid(example.position.givens.sharedLayout());
            m_scene.spotlit = m_drawing.shaded;
            for (const Outline& outline : m_drawing.outlines)
                m_scene.shaded |= outline.cells;
            update();
        });
}

void PatternSketch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const BoardGeometry snapped = boardIn(m_scene.position.layout(), *this, rect());
    const qreal thin = snapped.lines().thin;
    const BoardGeometry board(m_scene.position.layout(),
                              snapped.bounds().topLeft() + QPointF(thin, thin),
                              snapped.bounds().width() - 2 * thin, {thin, thin});
    BoardPainter(board, currentTheme()).paint(painter, m_scene);
    painter.setRenderHint(QPainter::Antialiasing);
    sketchLinks(painter, m_drawing, board);
    CellSet inPattern;
    for (const Mark& mark : m_drawing.marks) {
        if (mark.role != Role::Eliminated && mark.role != Role::Blocked)
            inPattern.insert(mark.candidate.cell);
    }
    // A cell has room for one sign, and the pattern matters more than what it removes.
    for (const Mark& mark : m_drawing.marks) {
        if (mark.role != Role::Eliminated || !inPattern.contains(mark.candidate.cell))
            sketchMark(painter, mark, board.cellRect(mark.candidate.cell));
    }
}

} // namespace ninefold
