#include "core/random.h"
#include "gui/course/exercises.h"
#include "gui/export/shown_board.h"
#include "gui/pages/page_area.h"
#include "gui/print/print_dialog.h"
#include "gui/window_rules.h"
#include "solver/solver.h"
#include "support/drawn_puzzles.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

#include <malloc.h>
#include <set>

namespace monkey_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Does one thing at random, to whichever window is in front.
class Monkey {
public:
    enum class Pace : std::uint8_t {
        /// It lets every job end before it acts, so the run does not depend on the threads.
        Patient,
        /// It acts while jobs run, and their results arrive between any two of its deeds.
        Hasty,
    };

    Monkey(Player& player, Seed seed, Pace pace) : m_player(player), m_random(seed), m_pace(pace) {}

    void act()
    {
        const int choice = m_random.below(1000);
        if (choice < 660)
            pressKey();
        else if (choice < 890)
            click();
        else if (choice < 930)
            dragOnBoard();
        else if (choice < 940)
            paste();
        else if (choice < 965)
            trigger("playPage");
        else
            useMenu();
        // These two would write files, and look for printers.
        if (QWidget* front = QApplication::activeModalWidget();
            qobject_cast<QFileDialog*>(front) || qobject_cast<PrintDialog*>(front))
            closePopups();
        if (m_pace == Pace::Patient || m_random.below(40) == 0)
            finishWork();
        else if (m_random.below(3) == 0)
            QCoreApplication::processEvents();
        if (m_random.below(10) == 0)
            closePopups();
    }

    void deal(PuzzleKind kind)
    {
        closePopups();
        m_player.session().dealer.deal(
            nearestDeal(kind, m_random.pick(std::array{Level::Easy, Level::Medium, Level::Hard})));
        if (m_pace == Pace::Patient || m_random.below(2) == 0)
            finishWork();
    }

    /// Random keys never win, and so would never meet the review or practice.
    void win()
    {
        closePopups();
        trigger("playPage");
        Document& document = m_player.session().document;
        Position solved = document.position();
        const Grid solution = solve(solved.givens).solution;
        for (const Cell cell : solved.givens.blankCells())
            solved.marks[cell] = {.entry = solution[cell]};
        if (m_player.session().input.canWrite())
            document.edit(solved);
        if (m_random.below(2) == 0)
            QTest::keyClick(&m_player.view(), Qt::Key_R);
    }

    void practice()
    {
        closePopups();
        using enum Exercise;
        startExercise(m_player.session(),
                      m_random.pick(std::array{Practice, Example, Drill, Puzzle, Refresher, Test}),
                      m_random.pick(std::array{Technique::NakedSingle, Technique::Pointing}));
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
    void trigger(const char* action) { m_player.window().findChild<QAction*>(action)->trigger(); }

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
            Key_K,      Key_N,      Key_W,        Key_Q,    Key_O};
        constexpr std::array modifiers{NoModifier, NoModifier, NoModifier, ShiftModifier,
                                       ControlModifier};
        const Key key = m_random.below(2) == 0 ? m_random.pick(keys)
                                               : static_cast<Key>(Key_0 + m_random.below(10));
        KeyboardModifiers modifier = m_random.pick(modifiers);
        // Ctrl + Q would quit.
        if (key == Key_Q)
            modifier = NoModifier;
        // With Alt, the keys that move draw with the pen.
        if (key >= Key_Home && key <= Key_PageDown && m_random.below(3) == 0)
            modifier |= AltModifier;
        QWidget* focus = QApplication::focusWidget();
        focus = focus ? focus : &m_player.view();
        // These take up Make's tools, and test, share or play its draft.
        if (m_player.page() == PageName::Make && m_random.below(10) == 0)
            QTest::keyClick(
                focus, m_random.pick(std::array{Key_C, Key_D, Key_R, Key_B, Key_T, Key_K, Key_P}),
                AltModifier);
        else
            QTest::keyClick(focus, key, modifier);
    }

    void click()
    {
        QWidget* window = QApplication::activeModalWidget();
        window = window ? window : m_player.window().centralWidget();
        const QPoint point(m_random.below(window->width()), m_random.below(window->height()));
        QWidget* target = window->childAt(point);
        if (target)
            QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFrom(window, point));
    }

    /// Now and then a key comes between the press and the release.
    void dragOnBoard()
    {
        QWidget* board = m_player.window().findChild<PageArea*>()->boardPage().board().viewport();
        if (!board->isVisible() || QApplication::activeModalWidget())
            return;
        const auto somewhere = [&] {
            return QPoint{m_random.below(board->width()), m_random.below(board->height())};
        };
        QTest::mousePress(board, Qt::LeftButton, {}, somewhere());
        QTest::mouseMove(board, somewhere());
        if (m_random.below(4) == 0)
            pressKey();
        QTest::mouseRelease(board, Qt::LeftButton, {}, somewhere());
    }

    void paste()
    {
        QString text = m_random.pick(std::array{referencePuzzle, fourSolutionPuzzle, sparsePuzzle});
        for (int damage = m_random.below(3); damage > 0; --damage)
            text.replace(m_random.below(81), m_random.below(2), QChar(m_random.below(100) + 9));
        if (m_random.below(10) == 0)
            QApplication::clipboard()->setImage(
                ShownBoard{m_player.session().document.puzzle()}.image());
        else
            QApplication::clipboard()->setText(text);
        trigger("paste");
    }

    void useMenu()
    {
        if (QApplication::activeModalWidget())
            return;
        trigger(m_random.pick(std::array{
            "newGame",     "newPage",   "todayPage", "learnPage",  "progressPage", "makePage",
            "shelf",       "autoNotes", "lesson",    "keys",       "restart",      "showSolution",
            "walkThrough", "pause",     "selectAll", "settings",   "expertMarks",  "listSteps",
            "replay",      "penMode",   "colorMode", "selectLike", "cornerMarks",  "editPuzzle"}));
    }

    Player& m_player;
    Random m_random;
    Pace m_pace;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr Seed seed{9};

    QTemporaryDir m_scratch;

private slots:
    void initTestCase() { qputenv("CUPS_SERVER", QFile::encodeName(m_scratch.filePath("none"))); }

    void aRunCanBeRepeated()
    {
        const auto trail = [] {
            Player player(nullptr, seed);
            Monkey monkey(player, seed, Monkey::Pace::Patient);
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

    void randomInputBreaksNoDrawnPuzzle()
    {
        const int events = std::max(900, qEnvironmentVariableIntValue("NINEFOLD_MONKEY_EVENTS"));
        constexpr std::size_t eventsPerPuzzle = 50;
        Player player(nullptr, seed);
        Monkey monkey(player, seed, Monkey::Pace::Patient);
        int eventsOnThem = 0;
        for (std::size_t event = 0; std::cmp_less(event, events); ++event) {
            if (event % eventsPerPuzzle == 0) {
                monkey.closePopups();
                player.paste(
                    drawnSample(drawnSamples[event / eventsPerPuzzle % drawnSamples.size()]));
            }
            eventsOnThem += player.game().givens.layout().publication() ? 1 : 0;
            monkey.act();
            QCOMPARE(faultIn(player), QString());
        }
        QCOMPARE_GT(eventsOnThem, events / 2);
    }

    void randomInputBreaksNothing()
    {
        const int asked = qEnvironmentVariableIntValue("NINEFOLD_MONKEY_EVENTS");
        const int events = asked > 0 ? asked : 4000;
        Player player(nullptr, seed);
        player.window().resize(640, 520);
        Monkey monkey(player, seed, Monkey::Pace::Hasty);
        constexpr int eventsPerKind = 300;
        QList<std::size_t> heapKiB;
        int eventsInWaits = 0;
        std::set<Activity::Kind> activities;
        std::set<PageName> pages;
        std::set<PuzzleKind> kinds;
        for (int event = 1; event <= events; ++event) {
            if (event % eventsPerKind == 0)
                monkey.deal(dealtKinds()[static_cast<std::size_t>(event / eventsPerKind)
                                         % dealtKinds().size()]);
            if (event % eventsPerKind == eventsPerKind - 80)
                monkey.win();
            if (event % eventsPerKind == eventsPerKind - 40)
                monkey.practice();
            eventsInWaits += player.isIn(Activity::Kind::Waiting) ? 1 : 0;
            activities.insert(player.activity());
            pages.insert(player.page());
            kinds.insert(choiceFor(player.game().givens.layout().kind()));
            monkey.act();
            QCOMPARE(faultIn(player), QString());
            if (event % (events / 10) == 0) {
                monkey.closePopups();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                heapKiB << (mallinfo2().uordblks >> 10U);
            }
        }
        qInfo() << "Events during a wait:" << eventsInWaits << "Activities:" << activities.size()
                << "Kinds:" << kinds.size();
        QCOMPARE_GT(eventsInWaits, events / 100);
        // The course of a hasty run varies, so a rare activity may be missed.
        QCOMPARE_GE(activities.size(), 8U);
        QCOMPARE(pages.size(), 6U);
        // A hasty key may cancel a deal, so only a long run is sure to meet every kind.
        if (std::cmp_greater(events, 8 * eventsPerKind * dealtKinds().size()))
            QVERIFY(std::ranges::all_of(dealtKinds(),
                                        [&](PuzzleKind kind) { return kinds.contains(kind); }));
        qInfo() << "KiB of heap in use after each tenth:" << heapKiB;
        // Room for the caches of Qt and SQLite, which are bounded but slow to fill.
        constexpr std::size_t slackKiB = 20 * 1024UL;
        QCOMPARE_LT(heapKiB.last(), heapKiB.at(4) + slackKiB);

        // A detour would end with the window.
        player.session().dealer.dealFirst();
        for (int event = 0; event < 20; ++event)
            player.type(player.digits().blankCells().first(), 1 + event % 9, Qt::ShiftModifier);
        const Game last = player.game();
        player.relaunch();
        QCOMPARE(player.game().moves, last.moves);
        QCOMPARE(player.game().movesMade, last.movesMade);
    }
};

QTEST_MAIN(MonkeyTest)

} // namespace monkey_test

#include "monkey_test.moc"
