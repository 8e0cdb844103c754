#pragma once

#include "text/language.h"

#include <QFont>
#include <QObject>

#include <optional>

namespace ninefold {

class Settings;

/// Keeps the application's theme, text size and language as the settings, and the desktop, want
/// them.
class LookAndLanguage : public QObject {
public:
    explicit LookAndLanguage(Settings& settings);
    ~LookAndLanguage() override;
    Q_DISABLE_COPY_MOVE(LookAndLanguage)

    void applyChosenTheme();

private:
    void applyChosenTextSize();
    void applyChosenLanguage();

    Settings& m_settings;
    QFont m_normalFont;
    std::optional<Language> m_language;
};

} // namespace ninefold
