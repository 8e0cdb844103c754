#include "gui/today/calendar_card.h"
#include "gui/today/today.h"
#include "gui/today/today_page.h"

#include <QLabel>
#include <QScrollArea>

namespace calendar_test {

using namespace ninefold;
using namespace ninefold::test;

CalendarCard& openCalendar(Player& player)
{
    openToday(player);
    player.click("Calendar");
    QApplication::processEvents();
    return *player.window().findChild<CalendarCard*>();
}

/// The first in view.
DayButton* buttonFor(const QWidget& parent, Day day)
{
    for (DayButton* button : parent.findChildren<DayButton*>()) {
        if (button->isVisible() && button->day() == day)
            return button;
    }
    return nullptr;
}

class CalendarTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setToday(christmas); }
    void cleanup() { setToday({}); }

    void aMissedDayCanBePlayedAndCounts()
    {
        Player player;
        storeWin(player, {christmas, DailySlot::Variant});
        storeWin(player, {christmas - 2 * oneDay, DailySlot::Easy});
        const GameId before = player.game().id;
        openCalendar(player);
        QVERIFY(player.text("streak").startsWith("1 day"));
        player.press(Qt::Key_Left);
        QCOMPARE(player.text("dayTitle"), "Thursday 24 December");
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().id, before);
        player.press(Qt::Key_Return);
        QCOMPARE(player.digits(), givensOf({christmas - oneDay, DailySlot::Easy}));
        winAtBoard(player);

        const CalendarCard& calendar = openCalendar(player);
        QCOMPARE(player.text("dayTitle"), "Friday 25 December");
        QVERIFY(player.text("streak").startsWith("3 day"));
        QVERIFY(buttonFor(calendar, christmas - oneDay)->accessibleName().endsWith(", solved"));
        QVERIFY(
            buttonFor(calendar, christmas - 3 * oneDay)->accessibleName().endsWith("not solved"));
    }

    void aClickOnADayShowsItsPuzzles()
    {
        Player player;
        openToday(player);
        QTest::mouseClick(buttonFor(player.window(), christmas - 6 * oneDay), Qt::LeftButton);
        QCOMPARE(player.text("dayTitle"), "Saturday 19 December");
        QVERIFY(!buttonFor(player.window(), christmas - 7 * oneDay));
        player.click("Back to today");
        QCOMPARE(player.text("dayTitle"), "Friday 25 December");

        const CalendarCard& calendar = openCalendar(player);
        const Day longAgo = std::chrono::year(2026) / 7 / 4;
        QVERIFY(!buttonOf(player, "later").isEnabled());
        for (int turns = 0; turns < 5 && !buttonFor(calendar, longAgo); ++turns)
            player.click("earlier");
        QTest::mouseClick(buttonFor(calendar, longAgo), Qt::LeftButton);
        QCOMPARE(player.page(), PageName::Today);
        player.click("killerDaily");
        QCOMPARE(player.game().startedOn, longAgo);
        QCOMPARE(player.digits(), givensOf({longAgo, DailySlot::Killer}));
    }

    void blankAndFutureDaysAndDigitsDoNothing()
    {
        Player player;
        const CalendarCard& calendar = openCalendar(player);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_3})
            player.press(key);
        QVERIFY(buttonFor(calendar, christmas)->hasFocus());
        for (const DayButton* button : calendar.findChildren<DayButton*>()) {
            if (button->parentWidget()->isVisible()
                && (button->isHidden() || button->day() > christmas))
                QTest::mouseClick(player.window().windowHandle(), Qt::LeftButton, {},
                                  button->mapTo(&player.window(), button->rect().center()));
        }
        QCOMPARE(player.text("dayTitle"), "Friday 25 December");
        QCOMPARE(player.page(), PageName::Today);
    }

    void keysTurnTheMonthsAndEscapeStepsBack()
    {
        Player player;
        const CalendarCard& calendar = openCalendar(player);
        player.press(Qt::Key_Up);
        QCOMPARE(player.text("dayTitle"), "Friday 18 December");
        player.press(Qt::Key_PageUp, {}, 12);
        player.press(Qt::Key_Home);
        QCOMPARE(player.text("dayTitle"), "Mon 1 December 2025");
        QVERIFY(buttonFor(calendar, std::chrono::year(2025) / 12 / 1)->hasFocus());
        player.press(Qt::Key_End);
        QVERIFY(buttonFor(calendar, christmas)->hasFocus());
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Backtab);
        QVERIFY(buttonOf(player, "earlier").hasFocus());

        player.press(Qt::Key_Escape);
        QVERIFY(!calendar.isVisible());
        QCOMPARE(player.text("dayTitle"), "Friday 25 December");
        QCOMPARE(focused(), "Easy, Not started");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
    }

    void theWeekBeginsAsTheSystemHasIt()
    {
        Player player;
        const CalendarCard& calendar = openCalendar(player);
        for (const MonthGrid* month : calendar.findChildren<MonthGrid*>())
            QCOMPARE(toDate(month->buttons().first()->day()).dayOfWeek(),
                     int(QLocale::system().firstDayOfWeek()));
    }

    void allDaysFitTheSmallestWindowInTheLargestText()
    {
        Player player;
        player.session().settings.set(&Preferences::language, LanguageChoice::Chinese);
        player.session().settings.set(&Preferences::textSize, TextSize::Largest);
        player.window().resize(player.window().minimumSizeHint());
        openToday(player);
        player.click("calendar");
        QApplication::processEvents();
        const auto* page = player.window().findChild<TodayPage*>();
        QVERIFY(player.text("month").contains("月"));
        const auto* scroller = page->findChild<QScrollArea*>();
        QTRY_COMPARE(scroller->widget()->width(), scroller->viewport()->width());
        for (const DayButton* button : page->findChildren<DayButton*>()) {
            if (button->isVisible())
                QVERIFY(button->parentWidget()->rect().contains(button->geometry())
                        && button->width() >= button->sizeHint().width());
        }
        player.session().settings.set({});
    }
};

QTEST_MAIN(CalendarTest)

} // namespace calendar_test

#include "calendar_test.moc"
