#include "generator/practice.h"
#include "logic/steps.h"
#include "render/hint/dressed_scene.h"
#include "render/hint/frame_painter.h"
#include "render/link_painter.h"
#include "text/teaching/explain.h"

#include <QPainter>
#include <QTest>
#include <QtMath>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace drawing_test {

using namespace ninefold;

namespace {

constexpr QRect area(0, 0, 640, 640);

struct Example {
    Position position;
    Step step;
    Explanation explanation;

    [[nodiscard]] BoardGeometry geometry() const
    {
        return BoardGeometry::snapped(position.layout(), area, 1);
    }

    /// What the frame lays over the board.
    [[nodiscard]] QImage overlayOf(const Frame& frame, const Theme& theme = Theme::light()) const
    {
        QImage image(area.size(), QImage::Format_RGB32);
        image.fill(theme.cell);
        QPainter painter(&image);
        paintFrame(painter, frame, dressedFor({.position = position}, frame), geometry(), theme);
        return image;
    }
};

std::vector<Example> everyExample()
{
    std::vector<Example> examples;
    for (const Technique technique : allTechniques) {
        for (const Position& position : examplesOf(technique)) {
            const CandidateBoard board(position);
            const Step step = firstStep(board, technique, {.uniquenessProven = true}).value();
            examples.push_back({position, step, explain(NextStep{step, board})});
        }
    }
    return examples;
}

int pixelsWithin(Disc disc, const std::function<bool(QPoint)>& counts)
{
    int count = 0;
    for (int y = qFloor(disc.center.y() - disc.radius); y <= disc.center.y() + disc.radius; ++y) {
        for (int x = qFloor(disc.center.x() - disc.radius); x <= disc.center.x() + disc.radius;
             ++x) {
            if (QLineF(disc.center, QPointF(x + 0.5, y + 0.5)).length() < disc.radius
                && counts({x, y}))
                ++count;
        }
    }
    return count;
}

/// The marked candidates whose rings are entered by a link that does not end there.
QStringList ringsCrossedIn(const Example& example, const Frame& frame)
{
    const BoardGeometry geometry = example.geometry();
    Frame bare = frame;
    bare.drawing.links.clear();
    const QImage without = example.overlayOf(bare);
    const QImage with = example.overlayOf(frame);
    QStringList crossed;
    for (const Mark& mark : frame.drawing.marks) {
        if (mark.role > Role::Eliminated)
            continue;
        // The dot or the arrowhead at the end of a link covers the rim.
        const bool isEnd = std::ranges::any_of(frame.drawing.links, [&](const Link& link) {
            return link.from == mark.candidate || link.to == mark.candidate;
        });
        const Disc ring{geometry.noteRect(mark.candidate).center(),
                        noteRingRadius(geometry) * (isEnd ? 0.6 : 1)};
        if (pixelsWithin(ring, [&](QPoint at) { return with.pixel(at) != without.pixel(at); }) > 0)
            crossed << QString("r%1c%2")
                           .arg(mark.candidate.cell.row() + 1)
                           .arg(mark.candidate.cell.column() + 1);
    }
    return crossed;
}

/// How many colors, sets or cases the pattern has.
std::size_t huesOf(const Pattern& pattern)
{
    if (const auto* coloring = std::get_if<ColoringPattern>(&pattern))
        return 2 * coloring->clusters.size();
    if (const auto* chain = std::get_if<AlsChainPattern>(&pattern))
        return chain->sets.size();
    if (const auto* blossom = std::get_if<DeathBlossomPattern>(&pattern))
        return blossom->petals.size();
    if (const auto* forcing = std::get_if<ForcingPattern>(&pattern))
        return forcing->cases ? forcing->branches.size() : 0;
    if (std::holds_alternative<SueDeCoqPattern>(pattern))
        return 3;
    return std::holds_alternative<LeftoversPattern>(pattern) ? 2 : 0;
}

/// Each letter on the board, with the cells that show it.
std::map<QChar, CellSet> lettersIn(const Drawing& drawing)
{
    std::map<QChar, CellSet> letters;
    for (const Outline& outline : drawing.outlines) {
        if (outline.letter && outline.letter->isLetter())
            letters[*outline.letter] |= outline.cells;
    }
    for (const Mark& mark : drawing.marks) {
        if (mark.letter)
            letters[*mark.letter].insert(mark.candidate.cell);
    }
    return letters;
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

    std::vector<Example> m_examples = everyExample();

private slots:
    void noLinkEntersARingThatItOnlyPasses()
    {
        QStringList faults;
        std::size_t links = 0;
        for (const Example& example : m_examples) {
            const Explanation& told = example.explanation;
            std::vector frames{told.stages[1], told.stages[2]};
            if (!told.links.empty())
                frames.push_back(told.links[told.links.size() / 2]);
            for (const Frame& frame : frames) {
                links += frame.drawing.links.size();
                if (frame.drawing.links.empty())
                    continue;
                if (const QStringList crossed = ringsCrossedIn(example, frame); !crossed.isEmpty())
                    faults << frame.title + ' ' + crossed.join(' ');
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(links > 1000);
    }

    void aLinkGoesRoundARowOfRingsAndEndsInDots()
    {
        const Example blank;
        const BoardGeometry geometry = blank.geometry();
        const Candidate from{Cell::at(0, 0), Digit(2)};
        const Candidate to{Cell::at(0, 8), Digit(2)};
        Frame frame;
        frame.drawing.mark(blank.position.layout().cellsOf(House::rowOf(from.cell)), from.digit,
                           Role::Premise);
        const QImage without = blank.overlayOf(frame);
        frame.drawing.links = {{from, to, Link::Kind::Weak}};
        QCOMPARE(ringsCrossedIn(blank, frame), QStringList());

        const QImage with = blank.overlayOf(frame);
        for (const Candidate end : {from, to}) {
            const Disc ring{geometry.noteRect(end).center(),
                            noteRingRadius(geometry) - markLineWidth(geometry)};
            QVERIFY(
                pixelsWithin(ring, [&](QPoint at) { return with.pixel(at) != without.pixel(at); })
                > 0);
        }
    }

    void eachColorSetAndCaseHasItsOwnLetterAndHue()
    {
        std::set<Technique> lettered;
        for (const Example& example : m_examples) {
            const Frame& frame = example.explanation.stages[1];
            const auto letters = lettersIn(frame.drawing);
            QCOMPARE(letters.size(), huesOf(example.step.pattern));
            if (letters.empty())
                continue;
            lettered.insert(example.step.technique);
            for (const Theme& theme : {Theme::light(), Theme::dark()}) {
                const QImage image = example.overlayOf(frame, theme);
                std::size_t index = 0;
                for (const auto& [letter, cells] : letters) {
                    const QColor ink = theme.hues.at(index++ % theme.hues.size());
                    const QRectF cell = example.geometry().cellRect(cells.first());
                    const int inked =
                        pixelsWithin({cell.center(), cell.width() * 0.7}, [&](QPoint at) {
                            return area.contains(at) && image.pixelColor(at) == ink;
                        });
                    QVERIFY2(inked > 50, qPrintable(frame.title + ' ' + letter));
                }
            }
        }
        QCOMPARE(lettered.size(), 10U);
    }

    void candidatesReplaceNotesOnlyWhereTheyMatter()
    {
        const Cell noted = Cell::at(0, 0);
        const Cell bare = Cell::at(0, 1);
        const Cell apart = Cell::at(8, 8);
        Scene scene{.noteStyle = NoteStyle::CornerAndCenter};
        scene.position.marks[noted].notes = {Digit(1), Digit(2)};
        scene.position.marks[apart].cornerNotes = {Digit(5)};
        scene.position.marks[apart].notes = {Digit(1), Digit(7)};
        CandidateBoard board(scene.position);
        board.eliminate({noted, Digit(1)});
        Frame frame{.candidates = board};
        QCOMPARE(dressedFor(scene, frame), scene);

        frame.drawing.show({noted, bare}, {Digit(1)});
        const Scene dressed = dressedFor(scene, frame);
        QCOMPARE(lookOf(dressed, noted).notes.placed, DigitSet{Digit(2)});
        QCOMPARE(lookOf(dressed, bare).notes.placed, DigitSet{Digit(1)});
        QCOMPARE(lookOf(dressed, apart).notes.placed, (DigitSet{Digit(1), Digit(7)}));
        QVERIFY(lookOf(dressed, Cell::at(4, 4)).notes.all().empty());
    }

    void quietNotesStayReadable()
    {
        Example example;
        const Candidate quiet{Cell(), Digit(5)};
        example.position.marks[quiet.cell].notes = {quiet.digit};
        Frame frame{.candidates = CandidateBoard(example.position)};
        frame.drawing.show({Cell::at(8, 8)}, {Digit(1)});
        const Theme& theme = Theme::dark();
        QImage image(area.size(), QImage::Format_RGB32);
        image.fill(theme.note);
        QPainter painter(&image);
        paintFrame(painter, frame, dressedFor({.position = example.position}, frame),
                   example.geometry(), theme);
        const int gray = qGray(image.pixel(example.geometry().noteRect(quiet).center().toPoint()));
        QCOMPARE_GT(gray, (2 * qGray(theme.note.rgb()) + qGray(theme.cell.rgb())) / 3);
        QCOMPARE_LT(gray, qGray(theme.note.rgb()));
    }

    void regionsLoseTheirTintsUnderEveryDrawing()
    {
        for (const Example& example : m_examples) {
            for (const Frame& stage : example.explanation.stages)
                QVERIFY(!dressedFor({.position = example.position}, stage).tintsRegions);
        }
    }

    void digitsThatAreAddedAndSubtractedDifferAndStayClearOfASum()
    {
        const Example blank;
        const auto drawn = [&blank](Role role) {
            return blank.overlayOf({.drawing = {.marks = {{{Cell(), Digit(5)}, role}}}});
        };
        QVERIFY(drawn(Role::Added) != drawn(Role::Subtracted));
        const QRectF cell = blank.geometry().cellRect(Cell());
        const QRect top =
            QRectF(cell.topLeft(), QSizeF(cell.width(), cell.height() * 0.31)).toRect();
        QCOMPARE(drawn(Role::Subtracted).copy(top), blank.overlayOf({}).copy(top));
    }

    void theNumbersOfNamedLinesStandOutInTheMargin()
    {
        const Scene scene;
        const BoardGeometry geometry =
            BoardGeometry::snapped(scene.position.layout(), area.adjusted(30, 30, 0, 0), 1);
        const Cell named = Cell::at(2, 6);
        QImage image(area.size(), QImage::Format_RGB32);
        image.fill(Theme::light().window);
        QPainter painter(&image);
        paintFrame(painter, {.namedLines = {House::rowOf(named), House::columnOf(named)}}, scene,
                   geometry, Theme::light());
        const auto standsOut = [&](QPointF center) {
            return pixelsWithin(
                       {center, 12},
                       [&](QPoint at) { return image.pixelColor(at) == Theme::light().hintDisc; })
                   > 50;
        };
        for (int line = 0; line < 9; ++line) {
            const QPointF center = geometry.cellRect(Cell::at(line, line)).center();
            QCOMPARE(standsOut({geometry.bounds().left() - 12, center.y()}), line == named.row());
            QCOMPARE(standsOut({center.x(), geometry.bounds().top() - 12}), line == named.column());
        }
    }

    void neighboringHuesDiffer()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrastLight(),
                                   Theme::highContrastDark()}) {
            const auto& inks = theme.hues;
            for (std::size_t first = 0; first < inks.size(); ++first) {
                for (std::size_t second = first + 1; second < inks.size(); ++second) {
                    const int turn = std::abs(inks[first].hue() - inks[second].hue());
                    QVERIFY(std::min(turn, 360 - turn) >= (second == first + 1 ? 90 : 25));
                }
            }
        }
    }
};

QTEST_MAIN(DrawingTest)

} // namespace drawing_test

#include "drawing_test.moc"
