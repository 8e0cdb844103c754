#include "gui/learn/pattern_sketch.h"

#include "gui/appearance.h"
#include "gui/learn/clue_scene.h"
#include "gui/learn/worked_example.h"
#include "render/board_painter.h"
#include "render/places.h"
#include "text/teaching/lessons.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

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

/// A cell has room for one sign: a block for a digit that is placed; else the candidates of the
/// pattern, or a dot for them; else a cross where a digit goes out, or cannot go.
struct CellSign {
    bool isPlaced = false;
    DigitSet pattern;
    bool losesCandidate = false;
    bool isBlocked = false;

    void take(const Mark& mark)
    {
        if (mark.role == Role::Placed)
            isPlaced = true;
        else if (mark.role == Role::Eliminated)
            losesCandidate = true;
        else if (mark.role == Role::Blocked)
            isBlocked = true;
        else if (mark.role != Role::Gone)
            pattern.insert(mark.candidate.digit);
    }

    void paint(QPainter& painter, const QRectF& cell) const
    {
        constexpr int smallestFont = 10;
        const Theme& theme = currentTheme();
        const qreal reach = std::min(0.3 * cell.width(), 4.);
        const qreal fontSize = std::min(12., 1.3 * cell.width() / std::max(2, pattern.size()));
        if (isPlaced) {
            painter.fillRect(cell, theme.entry);
        } else if (!pattern.empty() && fontSize >= smallestFont) {
            QString digits;
            for (const Digit digit : pattern)
                digits += QString::number(digit.value());
            painter.setPen(theme.entry);
            painter.setFont(pixelFont(fontSize, QFont::DemiBold));
            painter.drawText(cell, Qt::AlignCenter, digits);
        } else if (!pattern.empty()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.given);
            painter.drawEllipse(cell.center(), reach, reach);
        } else if (losesCandidate || isBlocked) {
            painter.setPen(QPen(losesCandidate ? theme.error : theme.note, 1.3));
            for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
                painter.drawLine(cell.center() - arm, cell.center() + arm);
        }
    }
};

/// The square of at least a box's size around the cells, moved onto the board.
QRect squareAround(CellSet cells)
{
    const QRect bounds = rectAround(cells);
    const int side = std::max({bounds.width(), bounds.height(), classic::boxSide});
    const auto start = [side](int first, int length) {
        return std::clamp(first - (side - length) / 2, 0, classic::side - side);
    };
    return {start(bounds.x(), bounds.width()), start(bounds.y(), bounds.height()), side, side};
}

/// Beyond this, digits and sums would be specks.
constexpr int widestCloseUp = 5;

/// The one that the step reasons about, or else that of its result. Null without cages.
const Cage* mainCageOf(const WorkedExample& example)
{
    const Layout& layout = example.position.layout();
    const CellSet shaded = example.frames.back().drawing.shaded;
    const auto found = std::ranges::find(layout.cages(), shaded, &Cage::cells);
    return found != layout.cages().end() ? &*found : layout.cageOf(example.decided.first());
}

QRect viewOf(const WorkedExample& example)
{
    const Layout& layout = example.position.layout();
    const Drawing& drawing = example.frames.back().drawing;
    CellSet cells = example.decided | drawing.shaded | drawing.framed;
    for (const Outline& outline : drawing.outlines)
        cells |= outline.cells;
    for (const Mark& mark : drawing.marks) {
        if (mark.role != Role::Witness && mark.role != Role::Blocked)
            cells.insert(mark.candidate.cell);
    }
    if (const QRect square = squareAround(cells); square.width() <= widestCloseUp)
        return square;
    if (const Cage* cage = mainCageOf(example))
        return squareAround(cage->cells);
    return rectAround(layout.cells());
}

} // namespace

PatternSketch::PatternSketch(Technique technique, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(TechniqueNames::of(technique));
    setAccessibleDescription(Lessons::summaryOf(technique));
    m_search.start(
        [technique](const std::stop_token& /*stop*/) { return WorkedExample::of(technique); },
        [this](const WorkedExample& example) { take(example); });
}

void PatternSketch::take(const WorkedExample& example)
{
    update();
    if (const std::optional<Scene> clues = clueSceneOf(example)) {
        m_scene = *clues;
        m_view = squareAround(m_scene.position.digits().filledCells());
        if (m_scene.position.layout().kind().has(Rule::Sandwich))
            m_view.adjust(-1, -1, 0, 0);
        return;
    }
    m_drawing = example.frames.back().drawing;
    m_view = viewOf(example);
    m_scene.position.givens = Grid(example.position.givens.sharedLayout());
    CellSet outlined;
    for (const Outline& outline : m_drawing.outlines)
        outlined |= outline.cells;
    m_scene.spotlit = isCloseUp() ? CellSet() : m_drawing.shaded;
    m_scene.shaded = outlined | m_drawing.shaded | m_drawing.framed;
    if (isCloseUp())
        showDigitsOf(example);
}

/// A close-up has room for the digits themselves, in place of signs.
void PatternSketch::showDigitsOf(const WorkedExample& example)
{
    Position& shown = m_scene.position;
    const Grid digits = example.position.digits();
    const Cage* cage = mainCageOf(example);
    // Digits would crowd out the sums of other cages, or the dots of a wider pattern.
    const CellSet legible = m_view.width() == classic::boxSide ? classic::cells : CellSet();
    for (const Cell cell : cage ? cage->cells : legible)
        shown.givens.set(cell, digits[cell]);
    for (const Mark& mark : m_drawing.marks) {
        if (mark.role == Role::Placed) {
            shown.marks[mark.candidate.cell].entry = mark.candidate.digit;
            m_scene.spotlit.insert(mark.candidate.cell);
        }
    }
    std::erase_if(m_drawing.marks, [&](const Mark& mark) {
        return !digits.isBlank(mark.candidate.cell) || shown.marks[mark.candidate.cell].entry;
    });
    std::erase_if(m_drawing.links, [](const Link& link) { return link.kind == Link::Kind::Sight; });
}

/// The part in view fills the widget, and the rest of the board lies outside it.
BoardGeometry PatternSketch::boardGeometry() const
{
    const qreal thin = 1 / devicePixelRatioF();
    const qreal pitch = std::floor((width() - thin) / m_view.width() / thin) * thin;
    return {m_scene.position.layout(),
            -pitch * QPointF(m_view.topLeft()),
            classic::side * pitch + thin,
            {thin, thin}};
}

void PatternSketch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const BoardGeometry board = boardGeometry();
    const qreal thin = board.lines().thin;
    const qreal edge = m_view.width() * (board.cellSide() + thin) + thin;
    painter.setClipRect(QRectF(0, 0, edge, edge));
    BoardPainter(board, currentTheme(), {.sum = 0.34}).paint(painter, m_scene);
    painter.setPen(QPen(currentTheme().thickLine, 2 * thin));
    painter.drawRect(QRectF(0, 0, edge, edge));
    painter.setRenderHint(QPainter::Antialiasing);
    sketchLinks(painter, m_drawing, board);
    std::map<Cell, CellSign> signs;
    for (const Mark& mark : m_drawing.marks)
        signs[mark.candidate.cell].take(mark);
    for (const auto& [cell, sign] : signs)
        sign.paint(painter, board.cellRect(cell));
}

} // namespace ninefold
