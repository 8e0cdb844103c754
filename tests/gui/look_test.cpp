#include "generator/practice.h"
#include "gui/panel/card.h"
#include "gui/player.h"

#include <QApplication>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScopeGuard>
#include <QScrollArea>

namespace look_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

void openHint(Player& player, Technique technique)
{
    player.session().imports.play(Puzzle(workedExample(technique)));
    player.settle();
    player.press(Qt::Key_H, {}, 2);
    QTRY_VERIFY_WITH_TIMEOUT(player.isIn(Activity::Kind::Hinting), patience);
    layOut();
}

/// The texts of the buttons and one-line labels that are cut off, or that lie outside the window.
QString clippedIn(const QWidget& window)
{
    layOut();
    QStringList clipped;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString().remove('&');
        if (!widget->isVisible() || text.isEmpty() || widget->property("wordWrap").toBool())
            continue;
        const QSize needed = widget->fontMetrics().size(0, text);
        if (needed.width() > widget->width() || needed.height() > widget->height()
            || widget->visibleRegion().boundingRect() != widget->rect())
            clipped << text;
    }
    return clipped.join(", ");
}

QPoint placeOf(const Player& player, const QString& label)
{
    layOut();
    for (const QPushButton* button : player.window().findChild<Card*>("card")->buttons()) {
        if (button->text() == label)
            return button->mapTo(&player.window(), QPoint());
    }
    return {};
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsCutOff_data()
    {
        QTest::addColumn<int>("points");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<LanguageChoice>("language");
        for (const LanguageChoice language : {LanguageChoice::English, LanguageChoice::Chinese}) {
            QTest::addRow("small %d", static_cast<int>(language))
                << 10 << QSize(640, 520) << language;
            QTest::addRow("20 pt %d", static_cast<int>(language))
                << 20 << QSize(1020, 716) << language;
        }
        QTest::addRow("portrait") << 10 << QSize(600, 900) << LanguageChoice::English;
        QTest::addRow("20 pt portrait") << 20 << QSize(1000, 1300) << LanguageChoice::English;
    }

    void nothingIsCutOff()
    {
        QFETCH(const int, points);
        QFETCH(const QSize, size);
        QFETCH(const LanguageChoice, language);
        QFont font = QApplication::font();
        const auto restore = qScopeGuard([usual = font] { QApplication::setFont(usual); });
        font.setPointSize(points);
        QApplication::setFont(font);

        Player player;
        player.window().resize(size);
        openHint(player, Technique::Aic);
        player.session().settings.set(&Preferences::language, language);
        layOut();
        player.press(Qt::Key_H, {}, 2);
        QTRY_VERIFY_WITH_TIMEOUT(player.activity() == Activity::Kind::Hinting, patience);
        QCOMPARE(clippedIn(player.window()), QString());
        const auto* text = player.window().findChild<Card*>("card")->findChild<QScrollArea*>();
        QVERIFY(text->height() >= 4 * text->fontMetrics().lineSpacing());

        player.press(Qt::Key_Escape);
        QCOMPARE(clippedIn(player.window()), QString());
        player.paste(referencePuzzle);
        player.type(Cell(), 1);
        player.press(Qt::Key_Return);
        QCOMPARE(clippedIn(player.window()), QString());
        player.typeAll(gridOf(referenceSolution));
        QCOMPARE(clippedIn(player.window()), QString());
    }

    void backAndNextNeverMove()
    {
        Player player;
        openHint(player, Technique::Aic);
        player.choose("walkThrough");
        QTRY_VERIFY_WITH_TIMEOUT(player.text("cardCounter").startsWith("step 1 of"), patience);
        const QPoint back = placeOf(player, "Back");
        const QPoint next = placeOf(player, "Next");
        QVERIFY(back.x() < next.x());
        for (int page = 0; page < 8; ++page) {
            player.click("Next");
            QCOMPARE(placeOf(player, "Back"), back);
            QCOMPARE(placeOf(player, "Next"), next);
        }
    }

    void learnMoreIsOneKeyAway()
    {
        Player player;
        openHint(player, Technique::XWing);
        player.press(Qt::Key_Tab, {}, 4);
        QCOMPARE(QApplication::focusWidget()->property("text"), "Learn more");
        player.view().setFocus();
        player.press(Qt::Key_L);
        QCOMPARE(player.text("techniqueName"), "X-Wing");
        player.press(Qt::Key_Escape);
        QVERIFY(player.card().startsWith("X-Wing"));
    }

    void aButtonsKeyActsBeforeTheNextKey()
    {
        Player player;
        openHint(player, Technique::XyChain);
        QTest::keyClick(&player.view(), Qt::Key_K, Qt::ShiftModifier);
        QVERIFY(!player.text("cardCounter").endsWith("of 3"));
    }

    void theSettingsChangeTheLookAtOnce()
    {
        Player player(referencePuzzle);
        const auto* check = player.window().findChild<QPushButton*>("check");
        player.window().resize(1100, 716);
        layOut();
        const int usualText = check->fontInfo().pixelSize();
        QVERIFY(!player.scene().related.empty());
        player.choose("settings");
        player.activate();
        player.window().findChild<QCheckBox*>("shadesHouses")->setFocus();
        player.press(Qt::Key_Space);
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Space);
        player.window().findChild<QWidget*>("textSize")->setFocus();
        player.press(Qt::Key_End);
        for (int launch = 0; launch < 2; ++launch) {
            layOut();
            QVERIFY(player.scene().related.empty());
            QCOMPARE(&currentTheme(), &Theme::highContrastLight());
            QVERIFY(player.window().findChild<QPushButton*>("check")->fontInfo().pixelSize()
                    > 1.5 * usualText);
            QCOMPARE(QApplication::font().pointSize(), 20);
            player.relaunch();
            player.window().resize(1100, 716);
        }
    }

    void aDarkMenuHasAnEdge()
    {
        Player player;
        player.session().settings.set(&Preferences::theme, ThemeChoice::Dark);
        const QImage menu = player.window().findChild<QMenu*>("editMenu")->grab().toImage();
        for (const QPoint edge : {QPoint(0, 12), QPoint(menu.width() - 1, 12), QPoint(12, 0)})
            QVERIFY(menu.pixelColor(edge).lightness() > Theme::dark().window.lightness() + 50);
    }

    void theBoardKeepsItsRoom_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<TextSize>("text");
        QTest::addColumn<int>("least");
        QTest::addRow("the smallest window") << QSize(1, 1) << TextSize::Normal << 335;
        QTest::addRow("1080p at scale 2") << QSize(960, 500) << TextSize::Normal << 420;
        QTest::addRow("usual") << QSize(1100, 716) << TextSize::Normal << 620;
        QTest::addRow("the largest text") << QSize(1100, 716) << TextSize::Largest << 580;
    }

    void theBoardKeepsItsRoom()
    {
        QFETCH(const QSize, size);
        QFETCH(const TextSize, text);
        QFETCH(const int, least);
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::textSize, text);
        player.window().resize(size);
        QCOMPARE(clippedIn(player.window()), QString());
        QCOMPARE_GE(player.view().boardGeometry().bounds().width(), least);
    }

    void aLongHeadingStaysClearOfTheClock()
    {
        Player player;
        player.window().resize(640, 520);
        LayoutPlan plan = Layout::classic()->plan();
        plan.addCage({{Cell(), Cell::at(0, 1)}, 3});
        plan = plan.with(Rule::Diagonal).with(Rule::Windoku);
        player.session().imports.play(Puzzle(Grid(*Layout::make(plan))));
        player.session().document.addTime(std::chrono::hours(1));
        layOut();
        const auto* title = player.window().findChild<QLabel*>("title");
        const QRect needed =
            title->fontMetrics().boundingRect(title->rect(), Qt::TextWordWrap, title->text());
        QCOMPARE_GT(title->fontMetrics().horizontalAdvance(title->text()), title->width());
        QVERIFY(title->rect().contains(needed));
        QCOMPARE_LT(title->geometry().right(), player.window().findChild<QLabel*>("clock")->x());
    }

    void monthsAreInTheLanguageOfTheText()
    {
        const auto december = [](const char* locale) {
            return Language::wordsLocaleFor(QLocale(locale)).monthName(12);
        };
        QCOMPARE(december("de_DE"), "December");
        QCOMPARE(december("en_GB"), "December");
        QCOMPARE(december("zh_TW"), "十二月");
    }
};

QTEST_MAIN(LookTest)

} // namespace look_test

#include "look_test.moc"
