#include "gui/session/game_words.h"

#include "storage/days.h"
#include "text/names.h"

#include <QLocale>

namespace ninefold {

QString GameWords::name(Origin origin, PuzzleKind kind, std::optional<Level> level,
                        const std::string& title)
{
    QString words = level ? KindNames::withLevel(kind, *level) : KindNames::of(kind);
    if (origin == Origin::Daily)
        words = tr("Daily %1").arg(words);
    return title.empty() ? words : words + " · " + QString::fromStdString(title).simplified();
}

QString GameWords::date(Day day)
{
    //: A date format of QLocale.
    return QLocale().toString(toDate(day), tr("d MMM yyyy"));
}

} // namespace ninefold
