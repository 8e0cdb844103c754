#include "game/likeness.h"
#include "game/pen_marks.h"
#include "game/pen_stroke.h"

#include <QTest>

namespace tools_test {

using namespace ninefold;

namespace {

using Path = std::vector<PenPoint>;
using Marks = std::set<PenMark>;
using enum PenMark::Form;

constexpr Color red(1);
constexpr Color green(4);

Position blank()
{
    return {Grid(Layout::classic())};
}

PenStroke strokeAlong(const std::vector<PenTip>& way)
{
    PenStroke stroke(*Layout::classic(), way.front());
    for (const PenTip tip : way)
        stroke.moveTo(tip);
    return stroke;
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeKeepsToWhatItBeganOn()
    {
        // A shaky hand, and one so quick that only its ends are known.
        QCOMPARE(strokeAlong({{0.6, 0.4}, {0.3, 1.2}, {0.8, 1.9}, {0.4, 2.4}}).path(),
                 (Path{{1, 1}, {1, 3}, {1, 5}}));
        QCOMPARE(strokeAlong({{0.5, 0.5}, {2.6, 2.4}}).path(), (Path{{1, 1}, {3, 3}, {5, 5}}));
        QCOMPARE(strokeAlong({{1.1, 0.9}, {2, 2}, {2.1, 3}}).path(),
                 (Path{{2, 2}, {4, 4}, {4, 6}}));
        // From the middle of an edge, the direction decides.
        QCOMPARE(strokeAlong({{0.55, 1}, {2, 1}}).path(), (Path{{0, 2}, {2, 2}, {4, 2}}));
        QCOMPARE(strokeAlong({{0.5, 1.05}, {0.5, 1.6}}).path(), (Path{{1, 1}, {1, 3}}));
    }

    void aStrokeStaysOnTheBoardAndCanGoBack()
    {
        QCOMPARE(strokeAlong({{8.5, 7.5}, {8.5, 40}}).path(), (Path{{17, 15}, {17, 17}}));
        QCOMPARE(strokeAlong({{-0.2, 1}, {-0.2, -5}}).path(), (Path{{0, 2}, {0, 0}}));
        const PenStroke undone = strokeAlong({{0.5, 0.5}, {0.5, 3.5}, {0.5, 0.5}});
        QCOMPARE(undone.path(), (Path{{1, 1}}));
        QVERIFY(!undone.tappedSpot());
    }

    void aTapMeansACellOrAnEdge()
    {
        QCOMPARE(strokeAlong({{0.4, 0.7}, {0.45, 0.8}}).tappedSpot(), (PenPoint{1, 1}));
        QCOMPARE(strokeAlong({{0.6, 0.95}}).tappedSpot(), (PenPoint{1, 2}));
        QCOMPARE(strokeAlong({{9.1, 8.5}}).tappedSpot(), (PenPoint{18, 17}));
    }

    void theFirstLineOfAStrokeDecidesWhetherItErases()
    {
        const Path whole{{1, 1}, {1, 3}, {1, 5}};
        const Position half = withStroke(blank(), Path{{1, 5}, {1, 3}}, red);
        QCOMPARE(withStroke(half, whole, green).penMarks,
                 (Marks{PenMark::between({1, 1}, {1, 3}, green),
                        PenMark::between({1, 3}, {1, 5}, green)}));
        QCOMPARE(withStroke(half, Path(whole.rbegin(), whole.rend()), green), blank());
        QCOMPARE(withStroke(blank(), Path{{17, 17}, {17, 19}}, red), blank());
    }

    void spotsAndEdgesGoRoundTheirMarks()
    {
        constexpr PenPoint middle{1, 1};
        const Position ring = withSpotCycled(blank(), middle, red);
        QCOMPARE(ring.penMarks, (Marks{{middle, middle, Ring, red}}));
        const Position cross = withSpotCycled(ring, middle, green);
        QCOMPARE(cross.penMarks, (Marks{{middle, middle, Cross, green}}));
        QCOMPARE(withSpotCycled(cross, middle, red), blank());

        constexpr PenPoint edge{0, 1};
        const Position line = withEdgeCycled(blank(), edge, red);
        QCOMPARE(line.penMarks, Marks{PenMark::between({0, 0}, {0, 2}, red)});
        const Position crossed = withEdgeCycled(line, edge, red);
        QCOMPARE(crossed, withSpotCycled(blank(), edge, red));
        QCOMPARE(withEdgeCycled(crossed, edge, red), blank());
        QCOMPARE(withSpotCycled(crossed, edge, red), blank());
    }

    void eraseTakesThePenLastButFirstInItsMode()
    {
        const Position elsewhere = withStroke(blank(), Path{{2, 2}, {2, 4}}, red);
        const Position drawn =
            withStroke(withEdgeCycled(elsewhere, {1, 2}, red), Path{{1, 1}, {3, 3}}, red);
        const Position entered =
            withInput(drawn, {Cell()}, Digit(5), InputMode::Digit, PeerNotes::Keep);
        QCOMPARE(withErased(entered, {Cell()}, InputMode::Digit), drawn);
        QCOMPARE(withErased(drawn, {Cell()}, InputMode::Digit), elsewhere);
        const Position wiped = withErased(entered, {Cell()}, InputMode::Pen);
        QCOMPARE(wiped.penMarks, elsewhere.penMarks);
        QCOMPARE(wiped.digitAt(Cell()), Digit(5));
        QCOMPARE(withSolution(drawn, entered.digits()).penMarks, drawn.penMarks);
    }

    void theModeDecidesWhatIsAlike()
    {
        const auto at = [](int column) { return Cell::at(0, column); };
        const DigitSet one{Digit(1)};
        const DigitSet two{Digit(2)};
        Position position = blank();
        position.marks[at(0)] = {.notes = one, .cornerNotes = two, .colors = {red}};
        position.marks[at(1)] = {.notes = one};
        position.marks[at(2)] = {.cornerNotes = one | two};
        // Notes behind a digit are not seen.
        position.marks[at(3)] = {.entry = Digit(5), .notes = one, .colors = {red, green}};
        position.givens.set(at(4), Digit(5));
        const auto like = [&](int column, InputMode mode,
                              CornerMarks corners = CornerMarks::Apart) {
            return likenessOf(position, at(column), mode, corners).value_or(Likeness()).cells;
        };
        QCOMPARE(like(0, InputMode::Digit), (CellSet{at(0), at(3)}));
        QCOMPARE(like(0, InputMode::CenterNote), (CellSet{at(0), at(1)}));
        QCOMPARE(like(0, InputMode::CornerNote), (CellSet{at(0), at(2)}));
        QCOMPARE(like(1, InputMode::Note, CornerMarks::Merged), (CellSet{at(0), at(1), at(2)}));
        QCOMPARE(like(3, InputMode::CenterNote), (CellSet{at(3), at(4)}));
        QCOMPARE(like(3, InputMode::Color), CellSet{at(3)});
        QCOMPARE(like(5, InputMode::Digit), CellSet());
    }
};

QTEST_APPLESS_MAIN(ToolsTest)

} // namespace tools_test

#include "tools_test.moc"
