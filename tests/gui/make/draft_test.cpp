#include "gui/make/maker.h"

#include <QSettings>

namespace draft_test {

using namespace ninefold;
using namespace ninefold::test;

const QString blankLine(81, '.');
const QString whole = referencePuzzle;
const QString begun = whole.first(70) + blankLine.first(11);

void store(const GridEditor& editor)
{
    Settings settings;
    KeptDrafts(settings).write(editor);
}

GridEditor stored()
{
    Settings settings;
    return KeptDrafts(settings).read();
}

class DraftTest : public QObject {
    Q_OBJECT

private slots:
    void itIsAsItWasLeftUntilItIsPlayed()
    {
        Maker player;
        player.enter(whole.first(70));
        player.hit(Qt::Key_Escape);
        player.enter(whole.mid(70, 5));
        QCOMPARE(player.typed(), whole.first(75) + blankLine.first(6));

        // With the page still open.
        player.relaunch();
        player.enter(whole.mid(75));
        player.hit(Qt::Key_Return);
        QCOMPARE(player.digits(), gridOf(referencePuzzle));
        player.enter();
        QCOMPARE(player.typed(), blankLine);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.typed(), whole);
    }

    void itIsKeptWhileItIsTyped()
    {
        Maker player;
        player.enter(whole.first(70));
        player.press(Qt::Key_Up);
        // What a new process would find, with this one given no chance to close.
        const auto isStored = [&player] {
            Settings settings;
            const GridEditor found = KeptDrafts(settings).read();
            return found.draft().position() == player.draft() && found.cursor() == Cell::at(6, 7);
        };
        QTRY_VERIFY(isStored());
    }

    void itOutlastsOtherPagesAndARebuiltOne()
    {
        Maker player;
        player.enter(whole.first(30));
        player.press(Qt::Key_K, Qt::ControlModifier);
        player.enter(whole.mid(30, 40));
        player.press(Qt::Key_Left, Qt::ShiftModifier);
        const QPointer<MakePage> first = &player.make();
        player.session().settings.set(&Preferences::textSize, TextSize::Large);
        QVERIFY(!first);
        QCOMPARE(player.typed(), begun);
        QCOMPARE(player.board().selectedCells(), (CellSet{Cell::at(7, 6), Cell::at(7, 7)}));
        player.press(Qt::Key_Right);
        player.typeKeys(whole.mid(70));
        QCOMPARE(player.typed(), whole);
        player.press(Qt::Key_Z, Qt::ControlModifier, 11);
        QCOMPARE(player.typed(), begun);
    }

    void undoStillReachesWhatWasReplaced_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"clear", "size", "paste", "mending"})
            QTest::newRow(how) << how;
    }
    void undoStillReachesWhatWasReplaced()
    {
        QFETCH(const QString, how);
        Maker player;
        player.enter(whole.first(70));
        if (how == "clear") {
            player.click("clear");
        } else if (how == "size") {
            player.chooseKind(8);
        } else if (how == "paste") {
            player.paste(fourSolutionPuzzle);
            QTRY_COMPARE(player.typed(), fourSolutionPuzzle);
        } else {
            player.hit(Qt::Key_Escape);
            player.paste('9' + whole.mid(1));
            player.click("Fix it…");
            player.press(Qt::Key_7);
        }
        const QString left = player.typed();
        QVERIFY(left != begun);
        player.hit(Qt::Key_Escape);
        player.relaunch();
        player.enter();
        QCOMPARE(player.typed(), left);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.typed(), begun);
    }

    void twoWindowsLoseNeitherDraft()
    {
        const Maker player;
        // The list is full, so that each new draft pushes an old one out.
        GridEditor played;
        for (int count = 0; count < 25; ++count) {
            played.type(Digit(9));
            played.finish();
        }
        store(played);

        std::array<Settings, 2> settings;
        std::array kept{KeptDrafts(settings[0]), KeptDrafts(settings[1])};
        std::array editors{kept[0].read(), kept[1].read()};
        for (const int window : {0, 1, 0}) {
            editors[window].type(Digit(window + 1));
            kept[window].write(editors[window]);
            QTRY_VERIFY(stored().draft() == editors[window].draft());
        }
        const std::vector<GridEditor::State> drafts = stored().drafts();
        QCOMPARE(drafts.size(), 20U);
        QVERIFY(drafts[18].draft == editors[1].draft());
    }

    void mendingWaitsThroughALookAtAnotherPage()
    {
        Maker player;
        player.enter(whole.first(70));
        player.hit(Qt::Key_Escape);
        player.paste('9' + whole.mid(1));
        player.click("Fix it…");
        player.press(Qt::Key_K, Qt::ControlModifier);
        player.enter();
        QCOMPARE(player.typed(), '9' + whole.mid(1));
    }

    void mendingAnotherPuzzleLeavesItAlone_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<Qt::Key>("last");
        QTest::newRow("only looked at") << "" << Qt::Key_Escape;
        QTest::newRow("played") << "0" << Qt::Key_Return;
    }
    void mendingAnotherPuzzleLeavesItAlone()
    {
        QFETCH(const QString, keys);
        QFETCH(const Qt::Key, last);
        Maker player;
        player.enter(whole.first(70));
        player.hit(Qt::Key_Escape);
        player.paste('9' + whole.mid(1));
        player.click("Fix it…");
        QTest::keyClicks(QApplication::focusWidget(), keys);
        player.hit(last);
        QCOMPARE(player.page(), PageName::Play);
        player.enter();
        QCOMPARE(player.typed(), begun);
    }

    void unfinishedCagesAndRegionsAreKept()
    {
        const Maker player;
        GridEditor editor;
        editor.setSide(6);
        editor.type(Digit(3));
        editor.setRule(Rule::Diagonal, true);
        editor.setRule(Rule::Jigsaw, true);
        for (const int region : {1, 1, 2, 5})
            editor.type(Digit(region));
        editor.setRule(Rule::Killer, true);
        // One cell cannot make 9, and the last sum still lacks a digit.
        editor.type(Digit(9));
        editor.select(Cell::at(2, 2), {Cell::at(2, 2), Cell::at(2, 3), Cell::at(2, 4)});
        editor.type(Digit(1));
        QVERIFY(editor.draft().fault() && editor.begunSum());

        store(editor);
        GridEditor resumed = stored();
        QVERIFY(resumed.draft().position() == editor.draft().position());
        QVERIFY(resumed.draft().kind() == editor.draft().kind());
        QVERIFY(resumed.draft().regions() == editor.draft().regions());
        editor.type(Digit(2));
        resumed.type(Digit(2));
        QCOMPARE(resumed.draft().cages().back().sum, 12);
        QVERIFY(resumed.draft().cages() == editor.draft().cages());
        QCOMPARE(resumed.cursor(), editor.cursor());
    }

    void oneThatCannotBeReadIsPassedOverAndKept()
    {
        Maker player;
        player.enter(whole.first(70));
        player.quit();
        const QString spoiled = R"({"givens": "12"})";
        QSettings().setValue("entry/drafts", QSettings().value("entry/drafts").toStringList()
                                                 << spoiled);
        player.relaunch();
        player.enter(whole.mid(70));
        QCOMPARE(player.typed(), whole);
        player.quit();
        QVERIFY(QSettings().value("entry/drafts").toStringList().contains(spoiled));
    }
};

QTEST_MAIN(DraftTest)

} // namespace draft_test

#include "draft_test.moc"
