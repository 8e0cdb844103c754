#include "gui/appearance.h"

#include "gui/calm_style.h"
#include "render/digit_face.h"

#include <QApplication>
#include <QIcon>
#include <QStyleHints>
#include <QWidget>

namespace ninefold {
namespace {

bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // An empty palette overrides nothing, which uncovers the desktop's own.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(unset);
    return isDark(QApplication::palette());
}

const Theme& themeOf(bool dark, Contrast contrast)
{
    if (contrast == Contrast::High)
        return dark ? Theme::highContrastDark() : Theme::highContrastLight();
    return dark ? Theme::dark() : Theme::light();
}

QColor mixed(const QColor& first, const QColor& second)
{
    return {(first.red() + second.red()) / 2, (first.green() + second.green()) / 2,
            (first.blue() + second.blue()) / 2};
}

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.surface, theme.window);
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, const QColor& color) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, color);
    };
    using enum QPalette::ColorRole;
    set({Window}, theme.window);
    set({Button, ToolTipBase, Light}, theme.surface);
    set({Base, HighlightedText}, theme.cell);
    set({AlternateBase}, theme.peer);
    set({Mid, Midlight}, theme.border);
    set({Dark}, theme.thinLine);
    set({WindowText, Text, ButtonText, ToolTipText}, theme.given);
    set({Highlight, Link}, theme.entry);
    // Roles that setInk() borrows.
    set({PlaceholderText}, theme.note);
    set({BrightText}, theme.error);
    set({LinkVisited}, theme.premise);
    set({Shadow}, theme.success);
    for (const QPalette::ColorRole role : {WindowText, Text, ButtonText})
        palette.setColor(QPalette::Disabled, role, mixed(theme.note, theme.surface));
    return palette;
}

} // namespace

void installIcon()
{
    QIcon icon;
    for (const int size : {32, 64, 256})
        icon.addFile(QString(":/icons/ninefold-%1.png").arg(size), {size, size});
    QApplication::setWindowIcon(icon);
}

void installStyle()
{
    QApplication::setStyle(new CalmStyle);
    QFont font = ninefoldFont();
    font.setPointSizeF(std::max(font.pointSizeF(), 10.));
    QApplication::setFont(font);
}

void applyTheme(ThemeChoice choice, Contrast contrast)
{
    const bool dark = choice == ThemeChoice::System ? systemIsDark() : choice == ThemeChoice::Dark;
    QApplication::setPalette(paletteOf(themeOf(dark, contrast)));
}

const Theme& currentTheme()
{
    const QPalette palette = QApplication::palette();
    const Theme& stark = themeOf(isDark(palette), Contrast::High);
    return palette.link().color() == stark.entry ? stark
                                                 : themeOf(isDark(palette), Contrast::Normal);
}

QFont pixelFont(qreal size, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(weight);
    return font;
}

void setInk(QWidget* label, Ink ink)
{
    constexpr std::array roles{QPalette::WindowText, QPalette::PlaceholderText, QPalette::Link,
                               QPalette::BrightText, QPalette::LinkVisited,     QPalette::Shadow};
    label->setForegroundRole(roles.at(static_cast<std::size_t>(ink)));
}

} // namespace ninefold
