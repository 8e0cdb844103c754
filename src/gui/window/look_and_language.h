#pragma once

#include "text/language.h"

#include <QObject>

#include <optional>

namespace ninefold {

class Settings;

/// Keeps the application's theme and language as the settings, and the desktop, want them.
class LookAndLanguage : public QObject {
public:
    explicit LookAndLanguage(Settings& settings);

    void applyChosenTheme();

private:
    void applyChosenLanguage();

    Settings& m_settings;
    std::optional<Language> m_language;
};

} // namespace ninefold
