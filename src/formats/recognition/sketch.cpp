#include "formats/recognition/sketch.h"

#include "core/layout_plan.h"
#include "formats/recognition/color_names.h"

#include <QtMath>

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

using Points = QList<QPointF>;

double distanceToGrid(double coordinate)
{
    return std::abs(std::remainder(coordinate, 1));
}

bool liesOnEdge(QPointF point)
{
    return std::min(distanceToGrid(point.x()), distanceToGrid(point.y())) < 0.02;
}

/// Whether each of its pieces runs beside a line of the grid, no further off than `reach`.
bool followsGrid(const Points& points, double reach)
{
    const auto leavesGrid = [reach](QPointF from, QPointF to) {
        const auto keepsTo = [reach](double first, double second) {
            return std::abs(first - second) < 0.02 && distanceToGrid(first) < reach;
        };
        return !keepsTo(from.x(), to.x()) && !keepsTo(from.y(), to.y());
    };
    return std::ranges::adjacent_find(points, leavesGrid) == points.end();
}

std::optional<ClueKind> diagonalAlong(const Points& points, int side)
{
    const auto [left, right] = std::minmax({points.front().x(), points.back().x()});
    if (std::abs(left) > 0.3 || std::abs(right - side) > 0.3)
        return std::nullopt;
    if (std::ranges::all_of(points, [](QPointF at) { return std::abs(at.x() - at.y()) < 0.1; }))
        return ClueKind::FallingDiagonal;
    if (std::ranges::all_of(points,
                            [=](QPointF at) { return std::abs(at.x() + at.y() - side) < 0.1; }))
        return ClueKind::RisingDiagonal;
    return std::nullopt;
}

bool isChevron(const Points& points)
{
    if (points.size() != 3)
        return false;
    const double one = lengthOf(points[0] - points[1]);
    const double other = lengthOf(points[2] - points[1]);
    return one < 0.55 && std::abs(one - other) < 0.05
           && lengthOf(points[0] + points[2] - 2 * points[1]) > 0.04;
}

/// Nothing if it leaves the board, or takes a way that a queen could not.
std::optional<Cells> cellsAlong(const Points& points, int side)
{
    Cells cells;
    for (const QPointF point : points) {
        const std::optional<Cell> cell = cellAt(point, side);
        if (!cell || liesOnEdge(point) || std::ssize(cells) > mostCellsOfClue)
            return std::nullopt;
        if (cells.empty())
            cells.push_back(*cell);
        const auto [rows, columns] = cells.back().offsetTo(*cell);
        if (rows != 0 && columns != 0 && std::abs(rows) != std::abs(columns))
            return std::nullopt;
        const Offset step = stepOf(QPointF(columns, rows));
        while (cells.back() != *cell)
            cells.push_back(cells.back().moved(step, side).value());
    }
    return cells;
}

/// The block of cells whose middle is the box's, and which it nearly fills.
CellSet cellsUnder(QPointF center, double width, double height, int side)
{
    if (std::min(width, height) < 0.2 || std::max(width, height) > side + 0.3)
        return {};
    const BoxShape block{std::max(1, qCeil(width - 0.3)), std::max(1, qCeil(height - 0.3))};
    const QPointF first = center - QPointF(block.width - 1, block.height - 1) / 2;
    const std::optional<Cell> corner = cellAt(first, side);
    if (!corner || lengthOf(first - middleOf(*corner)) > 0.12
        || !corner->moved({block.height - 1, block.width - 1}, side))
        return {};
    return blockAt(*corner, block);
}

class SketchBuilder {
public:
    SketchBuilder(Sketch& sketch, int side) : m_sketch(sketch), m_side(side) {}

    /// These return whether the drawing found its place.
    bool add(const drawn::Line& line, drawn::Layer layer)
    {
        // The white inside of a pill is a wide line over a wider one.
        constexpr double pillWidth = 0.55;
        if (isBlank(line.color) && isBlank(line.fill) && line.width < pillWidth)
            return true;
        Points points;
        for (const drawn::Point point : line.points)
            points << QPointF(point.x, point.y);
        if (points.size() < 2
            || !std::ranges::all_of(points, [this](QPointF at) { return isNear(at); }))
            return false;
        const bool isDashed = !line.dashes.empty();
        if (const auto kind = line.head ? std::nullopt : diagonalAlong(points, m_side)) {
            m_sketch.diagonals.push_back({*kind, line.color});
        } else if (!line.head && isChevron(points) && !isDashed) {
            m_sketch.pointers.push_back({(points[0] + points[2]) / 2, points[1], line.color, true});
        } else if (!line.head && followsGrid(points, isDashed ? 0.2 : 0.04)) {
            m_sketch.outlines.push_back({points, line.width, isDashed, isHiddenByFog(layer)});
            return isBlank(line.fill) && haveOneHue(line.color, drawn::black);
        } else {
            return !isDashed && isBlank(line.fill) && addStroke(line, points);
        }
        return true;
    }

    bool add(const drawn::Box& box, drawn::Layer /*layer*/)
    {
        const QPointF center(box.center.x, box.center.y);
        const double size = std::min(box.width, box.height);
        if ((isBlank(box.fill) && isBlank(box.border)) || size < 0.05)
            return true;
        const double turn = std::abs(std::remainder(box.angle, 180));
        const bool isOblong = std::abs(box.width - box.height) > 0.15;
        const bool isAskew = turn > 5 && turn < 85;
        Shape shape{.center = center, .size = size, .fill = box.fill};
        if (box.cornerRadius < 0.35 * size)
            shape.form = isAskew ? Shape::Form::Diamond : Shape::Form::Square;
        if (!isNear(center) || (isOblong && isAskew))
            return false;
        shape.cells = turn < 85 ? cellsUnder(center, box.width, box.height, m_side)
                                : cellsUnder(center, box.height, box.width, m_side);
        m_sketch.shapes.push_back(shape);
        return true;
    }

    bool add(const drawn::Label& label, drawn::Layer /*layer*/)
    {
        const QPointF place(label.place.x, label.place.y);
        if (isNear(place))
            m_sketch.writings.push_back(
                {QString::fromStdString(label.text).simplified(), place, label.angle});
        return isNear(place);
    }

    bool add(const drawn::Area& area, drawn::Layer /*layer*/)
    {
        using enum drawn::Area::Style;
        const bool isUnseen =
            area.style == Hidden || (area.style == Bare && area.label.empty())
            || (area.style == Dashed && isBlank(area.color) && area.label.empty());
        CellSet cells;
        for (const Offset place : area.places) {
            const std::optional<Cell> cell = Cell().moved(place, m_side);
            if (!cell)
                return isUnseen;
            cells.insert(*cell);
        }
        if (!cells.empty() && (!isUnseen || area.style == Hidden))
            m_sketch.patches.push_back({&area, cells, isUnseen});
        return true;
    }

private:
    [[nodiscard]] bool isNear(QPointF point) const
    {
        const double reach = m_side / 2. + 2;
        return std::abs(point.x() - m_side / 2.) < reach
               && std::abs(point.y() - m_side / 2.) < reach;
    }

    bool addStroke(const drawn::Line& line, Points points)
    {
        // It is far more than any puzzle has, and bounds the work of joining them.
        constexpr std::size_t mostCellsOfStrokes = 4096;
        // An arrow may start where its bulb's cell ends.
        if (const QPointF way = points[1] - points[0];
            line.head && liesOnEdge(points[0]) && lengthOf(way) > 0.3)
            points[0] -= 0.1 * way / lengthOf(way);
        const std::optional<Cells> cells = cellsAlong(points, m_side);
        if (!cells || cells->size() < 2) {
            const bool isPointer = line.head && lengthOf(points.back() - points.front()) < 1.2;
            if (isPointer)
                m_sketch.pointers.push_back({points.front(), points.back(), line.color});
            return isPointer;
        }
        m_cellsOfStrokes += cells->size();
        if (m_cellsOfStrokes > mostCellsOfStrokes)
            return false;
        Stroke stroke{*cells, line.color, line.width, line.head.has_value()};
        if (lengthOf(points.front() - middleOf(cells->front())) > 0.12)
            stroke.looseEnds.insert(cells->front());
        if (lengthOf(points.back() - middleOf(cells->back())) > 0.12)
            stroke.looseEnds.insert(cells->back());
        m_sketch.strokes.push_back(stroke);
        return true;
    }

    Sketch& m_sketch;
    int m_side;
    std::size_t m_cellsOfStrokes = 0;
};

} // namespace

bool Shape::isShade() const
{
    return form == Form::Square && size > 0.92 && !cells.empty() && !isBlank(fill);
}

Sketch::Sketch(const std::vector<drawn::Element>& drawings, int side)
{
    SketchBuilder builder(*this, side);
    for (const drawn::Element& element : drawings)
        hasStrays |= !std::visit([&](const auto& form) { return builder.add(form, element.layer); },
                                 element.form);
}

bool Sketch::isAllRead() const
{
    const auto areRead = [](const auto& list) {
        return std::ranges::all_of(list, [](const auto& each) { return each.isRead; });
    };
    return !hasStrays && areRead(strokes) && areRead(pointers) && areRead(shapes)
           && areRead(writings) && areRead(diagonals) && areRead(patches);
}

} // namespace ninefold::formats::recognition
