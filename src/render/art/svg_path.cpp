#include "render/art/svg_path.h"

#include <QLineF>
#include <QTransform>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace ninefold::art {
namespace {

using Arguments = std::array<qreal, 7>;

/// By the letter of each command: `x` and `y` are coordinates, `n` a number and `f` a flag.
std::optional<std::string_view> parametersOf(char command)
{
    static const std::map<char, std::string_view> parameters{
        {'m', "xy"},   {'l', "xy"},   {'h', "x"},  {'v', "y"},       {'c', "xyxyxy"},
        {'s', "xyxy"}, {'q', "xyxy"}, {'t', "xy"}, {'a', "nnnffxy"}, {'z', ""}};
    const auto found = parameters.find(command);
    return found == parameters.end() ? std::nullopt : std::optional(found->second);
}

void skipSeparators(std::string_view& data)
{
    data.remove_prefix(std::min(data.size(), data.find_first_not_of(", \t\r\n")));
}

/// A flag is one digit, and needs no separator after it.
std::optional<qreal> takeNumber(std::string_view& data, bool isFlag)
{
    constexpr qreal largest = 1e6;
    skipSeparators(data);
    data.remove_prefix(data.starts_with('+') ? 1 : 0);
    const std::string_view text = isFlag ? data.substr(0, 1) : data;
    qreal number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    data.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc() && std::abs(number) < largest ? std::optional(number)
                                                              : std::nullopt;
}

std::optional<Arguments> takeArguments(std::string_view& data, std::string_view parameters,
                                       QPointF origin)
{
    Arguments arguments{};
    for (std::size_t index = 0; const char parameter : parameters) {
        const std::optional<qreal> number = takeNumber(data, parameter == 'f');
        if (!number)
            return std::nullopt;
        arguments.at(index++) =
            *number + (parameter == 'x' ? origin.x() : 0) + (parameter == 'y' ? origin.y() : 0);
    }
    return arguments;
}

/// The arc is found where its ellipse is a circle, which grows if it is too small to span the ends.
void addArc(QPainterPath& path, const Arguments& arguments)
{
    constexpr qreal least = 1e-3;
    const auto [radiusX, radiusY, turn, isLarge, isClockwise, x, y] = arguments;
    const QLineF span(path.currentPosition(), {x, y});
    if (std::min({std::abs(radiusX), std::abs(radiusY), span.length()}) < least)
        return path.lineTo(span.p2());
    const QTransform toEllipse =
        QTransform().rotate(turn).scale(std::abs(radiusX), std::abs(radiusY));
    const QLineF chord = toEllipse.inverted().map(span);
    const qreal half = chord.length() / 2;
    const qreal radius = std::max(1., half);
    const qreal aside = std::sqrt(radius * radius - half * half) / chord.length();
    const QPointF center =
        chord.center()
        + QPointF(-chord.dy(), chord.dx()) * (isLarge == isClockwise ? -aside : aside);
    const QLineF first(center, chord.p1());
    const qreal sweep = first.angleTo({center, chord.p2()}) - (isClockwise != 0 ? 360 : 0);
    const QRectF circle(center - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    QPainterPath arc;
    arc.arcMoveTo(circle, first.angle());
    arc.arcTo(circle, first.angle(), sweep);
    arc = toEllipse.map(arc);
    // Qt's curves only approach a circle, and what follows must start from the true end.
    arc.setElementPositionAt(arc.elementCount() - 1, x, y);
    for (int index = 1; index + 2 < arc.elementCount(); ++index) {
        if (arc.elementAt(index).isCurveTo())
            path.cubicTo(arc.elementAt(index), arc.elementAt(index + 1), arc.elementAt(index + 2));
    }
}

class PathBuilder {
public:
    [[nodiscard]] const QPainterPath& path() const { return m_path; }

    void add(char command, const Arguments& arguments)
    {
        const QPointF here = m_path.currentPosition();
        const QPointF first(arguments[0], arguments[1]);
        const QPointF second(arguments[2], arguments[3]);
        const QPointF cubic = 2 * here - std::exchange(m_cubicControl, {}).value_or(here);
        const QPointF quadratic = 2 * here - std::exchange(m_quadraticControl, {}).value_or(here);
        switch (command) {
        case 'm':
            return m_path.moveTo(first);
        case 'l':
            return m_path.lineTo(first);
        case 'h':
            return m_path.lineTo(arguments[0], here.y());
        case 'v':
            return m_path.lineTo(here.x(), arguments[0]);
        case 'c':
            return m_path.cubicTo(first, m_cubicControl.emplace(second),
                                  {arguments[4], arguments[5]});
        case 's':
            return m_path.cubicTo(cubic, m_cubicControl.emplace(first), second);
        case 'q':
            return m_path.quadTo(m_quadraticControl.emplace(first), second);
        case 't':
            return m_path.quadTo(m_quadraticControl.emplace(quadratic), first);
        case 'a':
            return addArc(m_path, arguments);
        default:
            return m_path.closeSubpath();
        }
    }

private:
    QPainterPath m_path;
    /// Of the curve just before. A smooth curve of the same degree begins with its mirror image.
    std::optional<QPointF> m_cubicControl;
    std::optional<QPointF> m_quadraticControl;
};

} // namespace

QPainterPath pathFromSvg(std::string_view data)
{
    PathBuilder builder;
    char command = 0;
    bool isRelative = false;
    for (skipSeparators(data); !data.empty(); skipSeparators(data)) {
        if (const QChar next = QLatin1Char(data.front()); next.isLetter()) {
            command = next.toLower().toLatin1();
            isRelative = next.isLower();
            data.remove_prefix(1);
        }
        const std::optional<std::string_view> parameters = parametersOf(command);
        const QPointF origin = isRelative ? builder.path().currentPosition() : QPointF();
        const auto arguments = parameters ? takeArguments(data, *parameters, origin) : std::nullopt;
        if (!arguments)
            break;
        builder.add(command, *arguments);
        // Further numbers repeat the command, but draw lines after a move, and nothing after a
        // close.
        if (command == 'm')
            command = 'l';
        else if (command == 'z')
            command = 0;
    }
    return builder.path();
}

} // namespace ninefold::art
