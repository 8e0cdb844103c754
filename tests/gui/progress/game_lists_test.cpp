#include "gui/cards/card_list.h"
#include "gui/cards/shelf_model.h"
#include "gui/player.h"
#include "storage/games.h"

#include <QApplication>
#include <QComboBox>

namespace game_lists_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

GameStore& storeOf(const Player& player)
{
    return player.session().autosave.store();
}

/// The most recent first.
std::vector<GameId> shelve(const Player& player, int count)
{
    std::vector<GameId> ids;
    while (std::ssize(ids) < count)
        ids.insert(ids.begin(), storeOf(player).save(begunGame()).id);
    return ids;
}

void openUnfinished(Player& player)
{
    player.press(Qt::Key_U, Qt::ControlModifier);
    QCoreApplication::processEvents();
}

QString spokenCard(int row)
{
    const auto* list = qobject_cast<CardList*>(QApplication::focusWidget());
    return list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
}

} // namespace

class GameListsTest : public QObject {
    Q_OBJECT

private slots:
    void controlUAndEnterSwapWithTheGameBefore()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        const GameId first = player.game().id;
        player.paste(fourSolutionPuzzle);
        const GameId second = player.game().id;
        for (const GameId id : {first, second}) {
            player.press(Qt::Key_U, Qt::ControlModifier);
            player.press(Qt::Key_Return);
            QCOMPARE(player.page(), PageName::Play);
            QCOMPARE(player.game().id, id);
        }
    }

    void anEmptyListSaysWhatItIsForAndKeysDoNoHarm()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        openUnfinished(player);
        QVERIFY(player.text("empty").contains("waits here"));
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.digits()[Cell()], Digit(7));
    }

    void onlyTheGamesInViewAreRead()
    {
        std::vector<Shelf::Id> ids;
        while (ids.size() < 5000)
            ids.push_back(Shelf::Id{std::ssize(ids)});
        std::set<Shelf::Id> read;
        ShelfModel model([&](Shelf::Id id) {
            read.insert(id);
            return PuzzleCard{begunGame().position, "Easy"};
        });
        model.setItems(ids);
        CardList list(model, nullptr);
        list.resize(600, 400);
        list.show();
        QTRY_VERIFY(read.size() > 1);
        QTest::keyClick(&list, Qt::Key_End);
        QTRY_VERIFY(read.contains(ids[4998]));
        QVERIFY(read.size() < 40);
    }

    void severalAreDeletedAtOnceAndComeBackByUndo()
    {
        Player player;
        const std::vector<GameId> ids = shelve(player, 5);
        openUnfinished(player);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(player.text("status").startsWith("2 game"));
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_A, Qt::ControlModifier);
        player.click("Delete");
        QVERIFY(!player.text("empty").isEmpty());
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.click("Delete");
        player.click("Undo delete");
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);

        QCOMPARE(player.game().id, ids[3]);
        QCOMPARE(storeOf(player).unfinished(),
                 (std::vector<ShelfEntry>{{ids[3]}, {ids[0]}, {ids[4]}}));
    }

    void aDeletionHoldsAfterAnotherTabOrAQuit()
    {
        Player player;
        const std::vector<GameId> ids = shelve(player, 3);
        openUnfinished(player);
        player.press(Qt::Key_Delete);
        player.click("Solved");
        player.click("Unfinished");
        player.press(Qt::Key_Delete);
        player.quit();
        QCOMPARE(shelfAt(player.path("data/games.sqlite")).at(0).id, ids[2]);
    }

    void aDeletedGameThatIsPastedAgainIsKept()
    {
        Player player;
        const GameId id = shelve(player, 1).at(0);
        openUnfinished(player);
        player.press(Qt::Key_Delete);
        player.paste(referencePuzzle);
        QCOMPARE(player.game().id, id);
        QCOMPARE(storeOf(player).find(id).value().moves.size(), 1U);
    }

    void kindsAreToldApart()
    {
        Player player;
        Game killer = killerGame(3);
        play(killer, Cell(), 1);
        storeOf(player).save(killer);
        shelve(player, 2);
        openUnfinished(player);
        player.press(Qt::Key_Backtab, Qt::ShiftModifier);
        player.press(Qt::Key_End);
        QCOMPARE(qobject_cast<QComboBox*>(QApplication::focusWidget())->currentText(),
                 "Killer 6 × 6");
        QVERIFY(player.text("status").startsWith("1 game"));
        player.click("Resume");
        QCOMPARE(player.game().id, killer.id);
    }

    void solvedGamesNameTheirHelpAndOpenTheirReview()
    {
        Player player;
        Game daily = someGame(Origin::Daily);
        daily.elapsed = 200s;
        win(daily);
        Game helped = someGame();
        helped.title = "<b>Sunday";
        helped.startedOn += std::chrono::days(1);
        helped.elapsed = 61s;
        helped.assisted = true;
        helped.hints = 4;
        win(helped);
        for (const Game& game : {daily, helped, begunGame()})
            storeOf(player).save(game);

        player.press(Qt::Key_T, Qt::ControlModifier);
        QCoreApplication::processEvents();
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QCOMPARE(spokenCard(0).replace("(s)", "s"),
                 "Easy · <b>Sunday\n15 Mar 2026\nWith 4 hints\n1:01");
        QCOMPARE(spokenCard(1), "Daily Easy\n14 Mar 2026\n3:20");
        QCOMPARE(spokenCard(2), "");
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_End);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().id, daily.id);
        QCOMPARE(player.activity(), Activity::Kind::Review);
        QVERIFY(storeOf(player).find(helped.id));
    }
};

QTEST_MAIN(GameListsTest)

} // namespace game_lists_test

#include "game_lists_test.moc"
