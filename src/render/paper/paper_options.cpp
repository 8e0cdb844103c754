#include "render/paper/paper_options.h"

#include <QLocale>
#include <QPageSize>

#include <algorithm>

namespace ninefold {

Paper paperOf(const QLocale& locale)
{
    // Qt knows only the system of measurement, and several metric countries use Letter.
    constexpr std::array letterCountries{
        QLocale::Belize,       QLocale::Canada,     QLocale::Chile,       QLocale::Colombia,
        QLocale::CostaRica,    QLocale::ElSalvador, QLocale::Guatemala,   QLocale::Mexico,
        QLocale::Nicaragua,    QLocale::Panama,     QLocale::Philippines, QLocale::PuertoRico,
        QLocale::UnitedStates, QLocale::Venezuela};
    return std::ranges::count(letterCountries, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

Paper usualPaper()
{
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return paperOf(QLocale(qEnvironmentVariable(variable)));
    }
    return paperOf(QLocale::system());
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4};
}

QSizeF millimetersOf(Paper paper)
{
    return pageSizeOf(paper).size(QPageSize::Millimeter);
}

} // namespace ninefold
