#include "core/rules.h"
#include "game/candidate_marks.h"
#include "game/clue_allowance.h"
#include "game/sums.h"
#include "gui/appearance.h"
#include "gui/panel/marks_bar.h"
#include "gui/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMenu>

namespace marks_test {

using namespace ninefold;
using namespace ninefold::test;
using enum NoteLink::Strength;

namespace {

// In the reference puzzle, the first cell has 6 and 7 as candidates, and the second 1, 6 and 7.
constexpr Cell pairCell = Cell::at(0, 1);
constexpr Cell tripleCell = Cell::at(1, 2);
constexpr Candidate pairSix{pairCell, Digit(6)};
constexpr Candidate pairSeven{pairCell, Digit(7)};
constexpr Candidate tripleSix{tripleCell, Digit(6)};
constexpr auto controlShift = Qt::ControlModifier | Qt::ShiftModifier;

using Links = std::vector<NoteLink>;

/// A player with Auto notes and the expert marks on.
class Expert : public Player {
public:
    Expert() : Player(referencePuzzle)
    {
        session().settings.set(&Preferences::autoNotes, true);
        press(Qt::Key_M, Qt::ControlModifier);
    }

    [[nodiscard]] QPoint placeOf(Candidate note) const
    {
        return view().boardGeometry().noteRect(note).center().toPoint();
    }
    void clickNote(Candidate note) const
    {
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, placeOf(note));
    }
    void typeNote(Candidate note) { type(note.cell, note.digit.value()); }

    [[nodiscard]] std::optional<Color> colorOf(Candidate note) const
    {
        return lookOf(scene(), note.cell).notes.colors[note.digit];
    }
    [[nodiscard]] Links links() const { return shownLinks(scene().position); }
    [[nodiscard]] QString spoken(Cell cell) const
    {
        return view().board().indexOf(cell).data(Qt::AccessibleTextRole).toString();
    }
    [[nodiscard]] int pixelsOf(const QColor& color, Cell cell) const
    {
        const QImage image =
            view().viewport()->grab(view().boardGeometry().cellRect(cell).toRect()).toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                count += image.pixel(x, y) == color.rgb() ? 1 : 0;
        }
        return count;
    }
};

/// By the rules and the sums alone.
template <typename Test>
CellSet blanksWhere(const Grid& digits, Test test)
{
    const Position position{digits};
    CellSet cells;
    for (const Cell cell : digits.blankCells())
        cells.assign(cell, test(legalDigits(digits, cell) & digitsLeftBySum(position, cell)));
    return cells;
}

CellSet placesOf(Digit digit, const Grid& digits)
{
    const CandidateTable left = digitsLeftByClues(digits, digits.blankCells());
    CellSet places = blanksWhere(digits, [digit](DigitSet legal) { return legal.contains(digit); });
    for (const Cell cell : places)
        places.assign(cell, left[cell].contains(digit));
    return places;
}

} // namespace

class MarksTest : public QObject {
    Q_OBJECT

private slots:
    void nothingShowsUntilItIsAskedFor()
    {
        Player player(referencePuzzle);
        const auto* bar = player.window().findChild<MarksBar*>();
        const QAction* menu = player.window().findChild<QMenu*>("marksMenu")->menuAction();
        QVERIFY(!bar->isVisible() && !menu->isVisible());
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_S, Qt::Key_I, Qt::Key_U})
            player.press(key);
        player.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(player.scene().filtered.empty() && player.game().moves.empty());
        player.press(Qt::Key_7);
        QCOMPARE(player.digits()[Cell()], Digit(7));

        player.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(bar->isVisible() && menu->isVisible());
        player.press(Qt::Key_U);
        player.press(Qt::Key_S);
        player.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(!bar->isVisible() && player.scene().filtered.empty());
        player.type(pairCell, 6);
        QCOMPARE(player.digits()[pairCell], Digit(6));
    }

    void candidatesAreColoredByKeys()
    {
        Expert player;
        player.press(Qt::Key_T);
        player.typeNote(pairSix);
        player.press(Qt::Key_T, Qt::ShiftModifier);
        player.press(Qt::Key_4, controlShift);
        player.typeNote(pairSeven);
        QCOMPARE(player.spoken(pairCell),
                 "row 1, column 2, empty, notes 6 7, 6 in color 2, 7 in color 4");
        QVERIFY(player.pixelsOf(currentTheme().noteFills[Color(4)], pairCell) > 50);

        player.press(Qt::Key_1);
        QCOMPARE(player.card(), "There is no note 1 here");
        player.press(Qt::Key_7);
        QCOMPARE(player.colorOf(pairSeven), std::nullopt);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.colorOf(pairSeven), Color(4));

        player.press(Qt::Key_Space);
        player.press(Qt::Key_6);
        QCOMPARE(player.spoken(pairCell), "row 1, column 2, entered 6");
    }

    void candidatesAreColoredByMouse()
    {
        Expert player;
        player.click("firstColorButton");
        player.clickNote(tripleSix);
        QCOMPARE(player.colorOf(tripleSix), Color(2));

        player.click("firstColorButton");
        auto* colors = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(colors, Qt::LeftButton, {},
                          colors->actionGeometry(colors->actions().last()).center());
        player.click(pairCell);
        player.click("digit7");
        QCOMPARE(player.colorOf(pairSeven), Color(9));

        player.click("erase");
        QCOMPARE(player.spoken(pairCell), "row 1, column 2, empty, notes 6 7");
        QCOMPARE(player.colorOf(tripleSix), Color(2));
        player.click("clearMarksButton");
        QVERIFY(!player.game().position.hasProgress());
    }

    void linksAreDrawnByKeys()
    {
        Expert player;
        player.press(Qt::Key_S);
        player.typeNote(pairSix);
        QVERIFY(player.spoken(pairCell).endsWith("link begun at 6"));
        player.typeNote(tripleSix);
        QCOMPARE(player.links(), (Links{{pairSix, tripleSix, Strong}}));
        QVERIFY(player.spoken(pairCell).endsWith("strong link from 6 to 6 in row 2, column 3"));
        QVERIFY(player.spoken(tripleCell).endsWith("strong link from 6 to 6 in row 1, column 2"));

        // The other strength replaces it, from either end, and the same one takes it off.
        player.press(Qt::Key_S, Qt::ShiftModifier);
        for (const Links& expected : {Links{{pairSix, tripleSix, Weak}}, Links()}) {
            player.typeNote(tripleSix);
            player.typeNote(pairSix);
            QCOMPARE(player.links(), expected);
        }
        player.press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(player.links(), (Links{{pairSix, tripleSix, Strong}}));

        player.typeNote(pairSeven);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.scene().linkStart, std::nullopt);
        player.press(Qt::Key_A, Qt::ControlModifier);
        player.press(Qt::Key_7);
        QCOMPARE(player.card(), "A link has two ends");
    }

    void linksAreDrawnByClicksAndDrags()
    {
        Expert player;
        const int unlinked = player.pixelsOf(currentTheme().entry, tripleCell);
        player.click("weakLinkButton");
        player.clickNote(tripleSix);
        player.clickNote(pairSix);
        QVERIFY(player.pixelsOf(currentTheme().entry, tripleCell) > unlinked);

        player.click("strongLinkButton");
        QWidget* board = player.view().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, player.placeOf(pairSeven));
        QTest::mouseRelease(board, Qt::LeftButton, {}, player.placeOf(pairSix));
        QCOMPARE(player.links(), (Links{{pairSix, pairSeven, Strong}, {pairSix, tripleSix, Weak}}));
    }

    void marksShowOnlyWhileTheirCandidatesDo()
    {
        Expert player;
        player.press(Qt::Key_T);
        player.typeNote(tripleSix);
        player.press(Qt::Key_S);
        player.typeNote(tripleSix);
        player.typeNote(pairSeven);
        player.press(Qt::Key_Z);
        player.type(pairCell, 6);
        QVERIFY(player.links().empty() && !player.colorOf(tripleSix));
        player.press(Qt::Key_Delete);
        QVERIFY(player.links().size() == 1 && player.colorOf(tripleSix));

        // A hint has the board to itself, and the digit that it names can be typed.
        player.press(Qt::Key_T);
        player.press(Qt::Key_U);
        player.press(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(player.isIn(Activity::Kind::Hinting), patience);
        QVERIFY(player.links().empty() && !player.colorOf(tripleSix));
        QVERIFY(player.scene().filtered.empty());
        player.press(Qt::Key_Escape);
        QVERIFY(player.links().size() == 1 && !player.scene().filtered.empty());
        player.type(Cell(), 7);
        QCOMPARE(player.digits()[Cell()], Digit(7));
    }

    void linksPutCenterNotesInTheirFixedPlaces()
    {
        Expert player;
        player.session().settings.set(&Preferences::noteStyle, NoteStyle::CornerAndCenter);
        player.press(Qt::Key_S);
        player.clickNote(pairSix);
        player.clickNote(pairSeven);
        player.press(Qt::Key_S);
        QCOMPARE(player.scene().noteStyle, NoteStyle::FixedPlaces);
        player.press(Qt::Key_Delete, Qt::ShiftModifier);
        QCOMPARE(player.scene().noteStyle, NoteStyle::CornerAndCenter);
    }

    void filtersTintCellsAndFollowTheBoard()
    {
        Expert player;
        player.press(Qt::Key_6, Qt::AltModifier);
        const CellSet sixes = placesOf(Digit(6), player.digits());
        QCOMPARE(player.scene().filtered, sixes);
        QCOMPARE(player.card(), QString("6 can go in %1 cells").arg(sixes.size()));
        QVERIFY(player.spoken(tripleCell).endsWith("6 can go here"));
        QVERIFY(player.pixelsOf(currentTheme().hintFill, tripleCell) > 1000);

        player.press(Qt::Key_Right, Qt::ControlModifier, 2);
        const Cell second = player.view().cursorCell();
        QCOMPARE(second, sixes.withoutFirst().first());
        player.press(Qt::Key_6, Qt::ShiftModifier);
        QCOMPARE(player.scene().filtered, sixes.without(second));

        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_I);
        QCOMPARE(player.scene().filtered, placesOf(Digit(7), player.digits()));
        player.click("filterPairsButton");
        QCOMPARE(player.scene().filtered,
                 blanksWhere(player.digits(), [](DigitSet legal) { return legal.size() == 2; }));
        QVERIFY(player.spoken(pairCell).endsWith("two candidates"));
        player.click("filter3");
        QCOMPARE(player.scene().filtered, placesOf(Digit(3), player.digits()));
        player.press(Qt::Key_Escape);
        QVERIFY(player.scene().filtered.empty());
        QVERIFY(player.session().document.canRedo() && !player.game().assisted);
    }

    void aLineIsTriedFromTheBookmark()
    {
        Expert player;
        player.type(Cell(), 7);
        player.press(Qt::Key_B, Qt::ControlModifier);
        const Position bookmark = player.game().position;
        player.type(tripleCell, 6);
        player.type(pairCell, 7);
        QCOMPARE(player.scene().tried, (CellSet{pairCell, tripleCell}));
        QVERIFY(player.spoken(pairCell).endsWith("entered 7, tried since the bookmark"));

        player.press(Qt::Key_B, controlShift);
        QCOMPARE(player.game().position, bookmark);
        QCOMPARE(player.text("cardBody"),
                 "The line that you tried began with 6 in row 2, column 3.");
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.scene().tried, (CellSet{pairCell, tripleCell}));
        player.click("returnButton");
        QCOMPARE(player.game().mistakes, 0);

        // Of the line that is kept, one digit is right and one wrong.
        player.type(pairCell, 6);
        player.type(tripleCell, 7);
        player.click("bookmarkButton");
        QVERIFY(player.scene().tried.empty());
        QCOMPARE(player.digits()[tripleCell], Digit(7));
        QCOMPARE(player.game().mistakes, 1);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_B, controlShift);
        QCOMPARE(player.game().position, bookmark);
    }

    void everyKindTakesEveryMarkAndKeepsIt()
    {
        Expert player;
        player.window().resize(640, 520);
        for (const PuzzleKind kind : dealtKinds()) {
            player.session().dealer.deal(nearestDeal(kind, Level::Easy));
            player.settle();
            Digit digit(kind.side);
            player.press(Qt::Key_Escape);
            player.press(Qt::Key_Escape);
            player.press(Qt::Key_I, Qt::ShiftModifier);
            while (player.scene().filtered.size() < 2) {
                player.press(Qt::Key_I, Qt::ShiftModifier);
                digit = Digit(digit.value() - 1);
            }
            const CellSet places = placesOf(digit, player.digits());
            QCOMPARE(player.scene().filtered, places);
            const Candidate one{places.first(), digit};
            const Candidate other{places.withoutFirst().first(), digit};

            player.press(Qt::Key_T);
            player.typeNote(one);
            player.click("weakLinkButton");
            player.clickNote(one);
            player.clickNote(other);
            player.press(Qt::Key_B, Qt::ControlModifier);
            player.press(Qt::Key_Space);
            player.typeNote(one);
            const Game played = player.game();

            player.relaunch();
            QCOMPARE(player.game().moves, played.moves);
            QCOMPARE(player.game().journal, played.journal);
            QCOMPARE(player.scene().tried, CellSet{one.cell});
            player.press(Qt::Key_B, controlShift);
            QCOMPARE(player.scene().filtered, places);
            QCOMPARE(player.colorOf(one), Color(2));
            QCOMPARE(player.links(), (Links{{one, other, Weak}}));
            player.press(Qt::Key_Z, Qt::ControlModifier, 5);
            QCOMPARE(player.game().position, Position{played.givens});
        }
    }

    void aPausedOrSolvedBoardTakesNoMark()
    {
        Expert player;
        player.press(Qt::Key_T);
        player.press(Qt::Key_U);
        player.press(Qt::Key_P);
        player.press(Qt::Key_7);
        player.press(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(player.game().moves.empty() && player.scene().filtered.empty());

        player.press(Qt::Key_P);
        player.press(Qt::Key_Z);
        player.press(Qt::Key_B, Qt::ControlModifier);
        player.typeAll(gridOf(referenceSolution));
        player.press(Qt::Key_B, controlShift);
        QVERIFY(player.session().document.isComplete() && player.scene().tried.empty());
        QVERIFY(!player.game().win.value().assisted);
    }

    void everyButtonIsNamedAndInReachInASmallWindow()
    {
        Expert player;
        player.window().resize(640, 520);
        QCoreApplication::processEvents();
        int shown = 0;
        for (const auto* button :
             player.window().findChild<MarksBar*>()->findChildren<QAbstractButton*>()) {
            if (!button->isVisible())
                continue;
            ++shown;
            QVERIFY(!button->accessibleName().isEmpty() && !button->accessibleName().contains('&'));
            QVERIFY(button->width() >= 20 && button->height() >= 20);
            QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
        }
        QCOMPARE(shown, 7 + 9 + 1);
    }
};

QTEST_MAIN(MarksTest)

} // namespace marks_test

#include "marks_test.moc"
