#include "core/puzzle_text.h"
#include "core/random.h"
#include "game/course/course.h"
#include "game/pen_marks.h"
#include "game/statistics.h"
#include "storage/games.h"
#include "storage/layout_text.h"
#include "storage/schema.h"
#include "support/cages.h"
#include "support/paths.h"

#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

namespace store_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

namespace {

/// tests/fixtures/storage/version-2.sqlite holds all of these but the last.
std::vector<Game> gamesOfEveryKind()
{
    std::vector<CellSet> bent = boxesOf({2, 2});
    const CellSet swapped{Cell::at(1, 1), Cell::at(0, 2)};
    bent[0] = (bent[0] | swapped).without(Cell::at(1, 1));
    bent[1] = (bent[1] | swapped).without(Cell::at(0, 2));
    const std::vector<LayoutPlan> plans{
        {},
        {.side = 4, .regions = bent},
        {.side = 6, .regions = boxesOf({2, 3}), .clues = {{ClueKind::RisingDiagonal}}},
        LayoutPlan{.clues = test::cageClues({{{Cell::at(0, 0), Cell::at(1, 0)}, 17},
                                             {{Cell::at(4, 4), Cell::at(8, 8)}, {}}})}
            .with(ClueKind::FallingDiagonal)
            .with(Rule::Windoku),
        {.side = 16},
        {.side = 16, .symbols = Symbols::FromZero}};

    std::vector<Game> games;
    for (const LayoutPlan& plan : plans) {
        Game game = someGame();
        game.id = GameId{std::ssize(games) + 1};
        game.givens = Grid(*Layout::make(plan));
        game.givens.set(Cell::at(1, 0), Digit(plan.side));
        game.position = {game.givens};
        game.hints = 2;
        game.mistakes = 3;
        const Cell last = Cell::at(plan.side - 1, plan.side - 1);
        play(game, Cell::at(2, 2), plan.side, InputMode::Note);
        play(game, last, 9, InputMode::Color);
        game.elapsed = 5s;
        takeHint(game, Technique::NakedSingle);
        play(game, last, plan.side);
        game.elapsed = 9s;
        goToMove(game, 2);
        games.push_back(game);
    }
    return games;
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    [[nodiscard]] QString path() const
    {
        // Windows allows no question mark in a name.
        const bool isWindows = QSysInfo::productType() == "windows";
        return m_folder->filePath(isWindows ? "odd #% 名/games.sqlite" : "odd ?#% 名/games.sqlite");
    }

private slots:
    void init() { m_folder.emplace(); }

    void randomPlayRoundTrips()
    {
        Random random(Seed{3});
        Game game = someGame();
        game.title = "'); DROP TABLE games; -- <b>数独";
        auto store = std::make_unique<GameStore>(path());
        for (int step = 0; step < 600; ++step) {
            const Cell cell = random.pick(classic::cells);
            const int choice = random.below(20);
            if (choice < 3)
                goToMove(game, random.below(static_cast<int>(game.moves.size()) + 1));
            else if (choice == 3)
                play(game, withNotesFilled(game.position));
            else if (choice == 5)
                takeHint(game, allTechniques[random.below(20)]);
            else if (choice == 4)
                play(game, withErased(game.position, {cell}, InputMode::Digit));
            else if (choice == 6)
                play(game, withSpotCycled(game.position, PenPoint::middleOf(cell), Color(2)));
            else if (choice == 7)
                play(game, withEdgeCycled(game.position, {random.below(2) * 18, 1}, Color(9)));
            else if (choice == 8)
                play(game, Cell(), random.below(9) + 1, InputMode::Color);
            else
                play(game, cell, random.below(9) + 1, static_cast<InputMode>(random.below(5)));
            game.elapsed += Duration(random.below(2000));
            // Some saves cover several steps.
            if (random.below(3) == 0)
                continue;
            QCOMPARE(store->save(game).id, game.id);
            if (random.below(10) == 0) {
                store = std::make_unique<GameStore>(path());
                QCOMPARE(store->latest(), game.id);
                QCOMPARE(store->resume(game.id), game);
            }
        }
    }

    void playsFollowTheWritesOfEveryWindow()
    {
        const auto listed = [](GameStore& store) {
            QStringList lines;
            for (const Play& play : store.plays())
                lines << QString("%1 %2 %3 %4")
                             .arg(static_cast<long long>(play.id))
                             .arg(play.hints)
                             .arg(play.win ? "won" : "begun", QString::fromStdString(play.title));
            return lines;
        };
        Random random(Seed{4});
        GameStore ours(path());
        GameStore theirs(path());
        std::vector<GameId> ids;
        for (int step = 0; step < 120; ++step) {
            GameStore& writer = random.below(5) == 0 ? theirs : ours;
            const std::optional<Game> resumed =
                step % 6 == 0 ? std::nullopt : writer.resume(ids[random.below(std::ssize(ids))]);
            Game game = resumed.value_or(someGame());
            game.title = "A title";
            const int choice = resumed && !game.win ? random.below(5) : 0;
            if (choice == 1)
                win(game);
            else if (choice == 2)
                takeHint(game, Technique::NakedSingle);
            else if (!game.win)
                play(game, Cell(), random.below(9) + 1, InputMode::Note);
            if (choice == 3)
                QVERIFY(writer.remove({game.id}));
            else
                ids.push_back(writer.save(game).id);
            GameStore fresh(path());
            QCOMPARE(listed(ours), listed(fresh));
        }
        QVERIFY(listed(ours).size() >= 20 && listed(ours).first().contains("won"));
    }

    void theShelfHoldsUnfinishedGamesOnly()
    {
        GameStore store(path());
        Game begun = someGame();
        Game won = someGame();
        const Game passedOver = someGame(Origin::Generated);
        play(begun, Cell(), 7);
        play(won, withSolution(won.position, gridOf(referenceSolution)));
        won.win = Win{90s, won.startedOn};
        for (const Game& game : {begun, won, passedOver}) {
            store.save(game);
            store.release(game);
        }
        QCOMPARE(shelfOf(store), std::vector{begun});
        QVERIFY(store.solvedPuzzles().contains(won.givens));

        QVERIFY(store.remove({begun.id}));
        QVERIFY(store.unfinished().empty());
        QVERIFY(!store.resume(begun.id));
        QCOMPARE(statisticsOf(store.plays(), {}, Level::Easy).played, 2);
    }

    void twoWindowsOnOneGameKeepBothLines()
    {
        GameStore left(path());
        GameStore right(path());
        Game ours = someGame();
        left.save(ours);
        Game theirs = right.resume(ours.id).value();

        play(ours, Cell(), 7);
        QCOMPARE(left.save(ours).id, ours.id);
        theirs.elapsed += 5s;
        QCOMPARE(right.save(theirs).id, ours.id);
        QCOMPARE(shelfOf(right), std::vector{ours});

        play(theirs, Cell::at(0, 1), 6);
        theirs = saved(right, theirs);
        play(ours, Cell::at(0, 3), 2);
        left.save(ours);
        QCOMPARE(shelfOf(right), (std::vector{ours, theirs}));
    }

    void onlyAMoveForksAGame_data()
    {
        QTest::addColumn<QString>("deed");
        for (const char* deed : {"hint", "check", "clock", "undo", "close"})
            QTest::newRow(deed) << deed;
    }

    void onlyAMoveForksAGame()
    {
        QFETCH(const QString, deed);
        GameStore ahead(path());
        GameStore behind(path());
        Game game = saved(ahead, begunGame());
        Game stale = saved(behind, behind.resume(game.id).value());
        for (const int digit : {1, 2, 3}) {
            play(game, Cell::at(0, 1), digit, InputMode::Note);
            ahead.save(game);
        }
        const Game other = saved(ahead, someGame());

        if (deed == "hint")
            takeHint(stale, Technique::XWing);
        else if (deed == "undo")
            goToMove(stale, 0);
        stale.assisted |= deed == "check";
        stale.elapsed += deed == "clock" ? 1min : 0min;
        QCOMPARE(behind.save(stale).id, game.id);
        if (deed == "close")
            behind.release(stale);
        game.assisted = stale.assisted;
        game.hints = stale.hints;
        QCOMPARE(shelfAt(path()), (std::vector{other, game}));
        QCOMPARE(ahead.encounters().size(), deed == "hint" ? 1U : 0U);

        play(stale, Cell::at(0, 3), 2);
        stale = saved(behind, stale);
        QCOMPARE(shelfAt(path()), (std::vector{stale, other, game}));
    }

    void hintsInTwoWindowsLeaveNeitherBehind()
    {
        GameStore left(path());
        GameStore right(path());
        Game ours = saved(left, begunGame());
        Game theirs = right.resume(ours.id).value();
        takeHint(theirs, Technique::XWing);
        right.save(theirs);
        takeHint(ours);
        play(ours, Cell::at(0, 1), 6);
        QCOMPARE(left.save(ours).id, theirs.id);

        const Game kept = right.find(ours.id).value();
        QCOMPARE(kept.moves, ours.moves);
        QCOMPARE(kept.journal,
                 (Journal{ours.journal[0], theirs.journal[1], ours.journal[1], ours.journal[2]}));
        QVERIFY(right.gapped().empty());
    }

    void theGameThatResumesWasLastOpenedOrPlayed()
    {
        GameStore idle(path());
        GameStore busy(path());
        Game waiting = saved(idle, begunGame());
        const Game played = saved(busy, begunGame());
        waiting.elapsed += 3s;
        idle.save(waiting);
        QCOMPARE(busy.latest(), played.id);
        busy.save(busy.resume(waiting.id).value());
        QCOMPARE(busy.latest(), waiting.id);
    }

    void aSaveWritesOnlyWhatIsNew()
    {
        GameStore store(path());
        Game game = someGame();
        const auto rowsWrittenByAMove = [&] {
            const auto written = [&] {
                int count = 0;
                store.file().read(
                    [&](Database& open) { count = open.value("SELECT total_changes()").toInt(); });
                return count;
            };
            store.save(game);
            const int before = written();
            play(game, Cell(), 7);
            store.save(game);
            return written() - before;
        };
        const int atFirst = rowsWrittenByAMove();
        while (game.moves.size() < 200)
            play(game, Cell(), 7);
        QCOMPARE(rowsWrittenByAMove(), atFirst);
    }

    void anIdleWindowTurnsNothingBack()
    {
        GameStore busy(path());
        GameStore idle(path());
        Game game = begunGame();
        busy.save(game);
        Game stale = idle.resume(game.id).value();
        game.elapsed = 5min;
        game.assisted = true;
        game.hints = 2;
        game.mistakes = 1;
        busy.save(game);

        QCOMPARE(saved(idle, stale), game);
        QCOMPARE(shelfAt(path()), std::vector{game});
        stale.elapsed = 576ms;
        win(stale);
        QCOMPARE(idle.save(stale).win, (Win{5min, game.startedOn, true}));
        QCOMPARE(busy.plays().at(0).win, (Win{5min, game.startedOn, true}));
    }

    void helpTakenInAWindowThatIsBehindCounts()
    {
        GameStore ahead(path());
        GameStore behind(path());
        Game game = someGame();
        ahead.save(game);
        Game peeked = behind.resume(game.id).value();
        play(game, Cell(), 7);
        ahead.save(game);
        peeked.assisted = true;
        behind.save(peeked);
        win(game);
        QVERIFY(ahead.save(game).win.value().assisted);
    }

    void aGameThatForksKeepsOneWin_data()
    {
        QTest::addColumn<bool>("forksFirst");
        QTest::newRow("forked, then won twice") << true;
        QTest::newRow("won, then forked") << false;
    }

    void aGameThatForksKeepsOneWin()
    {
        QFETCH(const bool, forksFirst);
        GameStore left(path());
        GameStore right(path());
        Game ours = someGame(Origin::Generated);
        left.save(ours);
        Game theirs = right.resume(ours.id).value();
        play(ours, Cell(), 7);
        left.save(ours);
        play(theirs, Cell::at(0, 1), 6);
        if (forksFirst)
            theirs = saved(right, theirs);
        ours.elapsed = 3min;
        win(ours);
        left.save(ours);
        theirs.elapsed = 1min;
        win(theirs);
        theirs = saved(right, theirs);

        QVERIFY(theirs.id != ours.id);
        const Statistics statistics = statisticsOf(left.plays(), {}, Level::Easy);
        QCOMPARE(statistics.played, 1);
        QCOMPARE(statistics.timed.size(), 1U);
        QCOMPARE(statistics.best, Duration(3min));
    }

    void aPuzzleFindsItsUnfinishedGame()
    {
        GameStore store(path());
        Game game = begunGame();
        QVERIFY(!store.unfinishedWith(game.givens));
        store.save(game);
        QCOMPARE(store.unfinishedWith(game.givens), game.id);
        QVERIFY(!store.unfinishedWith(gridOf(fourSolutionPuzzle)));
        QCOMPARE(store.shelf(GameId{}).size(), 1U);
        QCOMPARE(store.shelf(game.id).size(), 0U);
        win(game);
        store.save(game);
        QVERIFY(!store.unfinishedWith(game.givens));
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
        QCOMPARE(shelfOf(left), std::vector{played});

        QVERIFY(left.remove({played.id}));
        play(played, Cell::at(0, 1), 6);
        played = saved(right, played);
        QCOMPARE(shelfOf(left), std::vector{played});
    }

    void aBadJournalKeepsItsRowsAndItsGame_data()
    {
        QTest::addColumn<QString>("damage");
        for (const char* change : {"changes = 'x'", "event = 9", "kind = 'x'", "time_ms = 'soon'",
                                   "technique = 'magic'", "number = 'x'"})
            QTest::newRow(change) << QString("UPDATE journal SET %1 WHERE number = 1").arg(change);
        QTest::newRow("a gap") << "DELETE FROM journal WHERE number = 1";
        QTest::newRow("no end") << "DELETE FROM journal WHERE number = 2";
        QTest::newRow("no rows") << "DELETE FROM journal";
    }

    void aBadJournalKeepsItsRowsAndItsGame()
    {
        QFETCH(const QString, damage);
        Game game = begunGame();
        play(game, Cell::at(0, 1), 6);
        play(game, Cell::at(0, 3), 2);
        GameStore(path()).save(game);
        Database database(path());
        database.run(damage);
        database.run("CREATE TEMP TABLE damaged AS SELECT * FROM journal");

        for (int launch = 1; launch <= 2; ++launch) {
            GameStore store(path());
            Game resumed = store.resume(game.id).value();
            QCOMPARE(resumed.moves, game.moves);
            QCOMPARE(store.gapped(), std::set{game.id});
            const Recording recording(resumed.givens, resumed.journal);
            QCOMPARE(recording.positionAt(recording.lastStep()), game.position);
            play(resumed, Cell::at(0, 4), launch);
            game = saved(store, resumed);
            QVERIFY(!store.fault());
            QVERIFY(
                !database.value("SELECT * FROM damaged EXCEPT SELECT * FROM journal").isValid());
            QCOMPARE(database.value("SELECT count(*) - (SELECT count(*) FROM damaged) FROM journal")
                         .toInt(),
                     launch);
        }
    }

    void aBadEncounterIsKeptAndToldOf()
    {
        GameStore store(path());
        const Encounter sound{GameId{1}, Technique::XWing, Encounter::Kind::PausedOn};
        store.note(sound);
        Database(path()).run(
            "INSERT INTO encounters VALUES (2, 'magic', 0, NULL), (3, 'x-wing', 'x', NULL), "
            "(4, 'x-wing', 5, 'soon')");
        QCOMPARE(store.encounters(), std::vector{sound});
        QCOMPARE(store.gapped(), (std::set{GameId{2}, GameId{3}, GameId{4}}));
        QCOMPARE(Database(path()).value("SELECT count(*) FROM encounters").toInt(), 4);
    }

    void aVariantNeverLoadsAsAnotherKind()
    {
        for (const char* damage :
             {"layout = NULL", "layout = ''", "kind = NULL", "kind = '9 killer'",
              "layout = json_set(layout, '$.cages', json('[]'))"}) {
            const Game game = gamesOfEveryKind().at(3);
            m_folder.emplace();
            GameStore(path()).save(game);
            Database(path()).run(QString("UPDATE games SET ") + damage);
            GameStore store(path());
            QVERIFY2(!store.latest() && !store.resume(game.id), damage);
            QVERIFY(!store.unfinishedWith(game.givens.on(Layout::classic())));
            QCOMPARE(std::ranges::count(store.plays(), PuzzleKind(), &Play::kind), 0);
            QCOMPARE(store.skipped(), SkippedGames{game.id});
            QCOMPARE(store.unfinished().size(), 1U);
        }
    }

    void encountersCountOnceAndOutliveTheirGame()
    {
        GameStore store(path());
        Game game = someGame();
        takeHint(game, Technique::NakedSingle);
        takeHint(game, Technique::NakedSingle);
        store.save(game);
        const Encounter hinted{game.id, Technique::NakedSingle, Encounter::Kind::Hinted, today()};
        const Encounter paused{game.id, Technique::XWing, Encounter::Kind::PausedOn,
                               game.startedOn};
        Database(path()).transact([&] {
            store.note(paused);
            store.note({paused.game, paused.technique, paused.kind, today()});
            QCOMPARE(store.encounters(), (std::vector{hinted, paused}));
        });
        store.save(game);
        QVERIFY(store.remove({game.id}));
        QCOMPARE(GameStore(path()).encounters(), (std::vector{hinted, paused}));
        QCOMPARE(Database(path()).value("SELECT count(*) FROM journal").toInt(), 0);
    }

    void lookingAtASolvedGameLeavesTheHistoryInOrder()
    {
        GameStore store(path());
        std::vector games{someGame(), someGame()};
        for (Game& game : games) {
            win(game);
            store.save(game);
        }
        store.save(store.resume(games[0].id).value());
        QCOMPARE(store.plays().back().id, games[1].id);
    }

    void everyBoardRoundTrips()
    {
        GameStore store(path());
        for (const Game& game : gamesOfEveryKind()) {
            store.save(game);
            QCOMPARE(GameStore(path()).resume(game.id), game);
            QCOMPARE(store.unfinished().at(0), (ShelfEntry{game.id, game.givens.layout().kind()}));
        }
    }

    void everyClueAndTheAuthorOutlastARescue()
    {
        Game game = someGame();
        game.givens =
            *parsePuzzleText(contentOf(fixturePath("formats/every-clue.txt")).toStdString());
        game.position = {game.givens};
        game.title = "All at once";
        game.author = "Ann & 李";
        play(game, Cell(), 2);
        const QString file = m_folder->filePath("games.sqlite");
        GameStore(file).save(game);
        QCOMPARE(GameStore(file).resume(game.id), game);

        QVERIFY(QFile::rename(file, file + ".damaged-1"));
        GameStore store(file);
        QCOMPARE(store.resume(game.id), game);
        QCOMPARE(store.unfinishedWith(game.givens), game.id);
        QCOMPARE(store.plays().at(0).kind, game.givens.layout().kind());
        store.remove({game.id});
        QVERIFY(Database(file).value("SELECT author FROM games").isNull());
    }

    void aClueThatIsNotKnownWholeIsRefused()
    {
        const QString text = layoutToText(
            parsePuzzleText("................ quadruple:12=r1c1+r1c2+r2c1+r2c2")->layout());
        QVERIFY(layoutFromText(text));
        for (const auto& [from, to] : {std::pair("quadruple", "quintuple"),
                                       {"[1,2]", "[1,5]"},
                                       {R"("kind")", R"("inverted":true,"kind")"}})
            QVERIFY2(!layoutFromText(QString(text).replace(from, to)), to);
    }

    void aLayoutThatIsNotWholeIsRefused_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("a cell beyond the board") << "[0,6]" << "[0,6,36]";
        QTest::newRow("an impossible sum") << R"("sum":3)" << R"("sum":12)";
        QTest::newRow("a lost sum") << R"(,"sum":3)" << "";
        QTest::newRow("no size") << R"("side":6)" << R"("side":0)";
        QTest::newRow("an unknown rule") << R"("side")" << R"("arrows":[],"side")";
    }

    void aLayoutThatIsNotWholeIsRefused()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QString text = layoutToText(killerGame(3).givens.layout());
        QVERIFY(layoutFromText(text));
        QVERIFY(!layoutFromText(text.replace(from, to)));
    }

    void killersWithTheSameGivensAreDifferentPuzzles()
    {
        GameStore store(path());
        Game solved = killerGame(3);
        Game begun = killerGame(4);
        play(solved, Cell(), 1);
        play(begun, Cell(), 1);
        solved.win = Win{50s, solved.startedOn};
        store.save(begun);
        store.save(solved);

        QCOMPARE(store.unfinishedWith(killerGame(4).givens), begun.id);
        QVERIFY(!store.unfinishedWith(killerGame(5).givens));
        QVERIFY(store.solvedPuzzles().contains(killerGame(3).givens));
        QVERIFY(!store.solvedPuzzles().contains(begun.givens));
        const auto best = [&](PuzzleKind kind) {
            return statisticsOf(store.plays(), kind, Level::Easy).best;
        };
        QCOMPARE(best(PuzzleKind{6}.with(Rule::Killer)), Duration(50s));
        QVERIFY(!best(PuzzleKind{6}) && !best(PuzzleKind{}));
    }

    void aVersion2FileOpensWhole()
    {
        const QString copy = m_folder->filePath("games.sqlite");
        writeFile(copy, contentOf(fixturePath("storage/version-2.sqlite")));
        std::vector<Game> expected = gamesOfEveryKind();
        expected.pop_back();
        std::ranges::reverse(expected);
        QCOMPARE(shelfAt(copy), expected);
        QCOMPARE(GameStore(copy).encounters().size(), expected.size());
        QCOMPARE(Database(copy).value("SELECT changes FROM moves WHERE game = 2 AND number = 2"),
                 "[[10,[0,8,0,0,0,0],[0,0,0,0,0,0]],[15,[0,0,0,0,0,9],[4,0,0,0,0,9]]]");
    }

    /// The game of commit 8adf26f upgraded the fixture of version 1, and was then played by keys.
    void aPlayedVersion2FileOpensWhole()
    {
        const QString original = fixturePath("storage/version-2-played.sqlite");
        const QString copy = m_folder->filePath("games.sqlite");
        writeFile(copy, contentOf(original));
        GameStore store(copy);
        const std::vector<Game> shelf = shelfOf(store);
        QStringList games;
        for (const Game& game : shelf)
            games << QString("%1: %2 of %3 moves, %4 entries")
                         .arg(kindToText(game.givens.layout().kind()))
                         .arg(game.movesMade)
                         .arg(game.moves.size())
                         .arg(game.journal.size());
        QCOMPARE(
            games,
            (QStringList{": 2 of 2 moves, 2 entries", ": 1 of 1 moves, 1 entries",
                         ": 4 of 5 moves, 6 entries", "9 diagonal windoku: 1 of 1 moves, 1 entries",
                         "16: 1 of 1 moves, 1 entries", "9 jigsaw: 3 of 3 moves, 4 entries",
                         "6 killer: 1 of 3 moves, 5 entries", ": 5 of 6 moves, 5 entries"}));
        QCOMPARE(shelf[0].position.links.size(), 1U);
        QCOMPARE(store.daily({toDay(QDate(2026, 12, 30)), DailySlot::Easy}).value().game, shelf[1]);
        QCOMPARE(shelf[2].bookmark.value().marks[Cell::at(0, 1)].noteColors[Digit(6)], Color(2));
        QCOMPARE(shelf[4].position.digitAt(Cell::at(0, 1)), Digit(16));
        QCOMPARE(shelf[5].journal.back().technique, Technique::HiddenSingle);
        QCOMPARE(store.find(GameId{2}).value().win.value().time, 252s);
        QCOMPARE(store.plays().size(), 9U);
        QCOMPARE(store.encounters().size(), 1U);
        QVERIFY(store.skipped().empty() && store.gapped().empty());

        Database database(copy);
        QCOMPARE(database.value("PRAGMA user_version").toInt(), 8);
        database.run("ATTACH ? AS old", {addressOf(original, "immutable=1")});
        for (const QString column : {"auto_notes", "practiced", "exercise", "author"})
            database.run("ALTER TABLE main.games DROP COLUMN " + column);
        database.run("ALTER TABLE main.encounters DROP COLUMN day");
        for (const char* table : {"games", "moves", "journal", "encounters"})
            QVERIFY(
                !database
                     .value(QString("SELECT * FROM old.%1 EXCEPT SELECT * FROM main.%1").arg(table))
                     .isValid());
    }

    void earlierPracticeFillsTheDrillsOfALesson()
    {
        const QString copy = m_folder->filePath("games.sqlite");
        writeFile(copy, contentOf(fixturePath("storage/version-2.sqlite")));
        Database(copy).run("INSERT INTO encounters VALUES (11, 'x-wing', 2), (12, 'x-wing', 3), "
                           "(12, 'x-wing', 2), (13, 'x-wing', 3), (14, 'x-wing', 2)");
        const QString rescued = m_folder->filePath("rescued.sqlite");
        QVERIFY(QFile::copy(copy, rescued + ".damaged-1"));
        for (const QString& file : {copy, rescued}) {
            GameStore store(file);
            const Course course(store.encounters(), store.plays(), today());
            QCOMPARE(course.progressOf(Technique::XWing).drills, 3);
            QCOMPARE(course.nextLesson(), Technique::XWing);
            QCOMPARE(course.nextExerciseOf(Technique::XWing), Exercise::Drill);
            QVERIFY(store.gapped().empty());
        }
    }

    void aLessonsPuzzleIsKeptWithItsLesson()
    {
        Game game = someGame(Origin::Practice);
        game.practiced = Technique::HiddenPair;
        game.exercise = Exercise::Puzzle;
        play(game, Cell(), 7);
        GameStore(path()).save(game);
        GameStore store(path());
        QCOMPARE(store.unfinishedExercise(Exercise::Puzzle, Technique::HiddenPair), game.id);
        QVERIFY(!store.unfinishedExercise(Exercise::Test, Technique::HiddenPair));
        QVERIFY(!store.unfinishedExercise(Exercise::Puzzle, Technique::NakedPair));
        QCOMPARE(store.resume(game.id), game);
        win(game);
        store.save(game);
        QVERIFY(!store.unfinishedExercise(Exercise::Puzzle, Technique::HiddenPair));
        QVERIFY(store.plays().empty());
    }

    void migrationsRunInOrderOrNotAtAll()
    {
        GameStore(path()).save(someGame());
        Database database(path());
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
        play(expected, withNotesFilled(expected.position), Move::Kind::Advice);
        play(expected, Cell::at(0, 1), 7, InputMode::Note);
        play(expected, Cell::at(0, 3), 2, InputMode::CornerNote);
        play(expected, Cell::at(0, 2), 4, InputMode::Color);
        play(expected, Cell(), 7);
        play(expected, Position{expected.givens}, Move::Kind::Restart);
        expected.goTo(5);
        expected.journal.pop_back();
        for (JournalEntry& entry : expected.journal)
            entry.time.reset();
        QCOMPARE(shelfOf(store), std::vector{expected});
        QCOMPARE(store.daily({expected.startedOn, DailySlot::Easy}).value().game, expected);
        QCOMPARE(store.resume(GameId{2}).value().win, (Win{252s, expected.startedOn, false}));
        QCOMPARE(store.plays().size(), 2U);

        Game resumed = store.resume(expected.id).value();
        win(resumed);
        store.save(resumed);
        const Journal journal = GameStore(copy).find(expected.id).value().journal;
        QCOMPARE(journal.size(), 6U);
        QVERIFY(!journal[4].time && journal[4].move == expected.moves[4]);
        QCOMPARE(journal[5].time, expected.elapsed);
        QVERIFY(store.dailyCalendar().isSolved(expected.startedOn));
        QVERIFY(store.daily({expected.startedOn, DailySlot::Easy}).value().win);
    }
};

QTEST_GUILESS_MAIN(StoreTest)

} // namespace store_test

#include "store_test.moc"
