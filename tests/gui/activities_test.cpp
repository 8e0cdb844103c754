#include "game/hint/hint.h"
#include "gui/course/exercises.h"
#include "gui/player.h"
#include "gui/window_rules.h"
#include "logic/steps.h"
#include "solver/solver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>

#include <sys/stat.h>

namespace activities_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

using Kind = Activity::Kind;

enum class Begun : std::uint8_t {
    Hint,
    Check,
    Win,
    Review,
    Replay,
    Pause,
    Question,
    Reading,
    Lesson,
    Practice,
    Page,
    Play,
    Welcome,
    Example,
    WholePuzzle,
};
constexpr std::array names{"hint",  "check",    "win",     "review",  "replay",
                           "pause", "question", "reading", "lesson",  "practice",
                           "page",  "play",     "welcome", "example", "whole puzzle"};

/// What happens when the activity of a column is asked for during that of a row.
///   +  It opens on top, and Esc returns to exactly what was there.
///   r  It takes the place of the row's, and Esc returns to play.
///   -  Nothing happens.
///   n  A notice answers, and the row's activity goes on.
///   x  The row's activity ends.
///   w  The game is won, and Undo returns to it.
///   g  Another game opens, and leaving it returns to the player's own.
/// The columns are in the order of `Begun`.
constexpr std::array<std::pair<Begun, std::string_view>, 15> outcomes{{
    {Begun::Play, "+nw-++++gg+"},
    {Begun::Welcome, "+nw-++++gg+"},
    {Begun::Lesson, "nnw-++++gg+"},
    {Begun::Practice, "+nw-++++gg+"},
    {Begun::Example, "----+--+gg+"},
    {Begun::WholePuzzle, "+nw-++++gg+"},
    {Begun::Hint, "rxw-++++gg+"},
    {Begun::Win, "---++--+gg+"},
    {Begun::Review, "----+--+gg+"},
    {Begun::Replay, "----r--+gg+"},
    {Begun::Pause, "-----x-+gg+"},
    {Begun::Question, "-------rggr"},
    {Begun::Reading, "-------rggr"},
    {Begun::Check, "rxw-rrrrggr"},
    {Begun::Page, "-------+ggr"},
}};

/// Begins activities with one hand. It never waits, so a wait that it begins stays open.
class Beginner : public Player {
public:
    explicit Beginner(bool usesMouse) : m_usesMouse(usesMouse)
    {
        // Nothing is ever written to this pipe, so reading it lasts until it is cancelled.
        if (mkfifo(qPrintable(m_pipe.fileName()), 0600) != 0 || !m_pipe.open(QFile::ReadWrite))
            throw std::runtime_error("There is no pipe");
    }

    void begin(Begun what)
    {
        switch (what) {
        case Begun::Hint:
            return keyOrButton(Qt::Key_H, "hint");
        case Begun::Check:
            return fromMenu("check");
        case Begun::Win:
            return fillIn();
        case Begun::Review:
            return keyOrButton(Qt::Key_R, "Review");
        case Begun::Replay:
            return m_usesMouse ? fromMenu("replay") : hit(Qt::Key_R, Qt::ControlModifier);
        case Begun::Pause:
            return keyOrButton(Qt::Key_P, "pause");
        case Begun::Question:
            return fromMenu("showSolution");
        case Begun::Reading:
            return pastePipe();
        case Begun::Lesson:
            return fromMenu("lesson");
        case Begun::Practice:
            return practice();
        case Begun::Page:
            return m_usesMouse ? tap("progressPageButton") : hit(Qt::Key_T, Qt::ControlModifier);
        case Begun::Example:
            return startExercise(session(), Exercise::Example, Technique::FullHouse);
        case Begun::WholePuzzle:
            return startExercise(session(), Exercise::Puzzle, Technique::FullHouse);
        case Begun::Play:
        case Begun::Welcome:
            break;
        }
    }

    /// Lets the work end that the activity needs before it is there.
    bool reaches(Begun what)
    {
        constexpr std::array kinds{Kind::Hinting,  Kind::Waiting,  Kind::Win,        Kind::Review,
                                   Kind::Replay,   Kind::Pause,    Kind::Question,   Kind::Waiting,
                                   Kind::Tutorial, Kind::Practice, Kind::Play,       Kind::Play,
                                   Kind::Welcome,  Kind::Example,  Kind::WholePuzzle};
        if (what == Begun::Page)
            return page() == PageName::Progress;
        const Kind kind = kinds.at(static_cast<std::size_t>(what));
        if (kind == Kind::Waiting)
            return activity() == kind;
        activate();
        settle();
        return QTest::qWaitFor([&] { return activity() == kind; }, 10000);
    }

    void leaveDetour()
    {
        if (!m_usesMouse && isIn(Kind::Practice)) {
            press(Qt::Key_Left, Qt::AltModifier);
        } else if (!m_usesMouse) {
            press(Qt::Key_Tab);
            press(Qt::Key_Return);
        } else {
            click(isIn(Kind::Practice) ? "My game" : "Skip the lesson");
        }
    }

    [[nodiscard]] auto look() const
    {
        const bool isAtBoard = page() == PageName::Play;
        return std::tuple(page(), activity(), game().id, game().position,
                          isAtBoard ? scene() : Scene(), text("winTitle"), card(),
                          text("cardCounter"));
    }

private:
    void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QWidget* popup = QApplication::activePopupWidget();
        QTest::keyClick(popup ? popup : window().focusWidget(), key, modifiers);
    }
    void tap(const char* name)
    {
        if (QAbstractButton* found = button(name))
            QTest::mouseClick(found, Qt::LeftButton);
    }
    void keyOrButton(Qt::Key key, const char* name) { m_usesMouse ? tap(name) : hit(key); }

    void fromMenu(const char* name)
    {
        auto* action = window().findChild<QAction*>(name);
        QMenuBar* bar = window().menuBar();
        const QList<QAction*> titles = bar->actions();
        QAction* title = *std::ranges::find_if(
            titles, [&](const QAction* menu) { return menu->menu()->actions().contains(action); });
        const auto letterOf = [](const QAction* item) {
            return QKeySequence::mnemonic(item->text())[0].key();
        };
        if (m_usesMouse) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(title).center());
            QTest::mouseClick(title->menu(), Qt::LeftButton, {},
                              title->menu()->actionGeometry(action).center());
        } else {
            hit(letterOf(title), Qt::AltModifier);
            hit(letterOf(action));
        }
        // A disabled item leaves its menu open, and then the bar with the focus.
        while (QApplication::activePopupWidget() || window().focusWidget() == bar)
            hit(Qt::Key_Escape);
    }

    void pastePipe()
    {
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(m_pipe.fileName())});
        QApplication::clipboard()->setMimeData(data);
        m_usesMouse ? fromMenu("paste") : hit(Qt::Key_V, Qt::ControlModifier);
    }

    void fillIn()
    {
        if (!session().input.canWrite()) {
            keyOrButton(Qt::Key_7, "digit7");
            return;
        }
        // Until its step is made, practice takes every other move back.
        if (isIn(Kind::Practice)) {
            const Step step =
                firstStep(candidatesOf(game().position), game().practiced.value()).value();
            const auto [cell, digit] =
                (step.placements.empty() ? step.eliminations : step.placements).front();
            type(cell, digit.value());
            press(Qt::Key_Escape);
        }
        const Grid solution = solve(game().givens).solution;
        for (const Cell cell : game().position.digits().blankCells()) {
            // The lesson chooses the mode for each of its tasks.
            if (session().input.mode() != InputMode::Digit)
                keyOrButton(Qt::Key_Z, "Digit");
            if (!m_usesMouse) {
                type(cell, solution[cell].value().value());
                continue;
            }
            if (view().cursorCell() != cell)
                click(cell);
            click(QString("digit") + solution[cell].value().symbol());
        }
    }

    void practice()
    {
        if (m_usesMouse) {
            tap("learnPageButton");
            tap("All techniques");
            layOut();
            tap("hidden-single");
        } else {
            hit(Qt::Key_K, Qt::ControlModifier);
            for (const char letter : std::string_view("nakedpair"))
                QTest::keyClick(window().focusWidget(), letter);
            hit(Qt::Key_Return);
        }
        for (int stop = 0;
             !m_usesMouse && window().focusWidget() != button("practice") && stop < 30; ++stop)
            hit(Qt::Key_Tab);
        keyOrButton(Qt::Key_Return, "practice");
    }

    bool m_usesMouse;
    QFile m_pipe{path("pipe")};
};

} // namespace

class ActivitiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyActivityInsideEveryOther_data()
    {
        QTest::addColumn<int>("row");
        QTest::addColumn<int>("column");
        QTest::addColumn<bool>("usesMouse");
        for (int row = 0; const auto& [outer, columns] : outcomes) {
            for (int column = 0; column < std::ssize(columns); ++column) {
                for (const bool usesMouse : {false, true})
                    QTest::addRow("%s in %s by %s", names.at(column),
                                  names.at(static_cast<std::size_t>(outer)),
                                  usesMouse ? "mouse" : "keys")
                        << row << column << usesMouse;
            }
            ++row;
        }
    }

    void everyActivityInsideEveryOther()
    {
        QFETCH(const int, row);
        QFETCH(const int, column);
        QFETCH(const bool, usesMouse);
        const Begun outer = outcomes.at(row).first;
        const auto inner = static_cast<Begun>(column);
        const char outcome = outcomes.at(row).second.at(column);

        Beginner player(usesMouse);
        const GameId own = setUp(player, outer);
        QVERIFY(player.reaches(outer));
        QCOMPARE(faultIn(player), "");
        const auto before = player.look();
        const Kind kindBefore = player.activity();

        player.begin(inner);
        QCOMPARE(faultIn(player), "");
        if (outcome == '-') {
            QVERIFY(player.look() == before);
        } else if (outcome == 'n' || outcome == 'x') {
            player.settle();
            QCOMPARE(player.activity(), outcome == 'n' ? kindBefore : Kind::Play);
            QCOMPARE(player.card() == "All right so far", inner == Begun::Check);
        } else {
            QVERIFY(player.reaches(inner));
            QCOMPARE(faultIn(player), "");
            goBack(player, outcome, own);
            QVERIFY(outcome != '+' || player.look() == before);
        }
        QCOMPARE(faultIn(player), "");
    }

    void typingWhileAPuzzleIsAwaitedKeepsCancelAndSparesTheGame()
    {
        Beginner player(false);
        player.paste(referencePuzzle);
        player.begin(Begun::Reading);
        for (const bool isShown : {false, true}) {
            QTRY_COMPARE(player.button("Cancel") != nullptr, isShown);
            for (const Qt::Key key : {Qt::Key_7, Qt::Key_F, Qt::Key_H, Qt::Key_Return})
                QTest::keyClick(&player.view(), key);
            QCOMPARE(player.activity(), Kind::Waiting);
        }
        QCOMPARE(player.digits(), Grid());
        player.click("Cancel");
        QCOMPARE(player.scene().position, Position{gridOf(referencePuzzle)});
    }

    void aPuzzleThatWasCancelledNeverArrives()
    {
        Player player(referencePuzzle);
        player.session().dealer.deal({PuzzleKind().with(Rule::Killer), Level::Hard});
        QCOMPARE(player.activity(), Kind::Waiting);
        QTest::keyClick(&player.view(), Qt::Key_Escape);
        QVERIFY(BackgroundJob::waitForAll(std::chrono::milliseconds(patience)));
        QCoreApplication::processEvents();
        QCOMPARE(player.digits(), gridOf(referencePuzzle));
    }

    void everyPageStopsTheClockAndEscapeReturns()
    {
        using namespace std::chrono_literals;
        Player player(referencePuzzle);
        const auto now = std::make_shared<Stopwatch::Instant>();
        player.session().clock.setTimeSource([now] { return *now; });
        const auto timeOfASecond = [&] {
            const Duration before = player.game().elapsed;
            *now += 1s;
            player.session().clock.catchUp();
            return player.game().elapsed - before;
        };
        for (const auto& [page, keys, button] :
             {std::tuple{PageName::Today, "Ctrl+D", "todayPageButton"},
              {PageName::New, "Ctrl+Shift+N", "newPageButton"},
              {PageName::Learn, "Ctrl+K", "learnPageButton"},
              {PageName::Progress, "Ctrl+T", "progressPageButton"},
              {PageName::Make, "Ctrl+E", "makePageButton"}}) {
            for (const bool usesMouse : {false, true}) {
                const QKeyCombination key = QKeySequence(keys)[0];
                usesMouse ? player.click(button) : player.press(key.key(), key.keyboardModifiers());
                QCOMPARE(player.page(), page);
                QCOMPARE(faultIn(player), "");
                QVERIFY(player.button(button)->isChecked());
                QCOMPARE(timeOfASecond(), 0s);

                usesMouse ? player.click("playPageButton") : player.press(Qt::Key_Escape);
                QCOMPARE(QApplication::focusWidget(), &player.view());
                QCOMPARE(timeOfASecond(), 1s);
            }
        }
    }

private:
    /// Returns the player's own game.
    static GameId setUp(Beginner& player, Begun outer)
    {
        if (outer == Begun::Welcome) {
            QSettings().clear();
            player.relaunch();
            return player.game().id;
        }
        player.paste(QString(referenceSolution).replace(0, 2, ".."));
        const GameId own = player.game().id;
        if (outer == Begun::Review) {
            player.begin(Begun::Win);
            player.settle();
        }
        // Enter is quicker than the menu, so the answer cannot arrive before the next deed.
        if (outer == Begun::Check)
            QTest::keyClick(&player.view(), Qt::Key_Return);
        else
            player.begin(outer);
        if (outer == Begun::Reading)
            player.activate();
        return own;
    }

    static void goBack(Beginner& player, char outcome, GameId own)
    {
        player.activate();
        if (outcome == 'w') {
            player.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(!player.isIn(Kind::Win) && player.session().input.canWrite());
        } else if (outcome == 'g') {
            player.leaveDetour();
            QCOMPARE(player.game().id, own);
        } else {
            player.press(Qt::Key_Escape);
            QVERIFY(outcome == '+'
                    || (player.activity() == Kind::Play && player.page() == PageName::Play));
        }
    }
};

QTEST_MAIN(ActivitiesTest)

} // namespace activities_test

#include "activities_test.moc"
