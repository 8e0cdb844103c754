#include "gui/player.h"
#include "storage/games.h"
#include "support/paths.h"

#include <QApplication>
#include <QFileInfo>

namespace saved_games_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

QString databaseOf(const Player& player)
{
    return player.path("data/games.sqlite");
}

/// The most recent first.
std::vector<GameId> shelve(Player& player, int count)
{
    GameStore store(databaseOf(player));
    std::vector<GameId> ids;
    while (std::ssize(ids) < count)
        ids.insert(ids.begin(), store.save(begunGame()).id);
    return ids;
}

void openShelf(Player& player)
{
    player.press(Qt::Key_U, Qt::ControlModifier);
    QCOMPARE(player.page(), PageName::Progress);
}

} // namespace

class SavedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aBadGameIsSkippedWithAWordAndCanBeDeleted()
    {
        Player player;
        player.quit();
        const std::vector<GameId> ids = shelve(player, 2);
        Database(databaseOf(player))
            .run("UPDATE moves SET changes = 'x' WHERE game = ?", {static_cast<qlonglong>(ids[0])});
        player.relaunch();
        QCOMPARE(player.game().id, ids[1]);
        QVERIFY(player.text("warning").contains("could not be read"));

        openShelf(player);
        QVERIFY(player.text("status").contains("damaged"));
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.text("warning"), "");
    }

    void aCorruptFileTellsHowManyGamesWereCopied()
    {
        Player player;
        player.quit();
        shelve(player, 2);
        zeroRootOf(databaseOf(player), "games_by_recency");
        player.relaunch();
        QVERIFY(player.text("warning").contains("3 game"));
        QVERIFY(player.text("warning").contains("games.sqlite.damaged-1"));
    }

    void gamesThatWereSetAsideComeBackUnasked()
    {
        Player player;
        player.quit();
        writeFile(databaseOf(player) + ".damaged-1",
                  contentOf(fixturePath("storage/version-1.sqlite")));
        player.relaunch();
        QCOMPARE(player.text("warning"), "");
        openShelf(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().id, GameId{1});
    }

    void theDaysBackupStandsInWithAWord()
    {
        Player player;
        player.quit();
        const std::vector<GameId> ids = shelve(player, 3);
        player.relaunch();
        player.quit();
        zeroPage(databaseOf(player), 1);
        player.relaunch();
        QCOMPARE(player.game().id, ids[0]);
        QVERIFY(player.text("warning").contains("4 game"));
        QVERIFY(player.text("warning").contains(toDate(today()).toString(Qt::ISODate)));
    }

    void damageThatOnlyTheBackupMeetsIsMended()
    {
        Player player;
        player.quit();
        const std::vector<GameId> ids = shelve(player, 2);
        zeroRootOf(databaseOf(player), "encounters");
        player.relaunch();
        QVERIFY(player.text("warning").contains("3 game"));
        QCOMPARE(player.game().id, ids[0]);
    }

    void aBadJournalIsToldOf()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        player.quit();
        Database(databaseOf(player)).run("UPDATE journal SET changes = 'x'");
        player.relaunch();
        QCOMPARE(player.digits()[Cell()], Digit(7));
        QVERIFY(player.text("warning").contains("history of one game"));
    }

    void aHintInAWindowThatIsBehindForksNothing()
    {
        Player player(referencePuzzle);
        GameStore other(databaseOf(player));
        Game there = other.resume(player.game().id).value();
        play(there, Cell(), 7);
        other.save(there);
        player.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(player.game().hints, 1, patience);
        player.press(Qt::Key_P);
        player.relaunch();
        QCOMPARE(player.game().id, there.id);
        QCOMPARE(player.game().position, there.position);
        QCOMPARE(other.unfinished().size(), 1U);
    }

    void theLogIsFlushedSoonAfterAMove()
    {
        Player player(referencePuzzle);
        Document& document = player.session().document;
        // A flush shows only where the log is long enough to be emptied.
        while (document.game().moves.size() < 400)
            document.edit(withInput(document.position(), {Cell()}, Digit(7), InputMode::Digit,
                                    PeerNotes::Keep));
        const auto logSize = [&] { return QFileInfo(databaseOf(player) + "-wal").size(); };
        const qint64 before = logSize();
        QTRY_VERIFY_WITH_TIMEOUT(logSize() < before, patience);
    }

    void aDeletedFileIsWrittenAgainWithAWord()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody delete an open file");
#endif
        Player player(referencePuzzle);
        QVERIFY(QFile::remove(databaseOf(player)));
        player.type(Cell(), 7);
        QVERIFY(player.text("warning").contains("deleted"));
        QCOMPARE(shelfAt(databaseOf(player)).at(0).position, player.scene().position);
    }

    void aWindowLearnsOfHelpTakenInAnother()
    {
        Player player(referencePuzzle);
        GameStore other(databaseOf(player));
        Game there = other.resume(player.game().id).value();
        there.elapsed = 1h;
        there.assisted = true;
        other.save(there);
        player.typeAll(gridOf(referenceSolution));
        QVERIFY(player.game().win.value().assisted);
        QVERIFY(player.game().win->time >= 1h);
    }

    void quittingWithUnsavedMovesAsks_data()
    {
        QTest::addColumn<bool>("insists");
        QTest::newRow("quits anyway") << true;
        QTest::newRow("waits for the lock to go") << false;
    }

    void quittingWithUnsavedMovesAsks()
    {
        QFETCH(const bool, insists);
        Player player(referencePuzzle);
        Database(databaseOf(player)).transact([&] {
            player.type(Cell(), 7);
            player.press(Qt::Key_Q, Qt::ControlModifier);
            QCOMPARE(player.card(), "Quit without saving?");
            QVERIFY(player.window().isVisible());
            player.click(insists ? "Quit anyway" : "Keep playing");
            QTRY_COMPARE(player.window().isVisible(), !insists);
        });
        if (insists)
            return;
        player.activate();
        player.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!player.window().isVisible());
        QCOMPARE(shelfAt(databaseOf(player)).at(0).position, player.game().position);
    }

    void theJournalKeepsWhatUndoDrops()
    {
        Player player(referencePuzzle);
        player.session().clock.setTimeSource([] { return Stopwatch::Instant(); });
        const Duration start = player.game().elapsed;
        const auto wait = [&](Duration time) { player.session().document.addTime(time); };
        wait(10s);
        player.type(Cell(), 6);
        const Position wrong = player.scene().position;
        wait(80s);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_Y, Qt::ControlModifier);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.choose("hint");
        QTRY_COMPARE_WITH_TIMEOUT(player.game().hints, 1, patience);
        player.press(Qt::Key_Escape);
        wait(5s);
        player.type(Cell(), 7);
        player.relaunch();

        using Kind = JournalEntry::Kind;
        std::vector<std::pair<Kind, Duration>> events;
        std::vector<Position> boards{{player.game().givens}};
        for (const JournalEntry& entry : player.game().journal) {
            events.emplace_back(entry.kind, entry.time.value() - start);
            boards.push_back(applied(boards.back(), entry.move));
        }
        QCOMPARE(events, (decltype(events){{Kind::Move, 10s},
                                           {Kind::Undo, 90s},
                                           {Kind::Redo, 90s},
                                           {Kind::Undo, 90s},
                                           {Kind::HintTaken, 90s},
                                           {Kind::Move, 95s}}));
        const Position empty = boards.front();
        QCOMPARE(boards,
                 (std::vector{empty, wrong, empty, wrong, empty, empty, player.scene().position}));
        QCOMPARE(player.game().moves.size(), 1U);
        QCOMPARE(player.session().autosave.store().encounters().at(0).technique,
                 player.game().journal[4].technique.value());
    }
};

QTEST_MAIN(SavedGamesTest)

} // namespace saved_games_test

#include "saved_games_test.moc"
