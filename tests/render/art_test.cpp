#include "core/clue_words.h"
#include "render/art/clue_art.h"
#include "render/art/palette.h"
#include "render/board_painter.h"
#include "support/random_clues.h"
#include "text/clue_names.h"
#include "text/names.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <cmath>

namespace art_test {

using namespace ninefold;

namespace {

constexpr QRectF area(2, 2, 596, 596);

Scene sceneOf(std::vector<Clue> clues, int side = 9)
{
    return {.position = {Grid(*Layout::make({.side = side, .clues = std::move(clues)}))}};
}

BoardGeometry geometryOf(const Scene& scene)
{
    return BoardGeometry::snapped(scene.position.layout(), area, 1);
}

QImage pictureOf(const Scene& scene, const Theme& theme = Theme::light())
{
    QImage image(600, 600, QImage::Format_RGB32);
    image.fill(theme.window);
    QPainter painter(&image);
    BoardPainter(geometryOf(scene), theme).paint(painter, scene);
    return image;
}

/// At a point that is measured in cells.
QColor colorAt(const Scene& scene, QPointF point, const Theme& theme = Theme::light())
{
    return pictureOf(scene, theme).pixelColor(geometryOf(scene).fromCells().map(point).toPoint());
}

/// How many pixels differ clearly in gray.
int grayDistance(const QImage& first, const QImage& second)
{
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        const auto* one = reinterpret_cast<const QRgb*>(first.constScanLine(y));
        const auto* other = reinterpret_cast<const QRgb*>(second.constScanLine(y));
        for (int x = 0; x < first.width(); ++x)
            count += std::abs(qGray(one[x]) - qGray(other[x])) > 25 ? 1 : 0;
    }
    return count;
}

/// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second)
{
    const auto luminanceOf = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    const double ratio = luminanceOf(first) / luminanceOf(second);
    return std::max(ratio, 1 / ratio);
}

/// Clues of one shape all lie on the same cells.
Clue sampleOf(ClueKind kind)
{
    const Cell first = Cell::at(1, 2);
    const Cell second = Cell::at(1, 3);
    Clue clue{kind, {first, second, Cell::at(2, 4)}};
    switch (shapeOf(kind)) {
    case ClueShape::Board:
        return {kind};
    case ClueShape::Cell:
        clue.cells = {first};
        break;
    case ClueShape::Edge:
    case ClueShape::Area:
        clue.cells = {first, second};
        break;
    case ClueShape::Corner:
        clue.cells = listOf(blockAt(first, {2, 2}));
        break;
    case ClueShape::TwinAreas:
        clue = {.kind = kind, .cells = {first}, .partners = {Cell::at(5, 5)}};
        break;
    case ClueShape::Arrow:
        clue.partners = {first};
        break;
    case ClueShape::Outside:
        clue.cells = rayFrom(Cell::at(0, 2), {1, 0}, 9);
        break;
    case ClueShape::OutsideDiagonal:
        clue.cells = rayFrom(Cell::at(0, 7), {1, 1}, 9);
        break;
    case ClueShape::Line:
        break;
    }
    if (takesValue(kind) && !usualValueOf(kind, 9))
        clue.value = 5;
    if (takesDigits(kind))
        clue.digits = {Digit(1), Digit(2)};
    return clue;
}

QStringList textsOf(const Scene& scene)
{
    QStringList texts;
    for (const art::Piece& piece : artworkOf(scene.position.layout().plan())) {
        if (const auto* text = std::get_if<art::Text>(&piece.form))
            texts << text->text;
    }
    return texts;
}

Cells rowOf(int first, int last)
{
    return listOf(blockAt(Cell::at(1, first), {last - first + 1, 1}));
}

std::string rulesInEnglish(const LayoutPlan& plan)
{
    std::string text;
    for (const Ruling& ruling : rulingsOf(plan))
        text.append(text.empty() ? "" : " ").append(ruling.inEnglish());
    return text;
}

} // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindIsToldApartWithoutHue()
    {
        constexpr QRect samples(0, 0, 600, 200);
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::paper()}) {
            QList<std::pair<std::string_view, QImage>> seen{
                {"nothing", pictureOf({}, *theme).copy(samples)}};
            for (const ClueKind kind : allClueKinds) {
                const QImage picture = pictureOf(sceneOf({sampleOf(kind)}), *theme).copy(samples);
                if (!isDrawn(kind)) {
                    QCOMPARE(picture, seen.front().second);
                    continue;
                }
                for (const auto& [id, other] : std::as_const(seen))
                    QVERIFY2(grayDistance(picture, other) > 60,
                             (std::string(idOf(kind)) + " and " + std::string(id)).c_str());
                seen.append({idOf(kind), picture});
            }
        }
    }

    void digitsAndNotesAreLegibleOnEveryClue()
    {
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::highContrastLight(),
                                   &Theme::highContrastDark(), &Theme::paper()}) {
            for (int hue = 0; hue < 360; hue += 15) {
                for (const art::Light light : {art::Light::Usual, art::Light::Lit}) {
                    const QColor fill = art::colorIn(
                        *theme, {art::Tone::Fill, QColor::fromHsv(hue, 255, 255)}, light);
                    QVERIFY(contrast(fill, theme->cell) >= 1.4);
                    QVERIFY(contrast(fill, theme->noteOverClue) >= 4.2);
                    // These are large.
                    for (const QColor& ink : {theme->given, theme->entry, theme->error})
                        QVERIFY(contrast(fill, ink) >= 2.8);
                }
            }
        }
    }

    void aClueLiesBetweenTheFillAndTheDigit()
    {
        Scene scene = sceneOf({{ClueKind::Thermometer, rowOf(1, 3)}});
        scene.flagged = {Cell::at(1, 1)};
        QCOMPARE(colorAt(scene, {1.5, 1.5}), Theme::light().clueFill);
        QCOMPARE(colorAt(scene, {1.1, 1.9}), Theme::light().errorFill);
        const QImage bare = pictureOf(scene);
        scene.position.marks[Cell::at(1, 1)].entry = Digit(8);
        QVERIFY(grayDistance(bare, pictureOf(scene)) > 150);
    }

    void dotsAreBlackAndWhiteInEveryTheme()
    {
        for (const Theme* theme : {&Theme::light(), &Theme::dark(), &Theme::paper()}) {
            const Scene black = sceneOf({sampleOf(ClueKind::BlackDot)});
            const QColor middle = colorAt(black, {3, 1.5}, *theme);
            QVERIFY(middle.lightness() < 50);
            QVERIFY(contrast(middle, colorAt(black, {3.09, 1.595}, *theme)) > 3);
            QCOMPARE(colorAt(black, {3.13, 1.63}, *theme), theme->cell);
            QCOMPARE(colorAt(sceneOf({sampleOf(ClueKind::WhiteDot)}), {3, 1.5}, *theme), Qt::white);
        }
    }

    void theCursorPassesBehindAClueOnItsEdge()
    {
        const Scene scene = sceneOf({sampleOf(ClueKind::WhiteDot)});
        const BoardGeometry geometry = geometryOf(scene);
        QImage image = pictureOf(scene);
        QPainter painter(&image);
        BoardPainter(geometry, Theme::light())
            .paintCursor(painter, scene, artworkOf(scene.position.layout().plan()), Cell::at(1, 2),
                         Qt::blue);
        painter.end();
        QCOMPARE(image.pixelColor(geometry.fromCells().map(QPointF(2.97, 1.2)).toPoint()),
                 Qt::blue);
        QCOMPARE(image.pixelColor(geometry.fromCells().map(QPointF(2.97, 1.5)).toPoint()),
                 Qt::white);
    }

    void digitsAndNotesLeaveAnArrowItsHeadAndItsRing()
    {
        Scene scene =
            sceneOf({{.kind = ClueKind::Arrow, .cells = rowOf(1, 3), .partners = rowOf(1, 1)}});
        scene.position.marks[Cell::at(1, 1)].notes = scene.position.layout().digits();
        scene.position.marks[Cell::at(1, 3)].entry = Digit(8);
        QCOMPARE(colorAt(scene, {3.83, 1.56}), Theme::light().clueLine);
        const QImage picture = pictureOf(scene);
        for (int angle = 0; angle < 360; angle += 15) {
            const QPointF point = QPointF(1.5, 1.5) + QLineF::fromPolar(0.445, angle).p2();
            const QPointF pixel = geometryOf(scene).fromCells().map(point);
            QVERIFY(picture.pixelColor(qFloor(pixel.x()), qFloor(pixel.y())).lightness() < 190);
        }
    }

    void clonesOfEachOtherAreOneFamily()
    {
        const auto clone = [](int first, int second) {
            return Clue{.kind = ClueKind::Clone,
                        .cells = listOf(blockAt(Cell::at(first, first), {2, 1})),
                        .partners = listOf(blockAt(Cell::at(second, second), {2, 1}))};
        };
        const Scene scene = sceneOf({clone(0, 3), clone(0, 6), clone(3, 6)});
        QCOMPARE(textsOf(scene), QStringList({"a", "a", "a"}));
        QCOMPARE(colorAt(scene, {0.5, 0.5}), colorAt(scene, {6.5, 6.5}));
    }

    void aLongListOfPencilMarksIsShortened()
    {
        Clue marks{ClueKind::PencilMarks, {Cell()}};
        for (const int value : {1, 2, 4, 5, 6, 7, 8, 9})
            marks.digits.emplace_back(value);
        QCOMPARE(textsOf(sceneOf({marks})), QStringList{"12 4–9"});
    }

    void aHintLightsOnlyItsOwnClue()
    {
        Scene scene =
            sceneOf({{ClueKind::Thermometer, rowOf(0, 2)}, {ClueKind::Thermometer, rowOf(4, 6)}});
        scene.litClues = {ClueId{1}};
        QCOMPARE(colorAt(scene, {5.5, 1.5}), Theme::light().litClueFill);
        QVERIFY(colorAt(scene, {1.5, 1.5}).lightness() > Theme::light().clueFill.lightness());
    }

    void linesThatShareCellsAreKeptApart()
    {
        const Scene along =
            sceneOf({{ClueKind::Thermometer, rowOf(0, 4)}, {ClueKind::Whispers, rowOf(1, 5)}});
        QCOMPARE(colorAt(along, {2.5, 1.38}), Theme::light().clueFill);
        QVERIFY(colorAt(along, {2.5, 1.62}).hslSaturation() > 100);

        const Scene endToEnd =
            sceneOf({{ClueKind::Renban, rowOf(0, 2)}, {ClueKind::Renban, rowOf(2, 4)}});
        QCOMPARE(colorAt(endToEnd, {2.5, 1.5}), Theme::light().cell);
    }

    void cagesThatOverlapHaveALineAndACornerEach()
    {
        const Artwork artwork =
            artworkOf(sceneOf({{ClueKind::Cage, rowOf(0, 1), 5}, {ClueKind::Cage, rowOf(0, 2), 9}})
                          .position.layout()
                          .plan());
        QCOMPARE(artwork.size(), 2U);
        const auto& one = std::get<art::Fence>(artwork[0].form);
        const auto& other = std::get<art::Fence>(artwork[1].form);
        QVERIFY(one.depth != other.depth && one.label->place != other.label->place);
    }

    void anyMixtureStaysInItsAreaOnAnySize()
    {
        Random random(Seed{3});
        for (const int side : {4, 6, 8, 9, 12, 16}) {
            LayoutPlan plan{.side = side};
            for (int count = 0; count < 60; ++count) {
                plan.clues.push_back(test::randomClue(
                    allClueKinds[random.below(allClueKinds.size())], side, random));
                if (faultOf(plan))
                    plan.clues.pop_back();
            }
            const Scene scene = sceneOf(plan.clues, side);
            const BoardGeometry geometry = geometryOf(scene);
            QVERIFY(geometry.outerBounds() != geometry.bounds());
            const QRectF reach = area.adjusted(-1, -1, 1, 1);
            QVERIFY(reach.contains(geometry.outerBounds()));
            for (const art::Piece& piece : artworkOf(scene.position.layout().plan()))
                QVERIFY2(reach.contains(geometry.fromCells().mapRect(art::boundsOf(piece))),
                         idOf(scene.position.layout().clue(*piece.clue).kind).data());
            for (const Cell cell : scene.position.layout().cells())
                QCOMPARE(geometry.cellAt(geometry.fromCells().map(art::centerOf(cell))), cell);
        }
    }

    void everyKindHasItsOwnRuleInWords()
    {
        QSet<QString> sentences;
        for (const ClueKind kind : allClueKinds) {
            const Scene scene = sceneOf({sampleOf(kind)});
            const Layout& layout = scene.position.layout();
            const QString rule = ClueNames::ruleOf(layout, layout.clues().front());
            QVERIFY2(rule.endsWith('.') && !rule.contains('%'), qPrintable(rule));
            // The window may add what only its own drawing needs.
            QVERIFY(KindNames::rulesOf(layout).toStdString().starts_with(
                rulesInEnglish(layout.plan())));
            sentences << rule;
        }
        // The two diagonals share theirs.
        QCOMPARE(sentences.size(), std::ssize(allClueKinds) - 1);
    }

    void theWordsKnowTheValueAndTheSize()
    {
        const auto rules = [](std::vector<Clue> clues, int side) {
            return KindNames::rulesOf(sceneOf(std::move(clues), side).position.layout());
        };
        QVERIFY(
            rules({{ClueKind::Whispers, rowOf(0, 2)}}, 6).endsWith("line differ by at least 3."));
        QVERIFY(rules({{ClueKind::Whispers, rowOf(0, 2), 4}}, 9).contains("marked 4 differ"));
        QVERIFY(
            rules({{ClueKind::ModularLine, rowOf(0, 2)}}, 6).contains("(1, 4), (2, 5) and (3, 6)"));
        QVERIFY(rules({{ClueKind::Sandwich, rowOf(0, 11), 9}}, 12).contains("the 1 and the C"));
        const Clue dot{ClueKind::WhiteDot, rowOf(0, 1)};
        QVERIFY(rules({dot}, 9).endsWith("Not every possible dot is shown."));
        QVERIFY(
            rules({dot, {ClueKind::NonConsecutive}}, 9).endsWith("only where a dot joins them."));

        const PuzzleKind three = PuzzleKind().with(Rule::Thermo).with(Rule::Arrow).with(Rule::Xv);
        QCOMPARE(KindNames::of(three), "Thermo, Arrow and XV");
        QCOMPARE(KindNames::of(three.with(Rule::Renban).with(Rule::Clone)), "Mix of 5 Rules");
    }
};

QTEST_MAIN(ArtTest)

} // namespace art_test

#include "art_test.moc"
