#include "gui/activities/trial_activity.h"

#include "gui/session/session.h"

namespace ninefold {

Message::Choice TrialActivity::wayBack(Session& session, bool isPrimary)
{
    return {.label = tr("Back to Make"),
            .act = [&session] { session.navigation.show(PageName::Make); },
            .isPrimary = isPrimary,
            .key = Qt::ALT | Qt::Key_Left};
}

void TrialActivity::present(Display& display)
{
    if (!display.card) {
        display.card = {.title = tr("Testing your draft"),
                        .body = tr("This game is not saved, and counts for nothing."),
                        .isQuiet = true};
    } else if (display.card->counter.isEmpty()) {
        display.card->counter = tr("A test is not saved");
    }
    if (display.card->asides.size() < Message::mostChoices)
        display.card->asides.push_back(wayBack(session(), false));
}

} // namespace ninefold
