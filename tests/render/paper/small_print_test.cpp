#include "render/paper/page_output.h"
#include "render/paper/pdf_probe.h"
#include "render/paper/sample_puzzles.h"
#include "render/sketched_puzzles.h"
#include "support/made_puzzles.h"

#include <QTemporaryDir>
#include <QTest>

namespace small_print_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Every two cells of a row are a cage.
Puzzle killerOf(int side)
{
    LayoutPlan plan{.side = side};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column + 1 < side; column += 2)
            plan.clues.push_back(
                {ClueKind::Cage, {Cell::at(row, column), Cell::at(row, column + 1)}, side + 1});
    }
    Grid givens(*Layout::make(plan));
    // These clash, so no time is spent on solving it.
    givens.set(Cell::at(0, 0), Digit(1));
    givens.set(Cell::at(0, 2), Digit(1));
    return Puzzle(givens);
}

QList<int> boardCountsOf(const Booklet& booklet)
{
    QList<int> counts;
    for (int number = 1; number <= booklet.pageCount(); ++number)
        counts << static_cast<int>(booklet.page(number).value().figures.size());
    return counts;
}

} // namespace

/// The texts of clues, and the words beside QR codes.
class SmallPrintTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    PdfProbe write(const PuzzleList& list, const PaperOptions& options)
    {
        const Booklet booklet(list, options);
        const QString path = m_folder.filePath("out.pdf");
        if (writePdf({booklet, booklet.pagesIn({}).value()}, path))
            qFatal("The PDF was not written");
        return PdfProbe(path);
    }

private slots:
    void noClueIsTooSmall_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        for (const int side : {6, 9, 16})
            QTest::addRow("killer %d", side) << killerOf(side);
        for (const char* id :
             {"xv-9a", "quadruple-9a", "littlekillersum-9a", "sandwichsum-9a", "xsum-9a",
              "trap-kropki-values-9a", "disjointgroups-9a", "trap-whispers-value-4-9a"})
            QTest::newRow(id) << Puzzle(madePuzzle(id).givens);
        QTest::newRow("givens")
            << readText(QString::fromStdString(hexadecimalPuzzle()))->puzzles[0];
        QTest::newRow("a setter's text") << drawnPuzzle(
            9, 9,
            "'overlays':[{'center':[2.5,3.5],'width':1,'height':1,'text':'45','fontSize':14}]");
    }

    void noClueIsTooSmall()
    {
        const QFETCH(Puzzle, puzzle);
        const PuzzleList list = PuzzleList::of({puzzle, puzzle});
        for (const auto& [perPage, isLarge] : {std::pair(6, false), {4, false}, {6, true}}) {
            const PdfProbe pdf = write(list, {.paper = perPage == 4 ? Paper::Letter : Paper::A4,
                                              .perPage = perPage,
                                              .largePrint = isLarge,
                                              .withSolutions = true,
                                              .withNameLine = true});
            QCOMPARE_GE(pdf.smallestClueText(), isLarge ? 10 : 7);
        }
    }

    void manyRulesOnAPageLeaveTheGivensLarge()
    {
        std::vector<Puzzle> puzzles;
        for (const char* id : {"greater-than-9a", "greater-than-6a", "entropicline-9a",
                               "entropicline-6a", "modularline-9a", "modularline-6a"})
            puzzles.emplace_back(madePuzzle(id).givens);
        const PaperOptions options{
            .paper = Paper::Letter, .perPage = 6, .largePrint = true, .withNameLine = true};
        QCOMPARE_GE(write(PuzzleList::of(puzzles), options).smallestClueText(), 10);
    }

    void onlyThePagesThatNeedItHoldFewer()
    {
        std::vector<Puzzle> puzzles = samplePuzzles(6);
        puzzles.insert(puzzles.end(), 5, killerOf(9));
        puzzles.insert(puzzles.end(), 9, killerOf(6));
        const Booklet mixed(PuzzleList::of(puzzles), {.perPage = 6});
        QCOMPARE(boardCountsOf(mixed), QList({6, 4, 4, 6}));
        QCOMPARE(mixed.page(4).value().figures.back().number, 20);
        QVERIFY(mixed.hasRoomierPages());
        QVERIFY(!Booklet(PuzzleList::of(puzzles), {.perPage = 4}).hasRoomierPages());
    }

    void aSinglePuzzleGivesThePdfItsTitle()
    {
        const Puzzle puzzle(samplePuzzles(1).front().givens(), "Comets");
        QCOMPARE(write(PuzzleList::of({puzzle}), {}).info("Title"), "Comets");
        QCOMPARE(write(PuzzleList::of({puzzle}), {.title = "Week 12"}).info("Title"), "Week 12");
        QCOMPARE(write(PuzzleList::of({puzzle, puzzle}), {}).info("Title"), "Sudoku");
    }

    void aCaptionNamesTheSite()
    {
        for (const int perPage : perPageChoices) {
            for (const bool isLarge : {false, true}) {
                const PaperOptions options{.perPage = perPage, .largePrint = isLarge};
                const QString text = write(PuzzleList::of(samplePuzzles(1)), options).text(1);
                QVERIFY2(text.contains("Scan to play at sudokuexchange.com"), qPrintable(text));
            }
        }
        QVERIFY(write(PuzzleList::of({killerOf(6)}), {}).text(1).contains("at sudokupad.app"));
        QVERIFY(write(PuzzleList::of(samplePuzzles(1)),
                      {.qr = {QrChoice::Kind::Address, "https://example.org/?p="}})
                    .text(1)
                    .contains("Scan to open at example.org"));
    }

    void aMissingCodeIsExplainedAmongOthers()
    {
        const Puzzle classic = samplePuzzles(1).front();
        const Puzzle large = readText(QString::fromStdString(hexadecimalPuzzle()))->puzzles[0];
        const PuzzleList list = PuzzleList::of({classic, killerOf(9), large, foggedPuzzle({})});
        const PdfProbe together = write(list, {.perPage = 4});
        QCOMPARE(together.codes(1), {linkOf(classic.givens())});
        for (const char* reason :
             {"no room at this size", "the board is too large", "it would tell"})
            QVERIFY2(together.text(1).contains(QString("No QR code: ") + reason), reason);

        QVERIFY(write(list, {}).text(3).contains("No QR code: the board is too large"));
        QVERIFY(write(list, {.qr = {QrChoice::Kind::Digits}}).text(2).contains("cannot hold"));
        QVERIFY(!write(list, {.qr = {QrChoice::Kind::None}}).text(3).contains("QR"));
    }

    void aLightCodeBesideADenseOneKeepsItsQuietZone()
    {
        const PdfProbe pdf =
            write(PuzzleList::of({samplePuzzles(1).front(), killerOf(9)}), {.perPage = 2});
        const QList<QRectF> shapes = shapesOn(pdf.picture(1));
        const auto corner = std::ranges::find_if(shapes, [](const QRectF& shape) {
            return shape.left() > 105 && shape.top() < 60 && shape.width() < 20;
        });
        QCOMPARE(pdf.codes(1).size(), 2);
        // The square in a code's corner is seven modules wide.
        QCOMPARE_GE(corner->left() - boardsAmong(shapes).front().right(),
                    4 * corner->width() / 7 - 2 * PdfProbe::pixel);
    }

    void aLongBookletCodeIsPrintedWhole()
    {
        PuzzleList list = PuzzleList::of(samplePuzzles(1));
        list.bookletCode = "48291707" + QString("-KJD16V3-0-0-9999").repeated(60);
        for (const bool isLarge : {false, true}) {
            const PdfProbe pdf = write(list, {.largePrint = isLarge});
            QVERIFY(pdf.text(1).remove(' ').contains(list.bookletCode));
        }
    }
};

QTEST_MAIN(SmallPrintTest)

} // namespace small_print_test

#include "small_print_test.moc"
