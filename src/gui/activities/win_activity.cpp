#include "gui/activities/win_activity.h"

#include "game/statistics.h"
#include "gui/activities/review_activity.h"
#include "gui/activities/trial_activity.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"
#include "storage/days.h"

#include <QClipboard>
#include <QGuiApplication>
#include <utility>

namespace ninefold {

void WinActivity::enter()
{
    m_needsFigures = isWon() && session().document.game().origin != Origin::Practice;
    if (session().document.game().practiced)
        m_ending.emplace(session());
}

void WinActivity::readFigures()
{
    session().analysis.start();
    const Game& game = session().document.game();
    const std::vector<Play> plays = session().autosave.store().plays();
    // After any other puzzle, the streak would seem to be safe for the day.
    if (game.origin == Origin::Daily) {
        m_streak = session().autosave.store().dailyCalendar().streak(today()).current;
        m_nextDaily = nextToSolveAfter(game, session().autosave.store());
    }
    if (game.level) {
        const Statistics statistics = statisticsOf(plays, game.givens.layout().kind(), *game.level);
        // A puzzle from elsewhere is held against no other.
        if (countsForBestTime(game.origin, {}))
            m_best = statistics.best;
        m_isRecord = countsForBestTime(game.origin, game.win.value()) && statistics.timed.size() > 1
                     && m_best == game.win.value().time && game.win.value().day == today();
    }
}

void WinActivity::present(Display& display)
{
    // The figures and the review read every game, which would slow a start on Today.
    if (session().navigation.isAtBoard() && std::exchange(m_needsFigures, false))
        readFigures();

    const Position& position = session().document.position();
    display.showOnly(position, position);
    // A puzzle that was marked as finished may repeat digits, by rules that are not known.
    display.scene.flagged = {};
    display.showsCursor = false;
    display.card.reset();
    if (isWon()) {
        display.win = m_ending ? m_ending->summary() : summary();
        display.showsControls = false;
        if (const Publication* publication = position.layout().publication();
            publication && !publication->message.empty())
            display.card = {.title = tr("From the setter"),
                            .body = QString::fromStdString(publication->message)};
    } else if (session().document.isRevealed()) {
        display.card = {.title = tr("This is the solution"),
                        .body = tr("Undo takes you back to your own game."),
                        .choices = {wayOn()}};
    } else {
        display.card = {.title = tr("This grid is complete"),
                        .body = tr("Every digit is right."),
                        .choices = {wayOn()}};
    }
}

bool WinActivity::handle(Command command)
{
    if (command == Command::Confirm)
        wayOn().act();
    return command == Command::Confirm;
}

bool WinActivity::isWon() const
{
    return session().document.game().win && !session().document.isRevealed();
}

WinSummary WinActivity::summary()
{
    const Game& game = session().document.game();
    WinSummary win{.title = m_isRecord ? tr("Your new best time!") : tr("Solved!"),
                   .time = game.win.value().time,
                   .help = GameWords::help(game),
                   .choices = {wayOn()}};
    if (game.position.isMarkedFinished) {
        win.title = tr("Finished");
        win.help = tr("By your own word");
    }
    if (game.elapsed > win.time + std::chrono::seconds(1))
        win.help = tr("Your first result stands");
    if (m_nextDaily) {
        win.nextDaily = {
            .label = tr("Next daily: %1").arg(m_nextDaily->shortName()),
            .act = [this, daily = m_nextDaily->daily] { session().dealer.dealDaily(daily); },
            .key = Qt::Key_D};
    }
    if (m_best && m_best != win.time)
        win.figures.push_back({clockText(*m_best), tr("your best")});
    if (m_streak > 0)
        win.figures.push_back({tr("%n day(s)", nullptr, m_streak), tr("daily streak")});
    if (game.origin != Origin::Practice) {
        win.choices.push_back(
            {.label = game.position.isMarkedFinished ? tr("Replay") : tr("Review"),
             .act = [this] { ReviewActivity::openAtBoard(session()); },
             .key = Qt::Key_R});
        win.choices.push_back({.label = tr("Copy result"),
                               .act = [this] { copyResult(); },
                               .key = Qt::CTRL | Qt::SHIFT | Qt::Key_C});
    }
    return win;
}

Message::Choice WinActivity::wayOn()
{
    if (m_ending)
        return m_ending->wayOn();
    if (session().document.game().isTrial)
        return TrialActivity::wayBack(session(), true);
    return {session().games.leadsBack() ? tr("Back to your game") : tr("Next puzzle"),
            [this] { goOn(); }, true};
}

void WinActivity::goOn()
{
    const bool isBack = session().games.leadsBack() && session().games.goBack();
    Dealer& dealer = session().dealer;
    if (!isBack && !session().imports.playNextInList())
        dealer.deal(dealer.dealLikeBoard().value_or(dealer.lastDeal()));
}

void WinActivity::copyResult()
{
    const Game& game = session().document.game();
    QStringList puzzle{"Ninefold", GameWords::name(game.origin, game.givens.layout().kind(),
                                                   game.level, game.title)};
    QStringList result{tr("Solved in %1").arg(clockText(game.win.value().time)),
                       GameWords::help(game)};
    if (game.origin == Origin::Daily) {
        puzzle << GameWords::date(game.startedOn);
        if (m_streak > 1)
            result << tr("%n day(s) in a row", nullptr, m_streak);
    }
    result.removeAll({});
    const QString text = puzzle.join(" · ") + '\n' + result.join(" · ");
    QGuiApplication::clipboard()->setText(text);
    session().notices.say({Message::Tone::Good, tr("Copied"), text});
}

} // namespace ninefold
