#pragma once

#include <QLocale>
#include <QTranslator>

namespace ninefold {

/// Translates Ninefold and Qt's own dialogs for as long as it lives. Needs a QCoreApplication.
class Language {
public:
    /// Simplified Chinese where the locale prefers Chinese to English; otherwise English.
    explicit Language(const QLocale& locale = QLocale::system());

private:
    QTranslator m_ninefold;
    QTranslator m_qt;
};

} // namespace ninefold
