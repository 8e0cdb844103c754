#include "core/rules.h"
#include "generator/generator.h"
#include "gui/make/maker.h"

#include <QClipboard>

namespace typing_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

struct AtMake : Maker {
    AtMake() { enter(); }

    [[nodiscard]] const Grid& givens() const { return draft().givens; }
};

Grid with(Grid grid, const Grid& clues)
{
    for (const Cell cell : clues.filledCells())
        grid.set(cell, clues[cell]);
    return grid;
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void eightyOneKeystrokesDoIt()
    {
        for (const char blank : {'0', '.'}) {
            AtMake maker;
            maker.hit(Qt::Key_Return);
            QCOMPARE(maker.page(), PageName::Make);
            maker.typeKeys(QString(referencePuzzle).replace('.', blank));
            QCOMPARE(maker.verdict(), "One solution");
            maker.typeKeys("5");
            maker.hit(Qt::Key_Return);
            QCOMPARE(maker.page(), PageName::Play);
            QCOMPARE(maker.game().givens, gridOf(referencePuzzle));
        }
    }

    void backspaceTakesBackTheLastKeystroke()
    {
        AtMake maker;
        maker.typeKeys("12");
        maker.hit(Qt::Key_Backspace);
        maker.typeKeys("3" + QString(78, '0') + "4");
        maker.hit(Qt::Key_Backspace);
        maker.typeKeys("5");
        QCOMPARE(toLine(maker.givens()), "13" + std::string(78, '.') + "5");
        maker.hit(Qt::Key_Z, Qt::ControlModifier);
        maker.hit(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(toLine(maker.givens()).back(), '4');
        maker.hit(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(toLine(maker.givens()).back(), '.');
    }

    void backspaceOnAChosenDigitErasesThatOne()
    {
        AtMake maker;
        maker.typeKeys("1234");
        maker.drag({Cell::at(0, 2)});
        maker.hit(Qt::Key_Backspace);
        QVERIFY(maker.typed().startsWith("12.4"));
        maker.typeKeys("5");
        maker.hit(Qt::Key_Backspace);
        QVERIFY(maker.typed().startsWith("12.4"));
    }

    void theMouseIsEnough()
    {
        AtMake maker;
        maker.drag({Cell::at(4, 4)});
        maker.push("blank");
        maker.push("digit7");
        QCOMPARE(toLine(maker.givens()), std::string(41, '.') + '7' + std::string(39, '.'));
        maker.pick("newDraft", Maker::Hand::Mouse);
        QCOMPARE(maker.givens(), Grid());
        maker.push("draftUndo");
        maker.push("playDraft");
        QCOMPARE(maker.page(), PageName::Play);
    }

    void clashesAreMarked()
    {
        AtMake maker;
        maker.typeKeys("505");
        QCOMPARE(maker.verdict(), "No solution");
        QCOMPARE(maker.shown().flagged, (CellSet{Cell::at(0, 0), Cell::at(0, 2)}));
        QVERIFY(!maker.button("playDraft")->isEnabled());
        maker.hit(Qt::Key_Left);
        maker.hit(Qt::Key_Delete);
        QCOMPARE(maker.verdict(), "More than 1,000 solutions");
        QVERIFY(maker.shown().flagged.empty());
    }

    void severalSolutionsGetAClue()
    {
        AtMake maker;
        maker.typeKeys(fourSolutionPuzzle);
        QCOMPARE(maker.verdict(), "4 solutions");
        QVERIFY(maker.shown().shaded.size() >= 4);
        maker.hit(Qt::Key_N, Qt::AltModifier);
        QTRY_VERIFY(maker.givens() != gridOf(fourSolutionPuzzle));
        maker.awaitVerdict();
        QCOMPARE(maker.verdict(), "One solution");
        QVERIFY(extends(maker.givens(), gridOf(fourSolutionPuzzle)));
        QVERIFY(maker.shown().shaded.empty());
    }

    void diagnosisAgreesWithCounting()
    {
        Grid givens = gridOf(referencePuzzle);
        for (const Cell removed : givens.filledCells()) {
            givens.clear(removed);
            const Outcome outcome = solve(givens);
            if (outcome.verdict == Verdict::Unique || givens.filledCells().size() < fewestClues)
                continue;
            const Diagnosis diagnosis = diagnose(givens, outcome.solution);
            bool oneIsEnough = false;
            for (const Cell cell : givens.blankCells()) {
                int possible = 0;
                for (const Digit digit : classic::digits) {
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

    void aRefusedPasteIsFixed()
    {
        AtMake maker;
        maker.paste(QString(referencePuzzle).replace(2, 1, "g"));
        QVERIFY(maker.notice("cardBody").contains("“g”"));
        maker.typeKeys("9");
        QCOMPARE(maker.givens(), gridOf(referencePuzzle));
        QCOMPARE(maker.notice(), "");

        QGuiApplication::clipboard()->setText(referencePuzzle + 1);
        maker.hit(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(maker.notice("cardBody").contains("80"));
        maker.push("insertCell");
        QCOMPARE(maker.givens(), gridOf(referencePuzzle));
        maker.push("removeCell");
        QCOMPARE(toLine(maker.givens()), std::string(referencePuzzle + 1) + '.');
    }

    void enterWaitsForTheVerdict()
    {
        for (const bool isSolvable : {true, false}) {
            AtMake maker;
            // A 6 in the first cell clashes with nothing, but leaves no solution.
            const QString keys = QString(referencePuzzle).replace(0, 1, isSolvable ? "7" : "6");
            QTest::keyClicks(&maker.board(), keys);
            QTest::keyClick(&maker.board(), Qt::Key_Return);
            QCOMPARE(maker.page(), PageName::Make);
            maker.awaitVerdict();
            QCOMPARE(maker.page(), isSolvable ? PageName::Play : PageName::Make);
        }
    }

    void entriesStayEntries()
    {
        Position position{gridOf(referencePuzzle)};
        position.marks[Cell()].entry = Digit(6);
        GridEditor editor;
        editor.bring(position);
        editor.type(Digit(7));
        position.marks[Cell()].entry = Digit(7);
        QCOMPARE(editor.draft().position(), position);
    }

    void otherSizesTakeTheirOwnDigits()
    {
        AtMake maker;
        maker.chooseKind(4, "diagonal");
        maker.typeKeys("1752");
        QCOMPARE(toLine(maker.givens()), "12" + std::string(14, '.'));
        maker.chooseKind(16);
        maker.typeKeys("g09a");
        QCOMPARE(toLine(maker.givens()), "G.9A" + std::string(252, '.'));
        QVERIFY(maker.givens().layout().kind() == PuzzleKind{16}.with(Rule::Diagonal));
        maker.push("draftUndo");
        maker.chooseKind(6);
        QVERIFY(!maker.make().findChild<QAction*>("windoku")->isEnabled());
    }

    void zeroIsADigitWhereThePasteHadIt()
    {
        AtMake maker;
        QGuiApplication::clipboard()->setText(QString::fromStdString(hexadecimalPuzzle()));
        maker.hit(Qt::Key_V, Qt::ControlModifier);
        maker.typeKeys("0.f");
        QVERIFY(toLine(maker.givens()).starts_with("1.G4"));
        QCOMPARE(maker.board().board().index(0, 0).data(), "0");
    }

    void cagesAreDrawnByKeyboard()
    {
        AtMake maker;
        maker.chooseKind(4, "cage");
        // After each sum the cursor goes to the first cell that has no cage.
        for (const char* cage : {">3", "v4", "v6", ">7", "v6", " 1", ">7", " 3", " 2", " 1", " 4"})
            maker.draw(cage);
        QCOMPARE(maker.verdict(), "One solution");
        QCOMPARE(toLine(solve(maker.givens()).solution), "1234341221434321");
        maker.hit(Qt::Key_Return);
        QCOMPARE(maker.page(), PageName::Play);
    }

    void cagesAreDrawnByMouse()
    {
        AtMake maker;
        maker.push("otherTool");
        maker.drag({Cell::at(4, 4), Cell::at(4, 5), Cell::at(5, 5)});
        maker.push("digit2");
        QVERIFY(maker.shown().flagged.empty() && !maker.button("playDraft")->isEnabled());
        maker.push("zero");
        const std::vector<Cage> cages{{{Cell::at(4, 4), Cell::at(4, 5), Cell::at(5, 5)}, 20}};
        QVERIFY(maker.givens().layout().cages() == cages);
        maker.drag({Cell::at(5, 5)});
        maker.push("draftErase");
        QVERIFY(maker.givens().layout().isClassic());
        maker.push("draftUndo");
        QVERIFY(maker.givens().layout().cages() == cages);
        maker.push("draftUndo");
        QVERIFY(maker.givens().layout().isClassic());
    }

    void aCageWithoutASumNeedsNoKeyboard()
    {
        AtMake maker;
        maker.push("otherTool");
        maker.drag({Cell::at(4, 4), Cell::at(4, 5)});
        maker.push("place");
        const std::vector<Cage> cages{{{Cell::at(4, 4), Cell::at(4, 5)}}};
        QVERIFY(maker.givens().layout().cages() == cages);
    }

    void toolsHaveKeysThatNoMenuHas()
    {
        AtMake maker;
        for (const auto& [key, tool] :
             {std::pair{Qt::Key_C, cageTool}, {Qt::Key_R, regionTool}, {Qt::Key_D, digitTool}}) {
            maker.hit(key, Qt::AltModifier);
            QCOMPARE(maker.session().draftBoard().editor().tool(), tool);
            QCOMPARE(QApplication::focusWidget(), &maker.board());
        }
    }

    void aWrongCageIsMarkedUntilItIsFixed()
    {
        AtMake maker;
        maker.push("otherTool");
        maker.draw(">18");
        QCOMPARE(maker.shown().flagged, (CellSet{Cell::at(0, 0), Cell::at(0, 1)}));
        QVERIFY(!maker.button("playDraft")->isEnabled());
        maker.typeKeys("17");
        maker.hit(Qt::Key_Backspace);
        maker.typeKeys("16");
        QCOMPARE(maker.givens().layout().cages().at(0).sum, 16);
        maker.draw("vvvvvvvv> ");
        QCOMPARE(maker.shown().flagged.size(), 10);
        maker.hit(Qt::Key_Delete);
        QCOMPARE(maker.verdict(), "More than 1,000 solutions");
        maker.hit(Qt::Key_A, Qt::ControlModifier);
        maker.hit(Qt::Key_Delete);
        QVERIFY(maker.givens().layout().isClassic());
    }

    void figuresThatFollowEachOtherAreOneSum_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("sum");
        QTest::newRow("two cells") << ">34" << 34;
        QTest::newRow("one cell") << "17" << 17;
        QTest::newRow("a figure too many") << ">>123" << 123;
    }
    void figuresThatFollowEachOtherAreOneSum()
    {
        QFETCH(const QString, keys);
        QFETCH(const int, sum);
        AtMake maker;
        maker.push("otherTool");
        maker.draw(keys);
        QCOMPARE(maker.state().draft.clues().size(), 1U);
        QCOMPARE(maker.state().draft.clues().front().value, sum);
        QVERIFY(maker.findings().contains(QString("never %1").arg(sum)));
        QVERIFY(maker.shown().flagged.contains(maker.board().cursorCell()));
    }

    void aCageOutOfReadingOrderLeavesTheCursorThere()
    {
        AtMake maker;
        maker.push("otherTool");
        maker.walkTo(Cell::at(4, 4));
        maker.draw(">12");
        QCOMPARE(maker.board().cursorCell(), Cell::at(4, 5));
    }

    void regionsAreDrawnOrTyped()
    {
        AtMake maker;
        maker.chooseKind(4, "regions");
        maker.drag({Cell::at(1, 0), Cell::at(0, 0), Cell::at(0, 1), Cell::at(0, 2)});
        maker.push("digit1");
        maker.draw("v<<2");
        QCOMPARE(maker.verdict(), "Draw the regions");
        QCOMPARE(maker.shown().draftRegions.value().size(), 2U);
        maker.typeKeys("33343344");
        QCOMPARE(maker.shown().flagged.size(), 5);
        for (int count = 0; count < 3; ++count)
            maker.hit(Qt::Key_Backspace);
        maker.typeKeys("444");
        maker.push("digitTool");
        maker.typeKeys("123");
        const Layout& layout = maker.givens().layout();
        QVERIFY(layout.kind() == PuzzleKind{4}.with(Rule::Jigsaw));
        QCOMPARE(layout.boxOf(Cell::at(3, 0)), layout.boxOf(Cell::at(2, 2)));
        QCOMPARE(toLine(maker.givens()), "123" + std::string(13, '.'));

        maker.push("otherTool");
        maker.hit(Qt::Key_A, Qt::ControlModifier);
        maker.hit(Qt::Key_Delete);
        QVERIFY(maker.givens().layout().kind() == PuzzleKind{4});
    }
};

QTEST_MAIN(TypingTest)

} // namespace typing_test

#include "typing_test.moc"
