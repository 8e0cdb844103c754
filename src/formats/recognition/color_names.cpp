#include "formats/recognition/color_names.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace ninefold::formats::recognition {
namespace {

/// A color as it looks on white.
struct Look {
    /// In degrees. A gray has none.
    std::optional<double> hue;
    double lightness = 0;
};

Look lookOf(drawn::Rgba color)
{
    constexpr double leastChroma = 0.07;
    const auto onWhite = [&](int part) { return 1 - (1 - part / 255.) * color.alpha / 255.; };
    const double red = onWhite(color.red);
    const double green = onWhite(color.green);
    const double blue = onWhite(color.blue);
    const auto [least, most] = std::minmax({red, green, blue});
    const double chroma = most - least;
    Look look{std::nullopt, (least + most) / 2};
    if (chroma < leastChroma)
        return look;
    if (most == red)
        look.hue = 60 * (green - blue) / chroma;
    else if (most == green)
        look.hue = 120 + 60 * (blue - red) / chroma;
    else
        look.hue = 240 + 60 * (red - green) / chroma;
    return look;
}

double angleBetween(double first, double second)
{
    return std::abs(std::remainder(first - second, 360));
}

struct Range {
    double middle = 0;
    double reach = 0;
    /// False for a range of lightness.
    bool isOfHue = true;
};

const QHash<QString, Range>& namedRanges()
{
    static const QHash<QString, Range> ranges{
        {"red", {0, 25}},
        {"peach", {24, 22}},
        {"orange", {30, 22}},
        {"brown", {28, 25}},
        {"beige", {42, 25}},
        {"gold", {48, 20}},
        {"yellow", {56, 20}},
        {"khaki", {56, 20}},
        {"lime", {95, 35}},
        {"green", {120, 55}},
        {"teal", {178, 28}},
        {"turquoise", {175, 28}},
        {"cyan", {185, 25}},
        {"aqua", {180, 25}},
        {"blue", {213, 40}},
        {"lavender", {265, 35}},
        {"lilac", {272, 35}},
        {"violet", {278, 35}},
        {"purple", {285, 42}},
        {"magenta", {305, 30}},
        {"pink", {322, 42}},
        {"black", {0, 0.52, false}},
        {"gray", {0.6, 0.36, false}},
        {"white", {1, 0.05, false}},
    };
    return ranges;
}

} // namespace

bool isColorName(const QString& word)
{
    return namedRanges().contains(word);
}

double distanceOf(drawn::Rgba color, const QString& name)
{
    constexpr double far = 100;
    const Look look = lookOf(color);
    const Range range = namedRanges().value(name);
    if (range.isOfHue != look.hue.has_value())
        return far;
    return (look.hue ? angleBetween(*look.hue, range.middle)
                     : std::abs(look.lightness - range.middle))
           / range.reach;
}

bool mayBeCalled(drawn::Rgba color, const QString& name)
{
    return distanceOf(color, name) <= 1;
}

bool haveOneHue(drawn::Rgba first, drawn::Rgba second)
{
    constexpr double tolerance = 12;
    const std::optional<double> one = lookOf(first).hue;
    const std::optional<double> other = lookOf(second).hue;
    return one && other ? angleBetween(*one, *other) <= tolerance : one == other;
}

bool isBlank(drawn::Rgba color)
{
    return mayBeCalled(color, QStringLiteral("white"));
}

} // namespace ninefold::formats::recognition
