#include "core/random.h"
#include "game/edits.h"
#include "storage/days.h"
#include "storage/game_store.h"
#include "storage/schema.h"
#include "support/paths.h"
#include "support/puzzles.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

Game someGame(Origin origin = Origin::Brought)
{
    Game game = newGame({gridOf(referencePuzzle)}, origin, toDay(QDate(2026, 3, 14)));
    game.level = Level::Easy;
    return game;
}

void play(Game& game, const Position& after, Move::Kind kind = Move::Kind::Edit)
{
    Move move = moveBetween(game.position(), after, kind);
    game.moves.resize(game.movesMade++);
    game.moves.push_back(std::move(move));
}

void play(Game& game, Cell cell, int digit, InputMode mode = InputMode::Digit)
{
    play(game, withInput(game.position(), {cell}, Digit(digit), mode, PeerNotes::Clear));
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    QVERIFY(file.open(QFile::WriteOnly));
    QCOMPARE(file.write(content), content.size());
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    [[nodiscard]] QString path() const { return m_folder->filePath("odd ?#% 名/games.sqlite"); }

private slots:
    void init() { m_folder.emplace(); }

    void randomPlayRoundTrips()
    {
        Random random(Seed{3});
        Game game = someGame();
        game.title = "'); DROP TABLE games; -- <b>数独";
        auto store = std::make_unique<GameStore>(path());
        for (int step = 0; step < 600; ++step) {
            const Cell cell = random.pick(every<Cell>);
            const int choice = random.below(20);
            if (choice < 3)
                game.movesMade = random.below(static_cast<int>(game.moves.size()) + 1);
            else if (choice == 3)
                play(game, withNotesFilled(game.position()));
            else if (choice == 4)
                play(game, withErased(game.position(), {cell}, InputMode::Digit));
            else
                play(game, cell, random.below(9) + 1, static_cast<InputMode>(random.below(5)));
            game.elapsed += Duration(random.below(2000));
            QCOMPARE(store->save(game), game.id);
            if (random.below(10) == 0) {
                store = std::make_unique<GameStore>(path());
                QCOMPARE(store->latest(), game.id);
                QCOMPARE(store->resume(game.id), game);
            }
        }
    }

    void theShelfHoldsUnfinishedGamesOnly()
    {
        GameStore store(path());
        Game begun = someGame();
        Game won = someGame();
        const Game passedOver = someGame(Origin::Generated);
        play(begun, Cell(), 7);
        play(won, withSolution(won.position(), gridOf(referenceSolution)));
        won.win = Win{90s, won.startedOn};
        for (const Game& game : {begun, won, passedOver}) {
            store.save(game);
            store.release(game);
        }
        QCOMPARE(store.unfinished(), std::vector{begun});
        QCOMPARE(store.solvedPuzzles(), std::set{won.givens});

        QVERIFY(store.remove(begun.id));
        QVERIFY(store.unfinished().empty());
        QVERIFY(!store.resume(begun.id));
        QCOMPARE(statisticsOf(store.plays(), Level::Easy, won.startedOn).played, 2);
    }

    void twoWindowsOnOneGameKeepBothLines()
    {
        GameStore left(path());
        GameStore right(path());
        Game ours = someGame();
        left.save(ours);
        Game theirs = right.resume(ours.id).value();

        play(ours, Cell(), 7);
        QCOMPARE(left.save(ours), ours.id);
        theirs.elapsed += 5s;
        QCOMPARE(right.save(theirs), ours.id);
        QCOMPARE(right.unfinished(), std::vector{ours});

        play(theirs, Cell::at(0, 1), 6);
        theirs.id = right.save(theirs);
        play(ours, Cell::at(0, 3), 2);
        left.save(ours);
        QCOMPARE(right.unfinished(), (std::vector{ours, theirs}));
    }

    void aGameDroppedInOneWindowLivesOnInTheOther()
    {
        GameStore left(path());
        GameStore right(path());
        const Game untouched = someGame(Origin::Generated);
        left.save(untouched);
        Game played = right.resume(untouched.id).value();
        play(played, Cell(), 7);
        right.save(played);
        left.release(untouched);
        QCOMPARE(left.unfinished(), std::vector{played});

        QVERIFY(left.remove(played.id));
        play(played, Cell::at(0, 1), 6);
        played.id = right.save(played);
        QCOMPARE(left.unfinished(), std::vector{played});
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
        QCOMPARE(store.unfinished(), (std::vector{newer, older}));

        store.save(newer);
        QVERIFY(!store.fault());
        QCOMPARE(GameStore(path()).unfinished(), (std::vector{newer, older}));
    }

    void aReadOnlyFolderStillOpens()
    {
        Game game = someGame();
        play(game, Cell(), 7);
        GameStore(path()).save(game);
        const QString folder = QFileInfo(path()).path();
        const auto readable = QFile::Permissions(0x5555);
        QFile::setPermissions(m_folder->path(), readable | QFile::WriteOwner);
        QFile::setPermissions(folder, readable);

        GameStore store(path());
        {
            // Permissions do not bind root.
            const uid_t user = geteuid();
            constexpr uid_t nobody = 65534;
            if (user == 0 && seteuid(nobody) != 0)
                QSKIP("Cannot leave root");
            const auto restore = qScopeGuard([user] { QCOMPARE(seteuid(user), 0); });
            QCOMPARE(store.resume(store.latest().value()), game);
            play(game, Cell::at(0, 1), 6);
            store.save(game);
            QVERIFY(store.fault());
        }
        QFile::setPermissions(folder, readable | QFile::WriteOwner);
        QCOMPARE(store.save(game), game.id);
        QCOMPARE(GameStore(path()).unfinished(), std::vector{game});
    }

    void aDamagedFileIsSetAside_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("the header") << 0;
        QTest::newRow("the tables") << 4096;
    }

    void aDamagedFileIsSetAside()
    {
        QFETCH(const int, from);
        for (const QString& suffix : {QString(".damaged-1"), QString(".damaged-2")}) {
            GameStore(path()).save(someGame());
            const QByteArray sound = contentOf(path());
            const QByteArray damaged = sound.left(from) + QByteArray(sound.size() - from, 'x');
            writeFile(path(), damaged);

            GameStore store(path());
            QVERIFY(!store.latest());
            const Game game = someGame();
            store.save(game);
            QVERIFY(!store.fault());
            QCOMPARE(store.file().setAsidePath(), path() + suffix);
            QCOMPARE(contentOf(path() + suffix), damaged);
            QCOMPARE(GameStore(path()).unfinished(), std::vector{game});
        }
    }

    void aNewerFileIsLeftAlone()
    {
        GameStore(path()).save(someGame());
        Database(path(), Database::Access::ReadWrite).run("PRAGMA user_version = 99");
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

    void migrationsRunInOrderOrNotAtAll()
    {
        GameStore(path()).save(someGame());
        Database database(path(), Database::Access::ReadWrite);
        Migrations migrations = ninefoldMigrations();
        const auto current = static_cast<int>(migrations.size());
        migrations.push_back({"ALTER TABLE games ADD COLUMN extra DEFAULT 5"});
        migrations.push_back({"UPDATE games SET missing = 1"});
        QVERIFY_THROWS_EXCEPTION(StorageFault, prepareSchema(database, migrations));
        QCOMPARE(database.value("PRAGMA user_version").toInt(), current);

        migrations.back() = {"UPDATE games SET extra = extra + 1"};
        prepareSchema(database, migrations);
        QCOMPARE(database.value("SELECT extra FROM games").toInt(), 6);
        QCOMPARE(database.value("PRAGMA user_version").toInt(), current + 2);
    }

    void aVersion1FileOpensWhole()
    {
        const QString copy = m_folder->filePath("games.sqlite");
        writeFile(copy, contentOf(fixturePath("storage/version-1.sqlite")));
        GameStore store(copy);

        Game expected = someGame(Origin::Daily);
        expected.id = GameId{1};
        expected.title = "数独";
        expected.elapsed = 61500ms;
        expected.assisted = true;
        play(expected, withNotesFilled(expected.position()), Move::Kind::Advice);
        play(expected, Cell::at(0, 1), 7, InputMode::Note);
        play(expected, Cell::at(0, 3), 2, InputMode::CornerNote);
        play(expected, Cell::at(0, 2), 4, InputMode::Color);
        play(expected, Cell(), 7);
        play(expected, Position{expected.givens}, Move::Kind::Restart);
        --expected.movesMade;
        QCOMPARE(store.unfinished(), std::vector{expected});
        QCOMPARE(store.daily(Level::Easy, expected.startedOn), expected.id);
        QCOMPARE(store.resume(GameId{2}).value().win, (Win{252s, expected.startedOn, false}));
        QCOMPARE(store.plays().size(), 2U);
    }
};

QTEST_GUILESS_MAIN(StoreTest)
#include "store_test.moc"
