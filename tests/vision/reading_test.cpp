#include "gui/appearance.h"
#include "gui/picture/picture_reader.h"
#include "gui/player.h"
#include "vision/camera.h"
#include "vision/invented_app.h"
#include "vision/printed_page.h"
#include "vision/scan.h"

#include <QFontDatabase>
#include <QPainter>

namespace reading_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QString lineOf(const Grid& grid)
{
    return QString::fromStdString(toLine(grid));
}

/// The cells whose digit or role is wrong, and yet not in doubt.
CellSet silentErrors(const vision::Scan& scan, const Position& truth)
{
    CellSet wrong;
    for (const Cell cell : truth.givens.layout().cells() - scan.doubtful) {
        wrong.assign(cell, scan.position.digitAt(cell) != truth.digitAt(cell)
                               || scan.position.isGiven(cell) != truth.isGiven(cell));
    }
    return wrong;
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsOurWindow_data()
    {
        QTest::addColumn<ThemeChoice>("theme");
        QTest::newRow("light") << ThemeChoice::Light;
        QTest::newRow("dark") << ThemeChoice::Dark;
    }
    void readsOurWindow()
    {
        QFETCH(ThemeChoice, theme);
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::theme, theme);
        player.choose("fillNotes");
        const Grid solution = gridOf(referenceSolution);
        for (const Cell cell : {Cell::at(0, 0), Cell::at(4, 4), Cell::at(8, 8), Cell::at(2, 5)})
            player.type(cell, solution.digitAt(cell).value());

        const PictureResult result = PictureReader::read(player.window().grab().toImage());
        QVERIFY(result);
        QCOMPARE(lineOf(result->scan->position.givens), referencePuzzle);
        QCOMPARE(lineOf(result->scan->position.digits()), lineOf(player.digits()));
        QVERIFY(result->scan->isCertain());
    }

    void readsOurPageTurnedSkewedAndBlurred_data()
    {
        QTest::addColumn<int>("degrees");
        for (const int degrees : {0, 14, 43, 90, 171, 262, 331})
            QTest::addRow("%d degrees", degrees) << degrees;
    }
    void readsOurPageTurnedSkewedAndBlurred()
    {
        QFETCH(int, degrees);
        Random random(Seed{1}, degrees);
        const Grid givens = gameInProgress(random, 0).givens;
        const PictureResult result =
            PictureReader::read(photographed(printedPage({Puzzle(givens)}), degrees, random));
        QVERIFY(result);
        QCOMPARE(lineOf(result->scan->position.givens), lineOf(givens));
        QVERIFY(result->scan->isCertain());
    }

    void readsOneWholePuzzleOfAPageOfFour()
    {
        Random random(Seed{2});
        std::vector<Puzzle> puzzles;
        QStringList lines;
        for (int count = 0; count < 4; ++count)
            lines << lineOf(puzzles.emplace_back(gameInProgress(random, 0).givens).givens());
        const PictureResult result =
            PictureReader::read(photographed(printedPage(puzzles, 4), 6, random));
        QVERIFY(result);
        QVERIFY(lines.contains(lineOf(result->scan->position.givens)));
    }

    void readsInventedPrograms()
    {
        if (!QFontDatabase::hasFamily("DejaVu Serif"))
            QSKIP("The invented programs need the DejaVu fonts");
        constexpr int styles = 30;
        int whole = 0;
        int certain = 0;
        for (int style = 0; style < styles; ++style) {
            Random random(Seed{3}, style);
            const Position truth = gameInProgress(random, style % 4 == 0 ? 0 : random.below(36));
            const PictureResult result = PictureReader::read(inventedScreenshot(truth, random));
            const QByteArray name = "style " + QByteArray::number(style);
            QVERIFY2(result && silentErrors(*result->scan, truth).empty(), name);
            whole += result->scan->position.digits() == truth.digits() ? 1 : 0;
            certain += result->scan->isCertain() ? 1 : 0;
        }
        // One has tiny, squashed digits, of which one is only marked as doubtful.
        QCOMPARE_GE(whole, styles - 1);
        QVERIFY(certain > styles / 2);
    }

    void tellsGivensByTheirShadeUnderAHighlight_data()
    {
        QTest::addColumn<int>("entries");
        for (const int entries : {2, 20, 42})
            QTest::addRow("%d entries", entries) << entries;
    }
    void tellsGivensByTheirShadeUnderAHighlight()
    {
        QFETCH(int, entries);
        Random random(Seed{7}, entries);
        const Position truth = gameInProgress(random, entries);
        const Layout& layout = truth.layout();
        const Cell cursor = truth.digits().blankCells().first();
        vision::GridSighting grid{.corners = {{{0, 0}, {500, 0}, {500, 500}, {0, 500}}}};
        for (const Cell cell : layout.cells()) {
            vision::CellSighting& seen = grid.cells.at(layout.numberOf(cell));
            if (const std::optional<Digit> digit = truth.digitAt(cell))
                seen = {.blankOdds = 0,
                        .digitOdds = 1,
                        .digit = digit->value(),
                        .height = 0.5F,
                        .strokeWidth = 0.08F};
            const float light = truth.isGiven(cell) ? 225 : 255;
            const float yellow = layout.peersOf(cursor).with(cursor).contains(cell) ? 50 : 0;
            seen.paper = {light, light - yellow / 3, light - yellow};
        }
        const vision::Scan scan = vision::scanOf(grid);
        QCOMPARE(lineOf(scan.position.givens), lineOf(truth.givens));
        QCOMPARE(lineOf(scan.position.digits()), lineOf(truth.digits()));
    }

    void keepsAClashAsItStands()
    {
        const PictureResult result =
            PictureReader::read(printedPage({Puzzle(gridOf(clashPuzzle))}));
        QVERIFY(result);
        QCOMPARE(lineOf(result->scan->position.digits()), clashPuzzle);
        QVERIFY(!result->scan->isCertain());
    }

    void isNotCertainOfSeveralSolutions()
    {
        const PictureResult result =
            PictureReader::read(printedPage({Puzzle(gridOf(fourSolutionPuzzle))}));
        QVERIFY(result);
        QCOMPARE(lineOf(result->scan->position.givens), fourSolutionPuzzle);
        QVERIFY(!result->scan->isCertain());
    }

    void doubtsAScribble()
    {
        const Grid givens = gridOf(referencePuzzle);
        QImage page = printedPage({Puzzle(givens)});
        const QPolygonF corners = PictureReader::read(page)->corners;
        const qreal pitch = (corners[1].x() - corners[0].x()) / 9;
        QPainter painter(&page);
        painter.setPen(QPen(Qt::darkBlue, 4));
        QPolygonF scribble{{.2, .3}, {.8, .25}, {.25, .55}, {.75, .45},
                           {.3, .8}, {.5, .2},  {.7, .8}};
        painter.drawPolyline(
            QTransform(pitch, 0, 0, pitch, corners[0].x(), corners[0].y()).map(scribble));
        painter.end();

        Random random(Seed{4});
        const PictureResult result = PictureReader::read(photographed(page, 3, random));
        QCOMPARE(lineOf(result->scan->position.digits()), referencePuzzle);
        QVERIFY(result->scan->doubtful == CellSet{Cell::at(0, 0)});
    }

    void refusesOtherSizesByName_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("boxWidth");
        for (const auto& [side, boxWidth] : {std::pair{4, 2}, {6, 3}, {8, 4}, {12, 4}, {16, 4}})
            QTest::addRow("%d", side) << side << boxWidth;
    }
    void refusesOtherSizesByName()
    {
        QFETCH(int, side);
        QFETCH(int, boxWidth);
        Random random(Seed{5});
        const QImage grid = gridOfSide(side, boxWidth, random);
        for (const QImage& picture : {grid, photographed(grid, 8, random)}) {
            const PictureResult result = PictureReader::read(picture);
            QVERIFY(!result);
            QVERIFY2(result.error().reason.contains(QString("is %1×%1").arg(side)),
                     qPrintable(result.error().reason));
        }
    }

    void refusesPicturesWithNoGrid()
    {
        Random random(Seed{6});
        for (const QSize size :
             {QSize(1, 1), QSize(5000, 2), QSize(2, 5000), QSize(130, 130), QSize(500, 400)}) {
            QImage noise(size, QImage::Format_Grayscale8);
            std::generate_n(noise.bits(), noise.sizeInBytes(), [&] { return random.below(256); });
            const PictureResult result = PictureReader::read(noise);
            QVERIFY(!result);
            QCOMPARE(result.error().reason, "No 9×9 grid was found in the picture.");
        }
    }

    void suggestsARepairOnlyWhereOneStandsOut()
    {
        Grid givens = gridOf(referencePuzzle);
        QVERIFY(!vision::suggestRepair(givens, {}));
        const Cell misread = Cell::at(1, 0);
        givens.set(misread, Digit(3));
        QVERIFY((vision::suggestRepair(givens, {misread}) == Candidate{misread, Digit(8)}));
        givens.set(Cell::at(8, 6), Digit(4));
        QVERIFY(!vision::suggestRepair(givens, {misread}));
    }
};

QTEST_MAIN(ReadingTest)

} // namespace reading_test

#include "reading_test.moc"
