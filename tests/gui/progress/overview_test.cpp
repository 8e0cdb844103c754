#include "gui/pages/page_area.h"
#include "gui/player.h"
#include "storage/games.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QScrollArea>

namespace overview_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

constexpr Day ides = std::chrono::year(2026) / 3 / 15;

GameId saveWin(const Player& player, Level level, Duration time, int daysAgo,
               Origin origin = Origin::Generated)
{
    Game game = someGame(origin);
    game.level = level;
    game.startedOn = ides - std::chrono::days(daysAgo);
    game.elapsed = time;
    win(game);
    return player.session().autosave.store().save(game).id;
}

void openOverview(Player& player)
{
    player.press(Qt::Key_T, Qt::ControlModifier);
    player.activate();
}

/// What a screen reader says of it, with the plurals that the catalog would give.
QString spoken(const Player& player, const char* name)
{
    const auto* part = player.window().findChild<QWidget*>(name);
    return (part->accessibleName() + '\n' + part->accessibleDescription())
        .trimmed()
        .replace("(s)", "s");
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setToday(ides); }
    void cleanup() { setToday(std::nullopt); }

    void aNewcomerIsInvitedToPlay()
    {
        Player player;
        openOverview(player);
        QVERIFY(!player.text("invitation").isEmpty());
        QCOMPARE(player.text("year"), "");
        QVERIFY(spoken(player, "milestones").contains("Your first puzzle · Not yet"));
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::Play);
    }

    void workInTheCourseShowsBeforeTheFirstWin()
    {
        Player player;
        GameStore& store = player.session().autosave.store();
        store.note({GameId{1}, Technique::HiddenSingle, Encounter::Kind::TestPassed, today()});
        store.note({GameId{2}, Technique::Pointing, Encounter::Kind::PracticeSolved, today()});
        openOverview(player);
        QVERIFY(spoken(player, "learnedFigure").startsWith("2 of "));
        QCOMPARE(spoken(player, "chaptersFigure"), "1 of 9 chapters passed");
        QCOMPARE(spoken(player, "drillsFigure"), "1 drill solved");
        QCOMPARE(player.text("invitation"), "Now for a game of your own");
        QVERIFY(!player.window().findChild<QWidget*>("milestones"));
        player.click("chaptersFigure");
        QCOMPARE(player.page(), PageName::Learn);

        player.press(Qt::Key_Return);
        QVERIFY(player.game().practiced);
        openOverview(player);
        player.click("Go to your puzzle");
        QVERIFY(player.page() == PageName::Play && !player.game().practiced);
    }

    void theFiguresCountAndLeadOn()
    {
        Player player;
        for (const int daysAgo : {400, 9, 8, 7, 1, 0})
            saveWin(player, Level::Easy, 200s, daysAgo, Origin::Daily);
        saveWin(player, Level::Hard, 600s, 0);
        player.session().autosave.store().note(
            {GameId{1}, Technique::Pointing, Encounter::Kind::PuzzleSolved, today()});

        openOverview(player);
        QCOMPARE(spoken(player, "solvedFigure"), "7 puzzles solved");
        QCOMPARE(spoken(player, "streakFigure"), "2 days in a row; your best is 3");
        QVERIFY(spoken(player, "learnedFigure").startsWith("1 of "));
        QVERIFY(spoken(player, "levelFigure").startsWith("Hard is your level now\nThe hardest"));
        QCOMPARE(player.text("year").replace("(s)", "s"), "6 puzzles on 5 days");
        QVERIFY(spoken(player, "milestones")
                    .contains("Your first Hard · 15 Mar 2026\n3 days in a row · 8 Mar 2026"));

        player.click("solvedFigure");
        QVERIFY(player.text("status").startsWith("7 game"));
        player.click("Overview");
        player.click("streakFigure");
        QCOMPARE(player.page(), PageName::Today);
    }

    void timesBeginOnTheLatestWinAndFollowTheChoice()
    {
        Player player;
        player.session().autosave.store().save(begunGame());
        saveWin(player, Level::Easy, 200s, 20);
        for (int game = 0; game < 10; ++game)
            saveWin(player, Level::Hard, 20min - game * 1min, 10 - game);
        openOverview(player);
        QCOMPARE(player.text("times"), "Best 11:00 · lately 13:00, which is 5:00 faster");
        QCOMPARE(player.text("results"), "10 of 10 solved · median 15:30");

        player.press(Qt::Key_Tab, {}, 5);
        QCOMPARE(qobject_cast<QComboBox*>(QApplication::focusWidget())->currentText(),
                 "Classic, Hard");
        player.press(Qt::Key_Up);
        QCOMPARE(player.text("times"), "Best 3:20");
        QCOMPARE(player.text("results"), "1 of 2 solved");
    }

    void latelyOpensTheReviewAndKeepsThePlayersGame()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        saveWin(player, Level::Easy, 200s, 1);
        const GameId latest = saveWin(player, Level::Hard, 600s, 0);
        openOverview(player);
        player.click("Review");
        QCOMPARE(player.game().id, latest);
        QCOMPARE(player.activity(), Activity::Kind::Review);
        QVERIFY(player.session().games.leadsBack());
    }

    void inTheSmallestWindowNothingRunsOffTheSide()
    {
        Player player;
        saveWin(player, Level::Extreme, 3h, 0, Origin::Daily);
        for (const TextSize size : {TextSize::Largest, TextSize::Normal}) {
            player.session().settings.set(&Preferences::textSize, size);
            openOverview(player);
            player.window().resize(640, 520);
            const auto* page =
                player.window().findChild<PageArea*>()->frontPage().findChild<QScrollArea*>();
            QCoreApplication::processEvents();
            QTRY_COMPARE(page->widget()->width(), page->viewport()->width());
        }
    }
};

QTEST_MAIN(OverviewTest)

} // namespace overview_test

#include "overview_test.moc"
