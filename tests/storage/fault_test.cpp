#include "core/random.h"
#include "storage/games.h"
#include "support/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <algorithm>
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace fault_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr qsizetype pageSize = 4096;
constexpr auto readable = QFile::ReadOwner | QFile::ExeOwner;
constexpr auto writable = readable | QFile::WriteOwner;

} // namespace

/// A fault costs only what it touched.
class FaultTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QByteArray m_version1 = contentOf(fixturePath("storage/version-1.sqlite"));
    uid_t m_user = geteuid();

    [[nodiscard]] QString path() const { return m_folder->filePath("games.sqlite"); }
    [[nodiscard]] QStringList setAsideFiles() const
    {
        return QDir(m_folder->path()).entryList({"*.damaged-*"});
    }

    /// The most recent first.
    [[nodiscard]] std::vector<Game> savedGames(int count) const
    {
        GameStore store(path());
        std::vector<Game> games;
        for (int number = 0; number < count; ++number) {
            Game game = begunGame();
            game.id = GameId{number + 1};
            game.title = "game " + std::to_string(number + 1) + '.';
            games.insert(games.begin(), saved(store, game));
        }
        return games;
    }

private slots:
    void init()
    {
        // Permissions do not bind root. Where that user cannot be left, their tests skip.
        constexpr uid_t nobody = 65534;
        if (m_user == 0)
            std::ignore = seteuid(nobody);
        m_folder.emplace(QDir::tempPath() + "/odd ?#% 名-XXXXXX");
        QVERIFY(m_folder->isValid());
    }

    void cleanup()
    {
        QFile::setPermissions(m_folder->path(), writable);
        m_folder.reset();
        QCOMPARE(seteuid(m_user), 0);
    }

    void aBadGameIsSkippedAndKept_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("no JSON") << "UPDATE moves SET changes = '[[' WHERE game = 3";
        QTest::newRow("no such cell")
            << "UPDATE moves SET changes = replace(changes, '[[0,', '[[81,') WHERE game = 3";
        QTest::newRow("no such move") << "UPDATE moves SET kind = 'x' WHERE game = 3";
        QTest::newRow("a gap") << "UPDATE moves SET number = 1 WHERE game = 3";
        QTest::newRow("no moves") << "DELETE FROM moves WHERE game = 3";
        QTest::newRow("short givens") << "UPDATE games SET givens = '12' WHERE id = 3";
        QTest::newRow("a clash")
            << "UPDATE games SET givens = '99' || substr(givens, 3) WHERE id = 3";
        QTest::newRow("no layout") << "UPDATE games SET layout = '{' WHERE id = 3";
        QTest::newRow("no such origin") << "UPDATE games SET origin = 77 WHERE id = 3";
        for (const char* column :
             {"revision", "recency", "state", "level", "started_on", "played", "moves_made",
              "elapsed_ms", "assisted", "hints", "mistakes", "won_ms", "won_on", "kind"})
            QTest::newRow(column) << QString("UPDATE games SET %1 = 'x' WHERE id = 3").arg(column);
    }

    void aBadGameIsSkippedAndKept()
    {
        QFETCH(const QString, damage);
        const std::vector<Game> games = savedGames(3);
        Database(path()).run(damage);

        GameStore store(path());
        QCOMPARE(store.latest(), games[1].id);
        QCOMPARE(store.unfinishedWith(games[0].givens), games[1].id);
        QCOMPARE(store.skipped(), SkippedGames{games[0].id});
        QCOMPARE(shelfOf(store), (std::vector{games[1], games[2]}));
        QVERIFY(store.plays().size() >= 2);
        QCOMPARE(Database(path()).value("SELECT count(*) FROM games").toInt(), 3);
        QCOMPARE(setAsideFiles(), QStringList());
        const GameId next = store.save(begunGame()).id;
        QCOMPARE(store.latest(), next);
    }

    void aPlainErrorSetsNothingAside()
    {
        const std::vector<Game> games = savedGames(1);
        Database(path()).run("ALTER TABLE moves RENAME TO other");
        GameStore store(path());
        const Game game = saved(store, begunGame());
        QCOMPARE(store.fault().value().kind, StorageFault::Kind::Unavailable);
        QCOMPARE(setAsideFiles(), QStringList());

        Database(path()).run("ALTER TABLE other RENAME TO moves");
        store.save(game);
        QCOMPARE(shelfAt(path()), (std::vector{game, games[0]}));
    }

    void aFileWithoutItsVersionOpens()
    {
        writeFile(path(), m_version1);
        for (const char* version : {"the first", "the current"}) {
            Database(path()).run("PRAGMA user_version = 0");
            GameStore store(path());
            store.save(store.resume(GameId{1}).value());
            QVERIFY2(!store.fault() && store.plays().size() == 2, version);
        }
        Database(path()).run("ALTER TABLE games ADD COLUMN unheard_of");
        Database(path()).run("PRAGMA user_version = 0");
        GameStore store(path());
        store.save(someGame());
        QCOMPARE(store.fault().value().kind, StorageFault::Kind::NewerVersion);
    }

    void aFileThatIsNoDatabaseIsSetAside()
    {
        for (const QString& suffix : {QString(".damaged-1"), QString(".damaged-2")}) {
            const QByteArray damaged(3 * pageSize, 'x');
            writeFile(path(), damaged);
            GameStore store(path());
            QVERIFY(!store.latest());
            const Game game = saved(store, someGame());
            QCOMPARE(store.file().lastRescue().value().path, path() + suffix);
            QCOMPARE(store.file().lastRescue().value().games, 0);
            QCOMPARE(contentOf(path() + suffix), damaged);
            QCOMPARE(shelfAt(path()), std::vector{game});
        }
    }

    void aCorruptPageCostsOnlyItsGames()
    {
        const std::vector<Game> games = savedGames(150);
        const QByteArray sound = contentOf(path());
        int rescues = 0;
        for (qsizetype page = 1; page < sound.size() / pageSize; ++page) {
            const QByteArray lost = sound.mid(page * pageSize, pageSize);
            // A table's root is the only way to its other pages.
            if (constexpr char interiorOfTable = 5, interiorOfIndex = 2;
                lost[0] == interiorOfTable || lost[0] == interiorOfIndex)
                continue;
            const QByteArray damaged =
                QByteArray(sound).replace(page * pageSize, pageSize, QByteArray(pageSize, 'x'));
            writeFile(path(), damaged);
            GameStore store(path());
            std::ignore = shelfOf(store);
            const std::vector<Game> kept = shelfOf(store);
            const auto touched = std::max(lost.count("game "), lost.count("[[0,") + 1);
            QVERIFY2(std::ssize(kept) >= std::ssize(games) - touched, QByteArray::number(page));
            std::ptrdiff_t lostJournals = 0;
            for (Game game : kept) {
                if (!game.journal.at(0).time) {
                    ++lostJournals;
                    game.journal = games[0].journal;
                }
                QVERIFY(std::ranges::count(games, game) == 1);
            }
            QVERIFY(lostJournals <= touched);
            if (const auto& rescue = store.file().lastRescue()) {
                ++rescues;
                QCOMPARE(rescue->games, std::ssize(kept));
                QCOMPARE(contentOf(rescue->path), damaged);
                QVERIFY(QFile::remove(rescue->path));
                if (lost.contains("[[0,"))
                    QCOMPARE(store.plays().size(), games.size());
            }
        }
        QVERIFY(rescues >= 8);
    }

    void aFileCutShortKeepsItsEarlierGames()
    {
        const std::vector<Game> games = savedGames(150);
        writeFile(path(), contentOf(path()).chopped(pageSize));
        GameStore store(path());
        const std::vector<Game> kept = shelfOf(store);
        QVERIFY(kept.size() > 50);
        QCOMPARE(kept.back(), games.back());
        QCOMPARE(store.file().lastRescue().value().games, std::ssize(kept));
    }

    void filesThatWereSetAsideGiveTheirGamesOnceAndSilently()
    {
        const Game since = savedGames(1).front();
        writeFile(path() + ".damaged-1", m_version1);
        writeFile(path() + ".damaged-2", m_version1);
        Database(path() + ".damaged-2").run("PRAGMA user_version = 0");
        {
            // The fixture's game 1 has the id of the one that is there, and a later revision.
            GameStore store(path());
            QCOMPARE(shelfOf(store), std::vector{since});
            QVERIFY(store.find(GameId{2}).value().win);
            QVERIFY(!store.file().lastRescue() && store.gapped().empty());
        }
        Database(path()).run("DELETE FROM games WHERE id = 2");
        QVERIFY(!GameStore(path()).find(GameId{2}));
        zeroRootOf(path(), "games_by_recency");
        QCOMPARE(shelfAt(path()), std::vector{since});
        QVERIFY(QFile::exists(path() + ".damaged-3") && !GameStore(path()).find(GameId{2}));
        QCOMPARE(contentOf(path() + ".damaged-1"), m_version1);
    }

    void aFileThatVanishesIsWrittenAgain_data()
    {
        QTest::addColumn<QString>("fate");
        for (const char* fate : {"moved", "deleted", "folder deleted", "log deleted"})
            QTest::newRow(fate) << fate;
    }

    void aFileThatVanishesIsWrittenAgain()
    {
        QFETCH(const QString, fate);
        const Game earlier = savedGames(1).front();
        GameStore store(path());
        GameStore second(path());
        const Game before = saved(store, begunGame());
        QCOMPARE(second.latest(), before.id);
        if (fate == "moved")
            QVERIFY(QFile::rename(path(), path() + ".moved"));
        else if (fate == "folder deleted")
            QVERIFY(QDir(m_folder->path()).removeRecursively());
        else
            QVERIFY(QFile::remove(fate == "deleted" ? path() : path() + "-wal"));

        Game game = before;
        play(game, Cell::at(0, 1), 6);
        store.save(game);
        QVERIFY(store.file().wasMoved());
        QCOMPARE(shelfOf(second), (std::vector{game, earlier}));
        QCOMPARE(shelfAt(path()), (std::vector{game, earlier}));
        if (fate == "moved")
            QCOMPARE(shelfAt(path() + ".moved"), (std::vector{before, earlier}));
    }

    void aBackupPutInPlaceGainsTheLogAndTheGameInPlay()
    {
        GameStore store(path());
        Game game = saved(store, begunGame());
        Database(path()).run("VACUUM INTO ?", {path() + ".backup"});
        play(game, Cell::at(0, 1), 6);
        store.save(game);
        QVERIFY(QFile::remove(path()) && QFile::rename(path() + ".backup", path()));

        store.save(game);
        QCOMPARE(shelfAt(path()), std::vector{game});
        QCOMPARE(Database(path()).value("PRAGMA journal_mode"), "wal");
    }

    void aReadOnlyFolderShowsTheLatestMoves()
    {
        if (geteuid() == 0)
            QSKIP("Cannot leave root");
        const QTemporaryDir elsewhere;
        GameStore running(elsewhere.filePath("games"));
        Game game = saved(running, begunGame());
        for (const char* part : {"", "-wal"})
            QVERIFY(QFile::copy(running.file().path() + part, path() + part));
        QFile::setPermissions(m_folder->path(), readable);

        GameStore store(path());
        QCOMPARE(store.resume(game.id), game);
        play(game, Cell::at(0, 1), 6);
        store.save(game);
        QVERIFY(store.fault());
        QFile::setPermissions(m_folder->path(), writable);
        store.save(game);
        QCOMPARE(shelfAt(path()), std::vector{game});
    }

    void aReadOnlyFileOfRelease1OpensWhole()
    {
        if (geteuid() == 0)
            QSKIP("Cannot leave root");
        writeFile(path(), m_version1);
        QFile::setPermissions(path(), readable);
        GameStore store(path());
        const Game game = store.resume(store.latest().value()).value();
        QCOMPARE(game.moves.size(), 6U);
        QCOMPARE(game.journal.size(), 5U);
        QCOMPARE(store.plays().size(), 2U);
        QVERIFY(store.solvedPuzzles().contains(gridOf(referencePuzzle)));
        QCOMPARE(contentOf(path()), m_version1);
    }

    void savingResumesWhenTheFileIsMadeWritable()
    {
        if (geteuid() == 0)
            QSKIP("Cannot leave root");
        Game game = savedGames(1).front();
        QFile::setPermissions(path(), readable);
        GameStore store(path());
        QCOMPARE(store.resume(game.id), game);
        play(game, Cell::at(0, 1), 6);
        store.save(game);
        QVERIFY(store.fault());

        QFile::setPermissions(path(), writable);
        store.save(game);
        QVERIFY(!store.fault());
        QCOMPARE(shelfAt(path()), std::vector{game});
    }

    void aDraftOfAReadOnlyFileIsShownAndWaits()
    {
        if (geteuid() == 0)
            QSKIP("Cannot leave root");
        const StoredDraft first = GameStore(path()).saveDraft("first");
        QFile::setPermissions(path(), readable);
        GameStore store(path());
        QCOMPARE(store.drafts(), std::vector{first});
        const StoredDraft second = store.saveDraft("second", first);
        QVERIFY(store.fault());
        QCOMPARE(store.drafts(), std::vector{second});

        QFile::setPermissions(path(), writable);
        store.saveWaiting();
        QCOMPARE(GameStore(path()).drafts(), std::vector{second});
    }

    void aLockIsWaitedForOnlyOnce()
    {
        GuardedDatabase file(path());
        const auto isPatient = [&] {
            int timeout = -1;
            file.read([&](Database& open) { timeout = open.value("PRAGMA busy_timeout").toInt(); });
            return timeout != 0;
        };
        const auto write = [&] {
            return !file.write([](Database& open) { open.transact([] {}); });
        };
        QVERIFY(write() && isPatient());
        Database(path()).transact([&] { QVERIFY(!write() && !isPatient()); });
        QVERIFY(write() && isPatient());
    }

    void gamesThatWaitCountLikeTheRest()
    {
        GameStore store(path());
        Game game = saved(store, begunGame());
        Database(path()).transact([&] {
            game.elapsed += std::chrono::seconds(9);
            store.save(game);
            QVERIFY(store.fault() && !store.hasUnsavedMoves());
            QVERIFY(!store.remove({game.id}));
            win(game);
            store.save(game);
            QVERIFY(store.hasUnsavedMoves());
            QCOMPARE(store.plays().size(), 1U);
            QCOMPARE(store.plays().at(0).win, game.win);
            QVERIFY(store.solvedPuzzles().contains(game.givens));
            QVERIFY(!store.unfinishedWith(game.givens));
        });
        store.save(game);
        QVERIFY(!store.hasUnsavedMoves());
    }

    void aGameThatWaitsFollowsEveryStep()
    {
        writeFile(m_folder->filePath("blocked"), "");
        GameStore store(m_folder->filePath("blocked/games.sqlite"));
        Random random(Seed{5});
        Game game = someGame();
        for (int step = 0; step < 200; ++step) {
            if (random.below(4) == 0)
                goToMove(game, random.below(static_cast<int>(game.moves.size()) + 1));
            else
                play(game, Cell(), random.below(9) + 1);
            game.elapsed += Duration(step);
            if (random.below(2) == 0) {
                store.save(game);
                QCOMPARE(store.find(game.id), game);
            }
        }
        QVERIFY(store.fault());
    }

    void savingResumesAfterAFullDisk()
    {
        GameStore store(path());
        Game older = someGame();
        Game newer = someGame();
        store.save(older);
        {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            std::signal(SIGXFSZ, SIG_IGN);
            limit.rlim_cur = 0;
            setrlimit(RLIMIT_FSIZE, &limit);
            play(older, Cell(), 7);
            store.save(older);
            store.release(older);
            store.save(newer);
        }
        QCOMPARE(store.fault().value().kind, StorageFault::Kind::Unavailable);
        QCOMPARE(shelfOf(store), (std::vector{newer, older}));

        store.save(newer);
        QVERIFY(!store.fault());
        QCOMPARE(shelfAt(path()), (std::vector{newer, older}));
    }

    void aNewerFileIsLeftAlone()
    {
        GameStore(path()).save(someGame());
        Database(path()).run("PRAGMA user_version = 99");
        const QByteArray before = contentOf(path());
        {
            GameStore store(path());
            QVERIFY(!store.latest());
            store.save(someGame());
            QCOMPARE(store.fault().value().kind, StorageFault::Kind::NewerVersion);
            QCOMPARE(store.unfinished().size(), 1U);
        }
        QCOMPARE(contentOf(path()), before);
    }
};

QTEST_GUILESS_MAIN(FaultTest)

} // namespace fault_test

#include "fault_test.moc"
