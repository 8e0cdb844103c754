#include "core/line.h"
#include "gui/picture/picture_reader.h"
#include "solver/solver.h"
#include "vision/camera.h"
#include "vision/invented_app.h"
#include "vision/pencil.h"
#include "vision/printed_page.h"

#include <QTest>

namespace handwriting_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

vision::Scan scanOfPage(const Position& position, Random& random)
{
    QImage page = printedPage({Puzzle(position.givens)}, 1, position.layout().isClassic() ? 1 : 2);
    writeByHand(page, PictureReader::read(page)->corners, position, random);
    return PictureReader::read(photographed(bent(page, random), random.below(360), random))
        ->scan.value();
}

} // namespace

class HandwritingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEntries_data()
    {
        QTest::addColumn<int>("entries");
        for (const int entries : {1, 3, 12, 25, 40, 50})
            QTest::addRow("%d", entries) << entries;
    }
    void readsEntries()
    {
        QFETCH(int, entries);
        Random random(Seed{1}, entries);
        const Position truth = gameInProgress(random, entries);
        const vision::Scan scan = scanOfPage(truth, random);
        QCOMPARE(toLine(scan.position.givens), toLine(truth.givens));
        QCOMPARE(toLine(scan.position.digits()), toLine(truth.digits()));
        QCOMPARE_LE(scan.doubtful.size(), 3);
    }

    void keepsAMistakeAndMarksIt()
    {
        Random random(Seed{2});
        Position truth = gameInProgress(random, 20);
        const Cell wrong = truth.enteredCells().first();
        truth.marks[wrong].entry = Digit(truth.marks[wrong].entry.value().value() % 9 + 1);
        const vision::Scan scan = scanOfPage(truth, random);
        QCOMPARE(toLine(scan.position.givens), toLine(truth.givens));
        QCOMPARE(toLine(scan.position.digits()), toLine(truth.digits()));
        QVERIFY(scan.doubtful.contains(wrong) && !scan.isCertain());
    }

    void aKillerWithoutPrintHasNoGivens()
    {
        Random random(Seed{3});
        const Position truth = gameInProgress(Rule::Killer, Level::Medium, random, 40);
        const vision::Scan scan = scanOfPage(truth, random);
        QVERIFY(scan.position.givens == truth.givens);
        QCOMPARE(toLine(scan.position.digits()), toLine(truth.digits()));
    }

    void aPuzzleCopiedByHandHasOnlyMarkedGivens()
    {
        Random random(Seed{4});
        const Grid givens = gameInProgress(random, 0).givens;
        Position copy;
        for (const Cell cell : givens.filledCells())
            copy.marks[cell].entry = givens[cell];
        const vision::Scan scan = scanOfPage(copy, random);
        QCOMPARE(toLine(scan.position.givens), toLine(givens));
        QVERIFY(scan.doubtful.containsAll(givens.filledCells()));
    }
};

QTEST_MAIN(HandwritingTest)

} // namespace handwriting_test

#include "handwriting_test.moc"
