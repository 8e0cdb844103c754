#include "render/art/palette.h"

#include "render/shapes.h"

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

bool isDark(const Theme& theme)
{
    return theme.cell.lightness() < theme.given.lightness();
}

/// The hue, made as bright to the eye as the gray.
QColor tinged(const QColor& gray, const QColor& hue, const Theme& theme)
{
    if (!hue.isValid() || !theme.cluesHaveHues)
        return gray;
    const float wanted = luminanceOf(gray);
    const float saturation = std::min(hue.hslSaturationF(), isDark(theme) ? 0.62F : 1);
    QColor color;
    float lightness = 0.5F;
    for (int halving = 2; halving <= 9; ++halving) {
        color = QColor::fromHslF(hue.hslHueF(), saturation, lightness);
        lightness += std::ldexp(luminanceOf(color) < wanted ? 1.F : -1.F, -halving);
    }
    return color.toRgb();
}

} // namespace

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
        if (theme.cluesHaveHues)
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
        return isDark(theme) ? QColor(Qt::black) : theme.given;
    case Tone::Plate:
        return theme.dotPlate;
    case Tone::Halo:
        return isLit ? theme.litClueFill : QColor(Qt::transparent);
    }
    Q_UNREACHABLE();
}

} // namespace ninefold::art
