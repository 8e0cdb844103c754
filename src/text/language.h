#pragma once

#include <QLocale>
#include <QTranslator>

namespace ninefold {

/// Translates Ninefold and Qt's own dialogs for as long as it lives. Needs a QCoreApplication.
class Language {
public:
    /// Simplified Chinese where the locale prefers Chinese to English; otherwise English.
    explicit Language(const QLocale& locale = QLocale::system());

    /// The locale whose month names go with the language: the given one where it speaks that
    /// language, and otherwise the language's own.
    [[nodiscard]] static QLocale wordsLocaleFor(const QLocale& locale);

private:
    QTranslator m_ninefold;
    QTranslator m_qt;
};

} // namespace ninefold
