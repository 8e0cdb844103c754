#include "gui/play/dealer.h"

#include "generator/dailies.h"
#include "generator/generator.h"
#include "gui/activities/waiting_activity.h"
#include "gui/session/session.h"
#include "storage/days.h"

namespace ninefold {

Dealer::Dealer(Session& session) : m_session(session), m_supply(Seed{session.random.next()}) {}

void Dealer::dealFirst()
{
    // An Easy puzzle takes a fraction of a millisecond, and spares the window an empty board.
    play(generatePuzzle(handsomeRequest(Level::Easy), Seed{m_session.random.next()})->givens,
         Level::Easy, Origin::Generated, today());
}

void Dealer::stockUp()
{
    // Not at once, so that it does not compete with the first paint.
    QTimer::singleShot(std::chrono::milliseconds(250), this, [this] {
        if (!m_supply.isBusy())
            m_supply.restock(lastDeal());
    });
}

Deal Dealer::lastDeal() const
{
    const Preferences& preferences = m_session.settings.get();
    const PuzzleKind kind = choiceFor(preferences.kind);
    return nearestDeal(isDealt(kind) ? kind : PuzzleKind(), preferences.level);
}

Deal Dealer::repeatedDeal() const
{
    const bool isBrought = m_session.document.game().origin == Origin::Brought;
    return (isBrought ? std::nullopt : dealLikeBoard()).value_or(lastDeal());
}

std::optional<Deal> Dealer::dealLikeBoard() const
{
    const Game& game = m_session.document.game();
    const PuzzleKind kind = choiceFor(game.givens.layout().kind());
    if (game.origin == Origin::Practice || !isDealt(kind))
        return std::nullopt;
    return nearestDeal(kind, game.level.value_or(lastDeal().level));
}

void Dealer::deal(Deal wanted)
{
    const Changes::Batch batch(m_session.changes);
    m_session.settings.set(&Preferences::kind, wanted.kind);
    m_session.settings.set(&Preferences::level, wanted.level);
    if (const auto givens = m_supply.take(wanted)) {
        play(*givens, wanted.level, Origin::Generated, today());
        return;
    }
    WaitingActivity& waiting = waitForPuzzle();
    connect(&m_supply, &PuzzleSupply::restocked, &waiting, [this, &waiting, wanted](Deal ready) {
        if (ready == wanted && !waiting.hasEnded())
            waiting.finish([&] { deal(wanted); });
    });
}

void Dealer::dealDaily(Daily daily)
{
    GameStore& store = m_session.autosave.store();
    const auto open = [this, daily](const DailyRecord& record) {
        if (record.game && m_session.games.resume(record.game->id))
            return;
        // The first result stands, even if its game was deleted.
        if (record.win)
            m_session.imports.play(Puzzle(record.puzzle.givens));
        else
            play(record.puzzle.givens, record.puzzle.level, Origin::Daily, daily.day);
    };
    if (const auto record = store.daily(daily)) {
        open(*record);
        return;
    }
    waitForPuzzle().run([daily](const std::stop_token& stop) { return dailyPuzzle(daily, stop); },
                        [&store, daily, open](const auto& made) {
                            const DealtDaily puzzle{made->givens,
                                                    dailyRequest(daily).level.value()};
                            store.keep(daily, puzzle);
                            // Another window may have been first.
                            open(store.daily(daily).value_or(DailyRecord{puzzle}));
                        });
}

WaitingActivity& Dealer::waitForPuzzle()
{
    return m_session.activities.start<WaitingActivity>(WaitingActivity::For::Puzzle,
                                                       tr("Making a puzzle…"));
}

void Dealer::play(const Grid& givens, Level level, Origin origin, Day day)
{
    Game game = newGame({givens}, origin, day);
    game.level = level;
    m_session.games.play(std::move(game));
}

} // namespace ninefold
