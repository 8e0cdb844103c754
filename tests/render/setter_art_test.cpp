#include "core/fog.h"
#include "render/art/clue_art.h"
#include "render/art/palette.h"
#include "render/art/setter_art.h"
#include "render/art/svg_path.h"
#include "render/board_painter.h"
#include "render/sketched_puzzles.h"

#include <QImage>
#include <QPainter>
#include <QTest>

namespace setter_art_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr QRectF area(2, 2, 396, 396);

class Picture {
public:
    explicit Picture(const Scene& scene, const Theme& theme = Theme::light(),
                     bool isThumbnail = false)
        : geometry(BoardGeometry::snapped(scene.position.layout(), area, 1))
    {
        image.fill(theme.window);
        QPainter painter(&image);
        const BoardPainter board(geometry, theme);
        if (isThumbnail)
            board.paintThumbnail(painter, scene);
        else
            board.paint(painter, scene);
    }
    explicit Picture(const Puzzle& puzzle, const Theme& theme = Theme::light())
        : Picture(Scene{.position = puzzle.position()}, theme)
    {
    }

    /// In cells.
    [[nodiscard]] QColor at(qreal x, qreal y) const
    {
        const QPointF point = geometry.fromCells().map(QPointF(x, y));
        return image.pixelColor(qFloor(point.x()), qFloor(point.y()));
    }
    /// The most that any pixel around the cell's middle stands out from the one at `ground`.
    [[nodiscard]] float contrastIn(Cell cell, QPointF ground) const
    {
        float most = 1;
        for (int y = 30; y < 70; ++y) {
            for (int x = 30; x < 70; ++x)
                most = std::max(most,
                                art::contrastOf(at(cell.column() + x / 100., cell.row() + y / 100.),
                                                at(ground.x(), ground.y())));
        }
        return most;
    }

    BoardGeometry geometry;
    QImage image{400, 400, QImage::Format_RGB32};
};

QString boxAt(qreal x, qreal y, qreal size, const QString& members)
{
    return QString("{'center':[%2,%1],'width':%3,'height':%3,%4}")
        .arg(x)
        .arg(y)
        .arg(size)
        .arg(members);
}

QString lineIn(qreal y, const QString& color, const QString& members = "'thickness':12")
{
    return QString("{'wayPoints':[[%1,0],[%1,4]],'color':'%2',%3}").arg(y).arg(color, members);
}

QString listOf(const QString& name, const QStringList& items)
{
    return "'" + name + "':[" + items.join(',') + ']';
}

std::array<const Theme*, 5> allThemes()
{
    return {&Theme::light(), &Theme::dark(), &Theme::highContrastLight(),
            &Theme::highContrastDark(), &Theme::paper()};
}

} // namespace

class SetterArtTest : public QObject {
    Q_OBJECT

private slots:
    void boardOfAnyShapeFillsItsAreaAndFindsItsCells()
    {
        for (const auto& [rows, columns] : {std::pair(1, 1), {1, 16}, {16, 2}, {3, 7}}) {
            Position position = drawnPuzzle(rows, columns, {}).position();
            position.marks[Cell()].cornerNotes = position.layout().digits();
            const Picture picture({.position = position, .noteStyle = NoteStyle::CornerAndCenter});
            const QRectF bounds = picture.geometry.bounds();
            QVERIFY(area.contains(bounds) && std::max(bounds.width(), bounds.height()) > 375);
            QCOMPARE(picture.geometry.cellAt(bounds.bottomRight()),
                     Cell::at(rows - 1, columns - 1));
            QCOMPARE(picture.at(columns, rows - 0.5), Theme::light().thickLine);
            QCOMPARE(picture.at(columns - 0.5, rows), Theme::light().thickLine);
        }
    }

    void onlyWhatShowsGetsAMarginAndThatIsCapped()
    {
        const auto marginFor = [](const QString& box) {
            return marginsAround(drawnPuzzle(4, 4, listOf("overlays", {box})).givens().layout())
                .right();
        };
        QCOMPARE(marginFor(boxAt(4.5, 1, 1, "'backgroundColor':'#f00'")), 1.);
        QCOMPARE(marginFor(boxAt(4.5, 1, 1, "'backgroundColor':'#FFFFFF'")), 0.);
        QCOMPARE(marginFor(boxAt(900, 1, 1, "'backgroundColor':'#f00'")), 0.);
        QCOMPARE(marginFor(boxAt(2, 2, 900, "'backgroundColor':'#f00'")), 2.);
    }

    void whiteMasksTheGridAndLeavesNoPatchOutside()
    {
        const Puzzle puzzle = drawnPuzzle(
            4, 4,
            listOf("lines", {lineIn(1, "#FFFFFF", "'thickness':4,'target':'overlay'")}) + ','
                + listOf("overlays", {boxAt(4.6, 2.5, 0.9,
                                            "'backgroundColor':'#FFFFFF','borderColor':'#f00'")}));
        for (const Theme* theme : allThemes()) {
            const Picture picture(puzzle, *theme);
            QCOMPARE(picture.at(1.5, 1), theme->cell);
            QVERIFY(art::contrastOf(picture.at(1.5, 2), theme->thinLine) < 1.05);
            QCOMPARE(picture.at(4.6, 2.5), theme->window);
        }
    }

    void ringHasNoFrameAndItsGridHasACrispOne()
    {
        const Picture picture(
            drawnPuzzle(6, 6,
                        "'regions':[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],"
                        "[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]]"));
        const qreal pixel = 1 / picture.geometry.fromCells().m11();
        QVERIFY(art::contrastOf(picture.at(2.5, 0), Theme::light().thinLine) < 1.15);
        QCOMPARE(picture.at(2.5, 1 - 2 * pixel), Theme::light().window);
        QCOMPARE(picture.at(2.5, 1 - pixel), Theme::light().thickLine);
        QCOMPARE(picture.at(2.5, 1 + pixel), Theme::light().thickLine);
        QCOMPARE(picture.at(2.5, 1 + 2 * pixel), Theme::light().cell);
    }

    void colorsKeepTheirNamesInEveryTheme()
    {
        const Puzzle puzzle = drawnPuzzle(
            4, 4,
            listOf("lines", {lineIn(0.5, "#ffccaa"), lineIn(1.5, "#ccc"), lineIn(2.5, "#666"),
                             lineIn(3.2, "#000")})
                + ','
                + listOf(
                    "overlays",
                    {boxAt(1, 3.7, 0.3, "'rounded':true,'backgroundColor':'#000000'"),
                     boxAt(2, 3.7, 0.3,
                           "'rounded':true,'backgroundColor':'#FFFFFF','borderColor':'#000000'")}));
        for (const Theme* theme : allThemes()) {
            const Picture picture(puzzle, *theme);
            const QColor peach = picture.at(0.5, 0.5);
            QVERIFY(std::abs(peach.hslHue() - 24) <= 2 && peach.lightness() > 170);
            QVERIFY(picture.at(0.5, 1.5).lightness() > picture.at(0.5, 2.5).lightness() + 50);
            QCOMPARE(picture.at(0.5, 3.2), theme->given);
            QCOMPARE(picture.at(1, 3.7), QColor(Qt::black));
            QCOMPARE(picture.at(2, 3.7), QColor(Qt::white));
        }
    }

    void digitsAndTintsShowOnAnyFill()
    {
        for (const char* color : {"#000000", "#FFFFFF", "#CFCFCF", "#0000ffff", "#ffff00ff"}) {
            const QString fill = QString("'backgroundColor':'%1'").arg(color);
            Scene scene{
                .position =
                    drawnPuzzle(4, 4, listOf("overlays", {boxAt(3, 3, 2, fill)}), "4").position()};
            scene.position.marks[Cell::at(2, 3)].entry = Digit(4);
            scene.position.marks[Cell::at(3, 2)].notes = {Digit(5)};
            for (const Theme* theme : allThemes()) {
                const Picture plain(scene, *theme);
                for (const Cell cell : {Cell::at(3, 3), Cell::at(2, 3), Cell::at(3, 2)})
                    QVERIFY2(plain.contrastIn(cell, {2.5, 2.5}) > 2.9, color);
            }
            scene.shaded = {Cell::at(2, 2)};
            for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
                const Picture tinted(scene, *theme);
                const QColor rim = tinted.at(2.07, 2.5);
                const QColor usual = tinted.at(3.07, 2.5);
                QVERIFY2(std::abs(rim.blue() - usual.blue()) + std::abs(rim.red() - usual.red())
                             > 45,
                         color);
            }
        }
    }

    void dashesHeadsAndPathsAreDrawn()
    {
        const Picture picture(drawnPuzzle(
            4, 4,
            listOf(
                "lines",
                {lineIn(0.5, "#f00",
                        "'thickness':8,'stroke-dasharray':'32','stroke-linecap':'butt'"),
                 "{'d':'M64 64h64v64h-64z m16 16h32v32h-32z','fill':'#00f','fill-rule':'evenodd'}"})
                + ",'arrows':[{'wayPoints':[[3.5,0.5],[3.5,2.9]],'color':'#f00','thickness':2,"
                  "'headLength':0.6,'headStyle':'fill'}]"));
        QCOMPARE(picture.at(1.25, 0.5), QColor(Qt::red));
        QCOMPARE(picture.at(1.75, 0.5), QColor(Qt::white));
        QCOMPARE(picture.at(1.1, 1.5), QColor(Qt::blue));
        QCOMPARE(picture.at(1.5, 1.5), QColor(Qt::white));
        QCOMPARE(picture.at(2.55, 3.3), QColor(Qt::red));
        QCOMPARE(picture.at(2.3, 3.3), QColor(Qt::white));
    }

    void pathDataIsReadAsSvgDefinesIt_data()
    {
        QTest::addColumn<QRect>("bounds");
        QTest::addColumn<int>("length");
        QTest::newRow("M10,20 30,20v10H10z") << QRect(10, 20, 20, 10) << 60;
        QTest::newRow("m10 20 20-0l0+1e1") << QRect(10, 20, 20, 10) << 30;
        QTest::newRow("M0 0h10Zl.0.1e2") << QRect(0, 0, 10, 10) << 30;
        QTest::newRow("M0 0Q10 20 20 0T40 0") << QRect(0, -10, 40, 20) << 59;
        QTest::newRow("M0 0c0 20 20 20 20 0s20-20 20 0") << QRect(0, -15, 40, 30) << 80;
        QTest::newRow("M0 0A10 10 0 0 1 10 10") << QRect(0, 0, 10, 10) << 16;
        QTest::newRow("M0 0a10 10 0 1010 10") << QRect(-10, 0, 20, 20) << 47;
        QTest::newRow("M0 0A2 1 90 0 1 20 0") << QRect(0, -20, 20, 20) << 48;
        QTest::newRow("M0 0h10M0 20a10 10 0 0 0 20 0") << QRect(0, 0, 20, 30) << 41;
        QTest::newRow("M0 0A0 5 0 0 0 30 40") << QRect(0, 0, 30, 40) << 50;
        for (const char* faulty :
             {"M0 0L3 4L9", "M0 0L3 4X9 9", "M0 0L3 4 1e99 0", "M0 0L3 4L-nan 0"})
            QTest::newRow(faulty) << QRect(0, 0, 3, 4) << 5;
    }
    void pathDataIsReadAsSvgDefinesIt()
    {
        const QPainterPath path = art::pathFromSvg(QTest::currentDataTag());
        QTEST(path.boundingRect().toRect(), "bounds");
        QTEST(qRound(path.length()), "length");
    }

    void nothingUnderFogChangesAPixel()
    {
        const Position whole = foggedPuzzle(secrets, "3").position();
        // Its cage moves the notes of the whole board, so the other needs one too.
        Scene empty{.position = foggedPuzzle("'cages':[{'cells':[[3,0]]}]").position()};
        Scene full{.position = whole};
        for (Scene* scene : {&empty, &full}) {
            scene->position.marks[Cell::at(2, 2)].notes = scene->position.layout().digits();
            scene->shaded = {Cell::at(3, 2)};
        }
        for (const Theme* theme : allThemes()) {
            QCOMPARE(Picture(full, *theme).image, Picture(empty, *theme).image);
            QCOMPARE(Picture(full, *theme, true).image, Picture(empty, *theme, true).image);
        }
        const Picture fogged(full);
        QCOMPARE(fogged.at(0.5, 0.5), Theme::light().cell);
        QVERIFY(art::contrastOf(fogged.at(1, 3.5), fogged.at(1.1, 3.5)) > 1.4);
        QVERIFY(fogged.at(1.5, 3.5) != Theme::light().cell);
        QVERIFY(fogged.at(2.5, 3.5).blue() < fogged.at(1.5, 3.5).blue() - 25);

        const NoteGrid notes = NoteGrid::of(throughFog(whole).layout());
        full.position.marks[Cell::at(2, 3)].entry = Digit(1);
        QCOMPARE(Picture(full).at(2.5, 3.5), QColor(Qt::black));
        QVERIFY(notes.isCaged && notes == NoteGrid::of(throughFog(full.position).layout()));
    }

    void drawingUnderFogDoesNotPeepOverTheEdge()
    {
        const Picture picture(
            foggedPuzzle(listOf("overlays", {boxAt(3.8, 2.5, 1, "'backgroundColor':'#f00f'"),
                                             boxAt(4.6, 0.5, 1, "'backgroundColor':'#f00f'")})));
        QCOMPARE(picture.at(4.2, 2.5), Theme::light().window);
        QCOMPARE(picture.at(4.2, 0.5), QColor(Qt::red));
    }

    void hintLightsTheSettersOwnLine()
    {
        LayoutPlan plan{.side = 4, .clues = {{ClueKind::Renban, {Cell::at(0, 0), Cell::at(0, 1)}}}};
        plan.publication = drawnPuzzle(4, 4, listOf("lines", {lineIn(0.5, "#f0f")}))
                               .givens()
                               .layout()
                               .plan()
                               .publication;
        Scene scene{.position = {Grid(*Layout::make(plan))}};
        QCOMPARE(Picture(scene).at(0.8, 0.65), Theme::light().cell);
        scene.litClues = {ClueId{}};
        const Picture lit(scene);
        QCOMPARE(lit.at(0.8, 0.65), Theme::light().litClueFill);
        QCOMPARE(lit.at(0.8, 0.5), QColor(Qt::magenta));
        QCOMPARE(lit.at(2.8, 0.65), Theme::light().cell);
    }

    void hintLightsTheWholeOfASettersDiagonal()
    {
        LayoutPlan plan{.side = 4,
                        .clues = {{ClueKind::FallingDiagonal}, {ClueKind::RisingDiagonal}}};
        plan.publication = drawnPuzzle(4, 4, {}).givens().layout().plan().publication;
        const Picture lit(
            Scene{.position = {Grid(*Layout::make(plan))}, .litClues = {ClueId{0}, ClueId{1}}});
        for (const qreal x : {0.5, 1.5, 2.5, 3.5}) {
            QCOMPARE(lit.at(x, x), Theme::light().litClueFill);
            QCOMPARE(lit.at(x, 4 - x), Theme::light().litClueFill);
        }
    }

    void hostileDrawingsAreBounded()
    {
        const QString far = "{'wayPoints':[[-2000,-2000],[2000,2000]],'color':'#0008','thickness':"
                            "2000,'stroke-dasharray':'0.6'}";
        const QString wild =
            "{'d':'M0 0A1e308 1e-308 0 1 1 1e308 9L1e999 1C','color':'red','fill':'red'}";
        const QString text = boxAt(2, 2, 0, "'fontSize':2000,'text':'" + QString(100, u'W') + "'");
        const Puzzle puzzle = drawnPuzzle(4, 4,
                                          listOf("lines", QStringList(300, far) << wild) + ','
                                              + listOf("overlays", QStringList(400, text)));
        QVERIFY(art::setterArtOf(puzzle.givens().layout())->pieces.size() < 100);
        QVERIFY(Picture(puzzle).geometry.cellSide() > 40);
    }
};

QTEST_MAIN(SetterArtTest)

} // namespace setter_art_test

#include "setter_art_test.moc"
