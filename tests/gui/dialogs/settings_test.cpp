#include "gui/player.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>

namespace settings_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QWidget* openSettings(Player& player)
{
    player.press(Qt::Key_Comma, Qt::ControlModifier);
    return player.activate();
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void relaxedAndItsFinerChoicesFollowEachOther()
    {
        Player player(referencePuzzle);
        const QWidget* dialog = openSettings(player);
        const auto* relaxed = dialog->findChild<QCheckBox*>("relaxed");
        const auto* flags = dialog->findChild<QComboBox*>("liveFlags");
        player.press(Qt::Key_Space);
        QCOMPARE(flags->currentText(), "Digits that clash");
        QVERIFY(dialog->findChild<QCheckBox*>("autoNotes")->isChecked());
        QVERIFY(player.session().document.hasAutoNotes());

        player.press(Qt::Key_Tab, {}, 2);
        player.press(Qt::Key_Space);
        QVERIFY(!relaxed->isChecked() && !player.session().document.hasAutoNotes());
        QCOMPARE(flags->currentText(), "Digits that clash");
        player.press(Qt::Key_Space);
        QVERIFY(relaxed->isChecked());

        player.press(Qt::Key_R, Qt::AltModifier);
        QCOMPARE(flags->currentText(), "Nothing");
        player.press(Qt::Key_Return);
        QCOMPARE(player.activate(), &player.window());
    }

    void everySwitchIsKeptAcrossARestart()
    {
        const std::map<QString, bool Preferences::*> switches{
            {"autoNotes", &Preferences::autoNotes},
            {"clearsPeerNotes", &Preferences::clearsPeerNotes},
            {"digitFirst", &Preferences::digitFirst},
            {"expertMarks", &Preferences::expertMarks},
            {"showsClock", &Preferences::showsClock},
            {"shadesHouses", &Preferences::shadesHouses},
            {"highContrast", &Preferences::highContrast},
            {"celebratesWin", &Preferences::celebratesWin}};
        Player player;
        const QWidget* dialog = openSettings(player);
        for (const auto& [name, field] : switches) {
            Preferences expected = player.session().settings.get();
            expected.*field = !(expected.*field);
            auto* box = dialog->findChild<QCheckBox*>(name);
            QTest::mouseClick(box, Qt::LeftButton, {}, QPoint(6, box->height() / 2));
            QVERIFY2(player.session().settings.get() == expected, qPrintable(name));
        }
        player.click("Close");
        player.relaunch();
        for (const auto& [name, field] : switches)
            QCOMPARE(player.session().settings.get().*field, !(Preferences().*field));
    }

    void itFollowsTheLanguageAndTextSizeAndKeepsTheFocus()
    {
        Player player;
        const QWidget* dialog = openSettings(player);
        const int usualText = QApplication::focusWidget()->fontInfo().pixelSize();
        player.press(Qt::Key_S, Qt::AltModifier);
        player.press(Qt::Key_End);
        QTest::qWait(20);
        QCOMPARE(QApplication::focusWidget()->objectName(), "textSize");
        QVERIFY(QApplication::focusWidget()->fontInfo().pixelSize() > 1.5 * usualText);

        player.press(Qt::Key_Tab);
        player.press(Qt::Key_End);
        QTRY_VERIFY(dialog->windowTitle() != "Settings");
        QCOMPARE(QApplication::focusWidget()->objectName(), "language");
        QTRY_VERIFY(!QApplication::focusWidget()->visibleRegion().isEmpty());
    }
};

QTEST_MAIN(SettingsTest)

} // namespace settings_test

#include "settings_test.moc"
