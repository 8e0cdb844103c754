#include "gui/play/referee.h"

#include "core/rules.h"
#include "gui/play/session.h"
#include "storage/days.h"

namespace ninefold {
namespace {

Message::Choice goBackChoice(Document& document)
{
    return {Referee::tr("Go back to before the mistake"),
            [&document] { document.undoToBeforeMistake(); }};
}

bool isRecord(const Game& game, GameStore& store)
{
    if (!game.level || game.win->assisted)
        return false;
    const Statistics statistics = statisticsOf(store.plays(), *game.level, today());
    return statistics.times.size() > 1 && statistics.best == game.win->time;
}

} // namespace

Referee::Referee(Session& session) : m_session(session)
{
    connect(&session.document, &Document::opened, this, [this] {
        m_checked = {};
        m_justOpened = true;
    });
    connect(&session.document, &Document::positionChanged, this, &Referee::follow);
    connect(&session.settings, &Settings::changed, this, &Referee::updateFlags);
}

void Referee::check()
{
    Document& document = m_session.document;
    if (document.isComplete()) {
        sayFinished();
        return;
    }
    const Grid digits = document.position().digits();
    m_checked = document.judge().wrongCells(digits);
    emit flagsChanged();

    if (document.judge().canBeCompleted(digits)) {
        m_session.messages.say(this,
                               {Message::Tone::Good, tr("All right so far"),
                                tr("%n cell(s) to go.", nullptr, digits.blankCells().size())});
        return;
    }
    document.markAssisted();
    if (!m_checked.empty()) {
        sayWrong();
        return;
    }
    m_session.messages.say(this, {Message::Tone::Bad,
                                  tr("These digits do not fit together"),
                                  tr("Each of them fits one of this puzzle's solutions, but no "
                                     "solution has them all."),
                                  {goBackChoice(document)}});
}

void Referee::follow()
{
    updateFlags();
    const bool justOpened = std::exchange(m_justOpened, false);
    if (m_session.document.isComplete())
        sayFinished();
    else if (!m_checked.empty())
        sayWrong();
    else if (m_digits.isFull())
        sayFullButWrong();
    else if (justOpened && !m_session.document.judge().isUnique())
        warnOfSeveralSolutions();
}

void Referee::updateFlags()
{
    Document& document = m_session.document;
    const Grid digits = document.position().digits();
    for (const Cell cell : m_checked)
        m_checked.assign(cell, digits[cell] == m_digits[cell]);
    m_digits = digits;

    const LiveFlags live = m_session.settings.get().liveFlags;
    m_live = live == LiveFlags::None ? CellSet() : clashingCells(digits);
    m_live &= document.position().enteredCells();
    if (live == LiveFlags::Mistakes) {
        m_live = document.judge().wrongCells(digits);
        if (!m_live.empty())
            document.markAssisted();
    }
    emit flagsChanged();
}

void Referee::sayWrong()
{
    const int count = m_checked.size();
    m_session.messages.say(this, {Message::Tone::Bad,
                                  tr("%n digit(s) wrong", nullptr, count),
                                  tr("They are marked with a red corner.", nullptr, count),
                                  {goBackChoice(m_session.document)}});
}

void Referee::sayFinished()
{
    const Game& game = m_session.document.game();
    Message message{Message::Tone::Good, tr("This grid is complete"),
                    tr("Every row, column and box is right.")};
    if (m_session.document.isRevealed()) {
        message = {Message::Tone::Plain, tr("This is the solution"),
                   tr("Undo takes you back to your own game.")};
    } else if (game.win) {
        const QString time = clockText(game.win->time);
        message.title = tr("Solved!");
        if (game.win->assisted)
            message.body = tr("You finished in %1, with some help.").arg(time);
        else if (isRecord(game, m_session.keeper.store()))
            message.body = tr("You finished in %1: your best time at this level.").arg(time);
        else
            message.body = tr("Well done. You finished in %1.").arg(time);
    }
    message.choices = {{tr("Next puzzle"), [this] { emit nextPuzzleWanted(); }, true}};
    m_session.messages.say(this, std::move(message));
}

void Referee::sayFullButWrong()
{
    m_session.messages.say(this, {Message::Tone::Bad,
                                  tr("Not quite"),
                                  tr("The grid is full, but there is a mistake in it."),
                                  {{tr("Show me where"), [this] { check(); }}}});
}

void Referee::warnOfSeveralSolutions()
{
    m_session.messages.say(this, {Message::Tone::Advice, tr("This puzzle has several solutions"),
                                  tr("Logic alone will not finish it. You can still play: any "
                                     "grid that follows the rules wins.")});
}

} // namespace ninefold
