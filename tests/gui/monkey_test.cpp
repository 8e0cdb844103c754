#include "core/random.h"
#include "core/rules.h"
#include "gui/player.h"
#include "solver/solver.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>

#include <malloc.h>

namespace monkey_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Does one thing at random, to whichever window is in front.
class Monkey {
public:
    Monkey(Player& player, Seed seed) : m_player(player), m_random(seed) {}

    void act()
    {
        const int choice = m_random.below(1000);
        if (choice < 700)
            pressKey();
        else if (choice < 980)
            click();
        else if (choice < 990)
            paste();
        else if (choice < 994)
            m_player.choose("newGame");
        else
            useMenu();
        finishWork();
        if (m_random.below(10) == 0)
            closePopups();
    }

    void deal(PuzzleKind kind)
    {
        closePopups();
        m_player.session().dealer.deal(
            nearestDeal(kind, m_random.pick(std::array{Level::Easy, Level::Medium, Level::Hard})));
        finishWork();
    }

    /// Random keys never win, and so would never meet the review or practice.
    void win()
    {
        closePopups();
        Document& document = m_player.session().document;
        Position solved = document.position();
        const Grid solution = solve(solved.givens).solution;
        for (const Cell cell : solved.givens.blankCells())
            solved.marks[cell] = {.entry = solution[cell]};
        if (m_player.session().input.canWrite())
            document.edit(solved);
        finishWork();
    }

    void closePopups()
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        for (QDialog* dialog : m_player.window().findChildren<QDialog*>())
            dialog->reject();
        m_player.activate();
    }

private:
    /// So that the run does not depend on how fast the threads are.
    void finishWork()
    {
        do {
            BackgroundJob::waitForAll(std::chrono::milliseconds(patience));
            QCoreApplication::processEvents();
        } while (!BackgroundJob::waitForAll({}));
        m_player.settle();
    }

    void pressKey()
    {
        using namespace Qt;
        constexpr std::array keys{
            Key_Left,   Key_Right,  Key_Up,       Key_Down, Key_Space, Key_Return, Key_Escape,
            Key_Delete, Key_PageUp, Key_PageDown, Key_H,    Key_F,     Key_Z,      Key_X,
            Key_C,      Key_Y,      Key_A,        Key_G,    Key_L,     Key_Menu,   Key_R,
            Key_Home,   Key_End,    Key_T,        Key_S,    Key_I,     Key_U,      Key_B,
            Key_K,      Key_N,      Key_W};
        constexpr std::array modifiers{NoModifier, NoModifier, NoModifier, ShiftModifier,
                                       ControlModifier};
        const Key key = m_random.below(2) == 0 ? m_random.pick(keys)
                                               : static_cast<Key>(Key_0 + m_random.below(10));
        const KeyboardModifier modifier = m_random.pick(modifiers);
        // Export would write files.
        if (key == Key_S && modifier == ControlModifier)
            return;
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(focus ? focus : &m_player.view(), key, modifier);
    }

    void click()
    {
        QWidget* window = QApplication::activeModalWidget();
        window = window ? window : m_player.window().centralWidget();
        const QPoint point(m_random.below(window->width()), m_random.below(window->height()));
        QWidget* target = window->childAt(point);
        // Print would look for printers and write files.
        if (target && target->objectName() != "print")
            QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFrom(window, point));
    }

    void paste()
    {
        QString text = m_random.pick(std::array{referencePuzzle, fourSolutionPuzzle, sparsePuzzle});
        for (int damage = m_random.below(3); damage > 0; --damage)
            text.replace(m_random.below(81), m_random.below(2), QChar(m_random.below(100) + 9));
        QApplication::clipboard()->setText(text);
        m_player.choose("paste");
    }

    void useMenu()
    {
        if (QApplication::activeModalWidget())
            return;
        m_player.choose(m_random.pick(std::array{
            "chooseGame",  "daily",        "shelf",       "autoNotes",  "lesson",     "keys",
            "restart",     "showSolution", "walkThrough", "pause",      "digitFirst", "selectAll",
            "darkTheme",   "lightTheme",   "enterPuzzle", "statistics", "settings",   "learn",
            "expertMarks", "listSteps",    "replay"}));
    }

    Player& m_player;
    Random m_random;
};

/// What is wrong with the window, by rules that hold whatever the player does.
QString faultIn(const Player& player)
{
    const Game& game = player.game();
    Position start = player.session().document.position();
    for (std::size_t made = game.movesMade; made > 0; --made)
        revert(start, game.moves[made - 1]);
    if (start != Position{game.givens})
        return "Undoing every move does not lead back to the givens";

    const bool showsGame = !player.isIn(Activity::Kind::Pause)
                           && !player.isIn(Activity::Kind::Replay)
                           && !player.isIn(Activity::Kind::Hinting);
    if (showsGame && player.digits() != game.position.digits())
        return "The board does not show the game";
    if (player.display().win && !isValidSolution(game.position.digits()))
        return "A board that is not solved is called a win";
    return {};
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr Seed seed{9};

private slots:
    void aRunCanBeRepeated()
    {
        const auto trail = [] {
            Player player(nullptr, seed);
            Monkey monkey(player, seed);
            std::vector positions{player.game().position};
            player.choose("newGame");
            for (int event = 0; event < 400; ++event) {
                monkey.act();
                positions.push_back(player.game().position);
            }
            return positions;
        };
        const std::vector<Position> first = trail();
        QVERIFY(first.front().givens != first.back().givens);
        QVERIFY(trail() == first);
    }

    void randomInputBreaksNothing()
    {
        const int asked = qEnvironmentVariableIntValue("NINEFOLD_MONKEY_EVENTS");
        const int events = asked > 0 ? asked : 4000;
        Player player(nullptr, seed);
        player.window().resize(640, 520);
        Monkey monkey(player, seed);
        constexpr int eventsPerKind = 300;
        QList<std::size_t> heapKiB;
        for (int event = 1; event <= events; ++event) {
            if (event % eventsPerKind == 0)
                monkey.deal(dealtKinds()[static_cast<std::size_t>(event / eventsPerKind)
                                         % dealtKinds().size()]);
            if (event % eventsPerKind == eventsPerKind - 40)
                monkey.win();
            monkey.act();
            QCOMPARE(faultIn(player), QString());
            if (event % (events / 10) == 0) {
                monkey.closePopups();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                heapKiB << (mallinfo2().uordblks >> 10U);
            }
        }
        qInfo() << "KiB of heap in use after each tenth:" << heapKiB;
        // Room for the caches of Qt and SQLite, which are bounded but slow to fill.
        constexpr std::size_t slackKiB = 12 * 1024UL;
        QCOMPARE_LT(heapKiB.last(), heapKiB.at(4) + slackKiB);

        const Game last = player.game();
        player.relaunch();
        QCOMPARE(player.game().moves, last.moves);
        QCOMPARE(player.game().movesMade, last.movesMade);
    }
};

QTEST_MAIN(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
