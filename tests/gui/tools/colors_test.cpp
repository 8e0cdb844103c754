#include "gui/appearance.h"
#include "gui/panel/mode_switch.h"
#include "gui/player.h"
#include "support/drawn_puzzles.h"

#include <QApplication>
#include <QPushButton>

namespace colors_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr Cell cell = Cell::at(0, 1);

const CellMarks& marksOf(const Player& player)
{
    return player.game().position.marks[cell];
}

} // namespace

class ColorsTest : public QObject {
    Q_OBJECT

private slots:
    void eachColorHasItsWedgeAndItsKeyTakesItOff()
    {
        Player player(referencePuzzle);
        player.choose("colorMode");
        for (const int color : {2, 5, 8})
            player.type(cell, color);
        const QImage picture = player.view().viewport()->grab().toImage();
        const QRectF rect = player.view().boardGeometry().cellRect(cell);
        for (const auto& [color, angle] : {std::pair{2, 5}, {5, -115}, {8, 125}}) {
            const QPointF place = rect.center() + QLineF::fromPolar(rect.width() / 4, angle).p2();
            QCOMPARE(picture.pixel(place.toPoint()),
                     currentTheme().playerFills[Color(color)].rgb());
        }
        QVERIFY(player.view()
                    .currentIndex()
                    .data(Qt::AccessibleTextRole)
                    .toString()
                    .endsWith("color 2, color 5, color 8"));

        player.click("digit5");
        QCOMPARE(marksOf(player).colors, (ColorSet{Color(2), Color(8)}));
        player.click("erase");
        QCOMPARE(marksOf(player).colors, ColorSet());
    }

    void aSmallBoardHasAllNineColorsOnThePadAndInThePicker()
    {
        Player player("1.3..4.2.1.34.2.");
        player.choose("colorMode");
        player.click(cell);
        player.click("digit9");
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(&player.view(), &menuKey);
        auto* key = QApplication::activePopupWidget()->findChild<QPushButton*>("digit8");
        QVERIFY(key->isVisible());
        QTest::mouseClick(key, Qt::LeftButton);
        QCOMPARE(marksOf(player).colors, (ColorSet{Color(8), Color(9)}));
        player.click("Digit");
        QVERIFY(!player.button("digit5"));
    }

    void allModesFitOnAPublishedPuzzle()
    {
        Player player;
        player.paste(drawnSample("no-solution"));
        player.choose("cornerMarks");
        for (const auto language : {LanguageChoice::Chinese, LanguageChoice::English}) {
            for (const auto size : {TextSize::Largest, TextSize::Normal}) {
                player.session().settings.set(&Preferences::language, language);
                player.session().settings.set(&Preferences::textSize, size);
                player.window().resize(640, 520);
                layOut();
                const auto segments = player.window()
                                          .findChild<PlayPage*>()
                                          ->findChild<ModeSwitch*>()
                                          ->findChildren<QPushButton*>();
                QCOMPARE(std::ranges::count_if(segments, &QWidget::isVisible), 5);
                for (const QPushButton* segment : segments) {
                    if (segment->isVisible())
                        QCOMPARE_LT(segment->fontMetrics().horizontalAdvance(segment->text()),
                                    segment->width());
                }
            }
        }
    }

    void aPublishedPuzzleOffersCornerMarksToWhoeverTypesOne()
    {
        Player player(referencePuzzle);
        player.type(cell, 2, Qt::ShiftModifier);
        QVERIFY(!player.button("Use them"));

        player.paste(drawnSample("no-solution"));
        player.type(cell, 2, Qt::ShiftModifier);
        player.click("Use them");
        player.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(player.scene().noteStyle, NoteStyle::CornerAndCenter);
        QCOMPARE(marksOf(player), (CellMarks{.notes = {Digit(3)}, .cornerNotes = {Digit(2)}}));
        QVERIFY(!player.button("Use them"));
    }
};

QTEST_MAIN(ColorsTest)

} // namespace colors_test

#include "colors_test.moc"
