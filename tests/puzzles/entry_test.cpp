#include "formats/reader.h"
#include "generator/generator.h"
#include "gui/puzzles/diagnosis.h"
#include "gui/puzzles/entry_board.h"
#include "gui/puzzles/entry_dialog.h"
#include "support/puzzles.h"

#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QTest>

#include <algorithm>

using namespace ninefold;
using namespace ninefold::test;

namespace {

struct Shown : EntryDialog {
    Shown()
    {
        show();
        if (!QTest::qWaitForWindowActive(this))
            QTest::qFail("The dialog is not active", __FILE__, __LINE__);
    }

    [[nodiscard]] EntryBoard* board() const { return findChild<EntryBoard*>(); }
    [[nodiscard]] QString text(const char* name) const { return findChild<QLabel*>(name)->text(); }
    [[nodiscard]] QPushButton* button(const char* name) const
    {
        return findChild<QPushButton*>(name);
    }
    void type(const QString& keys) { QTest::keyClicks(focusWidget(), keys); }
    void press(Qt::Key key, Qt::KeyboardModifier modifier = {})
    {
        QTest::keyClick(focusWidget(), key, modifier);
    }
    void click(const char* name) const { QTest::mouseClick(button(name), Qt::LeftButton); }
};

Grid with(Grid grid, const Grid& clues)
{
    for (const Cell cell : clues.filledCells())
        grid.set(cell, clues[cell]);
    return grid;
}

} // namespace

class EntryTest : public QObject {
    Q_OBJECT

private slots:
    void eightyOneKeystrokesDoIt()
    {
        for (const char blank : {'0', '.'}) {
            Shown dialog;
            dialog.press(Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            dialog.type(QString(referencePuzzle).replace('.', blank));
            QCOMPARE(dialog.text("verdict"), "One solution");
            dialog.type("5");
            dialog.press(Qt::Key_Return);
            QCOMPARE(dialog.result(), QDialog::Accepted);
            QCOMPARE(dialog.givens(), gridOf(referencePuzzle));
        }
    }

    void backspaceTakesBackTheLastKeystroke()
    {
        Shown dialog;
        dialog.type("12");
        dialog.press(Qt::Key_Backspace);
        dialog.type("3" + QString(78, '0') + "4");
        dialog.press(Qt::Key_Backspace);
        dialog.type("5");
        QCOMPARE(toLine(dialog.givens()), "13" + std::string(78, '.') + "5");
        dialog.press(Qt::Key_Z, Qt::ControlModifier);
        dialog.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(toLine(dialog.givens()).back(), '4');
        dialog.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(toLine(dialog.givens()).back(), '.');
    }

    void theMouseIsEnough()
    {
        Shown dialog;
        const QPointF place = dialog.board()->boardGeometry().cellRect(Cell::at(4, 4)).center();
        QTest::mouseClick(dialog.board(), Qt::LeftButton, {}, place.toPoint());
        dialog.click("blank");
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        QTest::mouseClick(*std::ranges::find(buttons, QString("7"), &QPushButton::text),
                          Qt::LeftButton);
        QCOMPARE(toLine(dialog.givens()), std::string(41, '.') + '7' + std::string(39, '.'));
        dialog.click("clear");
        QCOMPARE(dialog.givens(), Grid());
        dialog.click("undo");
        dialog.click("play");
        QCOMPARE(dialog.result(), QDialog::Accepted);
    }

    void clashesAreMarked()
    {
        Shown dialog;
        dialog.type("505");
        QCOMPARE(dialog.text("verdict"), "No solution");
        QCOMPARE(dialog.board()->scene().flagged, (CellSet{Cell::at(0, 0), Cell::at(0, 2)}));
        QVERIFY(!dialog.button("play")->isEnabled());
        dialog.press(Qt::Key_Left);
        dialog.press(Qt::Key_Delete);
        QCOMPARE(dialog.text("verdict"), "Several solutions");
        QVERIFY(dialog.board()->scene().flagged.empty());
    }

    void severalSolutionsGetAClue()
    {
        Shown dialog;
        dialog.type(fourSolutionPuzzle);
        QCOMPARE(dialog.text("verdict"), "Several solutions");
        QVERIFY(dialog.board()->scene().shaded.size() >= 4);
        dialog.click("addClues");
        QCOMPARE(dialog.text("verdict"), "One solution");
        QVERIFY(extends(dialog.givens(), gridOf(fourSolutionPuzzle)));
        QVERIFY(dialog.board()->scene().shaded.empty());
    }

    void diagnosisAgreesWithCounting()
    {
        Grid givens = gridOf(referencePuzzle);
        for (const Cell removed : givens.filledCells()) {
            givens.clear(removed);
            const Diagnosis diagnosis = diagnose(givens);
            if (diagnosis.verdict == Verdict::Unique || givens.filledCells().size() < fewestClues)
                continue;
            bool oneIsEnough = false;
            for (const Cell cell : givens.blankCells()) {
                int possible = 0;
                for (const Digit digit : every<Digit>) {
                    Grid tried = givens;
                    tried.set(cell, digit);
                    const std::uint64_t count = countSolutions(tried, 2);
                    possible += count > 0 ? 1 : 0;
                    oneIsEnough = oneIsEnough || count == 1;
                }
                QCOMPARE(diagnosis.differing.contains(cell), possible > 1);
            }
            QCOMPARE(countSolutions(with(givens, diagnosis.clues), 2), 1U);
            QCOMPARE(diagnosis.clues.filledCells().isSingle(), oneIsEnough);
        }
    }

    void aRefusedPasteIsMended()
    {
        Shown dialog;
        dialog.mend(readText(QString(referencePuzzle).replace(2, 1, "g")).error());
        QVERIFY(dialog.text("reason").contains("“g”"));
        dialog.type("9");
        QCOMPARE(dialog.givens(), gridOf(referencePuzzle));

        QGuiApplication::clipboard()->setText(referencePuzzle + 1);
        dialog.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(dialog.text("reason").contains("80"));
        dialog.click("insertCell");
        QCOMPARE(dialog.givens(), gridOf(referencePuzzle));
        dialog.click("removeCell");
        QCOMPARE(toLine(dialog.givens()), std::string(referencePuzzle + 1) + '.');
    }

    void fitsASmallScreen()
    {
        Shown dialog;
        dialog.mend(readText(fourSolutionPuzzle + QString("0")).error());
        QTRY_VERIFY(dialog.button("addClues")->isVisible());
        QVERIFY(dialog.width() <= 640 && dialog.height() <= 520);
    }
};

QTEST_MAIN(EntryTest)
#include "entry_test.moc"
