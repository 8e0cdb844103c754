#include "gui/player.h"
#include "render/board_painter.h"
#include "support/drawn_puzzles.h"

#include <QAbstractButton>
#include <QPainter>
#include <QWindow>

namespace pen_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

using Marks = std::set<PenMark>;
using enum PenMark::Form;

constexpr Color violet(7);
constexpr auto alt = Qt::AltModifier;
constexpr auto altShift = Qt::AltModifier | Qt::ShiftModifier;

PenMark line(PenPoint from, PenPoint to, Color color = violet)
{
    return PenMark::between(from, to, color);
}

PenMark sign(PenMark::Form form, PenPoint spot)
{
    return {spot, spot, form, violet};
}

const Marks& marksOf(const Player& player)
{
    return player.game().position.penMarks;
}

QPoint inView(const Player& player, PenPoint point)
{
    return player.view()
        .boardGeometry()
        .fromCells()
        .map(QPointF(point.column, point.row) / 2)
        .toPoint();
}

QPoint inWindow(const Player& player, PenPoint point)
{
    return player.view().viewport()->mapTo(&player.window(), inView(player, point));
}

void holdAlong(Player& player, const QList<PenPoint>& way)
{
    QWindow* window = player.window().windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, inWindow(player, way.first()));
    for (const PenPoint point : way)
        QTest::mouseMove(window, inWindow(player, point));
}

void liftAt(Player& player, PenPoint point)
{
    QTest::mouseRelease(player.window().windowHandle(), Qt::LeftButton, {},
                        inWindow(player, point));
}

void drag(Player& player, const QList<PenPoint>& way)
{
    holdAlong(player, way);
    liftAt(player, way.last());
}

QString spoken(const Player& player, Cell cell)
{
    return player.view().board().indexOf(cell).data(Qt::AccessibleTextRole).toString();
}

} // namespace

class PenTest : public QObject {
    Q_OBJECT

private slots:
    void aClassicGameShowsThePenOnlyWhenAsked()
    {
        Player player(referencePuzzle);
        QVERIFY(!player.button("Pen"));
        drag(player, {{1, 1}, {1, 3}});
        QCOMPARE(marksOf(player), Marks());
        QCOMPARE(player.view().selectedCells().size(), 2);

        player.choose("penMode");
        QVERIFY(player.button("Pen")->isChecked());
        QVERIFY(player.text("cardBody").contains("Drag"));
        player.press(Qt::Key_Q);
        QVERIFY(!player.button("Pen"));
        QCOMPARE(player.card(), "");

        player.press(Qt::Key_Q);
        player.press(Qt::Key_O);
        player.click("Digit");
        QVERIFY(player.button("Pen"));
    }

    void aDragIsOneMoveAndASecondErasesIt()
    {
        Player player;
        player.paste(drawnSample("oblong"));
        player.click("Pen");
        // This board counts from zero, and its colors do not.
        player.press(Qt::Key_9);
        QCOMPARE(player.button("digitA")->accessibleDescription(), "the pen’s color");
        const Color gray(9);
        const Marks drawn{line({1, 5}, {1, 7}, gray), line({1, 7}, {1, 9}, gray),
                          line({1, 9}, {3, 7}, gray)};
        holdAlong(player, {{1, 5}, {1, 9}, {3, 7}});
        QCOMPARE(player.scene().position.penMarks, drawn);
        QCOMPARE(player.game().movesMade, 0U);
        liftAt(player, {3, 7});
        QCOMPARE(marksOf(player), drawn);
        QCOMPARE(player.game().movesMade, 1U);
        QCOMPARE(player.view().selectedCells(), CellSet{Cell::at(1, 3)});

        drag(player, {{3, 7}, {1, 9}, {1, 7}});
        QCOMPARE(marksOf(player), Marks{line({1, 5}, {1, 7}, gray)});
        player.click("undo");
        player.relaunch();
        QCOMPARE(marksOf(player), drawn);
    }

    void theMouseMarksEdgesAndCells()
    {
        Player player;
        player.paste(drawnSample("oblong"));
        player.click("Pen");
        drag(player, {{4, 10}, {6, 10}, {6, 8}});
        drag(player, {{3, 2}});
        drag(player, {{1, 7}});
        // Two quick clicks are two clicks, and place no digit.
        QTest::mouseDClick(player.window().windowHandle(), Qt::LeftButton, {},
                           inWindow(player, {5, 3}));
        QCOMPARE(marksOf(player),
                 (Marks{line({4, 10}, {6, 10}), line({6, 10}, {6, 8}), sign(Cross, {3, 2}),
                        sign(Ring, {1, 7}), sign(Cross, {5, 3})}));

        player.click(Cell::at(2, 4), Qt::ControlModifier);
        player.click("erase");
        QCOMPARE(marksOf(player), (Marks{sign(Cross, {3, 2}), sign(Ring, {1, 7})}));
    }

    void theKeysDrawEveryMarkAndAScreenReaderHearsIt()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_Q);
        player.press(Qt::Key_Up, alt);
        player.press(Qt::Key_Left, alt);
        QCOMPARE(player.game().movesMade, 0U);

        player.press(Qt::Key_PageDown, alt);
        player.press(Qt::Key_Left, altShift);
        player.press(Qt::Key_Up, altShift, 2);
        player.press(Qt::Key_End, altShift);
        player.press(Qt::Key_O);
        player.press(Qt::Key_2);
        player.press(Qt::Key_Right, alt);
        QCOMPARE(marksOf(player),
                 (Marks{line({1, 1}, {3, 3}), line({2, 2}, {4, 2}), sign(Cross, {2, 3}),
                        line({2, 4}, {4, 2}), sign(Ring, {3, 3}), line({3, 3}, {3, 5}, Color(2))}));
        QCOMPARE(player.view().cursorCell(), Cell::at(1, 2));
        const QString words = spoken(player, Cell::at(1, 1));
        for (const char* phrase :
             {"line to row 1, column 1 in color 7", "line along the left edge in color 7",
              "cross on the top edge in color 7", "line from top right to bottom left in color 7",
              "ring in color 7", "line to row 2, column 3 in color 2"})
            QVERIFY2(words.contains(phrase), qPrintable(words));
        QVERIFY(spoken(player, Cell::at(1, 0)).contains("line along the right edge"));

        player.press(Qt::Key_A, Qt::ControlModifier);
        player.press(Qt::Key_Delete);
        QVERIFY(!player.game().position.hasProgress());
    }

    void escapeDropsTheStrokeAndThenThePen()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_Q);
        holdAlong(player, {{1, 1}, {1, 5}});
        player.press(Qt::Key_Escape);
        QCOMPARE(player.scene().position.penMarks, Marks());
        liftAt(player, {1, 5});
        QCOMPARE(player.game().movesMade, 0U);

        player.press(Qt::Key_Escape, {}, 2);
        player.type(Cell(), 7);
        QCOMPARE(player.digits()[Cell()], Digit(7));
    }

    void aHiddenBoardTakesNoStroke()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_Q);
        holdAlong(player, {{1, 1}, {1, 5}});
        player.press(Qt::Key_P);
        liftAt(player, {1, 5});
        drag(player, {{1, 1}, {5, 1}});
        player.press(Qt::Key_O);
        player.press(Qt::Key_P);
        QCOMPARE(player.scene().position.penMarks, Marks());
    }

    void aHintPutsThePenDownAndKeepsItsMarks()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_Q);
        player.press(Qt::Key_Right, alt);
        const Marks drawn = marksOf(player);
        player.press(Qt::Key_H);
        QTRY_COMPARE_WITH_TIMEOUT(player.activity(), Activity::Kind::Hinting, patience);
        QVERIFY(player.button("Digit")->isChecked());
        QCOMPARE(player.scene().position.penMarks, drawn);
        while (player.game().movesMade < 2)
            player.press(Qt::Key_Return);
        QCOMPARE(marksOf(player), drawn);
        player.choose("restart");
        QCOMPARE(marksOf(player), Marks());
    }

    void aReplayTellsOfThePen()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_Q);
        player.press(Qt::Key_Right, alt);
        player.press(Qt::Key_O, {}, 3);
        player.press(Qt::Key_R, Qt::ControlModifier);
        player.press(Qt::Key_Home);
        for (const char* words :
             {"Line drawn at 2 cells, in color 7.", "Ring drawn at row 1, column 2, in color 7.",
              "Cross drawn at row 1, column 2, in color 7.",
              "Pen marks erased at row 1, column 2."}) {
            player.press(Qt::Key_Right);
            QCOMPARE(player.text("cardBody"), words);
        }
    }

    void aLineIsPaintedButGivesWayToADigit()
    {
        Position position{Grid(Layout::classic())};
        position.marks[Cell()].entry = Digit(4);
        position.penMarks = {line({1, 1}, {1, 3})};
        const auto geometry = BoardGeometry::snapped(position.layout(), {0, 0, 900, 900}, 1);
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::paper()}) {
            QImage image(900, 900, QImage::Format_RGB32);
            QPainter painter(&image);
            BoardPainter(geometry, *theme).paint(painter, {.position = position});
            const auto colorAt = [&](qreal across) {
                return image.pixelColor(geometry.fromCells().map(QPointF(across, 0.5)).toPoint());
            };
            QCOMPARE(colorAt(1).rgb(), theme->penInks[violet].rgb());
            QCOMPARE(colorAt(1.5).rgb(), theme->penInks[violet].rgb());
            QCOMPARE_NE(colorAt(0.6).rgb(), theme->penInks[violet].rgb());
        }
    }
};

QTEST_MAIN(PenTest)

} // namespace pen_test

#include "pen_test.moc"
