#include "game/course/refresher.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/kit/thumbnail.h"
#include "gui/today/today.h"
#include "gui/today/today_page.h"

#include <QProgressBar>

namespace page_test {

using namespace ninefold;
using namespace ninefold::test;

const Position& thumbnailOf(const Player& player, const char* tile)
{
    return static_cast<Thumbnail*>(buttonOf(player, tile).layout()->itemAt(0)->widget())
        ->scene()
        .position;
}

void makeAMove(Player& player)
{
    player.type(player.digits().blankCells().first(), 5);
}

class PageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setToday(christmas); }
    void cleanup() { setToday({}); }

    void enterPlaysTheFirstUnsolvedPuzzleAtOnce()
    {
        Player player;
        for (const DailySlot slot : std::span(allDailySlots).first(6)) {
            // No event loop runs between the keys, so no thumbnail has come the first time.
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_D, Qt::ControlModifier);
            player.press(Qt::Key_Return);
            QCOMPARE(player.page(), PageName::Play);
            QCOMPARE(player.game().givens, givensOf({christmas, slot}));
            winAtBoard(player);
        }
        openToday(player);
        QCOMPARE(focused(), "Master, Not started");
        QVERIFY(buttonOf(player, "expertDaily").text().startsWith("✓ Expert (0:"));
        QVERIFY(player.text("streak").startsWith("1 day"));
    }

    void eachPuzzleHasItsOwnStateAndPicture()
    {
        Player player;
        storeWin(player, {christmas, DailySlot::Killer});
        openToday(player);
        QCOMPARE(player.text("dayTitle"), "Friday 25 December");
        QCOMPARE(buttonOf(player, "killerDaily").accessibleName(), "Medium Killer, Solved in 4:12");
        QCOMPARE(buttonOf(player, "mediumDaily").accessibleName(), "Medium, Not started");
        QCOMPARE(buttonOf(player, "variantDaily").accessibleName(), "Medium Whispers, Not started");
        QCOMPARE(thumbnailOf(player, "hardDaily").givens, givensOf({christmas, DailySlot::Hard}));

        player.click("mediumDaily");
        QCOMPARE(player.game().givens, givensOf({christmas, DailySlot::Medium}));
        makeAMove(player);
        const Game begun = player.game();
        player.press(Qt::Key_N, Qt::ControlModifier);
        openToday(player);
        QCOMPARE(thumbnailOf(player, "mediumDaily"), begun.position);
        QVERIFY(
            buttonOf(player, "mediumDaily")
                .accessibleName()
                .startsWith(QString("Medium, %1 cell").arg(begun.givens.blankCells().size() - 1)));
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().id, begun.id);
    }

    void aShownSolutionEarnsNoTick()
    {
        Player player;
        openToday(player);
        player.click("easyDaily");
        player.session().document.edit(
            withSolution(player.game().position, solve(player.game().givens).solution),
            Move::Kind::ShowSolution);
        openToday(player);
        QCOMPARE(buttonOf(player, "easyDaily").accessibleName(), "Easy, Solution shown");
        QCOMPARE(focused(), "Medium, Not started");
        QVERIFY(player.text("streak").startsWith("Solve one"));
    }

    void aPuzzleThatWasShownNeverChanges()
    {
        Player player;
        // As an earlier release with another generator and weekday table would have left it.
        const Grid earlier = givensOf({christmas + oneDay, DailySlot::Variant});
        player.session().autosave.store().keep({christmas, DailySlot::Variant},
                                               {earlier, Level::Medium});
        for (int round = 0; round < 2; ++round) {
            player.relaunch();
            openToday(player);
            QCOMPARE(buttonOf(player, "variantDaily").accessibleName(),
                     "Medium Jigsaw, Not started");
            player.click("variantDaily");
            QCOMPARE(player.digits(), earlier);
            makeAMove(player);
            const GameId id = player.game().id;
            player.press(Qt::Key_N, Qt::ControlModifier);
            QVERIFY(player.session().autosave.remove({id}));
        }
        QCOMPARE(GameStore(player.path("data/games.sqlite"))
                     .daily({christmas, DailySlot::Hard})
                     .value()
                     .puzzle.givens,
                 givensOf({christmas, DailySlot::Hard}));
    }

    void aWinLeadsToTheNextPuzzleOfItsDay()
    {
        Player player;
        const Day missed = christmas - oneDay;
        storeWin(player, {missed, DailySlot::Hard});
        player.session().dealer.dealDaily({missed, DailySlot::Medium});
        player.settle();
        winAtBoard(player);
        player.click("Next daily: Killer");
        QCOMPARE(player.game().givens, givensOf({missed, DailySlot::Killer}));
        winAtBoard(player);
        player.press(Qt::Key_D);
        QCOMPARE(player.game().givens, givensOf({missed, DailySlot::Variant}));
        winAtBoard(player);

        const PuzzleKind kind = player.game().givens.layout().kind();
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().origin, Origin::Generated);
        QCOMPARE(player.game().givens.layout().kind(), kind);
        winAtBoard(player);
        QVERIFY(!player.display().win.value().nextDaily);
    }

    void theWindowOpensHereAfterAWin()
    {
        Player player;
        openToday(player);
        player.press(Qt::Key_Return);
        winAtBoard(player);
        player.relaunch();
        QCOMPARE(player.page(), PageName::Today);
        QCOMPARE(focused(), "Medium, Not started");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.display().win.value().nextDaily.value().label, "Next daily: Medium");
    }

    void continueOffersTheGameThatWasPlayedLast()
    {
        Player player;
        openToday(player);
        QVERIFY(!buttonOf(player, "continue").isVisible());
        player.press(Qt::Key_Escape);

        std::vector<GameId> games;
        for (int count = 0; count < 3; ++count) {
            makeAMove(player);
            games.push_back(player.game().id);
            player.press(Qt::Key_N, Qt::ControlModifier);
        }
        openToday(player);
        QCOMPARE(buttonOf(player, "otherGames").text(), "2 more unfinished");
        player.click("continue");
        QCOMPARE(player.game().id, games.back());

        QVERIFY(player.session().games.resume(games.front()));
        makeAMove(player);
        openToday(player);
        const auto* bar = player.window().findChild<TodayPage*>()->findChild<QProgressBar*>();
        QCOMPARE(bar->value(), 2);
        QCOMPARE(bar->maximum(), player.game().givens.blankCells().size());
        player.click("continue");
        QCOMPARE(player.game().id, games.front());
        QCOMPARE(player.page(), PageName::Play);
        openToday(player);
        player.click("otherGames");
        QCOMPARE(player.page(), PageName::Progress);
    }

    void theMixOfTheDayIsCalledSoAndLeadsToAnotherMix()
    {
        setToday(std::chrono::year(2027) / 1 / 10);
        Player player;
        openToday(player);
        QCOMPARE(buttonOf(player, "variantDaily").accessibleName(), "Medium Mix, Not started");
        player.click("variantDaily");
        winAtBoard(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().origin, Origin::Generated);
        QCOMPARE(choiceFor(player.game().givens.layout().kind()), anyMix(9));
    }

    void theKeyForTheNextDailyIsNoDigitOfALargeBoard()
    {
        const Day sunday = std::chrono::year(2027) / 1 / 3;
        setToday(sunday);
        Player player;
        player.session().dealer.dealDaily({sunday, DailySlot::Variant});
        player.settle();
        QCOMPARE(player.game().givens.layout().side(), 12);
        winAtBoard(player);
        player.press(Qt::Key_D);
        QCOMPARE(player.game().origin, Origin::Daily);
        QVERIFY(!player.game().win);
    }

    void aStreakThatYesterdayBrokeCanBeKept()
    {
        const Day wednesday = std::chrono::year(2026) / 12 / 30;
        setToday(wednesday);
        Player player;
        openToday(player);
        player.press(Qt::Key_Return);
        winAtBoard(player);
        for (const auto& [days, words] : {std::pair{1, "1 day in a row"},
                                          {2, "Solve Thursday’s to keep your streak"},
                                          {3, "Solve one to start a streak"}}) {
            setToday(wednesday + std::chrono::days(days));
            openToday(player);
            QCOMPARE(player.text("streak"), words);
        }
    }

    void aLessonThatWasLeftByQuittingIsNoGameToContinue()
    {
        Player player;
        winAtBoard(player);
        TutorialActivity::open(player.session());
        player.relaunch();
        QCOMPARE(player.page(), PageName::Today);
        QVERIFY(!buttonOf(player, "continue").isVisible());
    }

    void aGameThatAnotherWindowDeletedIsSaidToBeGone()
    {
        Player player;
        makeAMove(player);
        const GameId id = player.game().id;
        player.press(Qt::Key_N, Qt::ControlModifier);
        openToday(player);
        QVERIFY(GameStore(player.path("data/games.sqlite")).remove({id}));
        player.click("continue");
        QCOMPARE(player.card(), "That game is gone");
        QVERIFY(!buttonOf(player, "continue").isVisible());
    }

    void theNextLessonFitsThePlayer()
    {
        Player player;
        openToday(player);
        player.click("Start the lesson");
        QVERIFY(player.isIn(Activity::Kind::Tutorial));

        storeWin(player, {christmas, DailySlot::Easy});
        openToday(player);
        const QPushButton& lesson = buttonOf(player, "nextLesson");
        QCOMPARE(lesson.accessibleName(), "Start, Naked Single");
        QVERIFY(!lesson.accessibleDescription().contains("hint"));

        GameStore& store = player.session().autosave.store();
        store.note({GameId{7}, Technique::Pointing});
        openToday(player);
        QCOMPARE(lesson.accessibleName(), "Start, Pointing");
        QVERIFY(lesson.accessibleDescription().contains("has held you up"));
        player.click("Chapter 2 of 9");
        QCOMPARE(player.page(), PageName::Learn);

        store.note({GameId{8}, Technique::Pointing, Encounter::Kind::ExampleSeen, christmas});
        openToday(player);
        layOut();
        for (int presses = 0; presses < 4 && !lesson.hasFocus(); ++presses)
            player.press(Qt::Key_Down);
        QCOMPARE(focused(), "Go on, Pointing");
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.game().exercise, Exercise::Drill);
        QCOMPARE(player.game().practiced, Technique::Pointing);
    }

    void aRefresherThatIsDueComesBeforeTheNextLesson()
    {
        Player player;
        player.session().autosave.store().note(
            {GameId{7}, Technique::NakedSingle, Encounter::Kind::PuzzleSolved, christmas});
        openToday(player);
        QCOMPARE(buttonOf(player, "nextLesson").accessibleName(), "Start, Pointing");

        setToday(christmas + Refresher::afterLesson);
        openToday(player);
        QCOMPARE(buttonOf(player, "nextLesson").accessibleName(), "Refresh, Naked Single");
        player.click("nextLesson");
        QCOMPARE(player.game().exercise, Exercise::Refresher);
    }

    void thePageFollowsMidnight()
    {
        Player player;
        storeWin(player, {christmas, DailySlot::Easy});
        openToday(player);
        setToday(christmas + oneDay);
        QTRY_COMPARE(player.text("dayTitle"), "Saturday 26 December");
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().givens, givensOf({christmas + oneDay, DailySlot::Easy}));
    }

    void eachNewDayIsAnnouncedOnce()
    {
        const QString waiting = "Today’s puzzles are waiting";
        Player player;
        QVERIFY(player.card() != waiting);
        for (const int days : {1, 2}) {
            setToday(christmas + days * oneDay);
            player.relaunch();
            QCOMPARE(player.card(), waiting);
            QCOMPARE(player.text("cardBody").contains("2 days in a row"), days == 2);
            player.click("See them");
            player.press(Qt::Key_Return);
            QCOMPARE(player.digits(), givensOf({today(), DailySlot::Easy}));
            winAtBoard(player);
            player.press(Qt::Key_Return);
            makeAMove(player);
        }
        setToday(christmas + 3 * oneDay);
        player.relaunch();
        player.relaunch();
        QVERIFY(player.card() != waiting);

        // Someone who has looked at the day's puzzles is not told of them.
        setToday(christmas + 4 * oneDay);
        openToday(player);
        player.relaunch();
        QVERIFY(player.card() != waiting);
    }

    void aDailyWhoseGameWasDeletedKeepsItsFirstResult()
    {
        Player player;
        const Daily daily{today(), DailySlot{}};
        player.session().dealer.dealDaily(daily);
        player.settle();
        winAtBoard(player);
        const Game won = player.game();
        player.choose("restart");
        player.paste(referencePuzzle);
        QVERIFY(player.session().autosave.remove({won.id}));
        player.session().dealer.dealDaily(daily);
        player.settle();
        QCOMPARE(player.game().givens, won.givens);
        QCOMPARE(player.game().origin, Origin::Brought);
    }

    void tabReachesEveryButtonAndEachHasAName()
    {
        Player player;
        makeAMove(player);
        openToday(player);
        const auto* page = player.window().findChild<TodayPage*>();
        QSet<QWidget*> reached;
        for (int count = 0; count < 60; ++count) {
            player.press(Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        for (QPushButton* button : page->findChildren<QPushButton*>()) {
            QCOMPARE(reached.contains(button), button->isVisible());
            QVERIFY(!(button->accessibleName() + button->text()).isEmpty());
        }
    }
};

QTEST_MAIN(PageTest)

} // namespace page_test

#include "page_test.moc"
