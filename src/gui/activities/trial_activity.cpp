#include "gui/activities/trial_activity.h"

#include "gui/session/session.h"
#include "storage/days.h"

namespace ninefold {

void TrialActivity::open(Session& session, const Puzzle& puzzle)
{
    const Game& atBoard = session.document.game();
    if (atBoard.isTrial && atBoard.givens == puzzle.givens() && !atBoard.isComplete()) {
        session.games.resume(atBoard.id);
        return;
    }
    Game game = newGame({puzzle.givens()}, Origin::Practice, today());
    game.isTrial = true;
    game.title = puzzle.title().toStdString();
    game.author = puzzle.author().toStdString();
    session.games.detourTo(std::move(game));
}

Message::Choice TrialActivity::wayBack(Session& session, bool isPrimary)
{
    return {.label = tr("Back to Make"),
            .act =
                [&session] {
                    const Changes::Batch batch(session.changes);
                    session.games.goBack();
                    session.navigation.show(PageName::Make);
                },
            .isPrimary = isPrimary,
            .key = Qt::ALT | Qt::Key_Left};
}

void TrialActivity::present(Display& display)
{
    if (!display.card) {
        display.card = {.title = tr("Testing your draft"),
                        .body = tr("This game is not saved, and counts for nothing."),
                        .isQuiet = true};
    }
    if (display.card->asides.size() < Message::mostChoices)
        display.card->asides.push_back(wayBack(session(), false));
}

} // namespace ninefold
