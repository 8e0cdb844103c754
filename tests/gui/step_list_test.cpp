#include "core/rules.h"
#include "game/answer_key.h"
#include "game/hint/overview.h"
#include "generator/practice.h"
#include "gui/activities/step_listing.h"
#include "gui/panel/card.h"
#include "gui/player.h"
#include "logic/steps.h"
#include "text/teaching/lessons.h"

#include <QAccessible>
#include <QApplication>
#include <QPushButton>
#include <QScopeGuard>
#include <QTreeWidget>

#include <algorithm>

namespace step_list_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// A player with a list of steps before them.
class Reader : public Player {
public:
    explicit Reader(const Position& position)
    {
        window().resize(1020, 716);
        session().imports.play(Puzzle(position));
        settle();
    }

    void open(Qt::Key key)
    {
        press(key, Qt::ShiftModifier);
        waitForCard();
    }
    void waitForCard() const
    {
        QVERIFY(
            QTest::qWaitFor([this] { return activity() == Activity::Kind::Hinting; }, patience));
        QCoreApplication::processEvents();
    }
    void waitForWholeList() const
    {
        QVERIFY(QTest::qWaitFor([this] { return display().listing->isFinished(); }, patience));
    }
    void clickRow(QTreeWidgetItem* row) const
    {
        list().scrollToItem(row);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                          list().visualItemRect(row).center());
    }

    [[nodiscard]] QTreeWidget& list() const
    {
        return *window().centralWidget()->findChild<QTreeWidget*>();
    }
    [[nodiscard]] QList<QTreeWidgetItem*> rows() const
    {
        return list().findItems("", Qt::MatchContains);
    }
    [[nodiscard]] QTreeWidgetItem* row(Technique technique) const
    {
        return list().findItems(TechniqueNames::of(technique), Qt::MatchExactly).value(0);
    }
    [[nodiscard]] std::vector<Candidate> struck() const
    {
        std::vector<Candidate> candidates;
        const Frame frame = display().frame.value();
        for (const Mark& mark : frame.drawing.marks) {
            if (mark.role == Role::Eliminated)
                candidates.push_back(mark.candidate);
        }
        return candidates;
    }
};

QString spoken(const QTreeWidgetItem* row)
{
    return row->data(0, Qt::AccessibleTextRole).toString();
}

/// A digit is not placed, but takes its rivals off the board.
void ruleOut(CandidateBoard& board, const Step& step)
{
    for (const Candidate candidate : step.eliminations)
        board.eliminate(candidate);
    for (const auto [cell, digit] : step.placements) {
        board.eliminate(digit, board.layout().peersOf(cell));
        for (const Digit other : board.layout().digits().without(digit))
            board.eliminate({cell, other});
    }
}

bool isNewBeside(const CandidateBoard& board, const Step& step)
{
    CandidateBoard after = board;
    ruleOut(after, step);
    return after != board;
}

Waypoint waypointOf(Technique technique, Pattern pattern = {})
{
    return {
        {},
        NextStep{{.technique = technique, .pattern = std::move(pattern)}, CandidateBoard(Grid())}};
}

} // namespace

class StepListTest : public QObject {
    Q_OBJECT

private slots:
    void runsFoldAndTheLongestOfTheHardestStandsOut()
    {
        using enum Technique;
        const auto chainOf = [](std::size_t links) {
            return ChainPattern{{}, std::vector<ChainLink>(links)};
        };
        std::vector<Waypoint> walk{{{}, MissingCandidate{}}};
        for (const Technique each : {FullHouse, NakedSingle, CageLastCell, CageCombinations,
                                     CageCombinations, Pointing, Pointing, HiddenSingle})
            walk.push_back(waypointOf(each));
        walk.insert(walk.end(), {waypointOf(Aic, chainOf(5)),
                                 waypointOf(Aic, chainOf(9)),
                                 waypointOf(XChain, chainOf(11)),
                                 {{}, NoStep::Solved}});
        QCOMPARE(hardestOf(walk), 10U);
        QCOMPARE(stretchesOf(walk),
                 (std::vector<Stretch>{{0}, {1, 3}, {4, 2}, {6}, {7}, {8}, {9}, {10}, {11}, {12}}));

        const std::vector singles{waypointOf(FullHouse), waypointOf(NakedSingle),
                                  waypointOf(FullHouse), waypointOf(HiddenSingle)};
        QCOMPARE(stretchesOf(singles), (std::vector<Stretch>{{0}, {1}, {2, 2}}));
        QVERIFY(!hardestOf(std::span(walk).last(1)));
    }

    void theMouseJumpsToTheHardestStepAndPlaysFromThere()
    {
        const Position start{workedExample(Technique::XyChain).givens};
        const std::vector<Waypoint> walk = walkFrom(start);
        Reader player(start);
        player.open(Qt::Key_W);
        const auto rows = player.rows();
        QVERIFY(2 * rows.size() < std::ssize(walk));
        QVERIFY(std::ranges::none_of(rows, &QTreeWidgetItem::isExpanded));
        const auto isHardest = [](const auto* row) { return spoken(row).contains("the hardest"); };
        QCOMPARE(std::ranges::count_if(rows, isHardest), 1);

        player.clickRow(*std::ranges::find_if(rows, isHardest));
        const std::size_t step = player.display().listedStep.value();
        for (const Waypoint& other : walk)
            QVERIFY(techniqueOf(other.hint) <= techniqueOf(walk[step].hint));
        QCOMPARE(player.text("cardCounter"),
                 QString("step %1 of %2").arg(step + 1).arg(walk.size() - 1));
        QVERIFY(player.text("stepsCaption").endsWith(QString("step %1").arg(step + 1)));
        QCOMPARE(player.digits(), walk[step].position.digits());
        QCOMPARE(player.struck(), std::get<NextStep>(walk[step].hint).step.eliminations);
        QVERIFY(player.game().moves.empty());

        player.click("Play from here");
        QCOMPARE(player.game().position, walk[step].position);
        QVERIFY(!player.list().isVisible() && player.view().hasFocus());
    }

    void theKeysStepOverARunOrThroughIt()
    {
        Reader player({workedExample(Technique::XyChain).givens});
        player.open(Qt::Key_W);
        QVERIFY(player.list().hasFocus());
        while (player.list().currentItem()->childCount() < 3)
            player.press(Qt::Key_Down);
        QTreeWidgetItem* run = player.list().currentItem();
        QCOMPARE(run->text(0), QString("%1 singles").arg(run->childCount()));
        const int blanks = player.digits().blankCells().size();

        player.press(Qt::Key_Return, {}, 2);
        QCOMPARE(player.digits().blankCells().size(), blanks - 2);
        QVERIFY(player.list().currentItem() == run && !run->isExpanded());
        player.press(Qt::Key_Down);
        QCOMPARE(player.digits().blankCells().size(), blanks - run->childCount());

        player.press(Qt::Key_Up);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_PageDown);
        QCOMPARE(player.list().currentItem(), run->child(1));
        QCOMPARE(player.card(), run->child(1)->text(0));
        player.press(Qt::Key_End);
        QVERIFY(isValidSolution(player.digits()));

        player.press(Qt::Key_Escape);
        QVERIFY(!player.list().isVisible() && player.view().hasFocus()
                && player.game().moves.empty());
    }

    void everyStepAtHandIsListedUnderItsTechnique_data()
    {
        QTest::addColumn<Technique>("easiest");
        QTest::newRow("classic") << Technique::XyChain;
        QTest::newRow("killer") << Technique::CageClash;
    }
    void everyStepAtHandIsListedUnderItsTechnique()
    {
        QFETCH(Technique, easiest);
        const Position start = workedExample(easiest);
        Reader player(start);
        player.open(Qt::Key_H);
        QVERIFY(player.game().assisted);
        QCOMPARE(player.list().currentItem(), player.row(easiest));
        player.waitForWholeList();
        QCOMPARE(player.game().hints, 1);

        std::size_t total = 0;
        std::size_t repeats = 0;
        CandidateBoard bySimplerSteps(start);
        for (const Technique technique : std::span(allTechniques).first(allTechniques.size() - 1)) {
            auto steps = allSteps(CandidateBoard(start), technique, {.uniquenessProven = true});
            repeats += std::erase_if(steps, [&](const Step& step) {
                return levelOf(technique) == Level::Extreme && !isNewBeside(bySimplerSteps, step);
            });
            for (const Step& step : steps)
                ruleOut(bySimplerSteps, step);
            total += steps.size();
            QTreeWidgetItem* group = player.row(technique);
            QCOMPARE(group ? group->childCount() : 0, std::ssize(steps));
            if (!group)
                continue;
            player.clickRow(group);
            QCOMPARE(player.struck(), steps.front().eliminations);
            player.clickRow(group->child(group->childCount() - 1));
            QCOMPARE(player.struck(), steps.back().eliminations);
            QVERIFY(player.card().startsWith(group->text(0)));
        }
        QVERIFY(repeats > 0);
        QCOMPARE(player.text("stepsCaption"), QString("%1 steps are available now").arg(total));

        const std::vector<Candidate> chosen = player.struck();
        const std::size_t made = player.game().movesMade;
        player.click("Apply");
        QCOMPARE(player.game().movesMade, made + 1);
        for (const Candidate candidate : chosen)
            QVERIFY(!candidatesOf(player.game().position).has(candidate));
        player.waitForCard();
        QVERIFY(player.list().hasFocus());
        QCOMPARE(player.game().hints, 2);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!player.list().isVisible() && player.view().hasFocus());
        QCOMPARE(player.game().position, start);
    }

    void enterAloneFinishesThePuzzleFromTheList()
    {
        Reader player(workedExample(Technique::AlsXz));
        player.press(Qt::Key_H, Qt::ShiftModifier);
        for (int step = 0; step < 300 && !player.game().win; ++step) {
            const std::size_t made = player.game().movesMade;
            player.press(Qt::Key_Return);
            QVERIFY(QTest::qWaitFor([&] { return player.game().movesMade > made; }, patience));
        }
        QVERIFY(player.game().win.value().assisted && !player.list().isVisible());
    }

    void aMistakeIsMendedBeforeAnyStepIsListed()
    {
        Reader player({gridOf(referencePuzzle)});
        player.type(Cell::at(0, 1), 7);
        player.open(Qt::Key_H);
        QCOMPARE(player.rows().size(), 1);
        QCOMPARE(player.rows().first()->text(0), "A wrong digit");
        player.press(Qt::Key_Return);
        player.waitForCard();
        QCOMPARE(player.digits(), gridOf(referencePuzzle));
        QVERIFY(player.rows().first()->childCount() > 0);
    }

    void aNestedChainIsListedAloneAndAStoppedSearchListsNothing()
    {
        const Position position = workedExample(Technique::NestedForcingChain);
        LazyAnswerKey key(position.givens);
        const auto steps = stepsAfter({}, position, key);
        QCOMPARE(steps.size(), 1U);
        QCOMPARE(techniqueOf(steps.front().hint), Technique::NestedForcingChain);
        QVERIFY(stepsAfter({Technique::NestedForcingChain}, position, key).empty());

        std::stop_source source;
        source.request_stop();
        QVERIFY(stepsAfter({}, position, key, {}, source.get_token()).empty());
    }

    void aListedChainIsFollowedLinkByLinkAndBack()
    {
        Reader player(workedExample(Technique::Aic));
        player.open(Qt::Key_H);
        const QString whole = player.text("cardBody");
        player.click("Each link");
        QVERIFY(player.text("cardCounter").startsWith("link 1 of ") && player.struck().empty());
        player.press(Qt::Key_PageUp);
        QCOMPARE(player.text("cardBody"), whole);
    }

    void aWalkKeepsWhatItRuledOutInView()
    {
        const Position start{workedExample(Technique::Pointing).digits()};
        const std::vector<Waypoint> walk = walkFrom(start);
        const auto removal = std::ranges::find_if(walk, [](const Waypoint& waypoint) {
            return std::get<NextStep>(waypoint.hint).step.placements.empty();
        });
        const Cell cell = std::get<NextStep>(removal->hint).step.eliminations.front().cell;
        Reader player(start);
        player.open(Qt::Key_W);
        for (auto passed = walk.begin(); passed <= removal; ++passed)
            player.click("Next");
        QVERIFY(!player.scene().position.marks[cell].notes.empty());
    }

    void aPauseHidesTheList()
    {
        Reader player({gridOf(referencePuzzle)});
        player.open(Qt::Key_W);
        player.press(Qt::Key_End);
        player.press(Qt::Key_P);
        QVERIFY(!player.list().isVisible());
        player.press(Qt::Key_P);
        QVERIFY(player.list().isVisible());
        QCOMPARE(player.list().currentItem(), player.rows().last());
        QCOMPARE(QAccessible::queryAccessibleInterface(&player.list())->text(QAccessible::Name),
                 "Steps of the solution");
    }

    void theListAndTheCardShareASmallWindow_data()
    {
        QTest::addColumn<int>("points");
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << 10 << QSize(640, 520);
        QTest::newRow("upright") << 10 << QSize(600, 900);
        QTest::newRow("large text") << 20 << QSize(1020, 716);
    }
    void theListAndTheCardShareASmallWindow()
    {
        QFETCH(int, points);
        QFETCH(QSize, size);
        Reader player(workedExample(Technique::Aic));
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&usual] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), points));
        player.window().resize(size);
        player.open(Qt::Key_W);

        const Card* card = player.window().findChild<Card*>("card");
        layOut();
        QVERIFY(player.list().height() >= 2 * player.list().sizeHintForRow(0));
        QVERIFY(card->height() >= 7 * card->fontMetrics().height());
        QVERIFY(!placeOf(card).intersects(placeOf(&player.list())));
        QVERIFY(player.window().rect().contains(placeOf(card)));
        const QRect next = placeOf(card->buttons()[1]);
        for (int step = 0; step < 6; ++step) {
            player.click("Next");
            QCoreApplication::processEvents();
            QCOMPARE(placeOf(card->buttons()[1]), next);
        }
    }
};

QTEST_MAIN(StepListTest)

} // namespace step_list_test

#include "step_list_test.moc"
