#include "gui/dialogs/key_groups.h"
#include "gui/player.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace help_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QStringList shownText(const QWidget& dialog)
{
    QStringList texts;
    for (const QLabel* label : dialog.findChildren<QLabel*>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts;
}

QStringList listedKeys(Symbols symbols)
{
    QStringList keys;
    for (const KeyGroup& group : KeyGroups::all(symbols)) {
        for (const KeyGroup::Row& row : group.rows)
            keys << row.keys.split(", ").replaceInStrings(" ", "").replaceInStrings("Delete",
                                                                                    "Del");
    }
    return keys;
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void everyShortcutOfTheWindowIsListed()
    {
        const Player player;
        const QStringList listed = listedKeys(Symbols::FromOne);
        int count = 0;
        for (const QAction* action : player.window().findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(listed.contains(keys.toString()), qPrintable(keys.toString()));
                ++count;
            }
        }
        QVERIFY(count > 30);
    }

    void zeroErasesOnlyWhereItIsNoDigit()
    {
        QVERIFY(listedKeys(Symbols::FromOne).contains("0"));
        QVERIFY(!listedKeys(Symbols::FromZero).contains("0"));
    }

    void rulesAndKeysAreReadByKeyboard()
    {
        Player player;
        player.press(Qt::Key_F1);
        const QWidget* help = player.activate();
        QVERIFY(shownText(*help).contains("Another like this"));
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains("Ctrl+K\nLearn"));
        const QScrollBar* bar = help->findChild<QScrollArea*>()->verticalScrollBar();
        player.press(Qt::Key_Down);
        QVERIFY(bar->value() > 0);
        player.press(Qt::Key_End);
        QCOMPARE(bar->value(), bar->maximum());

        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Return);
        player.activate();
        QVERIFY(player.isIn(Activity::Kind::Tutorial));
    }

    void aboutOpensHelpOnTheVersionAndTheLicense()
    {
        QCoreApplication::setApplicationVersion("7.8.9");
        Player player;
        player.choose("about");
        const QWidget* help = player.activate();
        QVERIFY(shownText(*help).contains("Ninefold 7.8.9"));
        QCOMPARE(shownText(*help).filter("MIT license").size(), 1);
        QVERIFY(!shownText(*help).contains("Rules"));
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Return);
        QVERIFY(shownText(*help).contains("Rules"));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.activate(), &player.window());
        QVERIFY(!player.isIn(Activity::Kind::Tutorial));
    }
};

QTEST_MAIN(HelpTest)

} // namespace help_test

#include "help_test.moc"
