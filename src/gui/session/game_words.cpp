#include "gui/session/game_words.h"

#include "storage/days.h"
#include "text/names.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lessons.h"

#include <QLocale>

#include <algorithm>

namespace ninefold {

QString GameWords::name(Origin origin, PuzzleKind kind, std::optional<Level> level,
                        const std::string& title)
{
    QString words = level ? KindNames::withLevel(kind, *level) : KindNames::of(kind);
    if (origin == Origin::Daily)
        words = tr("Daily %1").arg(words);
    if (title.empty())
        return words;
    QString own = QString::fromStdString(title).simplified();
    if (kind.isAsDrawn)
        return own;
    // The name of a variant may be so long that a title after it would be cut off.
    return kind.hasRules() ? own + " · " + words : words + " · " + own;
}

QString GameWords::exercise(const Game& game)
{
    if (game.isTrial)
        //: The title of a game that tests a puzzle which the player is making.
        return tr("Draft");
    if (game.exercise == Exercise::Test)
        return tr("Test");
    if (game.exercise == Exercise::Refresher)
        return tr("Refresher");
    const bool isPractice = game.practiced && game.exercise == Exercise::Practice;
    return isPractice ? tr("Practice") : tr("Lesson");
}

QString GameWords::subjectOfExercise(const Game& game)
{
    const Technique technique = game.practiced.value();
    const Chapter& chapter = chapterOf(technique);
    if (game.exercise == Exercise::Test)
        return Chapters::titleOf(chapter);
    // Nothing on the board shows this rule, and the technique is not named for it.
    const QString name = TechniqueNames::of(technique);
    return chapter.kind.has(Rule::AntiKnight) ? KindNames::of(chapter.kind) + " · " + name : name;
}

QString GameWords::help(const Game& game)
{
    const auto had = [&game](Move::Kind kind) {
        return std::ranges::any_of(
            game.journal, [kind](const JournalEntry& entry) { return entry.move.kind == kind; });
    };
    if (!game.win.value().assisted || game.origin == Origin::Practice)
        return {};
    if (had(Move::Kind::ShowSolution))
        return tr("After a look at the solution");
    if (game.hints > 0)
        return tr("With %n hint(s)", nullptr, game.hints);
    return had(Move::Kind::Import) ? tr("From a game in progress") : tr("With a little checking");
}

QString GameWords::date(Day day)
{
    //: A date format of QLocale.
    return QLocale().toString(toDate(day), tr("d MMM yyyy"));
}

} // namespace ninefold
