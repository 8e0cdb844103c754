#include "gui/activities/welcome_activity.h"

#include "core/rules.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/session/session.h"

namespace ninefold {

void WelcomeActivity::present(Display& display)
{
    // A refusal may need all the room, and the offer can wait.
    if (const auto& notice = session().notices.current();
        notice && notice->tone == Message::Tone::Bad)
        return;
    const bool isRelaxed = session().settings.get().isRelaxed();
    Message& card = display.card.emplace();
    card.title = tr("Welcome to Ninefold");
    card.body = tr("New to Sudoku? Learn it in two minutes, or just start playing.") + '\n'
                + (isRelaxed ? tr("Relaxed is on. Settings can turn it off.")
                             : tr("Relaxed shows clashes, and writes the notes for you."));
    card.choices = {{tr("Teach me"), [this] { TutorialActivity::open(session()); }, true}};
    if (!isRelaxed)
        card.choices.push_back({tr("Relaxed"), [this] { relax(); }});
    card.asides = {{tr("Start with a small puzzle"), [this] { startSmall(); }}};
    card.close = [this] { end(); };
}

bool WelcomeActivity::handle(Command command)
{
    if (command == Command::Escape && !session().notices.current())
        end();
    return false;
}

/// Whoever repeats a digit at once may not know the rules, and still needs the offer.
void WelcomeActivity::followPosition()
{
    if (clashingCells(session().document.position().digits()).empty())
        end();
}

void WelcomeActivity::leave()
{
    session().settings.set(&Preferences::wasGreeted, true);
}

/// Whoever starts here is still learning the rules, and should see where a digit breaks one.
void WelcomeActivity::startSmall()
{
    if (session().settings.get().liveFlags == LiveFlags::None)
        session().settings.set(&Preferences::liveFlags, LiveFlags::Clashes);
    session().dealer.deal({{smallestSide}, Level::Easy});
}

void WelcomeActivity::relax()
{
    Preferences preferences = session().settings.get();
    preferences.setRelaxed(true);
    session().settings.set(preferences);
}

} // namespace ninefold
