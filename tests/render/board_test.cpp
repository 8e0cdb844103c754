#include "game/cursor.h"
#include "game/edits.h"
#include "generator/generator.h"
#include "render/board_painter.h"
#include "support/cages.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <algorithm>
#include <cmath>

namespace board_test {

using namespace ninefold;

namespace {

QImage pictureOf(const Scene& scene, const Theme& theme, qreal scale = 1)
{
    QImage image(QSize(500, 500) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(theme.window);
    QPainter painter(&image);
    BoardPainter(BoardGeometry::snapped(scene.position.layout(), {3, 3, 491, 491}, scale), theme)
        .paint(painter, scene);
    return image;
}

QImage thumbnailOf(const Position& position, int side, qreal scale = 1)
{
    QImage image(QSize(side, side) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    QPainter painter(&image);
    BoardPainter(BoardGeometry::snapped(position.layout(), QRectF(0, 0, side, side), scale),
                 Theme::light())
        .paintThumbnail(painter, {.position = position});
    return image;
}

/// How many pixels differ clearly in gray.
int grayDistance(const QImage& first, const QImage& second)
{
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 60 ? 1 : 0;
    }
    return count;
}

LayoutPlan jigsawPlan()
{
    LayoutPlan plan{.side = 4, .regions = boxesOf({2, 2})};
    const CellSet swapped{Cell::at(0, 2), Cell::at(1, 1)};
    plan.regions[0] ^= swapped;
    plan.regions[1] ^= swapped;
    return plan;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void linesAreWholeDevicePixelsAtAnyScale()
    {
        const Theme& theme = Theme::light();
        for (const qreal scale : {1., 1.25, 1.5, 1.75, 2.}) {
            const QImage image = pictureOf({}, theme, scale);
            QList<int> runs;
            const int y = qRound(30 * scale);
            for (int x = 1; x < image.width(); ++x) {
                if (image.pixel(x, y) != image.pixel(x - 1, y))
                    runs << 0;
                if (!runs.isEmpty())
                    ++runs.last();
            }
            runs.removeLast();
            // A thick line inside the frame lies a pixel over the cell on either side.
            const int cell = runs.value(1);
            const QList<int> between{1, cell, 1, cell - 1, 3, cell - 1};
            QCOMPARE(runs, (QList{3, cell} + between + between + QList{1, cell, 1, cell, 3}));
        }
    }

    void statesDifferWithoutHue()
    {
        Scene entry;
        entry.position.marks[Cell()].entry = Digit(8);
        Scene given;
        given.position.givens.set(Cell(), Digit(8));
        Scene wrong = entry;
        wrong.flagged = {Cell()};
        const QList scenes{entry, given, wrong};
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (int one = 0; one < scenes.size(); ++one) {
                for (int other = 0; other < one; ++other)
                    QVERIFY(
                        grayDistance(pictureOf(scenes[one], theme), pictureOf(scenes[other], theme))
                        > 40);
            }
        }
    }

    void aThickLineRunsWhereverTwoRegionsMeet()
    {
        for (const LayoutPlan& plan :
             {LayoutPlan{.side = 4}, {.side = 6}, {.side = 12}, {.side = 16}, jigsawPlan()}) {
            const SharedLayout layout = *Layout::make(plan);
            const QImage image = pictureOf({.position = {Grid(layout)}}, Theme::light());
            const auto geometry = BoardGeometry::snapped(*layout, {3, 3, 491, 491}, 1);
            for (const Cell cell : layout->cells()) {
                for (const Direction way : {Direction::Right, Direction::Down}) {
                    const Cell next = neighborOf(*layout, cell, way);
                    if (next < cell)
                        continue;
                    const QPointF between =
                        (geometry.cellRect(cell) | geometry.cellRect(next)).center();
                    QCOMPARE(image.pixelColor(qFloor(between.x()), qFloor(between.y())),
                             layout->boxOf(cell) == layout->boxOf(next) ? Theme::light().thinLine
                                                                        : Theme::light().thickLine);
                }
            }
        }
    }

    void anOutlineIsClosedAroundAnyShape()
    {
        const BoardGeometry geometry(*Layout::classic(), {}, 905, {1, 3});
        // A ring with a tail, and a cell that touches it only at a corner.
        const CellSet cells = blockAt(Cell(), {3, 3})
                                  .without(Cell::at(1, 1))
                                  .with(Cell::at(3, 1))
                                  .with(Cell::at(3, 3));
        QHash<QPoint, int> ends;
        for (const QLineF& line : geometry.outlineOf(cells, 10)) {
            ++ends[line.p1().toPoint()];
            ++ends[line.p2().toPoint()];
        }
        QVERIFY(ends.size() > 16);
        for (const int count : std::as_const(ends))
            QCOMPARE(count, 2);
    }

    void aCageKeepsClearOfTheNotes()
    {
        const Scene caged{.position = {Grid(*Layout::make(
                              {.clues = test::cageClues({{blockAt(Cell(), {1, 5}), 28}})}))}};
        const QImage with = pictureOf(caged, Theme::light());
        const QImage without = pictureOf({}, Theme::light());
        QVERIFY(grayDistance(with, without) > 100);
        const auto geometry = BoardGeometry::snapped(caged.position.layout(), {3, 3, 491, 491}, 1);
        for (const Digit digit : caged.position.layout().digits()) {
            const QRect place = geometry.noteRect({Cell(), digit}).toRect().adjusted(1, 1, -1, -1);
            QCOMPARE(grayDistance(with.copy(place), without.copy(place)), 0);
        }
    }

    void highlightsShowOnDiagonalsAndInWindows()
    {
        for (const LayoutPlan& plan : {LayoutPlan{.clues = {{ClueKind::FallingDiagonal}}},
                                       {.clues = {{ClueKind::Windows}}}}) {
            Scene scene{.position = {Grid(*Layout::make(plan))}};
            const auto fill = [&](Cell cell) {
                return colorOf(lookOf(scene, cell).fill, Theme::light()).rgb();
            };
            QSet<QRgb> fills{fill(Cell::at(1, 1)), fill(Cell::at(0, 1))};
            scene.related = scene.position.layout().cells();
            fills += {fill(Cell::at(1, 1)), fill(Cell::at(0, 1))};
            QCOMPARE(fills.size(), 4);
        }
    }

    void neighboringRegionsHaveDifferentTints()
    {
        const PuzzleKind jigsaw = PuzzleKind().with(Rule::Jigsaw);
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Scene scene{
                .position = {
                    generatePuzzle({.level = Level::Easy, .kind = jigsaw}, Seed{seed})->givens}};
            const Layout& layout = scene.position.layout();
            for (const Cell cell : layout.cells()) {
                for (const Direction way : {Direction::Right, Direction::Down}) {
                    const Cell next = std::max(cell, neighborOf(layout, cell, way));
                    QCOMPARE(colorOf(lookOf(scene, cell).fill, Theme::light())
                                 == colorOf(lookOf(scene, next).fill, Theme::light()),
                             layout.boxOf(cell) == layout.boxOf(next));
                }
            }
        }
    }

    void regionsAreTintedAsTheyAreDrawnButBoxesAndPaperNever()
    {
        Scene scene;
        const auto tintAt = [&](int column) {
            return lookOf(scene, Cell::at(0, column)).fill.regionTint;
        };
        QVERIFY(!tintAt(0));
        scene.draftRegions = {CellSet{Cell::at(0, 0)}};
        const auto firstTint = tintAt(0);
        QVERIFY(firstTint && !tintAt(1));
        scene.draftRegions->push_back({Cell::at(0, 1)});
        QVERIFY(tintAt(0) == firstTint && tintAt(1) && tintAt(1) != firstTint);

        const Scene jigsaw{.position = {Grid(*Layout::make(jigsawPlan()))}};
        for (const Cell cell : jigsaw.position.layout().cells())
            QCOMPARE(colorOf(lookOf(jigsaw, cell).fill, Theme::paper()), QColor(Qt::white));
    }

    void aThumbnailLeavesOutWhatCannotBeRead()
    {
        const auto caged = [](int side, int sum) {
            return Position{Grid(*Layout::make(
                {.side = side, .clues = test::cageClues({{blockAt(Cell(), {2, 1}), sum}})}))};
        };
        const auto holding = [](int digit) {
            Position position;
            position.givens.set(Cell(), Digit(digit));
            return position;
        };
        for (const qreal scale : {1., 2.}) {
            for (const int side : {56, 110, 210}) {
                const QImage blank = thumbnailOf({}, side, scale);
                QCOMPARE(thumbnailOf(withNotesFilled({}), side, scale), blank);
                QCOMPARE(thumbnailOf(caged(9, 5), side, scale),
                         thumbnailOf(caged(9, 6), side, scale));
                QVERIFY(thumbnailOf(caged(9, 5), side, scale) != blank);
                // The smallest shows only that a cell is filled.
                const QImage one = thumbnailOf(holding(1), side, scale);
                QVERIFY(one != blank);
                QCOMPARE(one == thumbnailOf(holding(8), side, scale), side == 56);
            }
            QVERIFY(thumbnailOf(caged(4, 5), 150, scale) != thumbnailOf(caged(4, 6), 150, scale));
        }
    }

    void notesAreLegibleOnTheLargestBoardAt1080p()
    {
        const auto geometry =
            BoardGeometry::snapped(**Layout::make({.side = 16}), {0, 0, 900, 900}, 1);
        QVERIFY(Proportions().noteSize(geometry.noteGrid(), geometry.cellRect(Cell())) >= 12);
    }

    void everyPointBelongsToItsCell()
    {
        const BoardGeometry geometry =
            BoardGeometry::snapped(*Layout::classic(), {10, 20, 400, 500}, 1.25);
        for (const Cell cell : classic::cells) {
            QCOMPARE(geometry.cellAt(geometry.cellRect(cell).topLeft()), cell);
            QCOMPARE(geometry.cellAt(geometry.cellRect(cell).bottomRight()), cell);
        }
        QVERIFY(!geometry.cellAt({15, 25}));
    }
};

QTEST_MAIN(BoardTest)

} // namespace board_test

#include "board_test.moc"
