#include "render/art/tracing.h"

#include "render/art/palette.h"
#include "render/art/sketch.h"
#include "render/art/svg_path.h"
#include "render/digit_face.h"
#include "render/places.h"

#include <QRegularExpression>
#include <QTransform>

#include <algorithm>

namespace ninefold::art {
namespace {

using drawn::Rgba;

// In cells.
/// Anything narrower is a line, however it was drawn.
constexpr qreal narrowestShape = 0.14;
constexpr qreal narrowestBand = 0.09;

QPointF pointOf(drawn::Point point)
{
    return {point.x, point.y};
}

QPolygonF pointsOf(const drawn::Line& line)
{
    QPolygonF points;
    std::ranges::transform(line.points, std::back_inserter(points), pointOf);
    return points;
}

/// On white, from 0 to 255.
int grayOf(Rgba color)
{
    return 255 - (255 - qGray(color.red, color.green, color.blue)) * color.alpha / 255;
}

bool isWhite(Rgba color)
{
    return !color.isClear() && std::min({color.red, color.green, color.blue}) >= 250;
}

bool isBlack(Rgba color)
{
    return grayOf(color) < 64 && !hasHue(QColor(color.red, color.green, color.blue));
}

bool isGray(Rgba color)
{
    return leavesMark(color) && !isBlack(color)
           && !hasHue(QColor(color.red, color.green, color.blue));
}

Paint paintOf(Rgba color, Tone tone)
{
    if (color.isClear())
        return {};
    return {isWhite(color) && tone != Tone::Exact ? Tone::Mask : tone,
            QColor(color.red, color.green, color.blue, color.alpha)};
}

/// What a puzzle's rules may tell apart by name, judging by all that it has.
struct Contrasts {
    /// Lines, or shapes, of both a light and a dark gray.
    bool hasTwoGrays = false;
    /// Larger than dots. White ones then cannot be left hollow.
    bool hasBlackShapes = false;
    bool hasWhiteLines = false;
};

Contrasts contrastsIn(const std::vector<drawn::Element>& drawings)
{
    Contrasts contrasts;
    std::vector<int> lines;
    std::vector<int> shapes;
    for (const drawn::Element& element : drawings) {
        if (const auto* line = std::get_if<drawn::Line>(&element.form)) {
            contrasts.hasWhiteLines |= isWhite(line->color) && element.layer >= drawn::Layer::Grid;
            if (isGray(line->color) && line->width >= narrowestBand)
                lines.push_back(grayOf(line->color));
        } else if (const auto* box = std::get_if<drawn::Box>(&element.form)) {
            contrasts.hasBlackShapes |= isBlack(box->fill) && box->cornerRadius > largestDot / 2;
            if (isGray(box->fill))
                shapes.push_back(grayOf(box->fill));
        }
    }
    contrasts.hasTwoGrays = std::ranges::any_of(std::array{lines, shapes}, [](const auto& grays) {
        return !grays.empty() && std::ranges::max(grays) - std::ranges::min(grays) > 40;
    });
    return contrasts;
}

/// The cells, less a rim of that width.
QPainterPath shapeWithin(const Places& places, qreal rim)
{
    const auto has = [&](Offset place) { return std::ranges::binary_search(places, place); };
    const qreal inner = 1 - 2 * rim;
    QPainterPath shape;
    for (const auto [row, column] : places) {
        const bool joinsRight = has({row, column + 1});
        const bool joinsDown = has({row + 1, column});
        shape.addRect(column + rim, row + rim, joinsRight ? 1 : inner, inner);
        if (joinsDown)
            shape.addRect(column + rim, row + 1 - rim,
                          joinsRight && has({row + 1, column + 1}) ? 1 : inner, 2 * rim);
    }
    return shape;
}

class Tracer {
public:
    Tracer(const Layout& layout, const QRectF& reach)
        : m_reach(reach), m_contrasts(contrastsIn(layout.publication()->drawings))
    {
        // A board with a ring of clues, or whose lines are masked, has a shape of its own.
        if (layout.isDrawnBySetter() && gridRectOf(layout) == rectAround(layout.cells())
            && !m_contrasts.hasWhiteLines)
            add(drawn::Element{drawn::Layer::Grid,
                               drawn::Area{placesOf(layout.cells()), drawn::Area::Style::Bold}});
    }

    void add(const drawn::Element& element)
    {
        m_layer = element.layer;
        std::visit([this](const auto& form) { trace(form); }, element.form);
    }

    [[nodiscard]] Artwork take()
    {
        std::ranges::stable_sort(m_pieces, {}, &Piece::layer);
        return std::move(m_pieces);
    }

private:
    void put(decltype(Piece::form) form)
    {
        m_pieces.push_back(
            {.layer = m_layer < drawn::Layer::Grid ? Layer::Drawings : Layer::Overlays,
             .form = std::move(form),
             .isHiddenByFog = drawn::isHiddenByFog(m_layer)});
    }

    [[nodiscard]] Paint pigmentOf(Rgba color, qreal breadth) const
    {
        if (breadth < narrowestBand)
            return paintOf(color, Tone::Fine);
        return paintOf(color,
                       m_contrasts.hasTwoGrays && isGray(color) ? Tone::Shade : Tone::Pigment);
    }

    [[nodiscard]] Paint fillOf(Rgba color, qreal breadth) const
    {
        Paint paint = pigmentOf(color, breadth);
        const bool isFaint = breadth > largestDot && paint.hue.lightness() > 230;
        if (paint.tone == Tone::Pigment && (breadth >= narrowestWash || isFaint))
            paint.tone = Tone::Wash;
        return paint;
    }

    /// It stays black, so in a dark theme it needs an edge.
    void putBlack(Path shape, Rgba fill)
    {
        shape.fill = paintOf(fill, Tone::Exact);
        put(Path{.path = shape.path, .stroke = {Tone::Plate}, .width = shape.width + 0.05});
        if (shape.stroke.hue.isValid() && !hasHue(shape.stroke.hue)
            && shape.stroke.tone != Tone::Mask)
            shape.stroke.tone = Tone::Exact;
        put(shape);
    }

    void trace(const drawn::Line& line)
    {
        constexpr std::array caps{Qt::RoundCap, Qt::FlatCap, Qt::SquareCap};
        Path path{.path = courseOf(line),
                  .stroke = line.width > 0 ? pigmentOf(line.color, line.width) : Paint(),
                  .width = line.width,
                  .cap = caps.at(static_cast<std::size_t>(line.cap)),
                  .dashes = {line.dashes.begin(), line.dashes.end()}};
        if (line.head) {
            traceArrow(path, pointsOf(line), *line.head);
            return;
        }
        path.path.setFillRule(line.fillsEvenOdd ? Qt::OddEvenFill : Qt::WindingFill);
        // SVG goes through an odd number of lengths twice.
        if (path.dashes.size() % 2 == 1)
            path.dashes += QList(path.dashes);
        if (constexpr qreal mostDashes = 3000; !(dashCountOf(path) < mostDashes))
            path.dashes.clear();
        const QRectF bounds = path.path.controlPointRect();
        path.fill = fillOf(line.fill, std::min(bounds.width(), bounds.height()));
        put(path);
    }

    void traceArrow(Path shaft, QPolygonF points, const drawn::ArrowHead& head)
    {
        points.erase(std::unique(points.begin(), points.end()), points.end());
        if (points.size() < 2)
            return;
        const QLineF last(points[points.size() - 2], points.back());
        const QPointF heading = headingFrom(last.p1(), last.p2());
        const QPointF wing = QLineF::fromPolar(head.length, head.angle / 2).p2();
        const QPointF tip = last.p2() - heading * (head.isFilled ? 0 : shaft.width);
        const QPointF base = tip - heading * wing.x();
        const QPainterPath wings = polyline(
            QPolygonF({base + across(heading) * wing.y(), tip, base - across(heading) * wing.y()}));
        const qreal shortening = head.isFilled ? 0.95 * wing.x() : shaft.width;
        points.back() -= heading * std::min(shortening, last.length());
        shaft.path = polyline(points);
        shaft.join = Qt::SvgMiterJoin;
        if (head.isFilled)
            put(Path{wings, shaft.stroke});
        else
            shaft.path.addPath(wings);
        put(shaft);
    }

    void trace(const drawn::Box& box)
    {
        const QSizeF size =
            QSizeF(box.width - box.borderWidth, box.height - box.borderWidth).expandedTo({0, 0});
        const QTransform placed =
            QTransform::fromTranslate(box.center.x, box.center.y).rotate(box.angle);
        const qreal breadth = std::min(box.width, box.height);
        const qreal radius = std::max(0., box.cornerRadius - box.borderWidth / 2);
        Path shape{.path = placed.map(roundedBox({}, size, radius)),
                   .fill = fillOf(box.fill, breadth),
                   .stroke =
                       pigmentOf(box.border, box.border == box.fill ? breadth : box.borderWidth),
                   .width = box.borderWidth,
                   .join = Qt::SvgMiterJoin};
        const bool isDot = std::max(box.width, box.height) <= largestDot;
        const bool needsWhiteFill = m_contrasts.hasBlackShapes && radius > 0;
        if (isBlack(box.fill) && breadth >= narrowestShape) {
            putBlack(shape, box.fill);
        } else {
            if (isWhite(box.fill) && leavesMark(box.border) && (isDot || needsWhiteFill))
                shape.fill.tone = Tone::Exact;
            if (isGray(box.fill) && isDot && radius > 0)
                shape.fill.tone = Tone::Shade;
            put(shape);
        }
        if (box.fill.alpha >= 100)
            m_fills.emplace_back(shape.path.controlPointRect(),
                                 std::get<Path>(m_pieces.back().form).fill);
    }

    /// User scripts frame a number with one of two signs, which few fonts make wide enough for
    /// that.
    [[nodiscard]] static std::optional<QPainterPath> frameFor(const drawn::Label& label)
    {
        const QRectF box(QPointF(-0.4, -0.52) * label.size, QSizeF(0.8, 1.04) * label.size);
        QPainterPath frame(box.bottomLeft());
        if (label.text == "▯") {
            frame.addRect(box);
        } else if (label.text == "∩") {
            frame.arcTo({box.topLeft(), QSizeF(box.width(), box.width())}, 180, -180);
            frame.lineTo(box.bottomRight());
        } else {
            return std::nullopt;
        }
        return frame;
    }

    void trace(const drawn::Label& label)
    {
        static const QRegularExpression spaces(R"(^[ \t]+|[ \t\r]+$|(?<= ) +)");
        constexpr qreal measuredAt = 64;
        constexpr qsizetype longestLine = 300;
        const QPointF place = pointOf(label.place);
        if (!m_reach.contains(place) || label.size <= 0)
            return;
        const DigitFace face(measuredAt, QFont::Normal);
        const QTransform placed =
            QTransform::fromTranslate(place.x(), place.y()).rotate(label.angle);
        if (const std::optional<QPainterPath> frame = frameFor(label)) {
            put(Path{.path = placed.map(*frame),
                     .stroke = paintOf(label.color, Tone::Fine),
                     .width = label.size / 24});
            return;
        }
        const auto below = std::find_if(m_fills.rbegin(), m_fills.rend(), [&](const auto& fill) {
            return fill.first.contains(place);
        });
        const Paint ground =
            below == m_fills.rend() || below->second.tone == Tone::Mask ? Paint() : below->second;
        const QStringList lines = QString::fromStdString(label.text).split(u'\n');
        const qreal shift = label.anchor == drawn::Label::Anchor::Start ? 0.5
                            : label.anchor == drawn::Label::Anchor::End ? -0.5
                                                                        : 0;
        qreal level = -label.size * static_cast<qreal>(lines.size() + 1) / 2;
        for (const QString& line : lines) {
            level += label.size;
            const QString text = line.left(longestLine).remove(spaces);
            if (text.isEmpty())
                continue;
            const qreal width = face.widthOf(text) * label.size / measuredAt;
            Paint ink = paintOf(label.color, Tone::Fine);
            Paint halo = paintOf(label.halo, Tone::Pigment);
            if (ground.tone != Tone::None) {
                ink.tone = Tone::Fine;
                // Where it sticks out of a dot, it takes the dot's color along.
                halo =
                    ground.tone == Tone::Exact && width > below->first.width() ? ground : Paint();
            }
            put(Text{.text = text,
                     .center = placed.map(QPointF(shift * width, level)),
                     .size = label.size,
                     .ink = ink,
                     .weight = QFont::Normal,
                     .width = width,
                     .angle = label.angle,
                     .halo = halo,
                     .ground = ground});
        }
    }

    void trace(const drawn::Area& area)
    {
        using enum drawn::Area::Style;
        Places places = area.places;
        std::erase_if(places, [this](Offset place) {
            return !m_reach.contains(place.columns + 0.5, place.rows + 0.5);
        });
        if (places.empty() || area.style == Hidden)
            return;
        const auto paintOr = [](Rgba color, Tone tone, Tone own) {
            return color == drawn::black ? Paint{own} : paintOf(color, tone);
        };
        Rgba faint = area.color;
        faint.alpha = 51;
        if (area.style == Shaded || area.style == Framed)
            put(Path{shapeWithin(places, area.style == Shaded ? 0.08 : 0.04),
                     paintOf(area.style == Shaded ? area.color : faint, Tone::Wash)});
        if (area.style == Bold || area.style == Framed)
            put(Fence{.places = places,
                      .stroke = paintOr(area.color, Tone::Pigment, Tone::Frame),
                      .isBold = area.style == Bold});

        Fence fence{.places = places, .isDashed = true};
        if (area.style == Dashed)
            fence.stroke = paintOr(area.color, Tone::Fine, Tone::Quiet);
        if (constexpr qsizetype longest = 100; !area.label.empty() && !area.labelColor.isClear()) {
            const Offset first = places.front();
            int room = 1;
            while (std::ranges::binary_search(places, Offset{first.rows, first.columns + room}))
                ++room;
            fence.label = {.text = QString::fromStdString(area.label).left(longest),
                           .place = first,
                           .ink = paintOr(area.labelColor, Tone::Fine, Tone::Ink),
                           .room = room};
        }
        if (area.style == Dashed || fence.label)
            put(fence);
    }

    QRectF m_reach;
    Contrasts m_contrasts;
    drawn::Layer m_layer = drawn::Layer::Background;
    Artwork m_pieces;
    /// The boxes so far, on which a text may stand.
    std::vector<std::pair<QRectF, Paint>> m_fills;
};

} // namespace

bool leavesMark(Rgba color)
{
    return !color.isClear() && !isWhite(color);
}

QPainterPath courseOf(const drawn::Line& line)
{
    constexpr qreal unit = 1 / drawn::Line::unitsOfCell;
    constexpr qreal farthest = 5000;
    const QPolygonF points = pointsOf(line);
    if (line.path.empty())
        return polyline(points);
    const QPainterPath path =
        QTransform::fromScale(unit, unit).map(pathFromSvg(line.path)).translated(points.value(0));
    // The reader limits every number but those in path data.
    const QRectF bounds = path.controlPointRect();
    return bounds.topLeft().manhattanLength() + bounds.bottomRight().manhattanLength() < farthest
               ? path
               : QPainterPath();
}

Artwork traced(const Layout& layout, const QRectF& reach)
{
    Tracer tracer(layout, reach);
    for (const drawn::Element& element : layout.publication()->drawings)
        tracer.add(element);
    return tracer.take();
}

} // namespace ninefold::art
