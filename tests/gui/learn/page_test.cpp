#include "game/study.h"
#include "generator/practice.h"
#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/kit/tile.h"
#include "gui/learn/chapter_button.h"
#include "gui/player.h"
#include "render/hint/frame_painter.h"
#include "text/teaching/lessons.h"

#include <QApplication>
#include <QLabel>
#include <QScrollArea>

namespace page_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

void openLearn(Player& player)
{
    player.press(Qt::Key_K, Qt::ControlModifier);
}

QString focusedName()
{
    return QApplication::focusWidget()->accessibleName();
}

void typeText(const char* text)
{
    for (const char letter : std::string_view(text))
        QTest::keyClick(QApplication::focusWidget(), letter);
}

template <typename Widget>
QList<Widget*> shown(const Player& player)
{
    auto widgets = player.window().findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    return widgets;
}

const QWidget* workedExampleIn(const Player& player)
{
    for (const QWidget* widget : shown<QWidget>(player)) {
        if (dynamic_cast<const BoardPicture*>(widget))
            return widget;
    }
    return nullptr;
}

/// The text of whatever is cut off, or pushes the page wider than the window.
QStringList clippedText(const Player& player)
{
    layOut();
    QStringList clipped;
    for (const auto* area : shown<QScrollArea>(player)) {
        if (area->widget()->width() > area->viewport()->width())
            clipped << "the page";
        for (const auto* label : area->findChildren<QLabel*>()) {
            if (label->isVisible() && label->height() < label->heightForWidth(label->width()))
                clipped << label->text();
        }
    }
    return clipped;
}

/// Ink or no ink, as one who cannot tell hues or shades apart would see it.
QImage shapesOf(const Drawing& drawing)
{
    BoardPicture picture;
    picture.resize(600, 600);
    picture.setFrame({}, {.drawing = drawing});
    QImage image = picture.grab().toImage().convertToFormat(QImage::Format_Grayscale8);
    for (uchar& shade : std::span(image.bits(), image.sizeInBytes()))
        shade = shade < 180 ? 0 : 255;
    return image;
}

} // namespace

class LearnTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        installStyle();
        applyTheme(ThemeChoice::Light);
    }

    void rolesAndLinksDifferInShape()
    {
        const Candidate from{Cell::at(4, 4), Digit(5)};
        const Candidate to{Cell::at(4, 7), Digit(5)};
        std::vector<Drawing> drawings{
            {}, {.outlines = {{{from.cell}, u'A'}}}, {.outlines = {{{from.cell}, u'B'}}}};
        using enum Role;
        for (const Role role : {Premise, Contrast, SupposedRight, SupposedWrong, Eliminated, Placed,
                                Witness, Blocked, Gone})
            drawings.push_back({.marks = {{from, role}}});
        for (const Link::Kind kind : {Link::Kind::Strong, Link::Kind::Weak}) {
            drawings.push_back({.links = {{from, to, kind, false}}});
            drawings.push_back({.links = {{from, to, kind, true}}});
        }
        QList<QImage> seen;
        for (const Drawing& drawing : drawings) {
            const QImage shapes = shapesOf(drawing);
            QCOMPARE(seen.indexOf(shapes), -1);
            seen.append(shapes);
        }
    }

    void everyTechniqueIsInOneChapterAndOpensWithItsExample()
    {
        Player player;
        openLearn(player);
        QStringList opened;
        for (const char* track : {"Classic", "Killer", "Other rules"}) {
            player.click(track);
            for (ChapterButton* chapter : shown<ChapterButton>(player)) {
                QTest::mouseClick(chapter, Qt::LeftButton);
                layOut();
                for (Tile* card : shown<Tile>(player)) {
                    if (card->objectName() == "twoMinuteLesson")
                        continue;
                    QTest::mouseClick(card, Qt::LeftButton);
                    opened << player.text("techniqueName") + player.text("idea");
                    QVERIFY(player.text("frameCounter").startsWith("1 of "));
                    player.click("Next");
                    QVERIFY(player.text("frameTitle").startsWith(player.text("techniqueName")));
                    player.click("contents");
                    QVERIFY(card->hasFocus());
                }
            }
        }
        for (const Technique technique : allTechniques)
            QCOMPARE(opened.count(TechniqueNames::of(technique) + Lessons::of(technique).idea), 1);
    }

    void aNewcomerBeginsWithTheTwoMinuteLesson()
    {
        Player player;
        openLearn(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::Play);
        QVERIFY(player.isIn(Activity::Kind::Tutorial));
    }

    void worksByKeyboardOnASmallScreen()
    {
        Player player;
        player.window().resize(640, 520);
        openLearn(player);
        layOut();
        player.press(Qt::Key_Down, {}, 2);
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("techniqueName"), "Hidden Single");
        QCOMPARE(player.text("frameCounter"), "1 of 3");
        player.press(Qt::Key_Return, {}, 2);
        QCOMPARE(player.text("frameCounter"), "3 of 3");
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains(
            player.text("frameText")));
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("frameTitle"), "Where to look");

        player.press(Qt::Key_Escape);
        QCOMPARE(focusedName(), "Hidden Single");
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Backtab, Qt::ShiftModifier, 2);
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.card(), "Practice: Hidden Single");

        openLearn(player);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
    }

    void typingFindsATechnique()
    {
        Player player;
        openLearn(player);
        typeText("x wing");
        QCOMPARE(shown<Tile>(player).size(), 3);
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("techniqueName"), "X-Wing");
        player.click("Next lesson: Swordfish");
        QCOMPARE(player.text("techniqueName"), "Swordfish");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.text("chapterTitle"), "Fish");
        QCOMPARE(focusedName(), "Swordfish");

        typeText("qq");
        QCOMPARE(player.text("noMatch"), "No technique has that name.");
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Escape);
        QCOMPARE(shown<Tile>(player).size(), std::ssize(allTechniques));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
    }

    void oneEscapeReturnsFromLearnMoreToTheHint()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_H, {}, 2);
        QTRY_VERIFY_WITH_TIMEOUT(player.card().contains("Single"), patience);
        const QString hint = player.card();
        player.press(Qt::Key_L);
        QCOMPARE(player.page(), PageName::Learn);
        QVERIFY(hint.startsWith(player.text("techniqueName")));
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("frameCounter"), "2 of 3");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.card(), hint);
    }

    void suggestsWhatWasHintedUntilItIsLearned()
    {
        Player player;
        player.session().document.countHint(Technique::NakedSingle);
        openLearn(player);
        QCOMPARE(focusedName(), "Naked Single, Suggested next. You took a hint for it in 1 game.");
        player.press(Qt::Key_Return);
        QVERIFY(player.text("suggestion").contains("a hint for it in 1 game"));
        player.click("Practice");
        for (int solved = 1; solved <= Standing::drillsToLearn; ++solved) {
            const Hint hint = hintFor(player.game().position).value();
            const Candidate answer = std::get<NextStep>(hint).step.placements.front();
            player.type(answer.cell, answer.digit.value());
            openLearn(player);
            if (solved == Standing::drillsToLearn)
                break;
            QVERIFY(focusedName().startsWith(QString("Naked Single, %1 of 5 solved").arg(solved)));
            player.press(Qt::Key_Return, {}, 2);
        }
        QCOMPARE(focusedName(), "Pointing, Suggested next.");
        layOut();
        player.press(Qt::Key_Up);
        QCOMPARE(focusedName(), "Naked Single, Learned");
        QVERIFY(shown<ChapterButton>(player).at(1)->accessibleName().endsWith("1 of 3 learned"));
    }

    void buttonsStayPutAndTextIsWholeAtAnySize_data()
    {
        QTest::addColumn<TextSize>("textSize");
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << TextSize::Normal << QSize(1100, 716);
        QTest::newRow("small") << TextSize::Normal << QSize(640, 520);
        QTest::newRow("portrait") << TextSize::Normal << QSize(640, 1000);
        QTest::newRow("large text") << TextSize::Largest << QSize(1280, 720);
        QTest::newRow("large text on a small screen") << TextSize::Largest << QSize(864, 500);
    }
    void buttonsStayPutAndTextIsWholeAtAnySize()
    {
        QFETCH(TextSize, textSize);
        QFETCH(QSize, size);
        Player player;
        player.session().settings.set(&Preferences::textSize, textSize);
        layOut();
        player.window().resize(size);
        openLearn(player);
        QCOMPARE(clippedText(player), QStringList());
        player.click("All techniques");
        QCOMPARE(clippedText(player), QStringList());
        for (const Technique technique : {Technique::InniesOuties, Technique::CellForcingChain}) {
            player.session().navigation.show(PageName::Learn, technique);
            layOut();
            const QWidget* next = QApplication::focusWidget();
            const QRect place = placeOf(next);
            const QWidget* board = workedExampleIn(player);
            QVERIFY(board);
            QVERIFY(player.window().rect().contains(place));
            for (int step = 0; step < 4; ++step) {
                player.click("Next");
                QCOMPARE(clippedText(player), QStringList());
                QCOMPARE(placeOf(next), place);
                for (const QLabel* label : shown<QLabel>(player))
                    QVERIFY(!placeOf(label).intersects(placeOf(board)));
            }
        }
    }
};

QTEST_MAIN(LearnTest)

} // namespace page_test

#include "page_test.moc"
