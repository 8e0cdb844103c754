#include "gui/new_game/kind_tiles.h"
#include "gui/new_game/level_list.h"
#include "gui/player.h"
#include "logic/grading.h"
#include "solver/solver.h"
#include "storage/games.h"
#include "text/names.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

#include <set>

namespace chooser_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr auto control = Qt::ControlModifier;

/// The list of levels, which has the focus.
LevelList* openChooser(Player& player)
{
    player.press(Qt::Key_N, control | Qt::ShiftModifier);
    QCoreApplication::processEvents();
    return qobject_cast<LevelList*>(QApplication::focusWidget());
}

QPushButton* playButton(const LevelList* levels)
{
    return levels->parentWidget()->findChild<QPushButton*>("playChosen");
}

void solveByKeys(Player& player)
{
    player.typeAll(solve(player.game().givens).solution);
}

void chooseByMouse(Player& player, PuzzleKind kind)
{
    openChooser(player);
    player.click(KindNames::of({.rules = kind.rules}));
    player.click(KindNames::size(kind.side));
    player.click("playChosen");
}

PuzzleKind kindAtBoard(const Player& player)
{
    return choiceFor(player.game().givens.layout().kind());
}

} // namespace

class ChooserTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelIsDealtByKeyboardAndRepeatedByControlN()
    {
        Player player;
        for (const Level level : allLevels) {
            openChooser(player);
            player.press(Qt::Key_Down, {}, level == Level::Easy ? 0 : 1);
            player.press(Qt::Key_Return);
            const Grid chosen = player.game().givens;
            QCOMPARE(levelOf(chosen), level);
            player.press(Qt::Key_N, control);
            QVERIFY(player.game().givens != chosen);
            QCOMPARE(levelOf(player.game().givens), level);
        }
    }

    void aDoubleClickPlaysALevelOrAKind()
    {
        Player player;
        const LevelList* list = openChooser(player);
        const QPoint hard = list->visualItemRect(list->item(2)).center();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, hard);
        QCOMPARE(playButton(list)->text(), "Play Hard");
        QCOMPARE(player.page(), PageName::New);
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, hard);
        player.settle();
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(levelOf(player.game().givens), Level::Hard);

        openChooser(player);
        player.click("Diagonal");
        for (auto* tile : player.window().findChildren<KindTile*>()) {
            if (tile->isVisible() && tile->isChecked())
                QTest::mouseDClick(tile, Qt::LeftButton);
        }
        player.settle();
        QCOMPARE(kindAtBoard(player), PuzzleKind().with(Rule::Diagonal));
    }

    void everyKindIsIntroducedCheckedCopiedAndWon_data()
    {
        QTest::addColumn<PuzzleKind>("kind");
        for (const PuzzleKind kind : dealtKinds())
            QTest::newRow(qPrintable(KindNames::of(kind))) << kind;
    }

    void everyKindIsIntroducedCheckedCopiedAndWon()
    {
        QFETCH(const PuzzleKind, kind);
        Player player;
        chooseByMouse(player, kind);
        QCOMPARE(kindAtBoard(player), kind);
        QCOMPARE(player.card().startsWith("How to play"), kind != PuzzleKind());
        const Grid givens = player.game().givens;
        const GameId id = player.game().id;
        player.press(Qt::Key_C, control);
        player.press(Qt::Key_V, control);
        QCOMPARE(player.game().id, id);
        QVERIFY(player.card() != "No puzzle was loaded");

        const Cell cell = givens.blankCells().first();
        player.type(cell, solve(givens).solution.digitAt(cell).value() % kind.side + 1);
        player.press(Qt::Key_Return);
        QCOMPARE(player.scene().flagged, CellSet{cell});
        for (const bool fixesMistake : {true, false}) {
            const std::size_t made = player.game().movesMade;
            player.press(Qt::Key_H);
            player.press(Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(player.game().movesMade > made, patience);
            QCOMPARE(player.game().position == Position{givens}, fixesMistake);
        }
        solveByKeys(player);
        QVERIFY(player.game().win.value().assisted);

        player.click("Next puzzle");
        QCOMPARE(kindAtBoard(player), kind);
        QVERIFY(player.game().givens != givens);
        // The knight's rule is stated each time, since nothing on the board shows it.
        const bool hasOtherRules = player.game().givens.layout().kind() != givens.layout().kind();
        QCOMPARE(player.card().startsWith("How to play"),
                 hasOtherRules || kind == PuzzleKind{kind.side}.with(Rule::AntiKnight));
    }

    void arrowsChooseAKindThatControlNKeeps()
    {
        Player player;
        openChooser(player);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        player.relaunch();
        player.press(Qt::Key_N, control);
        QCOMPARE(kindAtBoard(player), PuzzleKind().with(Rule::Killer));
        QCOMPARE(levelOf(player.game().givens), Level::Medium);
        QCOMPARE(playButton(openChooser(player))->text(), "Play Medium Killer");
        QVERIFY(player.text("rule").contains("cage"));
    }

    void mixDealsOtherMixturesAndIsRemembered()
    {
        Player player;
        openChooser(player);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Return);
        player.relaunch();
        std::set<PuzzleKind> mixtures;
        for (int round = 0; round < 4; ++round) {
            player.press(Qt::Key_N, control);
            mixtures.insert(player.game().givens.layout().kind());
            QCOMPARE(kindAtBoard(player), anyMix(9));
        }
        QVERIFY(mixtures.size() > 1);
        QCOMPARE(playButton(openChooser(player))->text(), "Play Easy Mix");
    }

    void theRuleFollowsTheSizeAndLeadsToItsLesson()
    {
        Player player;
        openChooser(player);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, player.click("Learn it in a short lesson"));
        player.click("Whispers");
        QVERIFY(player.text("rule").contains("at least 5"));
        player.click("6 × 6");
        QVERIFY(player.text("rule").contains("at least 3"));
        player.click("Killer");
        player.click("Learn it in a short lesson");
        QCOMPARE(player.page(), PageName::Play);
        QTRY_VERIFY_WITH_TIMEOUT(player.card().contains("Killer"), patience);
    }

    void tabLeadsToTheSizesAndTheTilesWhereEnterStillPlays()
    {
        Player player;
        const QPushButton* play = playButton(openChooser(player));
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Down);
        QCOMPARE(play->text(), "Play Medium 6 × 6");
        player.press(Qt::Key_Tab);
        QVERIFY(play->hasFocus());
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Left);
        QCOMPARE(play->text(), "Play Medium Mix 6 × 6");
        player.press(Qt::Key_Right, {}, 4);
        QCOMPARE(qobject_cast<KindTile*>(QApplication::focusWidget())->text(), "Diagonal");
        player.press(Qt::Key_Return);
        QCOMPARE(kindAtBoard(player), PuzzleKind{6}.with(Rule::Diagonal));
    }

    void onlySizesAndLevelsThatAKindHasAreOffered()
    {
        Player player;
        const LevelList* list = openChooser(player);
        player.press(Qt::Key_End);
        player.click("4 × 4");
        QCOMPARE(list->count(), 1);
        QCOMPARE(playButton(list)->text(), "Play Easy 4 × 4");
        player.click("Windoku");
        QCOMPARE(list->count(), 6);
        QCOMPARE(playButton(list)->text(), "Play Extreme Windoku");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, player.click("4 × 4"));
    }

    void aLevelTellsWhatItNeedsAndTheBestTime()
    {
        Player player;
        Game game = someGame(Origin::Generated);
        game.elapsed = std::chrono::seconds(200);
        win(game);
        player.session().autosave.store().save(game);
        QCOMPARE(openChooser(player)->currentItem()->data(Qt::AccessibleDescriptionRole),
                 "Find the one place for a digit\nbest 3:20");
    }

    void itLeadsToPuzzlesOfOnesOwnAndBackToTheBoard()
    {
        Player player;
        openChooser(player);
        QApplication::clipboard()->setText(referencePuzzle);
        player.click("Paste");
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.digits(), gridOf(referencePuzzle));

        openChooser(player);
        player.click("Open a file or picture…");
        QVERIFY(qobject_cast<QFileDialog*>(player.activate()));
        player.press(Qt::Key_Escape);
        player.activate();
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);

        openChooser(player);
        player.click("Type one in");
        QCOMPARE(player.page(), PageName::Make);
    }

    void inTheSmallestWindowPlayStaysInView()
    {
        Player player;
        for (const TextSize size : {TextSize::Largest, TextSize::Normal}) {
            player.session().settings.set(&Preferences::textSize, size);
            QCoreApplication::processEvents();
            player.window().resize(640, 520);
            const LevelList* list = openChooser(player);
            QTRY_COMPARE(playButton(list)->visibleRegion().boundingRect(),
                         playButton(list)->rect());
            QVERIFY(list->viewport()->height() >= 3 * list->rowHeight());
            for (const auto* tile : player.window().findChildren<KindTile*>())
                QTRY_COMPARE(tile->visibleRegion().boundingRect(), tile->rect());
        }
    }
};

QTEST_MAIN(ChooserTest)

} // namespace chooser_test

#include "chooser_test.moc"
