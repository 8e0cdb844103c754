#include "gui/new_game/collection_model.h"
#include "gui/player.h"
#include "support/paths.h"

#include <QApplication>

#include <thread>

namespace slow_puzzle_test {

using namespace ninefold;
using namespace ninefold::test;
using namespace std::chrono_literals;

/// No search for its solution has been seen to end.
Puzzle endless()
{
    return readFile(fixturePath("paper/killer-16x16-endless.json"))->puzzles.front();
}

/// Unlike the player's own keys, this does not wait for the search.
void hit(Qt::Key key)
{
    QTest::keyClick(QApplication::focusWidget(), key);
}

bool allWorkEnds()
{
    return BackgroundJob::waitForAll(3s);
}

class SlowPuzzleTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Player> m_player;

    [[nodiscard]] bool headingSays(const char* words) const
    {
        return m_player->text("subtitle").contains(words);
    }
    void open(const Puzzle& puzzle) { m_player->session().imports.play(puzzle); }

private slots:
    void init() { m_player = std::make_unique<Player>(referencePuzzle); }
    void cleanup() { m_player.reset(); }

    void theSearchIsShownAndCanBeStopped()
    {
        // The puzzles that are kept ready would count as work that has not ended.
        do
            QTest::qWait(300);
        while (!BackgroundJob::waitForAll({}));
        m_player->session().settings.set(&Preferences::liveFlags, LiveFlags::Mistakes);
        open(endless());
        QTRY_VERIFY(headingSays("Checking…"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3})
            hit(key);
        QCOMPARE(m_player->card(), "Checking the puzzle…");

        hit(Qt::Key_Escape);
        QVERIFY(headingSays("Not checked"));
        // Live flags neither wait for it nor start it again.
        hit(Qt::Key_4);
        QVERIFY(allWorkEnds());
        QCOMPARE(m_player->digits()[Cell()], Digit(4));
    }

    void enteringItDoesNotWaitForTheSearch()
    {
        m_player->session().navigation.show(PageName::Make, endless());
        hit(Qt::Key_Return);
        QTRY_VERIFY(headingSays("Checking…"));
    }

    void aPauseRestsTheSearch()
    {
        open(endless());
        hit(Qt::Key_Return);
        QTRY_COMPARE(m_player->card(), "Working out the solution…");
        hit(Qt::Key_P);
        QVERIFY(allWorkEnds());
        hit(Qt::Key_P);
        QTRY_VERIFY(headingSays("Checking…"));
    }

    void whoeverWaitsForTheKeyCanBeStopped()
    {
        LazyAnswerKey key(endless().givens());
        std::jthread maker([&key](const std::stop_token& stop) { QVERIFY(!key.get(stop)); });
        QTest::qWait(50);
        std::atomic<bool> hasReturned = false;
        std::jthread waiter([&](const std::stop_token& stop) { hasReturned = !key.get(stop); });
        QTest::qWait(50);
        waiter.request_stop();
        const bool returnedFirst = QTest::qWaitFor([&] { return hasReturned.load(); });
        maker.request_stop();
        QVERIFY(returnedFirst);
        QVERIFY(!key.isSettled());
    }

    void aSearchThatRunsOutIsNoVerdict()
    {
        const Position position = endless().position();
        LazyAnswerKey key(position.givens, Guesses{100});
        QCOMPARE(wayFrom(position, key).at(0).hint, Hint(NoStep::TooHardToCheck));
        QVERIFY(key.isGivenUp());
        QCOMPARE(Grader::withoutKey(key).title, "Too hard to check");
    }

    void itHoldsUpNoList()
    {
        const CollectionModel model(
            std::make_shared<Collection>(
                Collection{.puzzles = {Puzzle(gridOf(fourSolutionPuzzle)), endless()}}),
            {});
        const auto level = [&](int row) { return model.cardAt(row).details.first(); };
        QCOMPARE(level(0) + level(1), "");
        QTRY_COMPARE_WITH_TIMEOUT(level(1), "Not checked", patience);
        QTRY_COMPARE(level(0), "Several solutions");
    }

    void aGameWithAMoveOutlastsItsRefusal()
    {
        m_player->type(Cell(), 7);
        const Grid unsolvable = gridOf(".7" + std::string(referencePuzzle).substr(2));
        // The verdict cannot arrive before the event loop runs.
        open(Puzzle(unsolvable));
        m_player->session().document.edit(withInput(m_player->session().document.position(),
                                                    {Cell()}, Digit(6), InputMode::Digit,
                                                    PeerNotes::Keep));
        m_player->settle();
        QCOMPARE(m_player->game().givens, unsolvable);
        QCOMPARE(m_player->card(), "That puzzle has no solution");

        m_player->type(Cell::at(0, 3), 2);
        QCOMPARE(m_player->card(), "That puzzle has no solution");
        m_player->press(Qt::Key_Escape);
        m_player->type(Cell::at(0, 3), 3);
        QCOMPARE(m_player->card(), "");
        m_player->relaunch();
        QCOMPARE(m_player->game().givens, unsolvable);
        QCOMPARE(m_player->digits()[Cell()], Digit(6));
        QVERIFY(headingSays("No solution"));
    }
};

QTEST_MAIN(SlowPuzzleTest)

} // namespace slow_puzzle_test

#include "slow_puzzle_test.moc"
