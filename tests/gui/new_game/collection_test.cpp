#include "gui/cards/card_list.h"
#include "gui/new_game/collection_model.h"
#include "gui/player.h"
#include "logic/grading.h"
#include "storage/games.h"
#include "text/names.h"

#include <QApplication>
#include <QSignalSpy>

namespace collection_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QString threeLines()
{
    return QStringList{referencePuzzle, clashPuzzle, fourSolutionPuzzle}.join('\n');
}

QString spokenCard(int row)
{
    const auto* list = qobject_cast<CardList*>(QApplication::focusWidget());
    return list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void cardsAreRatedInTheBackgroundAndTickedOnceSolved()
    {
        Player player;
        Game solved = someGame();
        win(solved);
        player.session().autosave.store().save(solved);
        player.paste(threeLines());
        const QString level = Names::level(levelOf(gridOf(referencePuzzle)));
        QTRY_COMPARE(spokenCard(0), "Puzzle 1\n" + level + "\nSolved");
        QTRY_COMPARE(spokenCard(1), "Puzzle 2\nNo solution");
        QTRY_COMPARE(spokenCard(2), "Puzzle 3\nSeveral solutions");
    }

    void titlesAndNamesStayText()
    {
        const CollectionModel model(std::make_shared<Collection>(Collection{
                                        .puzzles = {Puzzle(gridOf(referencePuzzle), "<b>%1</b>")}}),
                                    {});
        QCOMPARE(model.index(0).data(Qt::ToolTipRole), "<qt>1 · &lt;b&gt;%1&lt;/b&gt;</qt>");

        Player player;
        writeFile(player.path("%1&.sdm"), threeLines().toUtf8());
        player.session().imports.loadFile(player.path("%1&.sdm"));
        player.settle();
        QVERIFY(player.text("listTitle").endsWith(" in %1&.sdm"));
    }

    void enterPlaysTheFirstAndTheListComesBackOnThePuzzleAtTheBoard()
    {
        Player player;
        player.paste(threeLines());
        QCOMPARE(player.text("skipped"), "");
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.digits(), gridOf(referencePuzzle));

        player.press(Qt::Key_L, Qt::ControlModifier);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::New);
        QCOMPARE(player.card(), "That puzzle has no solution");

        player.press(Qt::Key_L, Qt::ControlModifier);
        player.press(Qt::Key_End);
        player.click("Play puzzle 3");
        QCOMPARE(player.digits(), gridOf(fourSolutionPuzzle));
        player.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(qobject_cast<CardList*>(QApplication::focusWidget())->currentIndex().row(), 2);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
    }

    void theChooserAndTheListLeadToEachOther()
    {
        Player player;
        player.press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, player.click("openedList"));
        player.paste(threeLines());
        player.click("Choose another kind");
        player.click("openedList");
        QVERIFY(player.text("listTitle").startsWith("3 puzzle"));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::New);
        player.click("openedList");
        player.click("Print all…");
        QVERIFY(player.activate()->inherits("ninefold::PrintDialog"));
    }

    void itTellsOfSkippedLines()
    {
        Player player;
        const QString line = referencePuzzle + QString("\n");
        player.paste(line + line + line.mid(1) + line);
        QVERIFY(player.text("skipped").contains("Line 3: Found 80"));
    }

    void aNumberFindsItsPuzzle()
    {
        Player player;
        player.paste((referencePuzzle + QString("\n")).repeated(119) + fourSolutionPuzzle);
        player.press(Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "120");
        player.press(Qt::Key_Return);
        QCOMPARE(player.digits(), gridOf(fourSolutionPuzzle));
    }

    void aLongListCostsOnlyWhatIsInView()
    {
        int asked = 0;
        CollectionModel model(std::make_shared<Collection>(Collection{
                                  .puzzles = std::vector(50'000, Puzzle(gridOf(referencePuzzle)))}),
                              [&](const Grid&) { return ++asked < 0; });
        const QSignalSpy rated(&model, &QAbstractItemModel::dataChanged);
        CardList list(model, nullptr);
        list.resize(600, 400);
        list.show();
        QTRY_VERIFY(!rated.isEmpty());
        QTest::keyClick(&list, Qt::Key_End);
        QTest::keyClick(&list, Qt::Key_X);
        const auto isLast = [](const QVariantList& arguments) {
            return arguments[0].toModelIndex().row() == 49'999;
        };
        QTRY_VERIFY(std::ranges::any_of(rated, isLast));
        QVERIFY(asked > 0 && asked < 500 && rated.size() < 100);
    }
};

QTEST_MAIN(CollectionTest)

} // namespace collection_test

#include "collection_test.moc"
