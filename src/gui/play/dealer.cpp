#include "gui/play/dealer.h"

#include "game/edits.h"
#include "generator/generator.h"
#include "generator/practice.h"
#include "gui/play/session.h"
#include "storage/days.h"
#include "text/teaching/technique_names.h"

namespace ninefold {

Dealer::Dealer(Session& session) : m_session(session)
{
    connect(&m_supply, &PuzzleSupply::restocked, this, [this](Level level) {
        if (m_awaited == level)
            deal(level);
    });
    // Whatever reaches the board first, a paste say, is what the player now wants.
    connect(&session.document, &Document::opened, this, &Dealer::stopWaiting);
}

void Dealer::openFirstGame()
{
    const auto latest = m_session.keeper.store().latest();
    // An Easy puzzle takes a fraction of a millisecond, and spares the window an empty board.
    if (!latest || !m_session.keeper.resume(*latest))
        play(generatePuzzle({.level = Level::Easy}, freshSeed())->givens, Level::Easy,
             Origin::Generated, today());
    // Not at once, so that it does not compete with the first paint.
    QTimer::singleShot(std::chrono::milliseconds(250), this,
                       [this] { m_supply.restock(m_session.settings.get().level); });
}

void Dealer::dealNext()
{
    deal(m_session.settings.get().level);
}

void Dealer::deal(Level level)
{
    m_session.settings.set(&Preferences::level, level);
    if (const auto givens = m_supply.take(level)) {
        play(*givens, level, Origin::Generated, today());
    } else {
        wait();
        m_awaited = level;
    }
}

void Dealer::dealDaily(Level level, Day day)
{
    const auto begun = m_session.keeper.store().daily(level, day);
    if (begun && m_session.keeper.resume(*begun))
        return;
    wait();
    m_job.start(
        [level, day](std::stop_token stop) {
            const Seed seed{static_cast<std::uint64_t>(day.time_since_epoch().count())};
            return generatePuzzle({.level = level}, seed, static_cast<std::uint64_t>(level), stop);
        },
        [this, level, day](const auto& puzzle) {
            play(puzzle->givens, level, Origin::Daily, day);
        });
}

void Dealer::dealPractice(Technique technique)
{
    wait();
    m_job.start(
        [technique](std::stop_token /*stop*/) {
            const Position position = practicePosition(technique, freshSeed());
            return technique > Technique::NakedSingle ? withNotesFilled(position) : position;
        },
        [this, technique](const Position& position) {
            const QString name = TechniqueNames::of(technique);
            Game game = newGame(position, Origin::Practice, today());
            game.title = name.toStdString();
            m_session.keeper.play(std::move(game));
            m_session.messages.say(this, {Message::Tone::Advice, tr("Practice: %1").arg(name),
                                          tr("This technique is the next step here. Can you find "
                                             "it? Hint shows where to look.")});
        });
}

void Dealer::play(const Grid& givens, Level level, Origin origin, Day day)
{
    Game game = newGame({givens}, origin, day);
    game.level = level;
    m_session.keeper.play(std::move(game));
}

void Dealer::wait()
{
    stopWaiting();
    m_session.messages.sayWaiting(this, tr("Making a puzzle…"), [this] { stopWaiting(); });
}

void Dealer::stopWaiting()
{
    m_awaited.reset();
    m_job.cancel();
    m_session.messages.withdraw(this);
}

} // namespace ninefold
