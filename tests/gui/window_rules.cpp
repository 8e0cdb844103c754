#include "gui/window_rules.h"

#include "core/rules.h"
#include "game/tutorial.h"
#include "gui/panel/card.h"
#include "gui/panel/review_chart.h"
#include "gui/panel/side_panel.h"
#include "gui/panel/win_card.h"

#include <QAction>
#include <QApplication>
#include <QPushButton>
#include <QSlider>
#include <algorithm>

namespace ninefold::test {
namespace {

using Kind = Activity::Kind;

QString faultInGame(const Player& player)
{
    const Game& game = player.game();
    Position start = game.position;
    for (std::size_t made = game.movesMade; made > 0; --made)
        revert(start, game.moves[made - 1]);
    if (throughFog(game.givens, start) != throughFog({game.givens}))
        return "Undoing every move does not lead back to the givens";
    const bool isSolved = game.givens.layout().isAsDrawn()
                              ? game.position.isSolved()
                              : isValidSolution(game.position.digits());
    if (player.isIn(Kind::Win) != isSolved)
        return "The win does not go with the board";
    if (player.isIn(Kind::Tutorial) != (tutorial::isTutorial(game) && !game.practiced)
        || (player.isIn(Kind::Example) && !player.isIn(Kind::Practice))
               != (game.exercise == Exercise::Example)
        || (player.isIn(Kind::Example) || player.isIn(Kind::Practice)) != game.isOneStep()
        || player.isIn(Kind::Trial) != game.isTrial
        || player.isIn(Kind::WholePuzzle) != (game.practiced && !game.isOneStep()))
        return "The tutorial or the exercise does not go with the game";
    return {};
}

QString faultInActions(const Player& player)
{
    const auto isOn = [&](const char* name) {
        return player.window().findChild<QAction*>(name)->isEnabled();
    };
    const bool isAway = player.page() != PageName::Play;
    const bool isHeld = player.isIn(Kind::Pause) || player.isIn(Kind::Question);
    const bool isLocked = isAway || isHeld || player.isIn(Kind::Replay) || player.isIn(Kind::Win)
                          || player.isIn(Kind::Example);
    // A wait for a puzzle locks the board too, and a wait for an answer does not.
    const bool isFree = !isLocked && !player.isIn(Kind::Waiting);
    const bool isByHand = player.isIn(Kind::Tutorial) || player.isIn(Kind::Practice);
    const bool isUnaided = player.game().exercise == Exercise::Test && !player.game().assisted;

    for (const char* name : {"hint", "check", "fillNotes", "showSolution", "walkThrough"}) {
        const bool isBarred = name == std::string_view("fillNotes") ? isByHand : isUnaided;
        if (isOn(name) ? isLocked || isBarred : isFree && !isBarred)
            return QString("The action %1 does not fit the activity").arg(name);
    }
    if (isOn("restart") && (isAway || isHeld || player.isIn(Kind::Replay)))
        return "A game that is out of reach can be restarted";
    if (isOn("replay") && (isAway || isHeld))
        return "A game that is out of reach can be replayed";
    if (player.activity() == Kind::Pause && !isAway && !isOn("pause"))
        return "The pause cannot be ended by its key";
    return {};
}

QString faultInCard(const Player& player)
{
    const auto* panel = player.window().findChild<PlayPage*>()->findChild<SidePanel*>();
    const auto* card = panel->findChild<Card*>("card");
    const auto choices = std::ranges::count_if(card->buttons(), &QWidget::isVisible);
    const bool hasSlider = card->findChild<QSlider*>()->isVisible();
    const bool hasChart = card->findChild<ReviewChart*>()->isVisible();
    const bool showsWin = panel->findChild<WinCard*>()->isVisible();
    const bool showsGame = player.digits() == player.game().position.digits();

    bool fits = true;
    switch (player.activity()) {
    case Kind::Play:
        // What a flagged digit clashes with is shaded.
        fits = showsGame && !hasSlider && !hasChart && !showsWin
               && (player.scene().shaded.empty() || !player.scene().flagged.empty());
        break;
    case Kind::Welcome:
        fits = showsGame && (choices > 0 || player.session().notices.current());
        break;
    case Kind::Example:
        fits = (showsGame || player.isIn(Kind::Practice)) && choices == 3 && !showsWin;
        break;
    case Kind::Tutorial:
    case Kind::Practice:
        fits = showsGame && choices > 0 && !hasSlider && !hasChart && !showsWin;
        break;
    case Kind::WholePuzzle:
    case Kind::Trial:
        // Their card follows the cursor, and so may give way to a notice.
        fits = showsGame && (choices > 0 || player.session().notices.current()) && !hasSlider
               && !hasChart && !showsWin;
        break;
    case Kind::Hinting:
        fits = card->isPaged() && !hasSlider && !hasChart && !showsWin;
        break;
    case Kind::Win:
        fits = showsGame && choices == (showsWin ? 0 : 1) && player.scene().flagged.empty()
               && player.scene().shaded.empty();
        break;
    case Kind::Review:
        fits = showsGame && showsWin && (hasChart || player.session().analysis.isBusy());
        break;
    case Kind::Replay:
        fits = hasSlider && choices == 3 && !showsWin;
        break;
    case Kind::Pause:
        fits = choices == 1 && player.digits().filledCells().empty();
        break;
    case Kind::Waiting:
        fits = player.display().isBriefWait || (choices == 1 && !showsWin);
        break;
    case Kind::Question:
        fits = choices == 2 && !showsWin;
        break;
    }
    if (!fits)
        return QString("The card “%1” or the board does not fit activity %2. Buttons: %3; flagged: "
                       "%4; shaded: %5; win shown: %6; game shown: %7")
            .arg(card->accessibleName())
            .arg(static_cast<int>(player.activity()))
            .arg(choices)
            .arg(player.scene().flagged.size())
            .arg(player.scene().shaded.size())
            .arg(showsWin)
            .arg(showsGame);
    const bool hasNotice = player.session().notices.current().has_value();
    if (panel->findChild<Card*>("notice")->isVisible() != hasNotice)
        return "The notice is not the one that was said";
    return {};
}

} // namespace

QString faultIn(const Player& player)
{
    const QList<Page*> pages =
        player.window().centralWidget()->findChildren<Page*>(Qt::FindDirectChildrenOnly);
    if (std::ranges::count_if(pages, &QWidget::isVisible) != 1
        || player.view().isVisible() != (player.page() == PageName::Play))
        return "The page in view is not the one that was chosen";
    if (const QWidget* focus = player.window().focusWidget(); !focus || !focus->isVisible())
        return "The focus is on nothing that can be seen";

    QString fault = faultInGame(player) + faultInActions(player);
    if (!fault.isEmpty() || player.page() != PageName::Play)
        return fault;
    if (player.view().selectedCells() != player.session().selection().cells)
        return "A digit would go to other cells than those that look selected";
    return faultInCard(player);
}

} // namespace ninefold::test
