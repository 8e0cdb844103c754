#include "storage/games.h"
#include "storage/upkeep.h"
#include "support/paths.h"

#include <QTemporaryDir>

namespace daily_test {

using namespace ninefold;
using namespace ninefold::test;

const Day day = toDay(QDate(2026, 3, 14));
const Daily easy{day, DailySlot::Easy};
const Daily variant{day, DailySlot::Variant};

DealtDaily classicPuzzle()
{
    return {gridOf(referencePuzzle), Level::Easy};
}

DealtDaily killerPuzzle(int sum)
{
    return {killerGame(sum).givens, Level::Easy};
}

Game gameOn(const DealtDaily& puzzle)
{
    Game game = newGame({puzzle.givens}, Origin::Daily, day);
    game.level = puzzle.level;
    return game;
}

class DailyTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path() const { return m_folder->filePath("games.sqlite"); }

private slots:
    void init() { m_folder.emplace(); }

    void theFirstPuzzleStaysWhicheverWindowKeptIt()
    {
        GameStore one(path());
        GameStore other(path());
        QVERIFY(!other.daily(variant));
        one.keep(variant, killerPuzzle(5));
        other.keep(variant, killerPuzzle(7));
        QCOMPARE(other.daily(variant).value().puzzle, killerPuzzle(5));
        QVERIFY(!other.daily(easy));
        QVERIFY(!other.daily({day + std::chrono::days(1), DailySlot::Variant}));
    }

    void aGameBelongsToItsPuzzleWhateverItsLevel()
    {
        GameStore store(path());
        store.keep(easy, classicPuzzle());
        store.keep(variant, killerPuzzle(5));
        Game killer = saved(store, gameOn(killerPuzzle(5)));
        store.save(gameOn(killerPuzzle(7)));
        store.save(someGame(Origin::Brought));
        QVERIFY(!store.daily(easy).value().game);

        killer.level = Level::Hard;
        store.save(killer);
        QCOMPARE(store.daily(variant).value().game, killer);
    }

    void thePuzzleAndItsWinOutlastTheGame()
    {
        GameStore store(path());
        store.keep(easy, classicPuzzle());
        Game game = gameOn(classicPuzzle());
        store.save(game);
        QVERIFY(!store.dailyCalendar().isSolved(day));
        win(game);
        QVERIFY(store.remove({store.save(game).id}));
        const DailyRecord record = GameStore(path()).daily(easy).value();
        QCOMPARE(record.puzzle, classicPuzzle());
        QVERIFY(!record.game && record.win && store.dailyCalendar().isSolved(day));
    }

    void aMissedDayPlayedLaterMendsTheStreak()
    {
        GameStore store(path());
        const auto play = [&](int daysAgo, Origin origin, bool wins) {
            Game game = gameOn(classicPuzzle());
            game.origin = origin;
            game.startedOn = day - std::chrono::days(daysAgo);
            if (wins)
                win(game);
            store.save(game);
        };
        for (const int daysAgo : {4, 3, 1})
            play(daysAgo, Origin::Daily, true);
        play(2, Origin::Generated, true);
        play(2, Origin::Daily, false);
        QCOMPARE(store.dailyCalendar().streak(day), (Streak{1, 2}));

        play(2, Origin::Daily, true);
        QVERIFY(!store.dailyCalendar().isSolved(day));
        QCOMPARE(store.dailyCalendar().streak(day), (Streak{4, 4}));
    }

    void whatCannotBeWrittenWaits()
    {
        GameStore store(path());
        store.save(someGame());
        Game game = gameOn(classicPuzzle());
        win(game);
        {
            Database locker(path());
            locker.run("BEGIN IMMEDIATE");
            store.keep(easy, classicPuzzle());
            store.save(game);
            QVERIFY(store.fault());
            QCOMPARE(store.daily(easy).value().game, game);
            QVERIFY(store.daily(easy).value().win && store.dailyCalendar().isSolved(day));
        }
        store.save(game);
        QCOMPARE(GameStore(path()).daily(easy).value().game, game);
    }

    void aRowThatCannotBeReadIsDealtAgain()
    {
        GameStore store(path());
        store.keep(variant, killerPuzzle(5));
        Database(path()).run("UPDATE dailies SET layout = NULL");
        QVERIFY(!store.daily(variant));
        store.keep(variant, killerPuzzle(5));
        QCOMPARE(store.daily(variant).value().puzzle, killerPuzzle(5));
    }

    void aRescueKeepsThem_data()
    {
        QTest::addColumn<QString>("lostTable");
        QTest::addColumn<bool>("hasBackup");
        QTest::newRow("from the file") << "journal" << false;
        QTest::newRow("from a backup") << "dailies" << true;
        QTest::newRow("from the games") << "dailies" << false;
    }

    void aRescueKeepsThem()
    {
        QFETCH(QString, lostTable);
        QFETCH(bool, hasBackup);
        {
            GameStore store(path());
            store.keep(easy, classicPuzzle());
            store.keep(variant, killerPuzzle(5));
            store.save(gameOn(killerPuzzle(5)));
        }
        if (hasBackup)
            QVERIFY(!backUp(path(), day));
        zeroRootOf(path(), lostTable);

        GameStore store(path());
        store.file().rescueIfDamaged();
        QVERIFY(store.file().lastRescue());
        QVERIFY(store.daily(variant).value().game);
        // This one was only shown, so no game tells of it.
        QCOMPARE(store.daily(easy).has_value(), hasBackup || lostTable != "dailies");
    }

    void anEarlierFileHasItsDailiesEvenWhereItCannotBeWritten()
    {
        writeFile(path(), contentOf(fixturePath("storage/version-1.sqlite")));
        Database locker(path());
        locker.run("BEGIN IMMEDIATE");
        GameStore store(path());
        QCOMPARE(store.daily(easy).value().game.value().id, GameId{1});
        QCOMPARE(locker.value("PRAGMA user_version").toInt(), 1);
    }

    void ofTwoEarlierPuzzlesInASlotTheSolvedOneKeepsIt()
    {
        writeFile(path(), contentOf(fixturePath("storage/version-1.sqlite")));
        Database(path()).run("UPDATE games SET origin = 1, level = 'easy', recency = -id, "
                             "givens = iif(id = 1, ?, givens)",
                             {QString(fourSolutionPuzzle)});
        GameStore store(path());
        QCOMPARE(store.daily(easy).value().win.value().time, std::chrono::seconds(252));
        QCOMPARE(store.dailyCalendar().streak(day), (Streak{1, 1}));
    }
};

QTEST_GUILESS_MAIN(DailyTest)

} // namespace daily_test

#include "daily_test.moc"
