#include "render/art/palette.h"

#include "render/shapes.h"

#include <algorithm>
#include <cmath>

namespace ninefold::art {
namespace {

float luminanceOf(const QColor& color)
{
    const auto linear = [](float part) { return std::pow(part, 2.2F); };
    return 0.2126F * linear(color.redF()) + 0.7152F * linear(color.greenF())
           + 0.0722F * linear(color.blueF());
}

QColor blended(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// The hue, made as bright to the eye as the gray.
QColor tinged(const QColor& gray, const QColor& hue, const Theme& theme)
{
    if (!hue.isValid() || !theme.cluesHaveHues)
        return gray;
    const float wanted = luminanceOf(gray);
    const float saturation = std::min(hue.hslSaturationF(), theme.isDark() ? 0.62F : 1);
    QColor color;
    float lightness = 0.5F;
    for (int halving = 2; halving <= 9; ++halving) {
        color = QColor::fromHslF(hue.hslHueF(), saturation, lightness);
        lightness += std::ldexp(luminanceOf(color) < wanted ? 1.F : -1.F, -halving);
    }
    return color.toRgb();
}

/// By mixing it with black or white, which keeps a pale color pale and a pure one pure.
QColor withLuminance(const QColor& color, float wanted)
{
    const bool lightens = luminanceOf(color) < wanted;
    QColor mixed;
    float share = 0.5F;
    for (int halving = 2; halving <= 8; ++halving) {
        mixed = blended(color, lightens ? Qt::white : Qt::black, share);
        share += std::ldexp((luminanceOf(mixed) < wanted) == lightens ? 1.F : -1.F, -halving);
    }
    return mixed;
}

QColor grayInDark(const Theme& theme, const Paint& paint)
{
    const float lightness = seenOn(Qt::white, paint.hue).lightnessF();
    const float share = paint.tone == Tone::Shade
                            ? std::lerp(0.12F, 0.8F, lightness * lightness)
                            : std::pow(1 - lightness, paint.tone == Tone::Fine ? 0.55F : 0.8F);
    return thinned(blended(theme.cell, theme.given, share), theme.cell,
                   paint.tone == Tone::Wash ? 0 : paint.hue.alphaF());
}

QColor hueInDark(const Paint& paint)
{
    const QColor& hue = paint.hue;
    const float opacity = hue.alphaF();
    if (paint.tone == Tone::Wash) {
        // A pale color would turn gray when it is dimmed.
        const QColor rich = QColor::fromHslF(hue.hslHueF(), hue.hslSaturationF(),
                                             std::lerp(hue.lightnessF(), 0.55F, 0.55F));
        const float strength = thinned(seenOn(Qt::white, hue), Qt::white, 0).alphaF();
        return faded(rich.toRgb(), std::min(0.48F, 0.14F + 0.6F * strength));
    }
    const float least = paint.tone == Tone::Fine ? 0.3F : std::lerp(0.3F, 0.1F, opacity);
    return faded(withLuminance(hue, least + (0.68F - least) * luminanceOf(hue)),
                 std::pow(opacity, 0.7F));
}

QColor setterColorIn(const Theme& theme, const Paint& paint)
{
    if (theme.isDark())
        return hasHue(paint.hue) ? hueInDark(paint) : grayInDark(theme, paint);
    if (paint.hue == Qt::black)
        return theme.given;
    // It must not pass for one of the grid's thin lines.
    if (const int palest = theme.clueLine.lightness() + 15;
        paint.tone == Tone::Fine && !hasHue(paint.hue)
        && seenOn(Qt::white, paint.hue).lightness() > palest)
        return {palest, palest, palest};
    return paint.tone == Tone::Wash && paint.hue.alpha() == 255 && !theme.isPrinted
               ? thinned(paint.hue, theme.cell, 0)
               : paint.hue;
}

} // namespace

float contrastOf(const QColor& first, const QColor& second)
{
    const float ratio = (luminanceOf(first) + 0.05F) / (luminanceOf(second) + 0.05F);
    return std::max(ratio, 1 / ratio);
}

bool hasHue(const QColor& color)
{
    return color.valueF() * color.hsvSaturationF() > 0.07F;
}

QColor seenOn(const QColor& ground, const QColor& color)
{
    return blended(ground, color, color.alphaF());
}

QColor thinned(const QColor& look, const QColor& ground, float least)
{
    constexpr std::array parts{&QColor::redF, &QColor::greenF, &QColor::blueF};
    float opacity = std::max(least, 0.01F);
    for (const auto part : parts) {
        const float from = (ground.*part)();
        const float step = (look.*part)() - from;
        opacity = std::max(opacity, std::abs(step) / std::max(0.001F, step < 0 ? from : 1 - from));
    }
    const auto stretched = [&](auto part) {
        return std::clamp(std::lerp((ground.*part)(), (look.*part)(), 1 / opacity), 0.F, 1.F);
    };
    return QColor::fromRgbF(stretched(parts[0]), stretched(parts[1]), stretched(parts[2]),
                            std::min(opacity, 1.F));
}

QColor colorIn(const Theme& theme, const Paint& paint, Light light)
{
    const bool isLit = light == Light::Lit;
    const auto shade = [&](const QColor& gray, const QColor& lit) {
        const QColor usual = tinged(gray, paint.hue, theme);
        return isLit ? lit : blended(usual, theme.cell, light == Light::Dimmed ? 0.35F : 0);
    };
    switch (paint.tone) {
    case Tone::None:
        return Qt::transparent;
    case Tone::Veil:
        // Not every printer can blend.
        if (!theme.isPrinted)
            return faded(shade(theme.clueFill, theme.litClueFill), 0.42F);
        [[fallthrough]];
    case Tone::Pale:
        return blended(theme.cell, shade(theme.clueFill, theme.litClueFill), 0.45F);
    case Tone::Fill:
        return shade(theme.clueFill, theme.litClueFill);
    case Tone::Line:
        return shade(theme.clueLine, blended(theme.hintLine, theme.litClueFill, 0.45F));
    case Tone::House:
        return isLit ? theme.hintLine : theme.extraLine;
    case Tone::Quiet:
        return isLit ? theme.premise : tinged(theme.note, paint.hue, theme);
    case Tone::Ink:
        return paint.hue.isValid() ? tinged(theme.note, paint.hue, theme) : theme.given;
    case Tone::Blank:
        return theme.cell;
    case Tone::White:
        return Qt::white;
    case Tone::Black:
        return theme.isDark() ? QColor(Qt::black) : theme.given;
    case Tone::Plate:
        return theme.dotPlate;
    case Tone::Halo:
        return isLit ? theme.litClueFill : QColor(Qt::transparent);
    case Tone::Beacon:
        return isLit ? theme.hintLine : QColor(Qt::transparent);
    case Tone::Frame:
        return theme.thickLine;
    case Tone::Mask:
        return faded(theme.cell, paint.hue.alphaF());
    case Tone::Pigment:
    case Tone::Wash:
    case Tone::Fine:
    case Tone::Shade:
        return setterColorIn(theme, paint);
    case Tone::Exact:
        return paint.hue;
    }
    Q_UNREACHABLE();
}

} // namespace ninefold::art
