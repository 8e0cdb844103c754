#include "gui/make/maker.h"
#include "vision/camera.h"
#include "vision/invented_app.h"
#include "vision/pencil.h"
#include "vision/printed_page.h"

#include <QClipboard>

namespace variants_test {

using namespace ninefold;
using namespace ninefold::test;

/// Pictures of more than a clean classic, from the clipboard to the game, by keyboard.
class VariantsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Maker> m_player;

    static Grid dealt(Rule rule, Level level = Level::Medium)
    {
        Random random(Seed{1});
        return gameInProgress(rule, level, random, 0).givens;
    }
    void paste(const QImage& picture)
    {
        QGuiApplication::clipboard()->setImage(picture);
        m_player->hit(Qt::Key_V, Qt::ControlModifier);
    }
    void bring(const vision::Scan& scan)
    {
        const QImage page = printedPage({Puzzle(scan.position.givens)});
        m_player->enter();
        m_player->session().draftBoard().enter(
            PictureReading{page, QPolygonF(QRectF(page.rect())).first(4), scan});
        m_player->awaitVerdict();
    }
    void verifyOneEnterPlays(const Grid& givens)
    {
        QCOMPARE(m_player->verdict(), "One solution");
        m_player->hit(Qt::Key_Return);
        QCOMPARE(m_player->page(), PageName::Play);
        QVERIFY(m_player->game().givens == givens);
    }

private slots:
    void init() { m_player = std::make_unique<Maker>(referencePuzzle); }
    void cleanup() { m_player.reset(); }

    void playsAKillerAndAJigsaw()
    {
        for (const Rule rule : {Rule::Killer, Rule::Jigsaw}) {
            paste(printedPage({Puzzle(dealt(rule))}));
            QCOMPARE(m_player->notice(), "");
            verifyOneEnterPlays(dealt(rule));
        }
    }

    void eachDoubtComesWithItsTool()
    {
        const Grid killer = dealt(Rule::Killer);
        LayoutPlan plan = killer.layout().plan();
        Clue& misread = plan.clues.at(6);
        const int sum = std::exchange(*misread.value, *misread.value + 1);
        const Cell label = misread.cells.front();
        const Cell last = Cell::at(8, 8);
        bring({.position = {killer.on(*Layout::make(plan))},
               .doubtful = {label, last},
               .doubtfulCages = {label}});
        QVERIFY(m_player->state().cursor == label && m_player->state().tool == cageTool);
        QVERIFY(m_player->notice("cardBody").contains("type its sum"));
        m_player->hit(Qt::Key_N);
        QVERIFY(m_player->state().cursor == last && m_player->state().tool == digitTool);
        m_player->hit(Qt::Key_N);
        m_player->typeKeys(QString::number(sum));
        QVERIFY(m_player->notice().startsWith("Check 1 cell"));
        // Space goes to the doubt that is left and accepts it, and after that spoils nothing.
        m_player->press(Qt::Key_Space, {}, 4);
        m_player->awaitVerdict();
        QCOMPARE(m_player->notice(), "");
        verifyOneEnterPlays(killer);
    }

    void unfinishedRegionsCanBeFinished()
    {
        const Grid jigsaw = dealt(Rule::Jigsaw);
        std::vector<CellSet> regions = jigsaw.layout().plan().regions;
        const Cell stray = regions.back().first();
        regions.back().erase(stray);
        bring({.position = {jigsaw.on(Layout::classic())},
               .doubtful = {stray},
               .doubtfulRegions = {stray},
               .unfinishedRegions = regions});
        QCOMPARE(m_player->verdict(), "Draw the regions");
        m_player->typeKeys("9");
        QCOMPARE(m_player->notice(), "");
        verifyOneEnterPlays(jigsaw);
    }

    void asksAboutRulesBeforeItOffersGivens()
    {
        paste(printedPage({Puzzle(gridOf(fourSolutionPuzzle))}));
        QVERIFY(m_player->findings().contains("further rules"));
        QVERIFY(m_player->shown().shaded.empty());
        m_player->hit(Qt::Key_Y, Qt::AltModifier);
        QVERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        QApplication::activePopupWidget()->close();
        m_player->activate();
        m_player->hit(Qt::Key_N, Qt::AltModifier);
        QCOMPARE(m_player->typed(), fourSolutionPuzzle);
        QVERIFY(m_player->findings().contains("would leave just one"));
    }

    void suggestsDiagonalsAndAddsThemOnlyIfAsked()
    {
        const Grid diagonal = dealt(Rule::Diagonal);
        paste(printedPage({Puzzle(diagonal)}));
        QVERIFY(m_player->draft().layout().isClassic());
        QVERIFY(m_player->findings().contains("both diagonals"));
        m_player->hit(Qt::Key_Y, Qt::AltModifier);
        verifyOneEnterPlays(diagonal);
    }

    void aDigitThatWasMissedOnAPageIsAnEntry()
    {
        Random random(Seed{3});
        const Position written = gameInProgress(random, 15);
        QImage page = printedPage({Puzzle(written.givens)});
        writeByHand(page, PictureReader::read(page)->corners, written, random);
        paste(photographed(page, 4, random));
        const Cell missed = written.digits().blankCells().first();
        m_player->walkTo(missed);
        m_player->typeKeys("89");
        QVERIFY(m_player->draft().marks[missed].entry == Digit(9));
        verifyOneEnterPlays(written.givens);
    }

    void oneEnterAndOneHintFindTheMistakeOnAPage()
    {
        Random random(Seed{2});
        Position written = gameInProgress(random, 15);
        const Cell wrong = written.enteredCells().first();
        written.marks[wrong].entry = Digit(written.marks[wrong].entry.value().value() % 9 + 1);
        QImage page = printedPage({Puzzle(written.givens)});
        writeByHand(page, PictureReader::read(page)->corners, written, random);
        paste(photographed(page, 4, random));
        verifyOneEnterPlays(written.givens);
        QCOMPARE(toLine(m_player->digits()), toLine(written.digits()));
        m_player->hit(Qt::Key_H);
        QTRY_COMPARE_WITH_TIMEOUT(m_player->card(), "First, a mistake", patience);
    }
};

QTEST_MAIN(VariantsTest)

} // namespace variants_test

#include "variants_test.moc"
