#include "core/layout.h"
#include "gui/panel/side_panel.h"
#include "gui/player.h"
#include "solver/solver.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QPushButton>

#include <set>

namespace play_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// In the reference puzzle, where the solution's first row begins 7 6 9 2.
constexpr Cell first = Cell::at(0, 0);
constexpr Cell second = Cell::at(0, 1);
constexpr Cell given = Cell::at(0, 2);
constexpr Cell fourth = Cell::at(0, 3);
constexpr auto control = Qt::ControlModifier;
constexpr auto shift = Qt::ShiftModifier;

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeGameByKeyboard()
    {
        Player player;
        const Grid givens = player.digits();
        QCOMPARE(player.text("title"), "Easy");
        QCOMPARE(QApplication::focusWidget(), &player.view());
        QCOMPARE(player.view().cursorCell(), first);
        QVERIFY(player.card().isEmpty());

        player.typeAll(solve(givens).solution);
        QVERIFY(player.game().win);
        player.press(Qt::Key_Return);
        QTRY_VERIFY(player.game().givens != givens);
        QCOMPARE(QApplication::focusWidget(), &player.view());
        QVERIFY(player.card().isEmpty());
    }

    void aWholeGameByMouse()
    {
        Player player;
        const Grid givens = player.digits();
        const Grid solution = solve(givens).solution;
        for (const Cell cell : givens.blankCells()) {
            player.click(cell);
            player.click(QString("digit") + solution.digitAt(cell).symbol());
        }
        QVERIFY(player.game().win);
        player.click("Next puzzle");
        QTRY_VERIFY(player.game().givens != givens);
    }

    void theCursorHighlightsItsHousesAndDigit()
    {
        Player player(referencePuzzle);
        player.goTo(given);
        const CellSet nines = player.digits().cellsWith(Digit(9));
        for (const Cell cell : classic::cells) {
            using enum CellFill::Tint;
            const auto other = Layout::classic()->peersOf(given).contains(cell) ? Peer : None;
            const QVariant fill = player.view().board().indexOf(cell).data(BoardModel::FillRole);
            QCOMPARE(fill.value<CellFill>().tint, nines.contains(cell) ? SameDigit : other);
        }
        player.press(Qt::Key_4, Qt::AltModifier);
        QCOMPARE(player.scene().highlightedDigit, Digit(4));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.scene().highlightedDigit, Digit(9));
    }

    void typingErasingAndUndoing()
    {
        Player player(referencePuzzle);
        player.type(given, 1);
        player.press(Qt::Key_Delete);
        QVERIFY(player.game().moves.empty());
        QCOMPARE(player.view().cursorCell(), given);

        for (const Qt::Key eraser : {Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_0, Qt::Key_7}) {
            player.type(first, 7);
            player.press(eraser);
            QVERIFY(player.digits().isBlank(first));
            player.press(Qt::Key_Z, control);
            QCOMPARE(player.digits()[first], Digit(7));
            player.press(Qt::Key_Y, control);
            player.click("undo");
            player.press(Qt::Key_Z, control | shift);
            QVERIFY(player.digits().isBlank(first));
        }
    }

    void onlyCheckFlagsAWrongDigit()
    {
        Player player(referencePuzzle);
        player.type(fourth, 2);
        player.press(Qt::Key_Return);
        QCOMPARE(player.card(), "All right so far");
        QVERIFY(!player.game().assisted);

        player.type(second, 7);
        player.type(first, 1);
        QVERIFY(player.scene().flagged.empty());
        player.click("check");
        QCOMPARE(player.scene().flagged, (CellSet{first, second}));
        QCOMPARE(player.card(), "2 digits are wrong");
        player.type(first, 3);
        QCOMPARE(player.scene().flagged, CellSet{second});
        QCOMPARE(player.card(), "1 digit is wrong");

        player.click("Go back to before the mistake");
        QCOMPARE(player.scene().position.enteredCells(), CellSet{fourth});
        QVERIFY(player.scene().flagged.empty());
    }

    void checkErasesOnlyTheWrongDigitAndFlagsNoRightOne()
    {
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::liveFlags, LiveFlags::Clashes);
        player.type(second, 7);
        player.type(first, 7);
        QCOMPARE(player.scene().flagged, (CellSet{first, second}));
        player.click("check");
        QCOMPARE(player.scene().flagged, CellSet{second});
        player.click("Erase it");
        QCOMPARE(player.scene().position.enteredCells(), CellSet{first});
    }

    void checkTellsOfAnswersThatAreNotes()
    {
        Player player(referencePuzzle);
        player.click("Note");
        player.typeAll(gridOf(referenceSolution));
        player.click("check");
        QVERIFY(player.text("cardBody").contains("only notes"));
    }

    void liveFlagsFollowTheSetting()
    {
        Player player(referencePuzzle);
        player.type(first, 1);
        player.type(second, 7);
        player.session().settings.set(&Preferences::liveFlags, LiveFlags::Clashes);
        QCOMPARE(player.scene().flagged, CellSet{first});
        player.session().settings.set(&Preferences::liveFlags, LiveFlags::Mistakes);
        QTRY_COMPARE(player.scene().flagged, (CellSet{first, second}));
    }

    void aFullGridWithAMistakeSaysSo()
    {
        Player player(referencePuzzle);
        Grid nearly = gridOf(referenceSolution);
        nearly.set(first, Digit(1));
        player.typeAll(nearly);
        QCOMPARE(player.card(), "Not quite");
        QVERIFY(player.scene().flagged.empty() && !player.game().win);
    }

    void anyCompletionWinsAPuzzleWithSeveral()
    {
        const Grid givens = gridOf(fourSolutionPuzzle);
        std::set<Grid> solutions;
        for (const Cell cell : givens.blankCells()) {
            Grid probe = givens;
            for (const Digit digit : classic::digits) {
                probe.set(cell, digit);
                if (const auto solution = findSolution(probe))
                    solutions.insert(*solution);
            }
        }
        QVERIFY(solutions.size() > 1);
        Player player;
        for (const Grid& solution : solutions) {
            player.paste(fourSolutionPuzzle);
            QCOMPARE(player.card(), "This puzzle has several solutions");
            player.typeAll(solution);
            QVERIFY(player.game().win);
        }
    }

    void restartAndShowSolutionCanBeUndone()
    {
        Player player(referencePuzzle);
        player.type(first, 1);
        const Position played = player.scene().position;
        for (const auto& [action, result] :
             {std::pair{"restart", referencePuzzle}, {"showSolution", referenceSolution}}) {
            player.choose(action);
            if (player.isIn(Activity::Kind::Question))
                player.press(Qt::Key_Return);
            QCOMPARE(player.digits(), gridOf(result));
            QVERIFY(!player.game().win);
            player.press(Qt::Key_Z, control);
            QCOMPARE(player.scene().position, played);
        }
    }

    void modifiersAndModeKeysMarkAlike()
    {
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::noteStyle, NoteStyle::CornerAndCenter);
        player.type(first, 1, shift);
        player.type(first, 2, control);
        player.type(first, 3, control | shift);
        const CellMarks expected{
            .notes = {Digit(2)}, .cornerNotes = {Digit(1)}, .colors = {Color(3)}};
        QCOMPARE(player.scene().position.marks[first], expected);

        int digit = 0;
        for (const Qt::Key mode : {Qt::Key_X, Qt::Key_C, Qt::Key_V}) {
            player.press(mode);
            player.type(second, ++digit);
        }
        player.press(Qt::Key_Z);
        player.press(Qt::Key_M, control);
        for (digit = 1; digit <= 3; ++digit) {
            player.press(Qt::Key_Space);
            player.type(fourth, digit);
        }
        QCOMPARE(player.scene().position.marks[second], expected);
        QCOMPARE(player.scene().position.marks[fourth], expected);
    }

    void notesClearedByADigitComeBackWithOneUndo()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_F);
        const Position filled = player.scene().position;
        player.type(first, 7);
        QCOMPARE(player.scene().position.marks[second].notes, DigitSet{Digit(6)});
        player.press(Qt::Key_Z, control);
        QCOMPARE(player.scene().position, filled);
    }

    void severalCellsAreSelectedByKeysAndByDragging()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_Right, shift, 3);
        player.press(Qt::Key_5, shift);
        for (const Cell cell : {first, second, fourth})
            QCOMPARE(player.scene().position.marks[cell].notes, DigitSet{Digit(5)});
        player.press(Qt::Key_Escape);
        QCOMPARE(player.view().selectedCells(), CellSet{fourth});

        QWidget* board = player.view().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, player.centerOf(first));
        QTest::mouseMove(board, player.centerOf(Cell::at(1, 1)));
        QTest::mouseRelease(board, Qt::LeftButton, {}, player.centerOf(Cell::at(1, 1)));
        player.click(fourth, control);
        QCOMPARE(player.view().selectedCells(), (CellSet{first, Cell::at(1, 1), fourth}));
        player.click(first, control);
        QCOMPARE(player.view().selectedCells(), (CellSet{Cell::at(1, 1), fourth}));

        // One event may cover several cells.
        QTest::mousePress(board, Qt::LeftButton, {}, player.centerOf(Cell::at(4, 0)));
        QTest::mouseMove(board, player.centerOf(Cell::at(4, 8)));
        QTest::mouseRelease(board, Qt::LeftButton, {}, player.centerOf(Cell::at(4, 8)));
        QCOMPARE(player.view().selectedCells().size(), 9);

        player.click(second);
        player.press(Qt::Key_Right, control);
        QCOMPARE(player.view().selectedCells(), CellSet{fourth});
    }

    void digitFirstWritesOnAClick()
    {
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::digitFirst, true);
        const auto* seven = player.window().findChild<QPushButton*>("digit7");
        QCOMPARE(seven->accessibleDescription(), "7 left");
        player.click("digit7");
        QVERIFY(player.game().moves.empty());
        player.click(first);
        player.click("digit7");
        player.click(second);
        QCOMPARE(player.scene().position.enteredCells(), CellSet{first});
        QCOMPARE(seven->accessibleDescription(), "6 left");
    }

    void rightToLeftLeavesTheBoardAlone()
    {
        Player player(referencePuzzle);
        player.window().setLayoutDirection(Qt::RightToLeft);
        QVERIFY(player.centerOf(first).x() < player.centerOf(second).x());
        player.press(Qt::Key_Right);
        QCOMPARE(player.view().cursorCell(), second);
    }

    void theBoardStaysSquareBesideOrAboveThePanel()
    {
        Player player;
        for (const QSize size : {QSize(640, 520), {1020, 716}, {700, 1100}, {3840, 2160}}) {
            player.window().resize(size);
            QCoreApplication::processEvents();
            const QRectF board =
                player.view().boardGeometry().bounds().translated(player.view().pos());
            const QRectF panel = player.window().findChild<SidePanel*>()->geometry();
            QVERIFY(QRectF(player.window().centralWidget()->rect()).contains(board | panel));
            QVERIFY(board.width() > 0.65 * std::min(size.width(), size.height()));
            QVERIFY(size.width() > size.height() ? panel.left() > board.right()
                                                 : panel.top() > board.bottom());
        }
    }

    void themeAndLanguageChangeAtOnceAndStay()
    {
        Player player;
        player.session().settings.set(&Preferences::theme, ThemeChoice::Dark);
        player.session().settings.set(&Preferences::language, LanguageChoice::Chinese);
        for (int launch = 0; launch < 2; ++launch) {
            QTRY_COMPARE(player.text("title"), "简单");
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "取消");
            QTRY_COMPARE(player.window().grab().toImage().pixelColor(3, 300), Theme::dark().window);
            player.relaunch();
        }
    }

    void everyDialogClosesWithEscape()
    {
        Player player;
        for (const char* action : {"open", "exportGame", "settings", "keys", "about"}) {
            player.choose(action);
            const QPointer<QWidget> dialog = player.activate();
            QVERIFY2(dialog != &player.window(), action);
            player.press(Qt::Key_Escape);
            QTRY_VERIFY2(!dialog, action);
            player.activate();
        }
    }

    void theSolutionIsShownOnlyAfterAYes()
    {
        Player player(referencePuzzle);
        for (const bool byKey : {true, false}) {
            player.choose("showSolution");
            QCOMPARE(player.card(), "Show the solution?");
            byKey ? player.press(Qt::Key_Escape) : player.click("Keep playing");
            QCOMPARE(player.digits(), gridOf(referencePuzzle));
            QVERIFY(!player.game().assisted);
        }
        player.choose("showSolution");
        player.click("Show it");
        QCOMPARE(player.digits(), gridOf(referenceSolution));
    }

    void eachGameKeepsItsOwnAutoNotes()
    {
        Player player(referencePuzzle);
        const auto showsNotes = [&] { return !player.scene().position.marks[first].notes.empty(); };
        player.session().settings.set(&Preferences::autoNotes, true);
        QVERIFY(showsNotes());

        player.paste(sparsePuzzle);
        QVERIFY(player.session().document.hasAutoNotes());
        player.click("autoNotes");
        player.relaunch();
        QVERIFY(!player.session().document.hasAutoNotes());

        player.paste(referencePuzzle);
        QVERIFY(showsNotes());
        player.press(Qt::Key_N, control);
        QVERIFY(player.session().document.hasAutoNotes());
    }

    void theExpertToolsShowOnlyWhenAskedForButTheirKeysAlwaysWork()
    {
        Player player(referencePuzzle);
        QTRY_VERIFY(player.session().grader.rating());
        const auto itemsOf = [&](const char* name) {
            auto* menu = player.window().findChild<QMenu*>(name);
            menu->popup({});
            menu->hide();
            return menu->actions().size();
        };
        QCOMPARE(player.text("subtitle"), "");
        QVERIFY(!player.button("Color"));
        QCOMPARE(itemsOf("solveMenu"), 5);
        QCOMPARE(itemsOf("copyAsMenu"), 5);
        player.activate();

        player.press(Qt::Key_V);
        player.type(first, 3);
        QCOMPARE(player.scene().position.marks[first].colors, ColorSet{Color(3)});
        QVERIFY(player.button("Color"));
        player.press(Qt::Key_Space);
        QVERIFY(!player.button("Color"));
        player.press(Qt::Key_H, shift);
        QTRY_COMPARE_WITH_TIMEOUT(player.activity(), Activity::Kind::Hinting, patience);
        QVERIFY(player.display().listing);
        player.press(Qt::Key_Escape);

        player.press(Qt::Key_M, control);
        QVERIFY(player.text("subtitle").startsWith("Difficulty 1."));
        QVERIFY(player.button("Color"));
        QCOMPARE(itemsOf("solveMenu"), 6);
        QCOMPARE_GT(itemsOf("copyAsMenu"), 12);
    }

    void anotherLikeThisHasTheKindAndLevelOfTheBoard()
    {
        Player player;
        const Deal killer{PuzzleKind{6}.with(Rule::Killer), Level::Medium};
        player.session().dealer.deal(killer);
        player.settle();
        const Grid before = player.game().givens;
        player.relaunch();
        player.press(Qt::Key_N, control);
        QVERIFY(player.game().givens != before);
        QCOMPARE(player.game().givens.layout().kind(), killer.kind);
        QCOMPARE(player.game().level, killer.level);

        // After a paste the key still repeats the last deal, and its menu item says so.
        player.paste(referencePuzzle);
        player.window().findChild<QMenu*>("gameMenu")->popup({});
        QCOMPARE(player.window().findChild<QAction*>("newGame")->text(),
                 "Another &Game: Medium Killer 6 × 6");
        player.choose("newGame");
        QCOMPARE(player.game().givens.layout().kind(), killer.kind);
    }
};

QTEST_MAIN(PlayTest)

} // namespace play_test

#include "play_test.moc"
