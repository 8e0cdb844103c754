#include "gui/window/look_and_language.h"

#include "gui/play/settings.h"

namespace ninefold {

LookAndLanguage::LookAndLanguage(Settings& settings) : m_settings(settings)
{
    applyChosenTheme();
    applyChosenLanguage();
    connect(&settings, &Settings::changed, this, [this](const Preferences& before) {
        if (before.theme != m_settings.get().theme)
            applyChosenTheme();
        if (before.language != m_settings.get().language)
            applyChosenLanguage();
    });
}

void LookAndLanguage::applyChosenTheme()
{
    applyTheme(m_settings.get().theme);
}

void LookAndLanguage::applyChosenLanguage()
{
    const LanguageChoice choice = m_settings.get().language;
    if (choice == LanguageChoice::System)
        m_language.emplace(QLocale::system());
    else
        m_language.emplace(choice == LanguageChoice::Chinese ? QLocale::Chinese : QLocale::English);
}

} // namespace ninefold
