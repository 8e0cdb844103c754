#include "gui/play/reminders.h"

#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "render/art/clue_art.h"
#include "storage/days.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {

Reminders::Reminders(Session& session) : m_session(session)
{
    connect(&session.document, &Document::opened, this, &Reminders::remindOfRules);
    // A timer set for midnight would miss it while the computer sleeps.
    connect(&m_minute, &QTimer::timeout, this, &Reminders::remindOfDaily);
    m_minute.start(std::chrono::minutes(1));
}

void Reminders::remindOfDaily()
{
    const QDate lastSeen = m_session.settings.get().lastSeenDay;
    const Day day = today();
    // A setter's rules need the room.
    const bool isQuiet = m_session.navigation.isAtBoard() && !m_session.notices.current()
                         && m_session.activities.top().kind() == Activity::Kind::Play
                         && !m_session.document.position().layout().publication();
    const bool isSeen = m_session.navigation.page() == PageName::Today;
    if (lastSeen == toDate(day) || (lastSeen.isValid() && !isQuiet && !isSeen))
        return;
    m_session.settings.set(&Preferences::lastSeenDay, toDate(day));
    // The first day belongs to the welcome, and a journey west brings no new puzzle.
    if (isSeen || !lastSeen.isValid() || lastSeen > toDate(day))
        return;

    const Game& game = m_session.document.game();
    const DailyCalendar calendar = m_session.autosave.store().dailyCalendar();
    if (calendar.isSolved(day) || (game.origin == Origin::Daily && game.startedOn == day))
        return;
    const int streak = calendar.streak(day).current;
    m_session.notices.say(
        {.title = tr("Today’s puzzles are waiting"),
         .body = streak > 0 ? tr("Solve one to make it %1 days in a row.").arg(streak + 1)
                            : tr("There are new ones every day."),
         .choices = {
             {tr("See them"), [this] { m_session.navigation.show(PageName::Today); }, true}}});
}

void Reminders::remindOfRules()
{
    const Game& game = m_session.document.game();
    const PuzzleKind kind = game.givens.layout().kind();
    // A game that counts as played spares the start a look at all the others.
    if (game.level && !game.moves.empty())
        return;
    // The classic rules are the lesson's to teach, and practice is about one step.
    if (kind == PuzzleKind() || game.practiced)
        return;
    // A setter's own rules stand beside the board all the time.
    if (!ClueNames::setterRulesOf(game.givens.layout()).isEmpty())
        return;
    // Nothing on the board would tell of a rule that is not drawn.
    if (!std::ranges::all_of(game.givens.layout().clues(), isDrawn, &Clue::kind)
        || std::ranges::count(m_session.autosave.store().plays(), kind, &Play::kind) == 0)
        stateRules();
}

void Reminders::stateRules()
{
    const Layout& layout = m_session.document.position().layout();
    const bool isOneOfAKind =
        std::ranges::count(layout.kind().rules, true) > 2 || layout.publication();
    std::vector<Message::Choice> choices;
    if (const auto lesson = courseOf(m_session).introductionTo(layout.kind());
        lesson && !m_session.document.game().practiced && !layout.isAsDrawn()) {
        choices.push_back({.label = tr("Take the lesson"),
                           .act = [this, lesson] { goOnWith(m_session, *lesson); },
                           .key = Qt::Key_L});
    }
    QString title = isOneOfAKind ? tr("How to play this puzzle")
                                 : tr("How to play %1").arg(KindNames::of(layout.kind()));
    // The heading may have had to cut a setter's title short.
    if (const std::string& own = m_session.document.game().title;
        layout.publication() && !own.empty())
        title = QString::fromStdString(own);
    m_session.notices.say({.title = title,
                           .body = KindNames::rulesOf(layout),
                           .choices = choices,
                           .legend = ClueNames::rulesOf(layout)});
}

} // namespace ninefold
