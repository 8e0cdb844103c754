#include "gui/player.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>

namespace fit_test {

using namespace ninefold;
using namespace ninefold::test;

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void eachWindowFitsASmallScreen_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<TextSize>("textSize");
        QTest::addColumn<LanguageChoice>("language");
        for (const QByteArray action : {"settings", "keys", "about", "print"}) {
            QTest::newRow(action) << action << TextSize::Normal << LanguageChoice::English;
            QTest::newRow(action + " largest")
                << action << TextSize::Largest << LanguageChoice::English;
            QTest::newRow(action + " largest Chinese")
                << action << TextSize::Largest << LanguageChoice::Chinese;
        }
    }
    void eachWindowFitsASmallScreen()
    {
        QFETCH(const QByteArray, action);
        QFETCH(const TextSize, textSize);
        QFETCH(const LanguageChoice, language);
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        Preferences preferences = player.session().settings.get();
        preferences.textSize = textSize;
        preferences.language = language;
        // With a PDF as its destination, Print asks no print service for printers.
        preferences.print = {.toPdf = true};
        player.session().settings.set(preferences);
        player.activate();
        player.choose(action);
        QWidget* dialog = player.activate();
        if (auto* source = dialog->findChild<QComboBox*>("source"))
            source->setCurrentIndex(source->count() - 1);
        const QSize room(952, 500);
        dialog->resize(room);
        QTest::qWait(20);
        QCOMPARE(dialog->size(), room);

        const auto* area = dialog->findChild<QScrollArea*>();
        QCOMPARE(area->widget()->width(), area->viewport()->width());
        for (const auto* label : dialog->findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible()
                         || label->height() >= label->heightForWidth(label->width()),
                     qPrintable(label->text()));
        }
        for (const auto* button : dialog->findChildren<QAbstractButton*>()) {
            QVERIFY2(!button->isVisible() || button->width() >= button->sizeHint().width(),
                     qPrintable(button->text()));
        }
    }
};

QTEST_MAIN(FitTest)

} // namespace fit_test

#include "fit_test.moc"
