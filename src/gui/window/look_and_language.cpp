#include "gui/window/look_and_language.h"

#include "gui/session/settings.h"

#include <QApplication>

#include <array>

namespace ninefold {

LookAndLanguage::LookAndLanguage(Settings& settings) : m_settings(settings)
{
    applyChosenTheme();
    applyChosenTextSize();
    applyChosenLanguage();
    connect(&settings, &Settings::changed, this, [this](const Preferences& before) {
        if (before.theme != m_settings.get().theme
            || before.highContrast != m_settings.get().highContrast)
            applyChosenTheme();
        if (before.textSize != m_settings.get().textSize)
            applyChosenTextSize();
        if (before.language != m_settings.get().language)
            applyChosenLanguage();
    });
}

LookAndLanguage::~LookAndLanguage()
{
    if (m_normalFont != QApplication::font())
        QApplication::setFont(m_normalFont);
}

void LookAndLanguage::applyChosenTheme()
{
    applyTheme(m_settings.get().theme,
               m_settings.get().highContrast ? Contrast::High : Contrast::Normal);
}

void LookAndLanguage::applyChosenTextSize()
{
    constexpr std::array factors{1., 1.3, 1.6, 2.};
    QFont font = m_normalFont;
    font.setPointSizeF(font.pointSizeF()
                       * factors.at(static_cast<std::size_t>(m_settings.get().textSize)));
    if (font != QApplication::font())
        QApplication::setFont(font);
}

void LookAndLanguage::applyChosenLanguage()
{
    const LanguageChoice choice = m_settings.get().language;
    QLocale locale = QLocale::system();
    if (choice != LanguageChoice::System)
        locale = choice == LanguageChoice::Chinese ? QLocale::Chinese : QLocale::English;
    // Dates follow it too.
    QLocale::setDefault(Language::wordsLocaleFor(locale));
    m_language.emplace(locale);
}

} // namespace ninefold
