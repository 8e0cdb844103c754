#include "gui/board/board_model.h"
#include "render/sketched_puzzles.h"

#include <QTest>

namespace drawing_speech_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QString speechAt(const Position& position, int row, int column)
{
    BoardModel model;
    model.setScene({.position = position});
    return model.index(row, column).data(Qt::AccessibleTextRole).toString().section(", ", 2);
}

} // namespace

class DrawingSpeechTest : public QObject {
    Q_OBJECT

private slots:
    void cellTellsWhatIsDrawnInAndAroundIt()
    {
        const Position position =
            drawnPuzzle(
                4, 4,
                "'lines':[{'wayPoints':[[0.5,0.5],[0.5,2.5]],'color':'#67f067','thickness':10},"
                "{'wayPoints':[[4,3],[4,4]],'color':'#FFFFFF','thickness':4},"
                "{'d':'M192 128v64','color':'#f00','thickness':4}],"
                "'arrows':[{'wayPoints':[[3.5,0.5],[3.5,1.5]],'color':'#aaa','thickness':3}],"
                "'overlays':[{'center':[1.5,3.5],'width':0.8,'height':0.8,'rounded':true,'"
                "borderColor':'#00f','text':'5'},"
                "{'center':[-0.5,3.5],'width':1,'height':1,'text':'12'},"
                "{'center':[3.5,3.5],'width':0,'height':0,'text':'9','color':'#FFFFFF'},"
                "{'center':[2,1.5],'width':0.3,'height':0.3,'rounded':true,'backgroundColor':'#"
                "000000'}],"
                "'cages':[{'cells':[[1,0],[2,0]],'value':'7'}]")
                .position();
        QCOMPARE(speechAt(position, 0, 0), "empty, green line to row 1, column 2");
        QCOMPARE(speechAt(position, 0, 1),
                 "empty, green line to row 1, column 1 and row 1, column 3");
        QCOMPARE(speechAt(position, 0, 3), "empty, text “12” outside, at the top");
        QCOMPARE(speechAt(position, 1, 0), "empty, cage “7” shared with row 3, column 1");
        QCOMPARE(speechAt(position, 1, 1), "empty, black dot at its bottom edge");
        QCOMPARE(speechAt(position, 1, 3), "empty, blue circle, text “5”");
        QCOMPARE(speechAt(position, 2, 2), "empty, red line at its right edge");
        QCOMPARE(speechAt(position, 3, 1), "empty, tip of the gray arrow from row 4, column 1");
        QCOMPARE(speechAt(position, 3, 3), "empty");
    }

    void fogHidesAllButThePlayersMarks()
    {
        Position position = foggedPuzzle(secrets, "3").position();
        for (const Cell cell : position.layout().cells().without(Cell()))
            QCOMPARE(speechAt(position, cell.row(), cell.column()), "empty, in fog");
        position.marks[Cell::at(3, 1)].notes = {Digit(2)};
        QCOMPARE(speechAt(position, 3, 1), "empty, notes 2, in fog");
        position.marks[Cell::at(2, 3)].entry = Digit(1);
        QCOMPARE(speechAt(position, 3, 3), "given 3");
        QCOMPARE(speechAt(position, 3, 2), "empty, black shading");
    }
};

QTEST_MAIN(DrawingSpeechTest)

} // namespace drawing_speech_test

#include "drawing_speech_test.moc"
