#include "core/line.h"
#include "formats/writer.h"
#include "gui/picture/picture_reader.h"
#include "gui/player.h"
#include "solver/solver.h"
#include "vision/camera.h"
#include "vision/invented_app.h"
#include "vision/printed_page.h"

#include <QPainter>

namespace variants_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Position puzzleWith(Rule rule, Random& random, int entries = 0, Level level = Level::Easy)
{
    Position position = gameInProgress(rule, level, random, entries);
    for (CellMarks& marks : position.marks)
        marks.notes = entries == 0 ? DigitSet() : marks.notes;
    return position;
}

bool isRight(const PictureResult& result, const Position& truth)
{
    return result && result->scan->position.givens == truth.givens
           && result->scan->position.digits() == truth.digits();
}

Grid withCages(const Grid& givens, const std::vector<Cage>& cages)
{
    LayoutPlan plan;
    for (const Cage& cage : cages)
        plan.addCage(cage);
    return givens.on(*Layout::make(plan));
}

/// What a flawless look at the cages would give.
vision::GridSighting sightingOf(const Layout& layout)
{
    vision::GridSighting grid;
    for (const Cell cell : layout.cells()) {
        vision::CellSurroundings& seen = grid.surroundings.at(layout.numberOf(cell));
        const Cage& cage = *layout.cageOf(cell);
        const auto wallTo = [&](Offset step) {
            const float odds = cage.cells.contains(cell.moved(step, 9).value_or(cell)) ? 0 : 1;
            return vision::WallSighting{odds, odds};
        };
        seen = {.sum = {}, .right = wallTo({0, 1}), .below = wallTo({1, 0})};
        seen.sum.at(cell == cage.cells.first() ? cage.sum.value() : 0) = 1;
    }
    return grid;
}

/// The same with the solution's first `count` digits, all in one black print.
vision::GridSighting sightingOf(const Layout& layout, const Grid& solution, int count)
{
    vision::GridSighting grid = sightingOf(layout);
    for (const Cell cell : layout.cells()) {
        vision::CellSighting& seen = grid.cells.at(layout.numberOf(cell));
        if (layout.numberOf(cell) < count)
            seen = {.blankOdds = 0,
                    .digitOdds = 1,
                    .digit = solution.digitAt(cell).value(),
                    .height = 0.55F,
                    .strokeWidth = 0.06F};
        seen.paper = {255, 255, 255};
    }
    return grid;
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

    Random m_random{Seed{1}};
    Grid m_killer = puzzleWith(Rule::Killer, m_random, 0, Level::Medium).givens;

private slots:
    void readsOurWindow_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<ThemeChoice>("theme");
        for (const Rule rule : {Rule::Killer, Rule::Jigsaw}) {
            QTest::addRow("%s, light", idOf(rule).data()) << rule << ThemeChoice::Light;
            QTest::addRow("%s, dark", idOf(rule).data()) << rule << ThemeChoice::Dark;
        }
    }
    void readsOurWindow()
    {
        QFETCH(Rule, rule);
        QFETCH(ThemeChoice, theme);
        Random random(Seed{2});
        const Position truth = puzzleWith(rule, random, 4);
        Player player(puzzleLink(Puzzle(truth.givens)).c_str());
        player.session().settings.set(&Preferences::theme, theme);
        player.typeAll(truth.digits());
        QVERIFY(isRight(PictureReader::read(player.window().grab().toImage()), truth));
    }

    void readsOurPageTurnedBentAndBlurred_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("degrees");
        for (const int degrees : {3, 31, 96, 187, 268}) {
            QTest::addRow("easy killer, %d", degrees) << Rule::Killer << Level::Easy << degrees;
            QTest::addRow("bare killer, %d", degrees) << Rule::Killer << Level::Medium << degrees;
            QTest::addRow("jigsaw, %d", degrees) << Rule::Jigsaw << Level::Easy << degrees;
        }
    }
    void readsOurPageTurnedBentAndBlurred()
    {
        QFETCH(Rule, rule);
        QFETCH(Level, level);
        QFETCH(int, degrees);
        Random random(Seed{3}, degrees);
        const Position truth = puzzleWith(rule, random, 0, level);
        const QImage page = printedPage({Puzzle(truth)}, 1, rule == Rule::Killer ? 2 : 1);
        QVERIFY(
            isRight(PictureReader::read(photographed(bent(page, random), degrees, random)), truth));
    }

    void readsInventedPrograms_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::newRow("killer") << Rule::Killer;
        QTest::newRow("jigsaw") << Rule::Jigsaw;
    }
    void readsInventedPrograms()
    {
        QFETCH(Rule, rule);
        constexpr int styles = 20;
        int whole = 0;
        for (int style = 0; style < styles; ++style) {
            Random random(Seed{4}, style);
            const Position truth = puzzleWith(rule, random, random.below(2) * random.below(20));
            const PictureResult result = PictureReader::read(inventedScreenshot(truth, random));
            QVERIFY2(isRight(result, truth) || !result || !result->scan->isCertain(),
                     QByteArray::number(style));
            whole += isRight(result, truth) ? 1 : 0;
        }
        QCOMPARE_GE(whole, styles - 2);
    }

    void readsAFewCagesAndOneWithoutASum()
    {
        std::vector<Cage> cages;
        for (const Cage& cage : m_killer.layout().cages()) {
            if (cage.cells.first().row() % 3 == 0 && cage.cells.first().column() % 2 == 0)
                cages.push_back(cage);
        }
        cages.at(1).sum.reset();
        const Position truth{withCages(Grid(), cages)};
        const PictureResult result = PictureReader::read(printedPage({Puzzle(truth)}));
        QVERIFY(isRight(result, truth));
        QVERIFY(!result->scan->isCertain());
    }

    void theRulesChooseASumAndMarkIt()
    {
        const Cage cage = m_killer.layout().cages().at(4);
        vision::GridSighting grid = sightingOf(m_killer.layout());
        QVERIFY(vision::scanOf(grid).isCertain());
        vision::SumOdds& odds =
            grid.surroundings.at(m_killer.layout().numberOf(cage.cells.first())).sum;
        odds.at(*cage.sum) = 0.03F;
        odds.at(*cage.sum + 1) = 0.97F;
        const vision::Scan scan = vision::scanOf(grid);
        QVERIFY(scan.position.givens == m_killer);
        QVERIFY(scan.doubtful == CellSet{cage.cells.first()}
                && scan.doubtfulCages == scan.doubtful);
    }

    void keepsASumThatIsClearlyWrong()
    {
        std::vector<Cage> cages = m_killer.layout().cages();
        ++*cages.at(4).sum;
        const Grid misprinted = withCages(m_killer, cages);
        const vision::Scan scan = vision::scanOf(sightingOf(misprinted.layout()));
        QVERIFY(scan.position.givens == misprinted && !scan.isCertain());
    }

    void inventsNoSum()
    {
        std::vector<Cage> cages = m_killer.layout().cages();
        const Cell label = cages.at(4).cells.first();
        vision::GridSighting grid = sightingOf(m_killer.layout());
        grid.surroundings.at(m_killer.layout().numberOf(label)).sum = {1};
        cages.at(4).sum.reset();
        const vision::Scan scan = vision::scanOf(grid);
        QVERIFY(scan.position.givens == withCages(m_killer, cages));
        QVERIFY(scan.doubtful.contains(label));
    }

    void marksPlainDigitsThatTheCagesDoNotNeed()
    {
        const Grid solution = solve(m_killer).solution;
        for (const int count : {5, 13, 30, 55}) {
            const vision::Scan scan =
                vision::scanOf(sightingOf(m_killer.layout(), solution, count));
            QCOMPARE(scan.position.givens.filledCells().size(), count);
            QVERIFY(scan.doubtful == scan.position.givens.filledCells());
        }
    }

    void trustsPlainDigitsThatTheCagesNeed()
    {
        // Two columns of a box could change places without changing any of these sums.
        const Grid solution = solve(m_killer).solution;
        std::vector<Cage> cages;
        for (const Cell first : solution.layout().cells()) {
            if (first.column() % 3 != 0)
                continue;
            Cage& cage = cages.emplace_back(Cage{blockAt(first, {3, 1}), 0});
            for (const Cell cell : cage.cells)
                *cage.sum += solution.digitAt(cell).value();
        }
        const vision::Scan scan =
            vision::scanOf(sightingOf(withCages(Grid(), cages).layout(), solution, 30));
        QCOMPARE(scan.position.givens.layout().cages().size(), cages.size());
        QCOMPARE(scan.position.givens.filledCells().size(), 30);
        QVERIFY(scan.doubtful.empty());
    }

    void suggestsMarkedRules_data()
    {
        QTest::addColumn<Rule>("rule");
        QTest::newRow("diagonal") << Rule::Diagonal;
        QTest::newRow("windoku") << Rule::Windoku;
    }
    void suggestsMarkedRules()
    {
        QFETCH(Rule, rule);
        Random random(Seed{5});
        const Position truth = puzzleWith(rule, random);
        std::vector<ClueKind> rules;
        for (const Clue& clue : truth.layout().clues())
            rules.push_back(clue.kind);
        const QImage page = printedPage({Puzzle(truth)});
        for (const QImage& picture :
             {page, photographed(page, 5, random), inventedScreenshot(truth, random)}) {
            const PictureResult result = PictureReader::read(picture);
            QVERIFY(result && result->scan->position.layout().isClassic());
            QCOMPARE(toLine(result->scan->position.givens), toLine(truth.givens));
            QCOMPARE(result->scan->suggestedRules, rules);
        }
    }
};

QTEST_MAIN(VariantsTest)

} // namespace variants_test

#include "variants_test.moc"
