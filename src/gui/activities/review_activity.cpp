#include "gui/activities/review_activity.h"

#include "gui/activities/hint_activity.h"
#include "gui/activities/replay_activity.h"
#include "gui/activities/review_words.h"
#include "gui/board/review_marks.h"
#include "gui/learn/offers.h"
#include "gui/session/session.h"

#include <algorithm>

namespace ninefold {

void ReviewActivity::open(Session& session, GameId id)
{
    const Changes::Batch batch(session.changes);
    if (!session.games.detourTo(id))
        session.notices.say({Message::Tone::Bad, tr("That game cannot be reviewed"),
                             tr("Its moves were deleted, or could not be read. Its result still "
                                "counts.")});
    else
        openAtBoard(session);
}

void ReviewActivity::openAtBoard(Session& session)
{
    // It may have been undone or restarted after its win, or have no solution to be held against.
    const Document& document = session.document;
    if (document.isComplete() && !document.isRevealed() && !document.position().isMarkedFinished)
        session.activities.start<ReviewActivity>();
    else
        session.activities.start<ReplayActivity>();
}

void ReviewActivity::present(Display& display)
{
    // The time and the way on stay in view.
    if (std::optional<WinSummary>& win = display.win)
        win = WinSummary{.title = win->title, .time = win->time, .choices = {win->choices.front()}};
    display.showsCursor = true;
    Message& card = display.card.emplace(Message{.title = tr("Looking back over your game…")});
    if (const std::shared_ptr<const Review>& review = session().analysis.review()) {
        if (review->moments.empty()) {
            card = ReviewWords::withoutMoments(*review);
        } else {
            card = ReviewWords::about(*review, m_chosen, session().analysis.holdUpsAt(m_chosen),
                                      display.position.layout());
            card.choices = choicesFor(review->moments[m_chosen]);
        }
        card.choices.push_back(replayFrom(tr("Replay"), 0));
        card.chart = {review, m_chosen, [this](std::size_t moment) { choose(moment); }};
        display.moments = card.chart;
        display.scene = markedFor(display.scene, *review, m_chosen);
    }
    card.close = [this] { end(); };
}

bool ReviewActivity::handle(Command command)
{
    if (command == Command::Escape)
        end();
    else if (command == Command::Back)
        choose(m_chosen > 0 ? m_chosen - 1 : 0);
    else if (command == Command::Forward)
        choose(m_chosen + 1);
    else
        return false;
    return true;
}

bool ReviewActivity::handleClick(Cell /*cell*/)
{
    followCursor();
    return true;
}

void ReviewActivity::followCursor()
{
    const Review* review = session().analysis.review().get();
    const Cell cell = session().selection().cursor;
    if (!review || review->moments.empty() || review->moments[m_chosen].cell == cell)
        return;
    const auto found = std::ranges::find(review->moments, cell, &Review::Moment::cell);
    choose(static_cast<std::size_t>(found - review->moments.begin()));
}

void ReviewActivity::choose(std::size_t moment)
{
    if (const Review* review = session().analysis.review().get();
        review && moment < review->moments.size()) {
        m_chosen = moment;
        session().changes.announce();
    }
}

std::vector<Message::Choice> ReviewActivity::choicesFor(const Review::Moment& moment)
{
    const auto* pause = std::get_if<Review::Pause>(&moment.what);
    if (!pause || !canApply(pause->wayOn.front().hint))
        return {replayFrom(tr("Show me"), moment.step)};

    std::vector<Message::Choice> choices{{tr("Show me"), [this, wayOn = pause->wayOn] {
                                              session().activities.start<HintActivity>(
                                                  HintActivity::Mode::LookBack, wayOn);
                                          }}};
    if (const auto technique = pause->technique())
        choices.push_back(
            {tr("Practice it"), [this, technique] { takeUp(session(), *technique); }});
    return choices;
}

Message::Choice ReviewActivity::replayFrom(const QString& label, std::size_t step)
{
    return {label, [this, step] { session().activities.start<ReplayActivity>(step); }};
}

} // namespace ninefold
