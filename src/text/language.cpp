#include "text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

// The macro must stand outside any namespace.
static void loadCatalogs()
{
    Q_INIT_RESOURCE(translations);
}

namespace ninefold {
namespace {

bool prefersChinese(const QLocale& locale)
{
    for (const QString& name : locale.uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese || language == QLocale::English)
            return language == QLocale::Chinese;
    }
    return false;
}

} // namespace

QLocale Language::wordsLocaleFor(const QLocale& locale)
{
    if (prefersChinese(locale))
        return {QLocale::Chinese, QLocale::SimplifiedChineseScript};
    return locale.language() == QLocale::English ? locale : QLocale(QLocale::English);
}

Language::Language(const QLocale& locale)
{
    loadCatalogs();
    // English has a catalog too, for its plural forms.
    const QString name = prefersChinese(locale) ? "zh_CN" : "en";
    if (m_ninefold.load(":/translations/ninefold_" + name + ".qm"))
        QCoreApplication::installTranslator(&m_ninefold);
    if (m_qt.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace ninefold
