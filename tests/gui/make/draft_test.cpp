#include "gui/make/drafts_dialog.h"
#include "gui/make/maker.h"

namespace draft_test {

using namespace ninefold;
using namespace ninefold::test;

const QString blankLine(81, '.');
const QString whole = referencePuzzle;
const QString begun = whole.first(70) + blankLine.first(11);

/// The givens of each draft in the file, the newest first, as another process would find them.
QStringList stored(const Player& player)
{
    QStringList lines;
    for (const StoredDraft& draft : GameStore(player.path("data/games.sqlite")).drafts()) {
        const std::optional<SavedDraft> saved = draftFromText(draft.text);
        lines << (saved ? QString::fromStdString(toLine(saved->state.draft.position().givens))
                        : "?");
    }
    return lines;
}

void pressInList(Maker& maker, const QList<Qt::Key>& keys)
{
    maker.pick("openDraft");
    QVERIFY(qobject_cast<DraftsDialog*>(maker.activate()));
    for (const Qt::Key key : keys)
        maker.press(key);
    QCOMPARE(maker.activate(), &maker.window());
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

    void eachKeyIsInTheFileAtOnce()
    {
        Maker player;
        player.enter(whole.first(69));
        QTest::keyClicks(&player.board(), whole.mid(69, 1));
        QCOMPARE(stored(player), QStringList{begun});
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

    void whatWasReplacedIsAnotherDraft_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {"new", "size", "paste", "mending"})
            QTest::newRow(how) << how;
    }
    void whatWasReplacedIsAnotherDraft()
    {
        QFETCH(const QString, how);
        Maker player;
        player.enter(whole.first(70));
        if (how == "new") {
            player.hit(Qt::Key_L, Qt::AltModifier);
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
        const bool isBlank = left.count('.') == left.size();
        QCOMPARE(player.typed(), isBlank ? blankLine : left);
        QCOMPARE(stored(player), isBlank ? QStringList{begun} : QStringList({left, begun}));
        pressInList(player, {Qt::Key_End, Qt::Key_Return});
        QCOMPARE(player.typed(), begun);
        player.typeKeys(whole.mid(70));
        QCOMPARE(stored(player).first(), whole);
        QCOMPARE(stored(player).size(), isBlank ? 1 : 2);
    }

    void toUndoAPasteTakesItOffTheList()
    {
        Maker player;
        player.enter(whole.first(70));
        player.paste(fourSolutionPuzzle);
        player.hit(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stored(player), QStringList{begun});
        player.hit(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(stored(player), QStringList({fourSolutionPuzzle, begun}));
    }

    void undoNeverRunsOnIntoAnotherDraft()
    {
        Maker player;
        player.enter("17");
        player.hit(Qt::Key_L, Qt::AltModifier);
        player.press(Qt::Key_Z, Qt::ControlModifier, 5);
        QVERIFY(player.typed().startsWith("17."));
        player.hit(Qt::Key_L, Qt::AltModifier);
        player.typeKeys("456");
        pressInList(player, {Qt::Key_End, Qt::Key_Return});
        player.typeKeys("3");
        player.press(Qt::Key_Z, Qt::ControlModifier, 5);
        QCOMPARE(stored(player), QStringList({"17" + blankLine.mid(2), "456" + blankLine.mid(3)}));
    }

    void theOpenDraftCanBeDeletedAndBroughtBack()
    {
        Maker player;
        player.enter(whole.first(70));
        pressInList(player, {Qt::Key_Delete, Qt::Key_Escape});
        QCOMPARE(player.typed(), blankLine);
        QVERIFY(stored(player).isEmpty());
        player.hit(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(stored(player), QStringList{begun});
    }

    void theHeadingIsKeptAndUndoneInOneStep()
    {
        Maker player;
        player.enter("1");
        player.hit(Qt::Key_W, Qt::AltModifier);
        player.activate();
        player.typeKeys("<b>R&D\tAnn\tNo guessing.");
        player.hit(Qt::Key_Escape);
        player.activate();
        const Heading typed{"<b>R&D", "Ann", "No guessing."};
        QVERIFY(draftFromText(player.kept().front().text).value().state.heading == typed);
        QCOMPARE(player.button("draftTitle")->accessibleDescription(), typed.title);
        player.hit(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.state().heading.isEmpty() && player.typed().startsWith('1'));
    }

    void twoWindowsLoseNeitherDraft()
    {
        Maker player;
        player.enter("9");
        Session other(player.path("data/games.sqlite"), Seed{2});
        other.draftBoard().edit([](GridEditor& editor) { editor.type(Digit(1)); });
        player.typeKeys("23");
        QCOMPARE(stored(player), QStringList({"923" + blankLine.mid(3), "91" + blankLine.mid(2)}));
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

    void unfinishedCluesAndRegionsAreKept()
    {
        Maker player;
        player.enter();
        player.chooseKind(6, "diagonal");
        player.typeKeys("3");
        player.pick("regions");
        player.typeKeys("1125");
        player.pick("cage");
        // One cell cannot make 9, and the last sum still lacks a figure.
        player.typeKeys("9");
        player.walkTo(Cell::at(2, 2));
        player.draw(">>1");
        const DraftState left = player.state();
        QVERIFY(left.draft.faultyClues().size() == 2 && left.hasBegunNumber());

        player.relaunch();
        player.enter();
        QVERIFY(player.state().draft == left.draft);
        player.typeKeys("2");
        QCOMPARE(player.state().draft.clues().back().value, 12);
    }

    void oneThatCannotBeReadIsPassedOverAndKept_data()
    {
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("spoiled");
        QTest::newRow("too few cells") << "......" << ".";
        QTest::newRow("a later kind") << "thermo" << "snake";
        QTest::newRow("no value") << "thermo" << "sandwich";
    }
    void oneThatCannotBeReadIsPassedOverAndKept()
    {
        QFETCH(const QString, sound);
        QFETCH(const QString, spoiled);
        Maker player;
        player.enter(whole.first(70));
        DraftState state;
        state.draft.addClue({ClueKind::Thermometer, {Cell(), Cell::at(0, 1)}});
        player.session().autosave.saveDraft(
            draftToText(state, DraftPlace::Open).replace(sound, spoiled), {});
        player.relaunch();
        player.enter(whole.mid(70));
        QCOMPARE(stored(player), QStringList({whole, "?"}));
    }
};

QTEST_MAIN(DraftTest)

} // namespace draft_test

#include "draft_test.moc"
