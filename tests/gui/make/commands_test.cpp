#include "gui/make/maker.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QThread>

namespace commands_test {

using namespace ninefold;
using namespace ninefold::test;

bool isEnabled(const Player& player, const char* action)
{
    return player.window().findChild<QAction*>(action)->isEnabled();
}

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theEditMenuActsOnTheBoardInFront()
    {
        Maker maker(referencePuzzle);
        maker.type(Cell(), 7);
        const Grid played = maker.digits();
        maker.enter();
        QVERIFY(!isEnabled(maker, "undo") && !isEnabled(maker, "redo"));
        maker.typeKeys("123");
        maker.choose("undo");
        QVERIFY(maker.typed().startsWith("12.") && isEnabled(maker, "redo"));
        maker.hit(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(maker.typed().startsWith("123."));
        maker.hit(Qt::Key_A, Qt::ControlModifier);
        maker.hit(Qt::Key_Delete);
        QCOMPARE(maker.typed(), QString(81, '.'));

        maker.hit(Qt::Key_Escape);
        QCOMPARE(maker.digits(), played);
        maker.choose("undo");
        QCOMPARE(maker.digits(), gridOf(referencePuzzle));
    }

    void theGamesKeysLeaveItAlone()
    {
        Maker maker(referencePuzzle);
        maker.session().settings.set(&Preferences::expertMarks, true);
        maker.type(Cell(), 7);
        const Position played = maker.session().document.position();
        maker.enter("hpfxcvtsiu");
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_H, Qt::Key_W, Qt::Key_Delete})
            maker.hit(key, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_B, Qt::Key_H})
            maker.hit(key, Qt::ControlModifier);
        QCOMPARE(maker.page(), PageName::Make);
        QCOMPARE(maker.activity(), Activity::Kind::Play);
        QCOMPARE(maker.session().document.position(), played);
        QCOMPARE(maker.session().input.mode(), InputMode::Digit);
        QVERIFY(!isEnabled(maker, "undo") && !isEnabled(maker, "restart"));
    }

    void whatIsCopiedIsTheDraft()
    {
        Maker maker(referencePuzzle);
        maker.enter(fourSolutionPuzzle);
        maker.hit(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), fourSolutionPuzzle);

        QApplication::clipboard()->clear();
        auto* formats = maker.window().findChild<QMenu*>("copyAsMenu");
        formats->popup({});
        formats->setActiveAction(formats->actions().first());
        QTest::keyClick(formats, Qt::Key_Return);
        QCOMPARE(QApplication::clipboard()->text(), fourSolutionPuzzle);
        QCOMPARE(maker.notice(), "Done");
        QVERIFY(maker.window().findChild<QWidget*>("passingCard")->isHidden());
    }

    void unfinishedRegionsAreNotGivenOutAsBoxes()
    {
        Maker maker;
        maker.enter("123");
        maker.pick("regions");
        maker.typeKeys("1");
        for (const char* action : {"copy", "exportGame", "print"})
            QVERIFY2(!isEnabled(maker, action), action);
        maker.hit(Qt::Key_Escape);
        QVERIFY(isEnabled(maker, "copy"));
    }

    void pasteAndDigitsWorkWhereverTheFocusIs()
    {
        Maker maker(fourSolutionPuzzle);
        maker.enter("1");
        QList<QWidget*> stops;
        for (maker.hit(Qt::Key_Tab); QApplication::focusWidget() != &maker.board();
             maker.hit(Qt::Key_Tab))
            stops << QApplication::focusWidget();
        QCOMPARE(stops.first(), maker.button("playDraft"));
        QVERIFY(stops.contains(maker.make().findChild<QComboBox*>())
                && stops.contains(maker.button("rulesMenu"))
                && stops.contains(maker.button("share")));
        for (QWidget* stop : std::as_const(stops)) {
            stop->setFocus();
            maker.paste(referencePuzzle);
            QCOMPARE(maker.typed(), referencePuzzle);
            maker.typeKeys("7");
            QCOMPARE(maker.typed(), '7' + QString(referencePuzzle).mid(1));
        }
        QCOMPARE(maker.game().givens, gridOf(fourSolutionPuzzle));
    }

    void aDroppedListGivesItsFirstPuzzle()
    {
        Maker maker;
        maker.enter();
        QMimeData data;
        data.setText(QString(fourSolutionPuzzle) + '\n' + referencePuzzle);
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&maker.window(), &enter);
        QApplication::sendEvent(&maker.window(), &drop);
        maker.awaitVerdict();
        QCOMPARE(maker.typed(), fourSolutionPuzzle);
        QCOMPARE(maker.notice("cardBody"), "This is the first.");
    }

    void aSlowReadingCanBeCancelled()
    {
        Maker maker;
        maker.enter(referencePuzzle);
        maker.session().imports.load([](const std::stop_token& stop) {
            while (!stop.stop_requested())
                QThread::msleep(5);
            return Import{readText(fourSolutionPuzzle)};
        });
        QTest::keyClick(&maker.board(), Qt::Key_Return);
        QTRY_COMPARE(maker.notice(), "Reading…");
        maker.click("Cancel");
        QCOMPARE(maker.page(), PageName::Make);
        QCOMPARE(maker.notice(), "");
        QCOMPARE(maker.typed(), referencePuzzle);
    }
};

QTEST_MAIN(CommandsTest)

} // namespace commands_test

#include "commands_test.moc"
