#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/kit/tile.h"
#include "gui/learn/chapter_button.h"
#include "gui/learn/lesson_card.h"
#include "gui/player.h"
#include "storage/days.h"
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

/// Stores it as a game of its own would.
void note(Player& player, Technique technique, Encounter::Kind kind, int times = 1,
          std::chrono::days ago = {})
{
    GameStore& store = player.session().autosave.store();
    for (; times > 0; --times)
        store.note({GameId(1000 + store.encounters().size()), technique, kind, today() - ago});
}

void waitForExample(const Player& player)
{
    QTRY_VERIFY_WITH_TIMEOUT(player.text("frameCounter").startsWith("1 of "), patience);
    layOut();
}

bool isAt(const Player& player, Exercise exercise, Technique technique)
{
    return player.page() == PageName::Play && player.game().exercise == exercise
           && player.game().practiced == technique;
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

    void theChaptersLeadToEveryTechnique()
    {
        Player player;
        openLearn(player);
        QStringList names;
        for (const char* track : {"Classic", "Killer", "Other rules"}) {
            player.click(track);
            for (ChapterButton* chapter : shown<ChapterButton>(player)) {
                QTest::mouseClick(chapter, Qt::LeftButton);
                layOut();
                QVERIFY(player.button("chapterTest"));
                for (const PageButton* button : shown<PageButton>(player))
                    names << button->objectName();
            }
        }
        for (const Technique technique : allTechniques)
            QCOMPARE(names.count(QString::fromUtf8(idOf(technique))), 1);
    }

    void everyTechniqueOpensWithItsExample()
    {
        Player player;
        openLearn(player);
        player.click("All techniques");
        for (const Technique technique : allTechniques) {
            const QString id = QString::fromUtf8(idOf(technique));
            player.click(id);
            QCOMPARE(player.text("techniqueName"), TechniqueNames::of(technique));
            QCOMPARE(player.text("idea"), Lessons::of(technique).idea);
            QVERIFY(player.button("practice"));
            QCOMPARE(player.button("lesson") != nullptr, hasLesson(technique));
            waitForExample(player);
            player.click("Next");
            using enum Technique;
            // These are titled by their clue.
            const bool hasOtherTitle =
                TechniqueSet{ClueDigits, CluePair, ClueSum}.contains(technique);
            QVERIFY2(player.text("frameTitle").startsWith(player.text("techniqueName"))
                         != hasOtherTitle,
                     qPrintable(id));
            player.click("contents");
            QVERIFY(player.button(id)->hasFocus());
        }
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
        typeText("hidden single");
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("techniqueName"), "Hidden Single");
        waitForExample(player);
        QCOMPARE(player.text("frameCounter"), "1 of 3");
        player.press(Qt::Key_Return, {}, 2);
        QCOMPARE(player.text("frameCounter"), "3 of 3");
        QVERIFY(QApplication::focusWidget()->accessibleDescription().startsWith(
            player.text("frameTitle") + '\n'));
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains("Put 1 in row"));
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("frameTitle"), "Where to look");

        player.press(Qt::Key_Escape);
        QCOMPARE(focusedName(), "Hidden Single, Not practiced yet");
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Backtab, Qt::ShiftModifier, 3);
        player.press(Qt::Key_Return);
        QVERIFY(isAt(player, Exercise::Practice, Technique::HiddenSingle));

        openLearn(player);
        player.click("Killer");
        layOut();
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QVERIFY(isAt(player, Exercise::Example, Technique::CageCombinations));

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
        player.click("Read on: Swordfish");
        QCOMPARE(player.text("techniqueName"), "Swordfish");
        player.press(Qt::Key_Escape);
        QCOMPARE(focusedName(), "Swordfish, Not practiced yet");

        typeText("qq");
        QCOMPARE(player.text("noMatch"), "No technique has that name.");
        player.press(Qt::Key_Return);
        player.press(Qt::Key_Escape);
        QCOMPARE(shown<Tile>(player).size(), std::ssize(allTechniques));
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
    }

    void typingARuleFindsItsLesson()
    {
        Player player;
        openLearn(player);
        typeText("knight");
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("techniqueName"), TechniqueNames::of(Technique::WidePointing));
        QVERIFY(player.text("rules").contains("knight"));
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
        waitForExample(player);
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("frameCounter"), "2 of 3");
        player.press(Qt::Key_Escape);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.card(), hint);
    }

    void enterGoesOnWithTheCourse()
    {
        using enum Encounter::Kind;
        Player player;
        note(player, Technique::HiddenSingle, TestPassed);
        note(player, Technique::NakedSingle, Hinted);
        openLearn(player);
        QCOMPARE(focusedName(), "Naked Single, This step has held you up in your games.");
        QCOMPARE(shown<ChapterButton>(player).at(0)->accessibleDescription(), "Ready for Easy");
        QCOMPARE(shown<ChapterButton>(player).at(1)->accessibleDescription(), "Leads to Medium");
        player.press(Qt::Key_Return);
        QVERIFY(isAt(player, Exercise::Example, Technique::NakedSingle));

        note(player, Technique::NakedSingle, PracticeSolved, 2);
        openLearn(player);
        QCOMPARE(focusedName(), "Naked Single, Drill 3 of 5");
        player.press(Qt::Key_Tab);
        player.press(Qt::Key_Return);
        QCOMPARE(player.text("techniqueName"), "Naked Single");
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Return);
        QVERIFY(isAt(player, Exercise::Drill, Technique::NakedSingle));

        note(player, Technique::NakedSingle, PracticeSolved, 3);
        openLearn(player);
        QCOMPARE(focusedName(), "Naked Single, Only the puzzle is left");
        player.press(Qt::Key_Return);
        QVERIFY(isAt(player, Exercise::Puzzle, Technique::NakedSingle));

        note(player, Technique::NakedSingle, PuzzleSolved);
        openLearn(player);
        QCOMPARE(focusedName(), "Pointing");
        layOut();
        player.press(Qt::Key_Up);
        QCOMPARE(focusedName(), "Naked Single, Learned");
        QVERIFY(shown<ChapterButton>(player).at(1)->accessibleName().endsWith("1 of 3 learned"));
        player.press(Qt::Key_Return);
        QVERIFY(isAt(player, Exercise::Practice, Technique::NakedSingle));
    }

    void aTestPassesItsChapterWhichThenOffersAGame()
    {
        Player player;
        const auto openThirdChapter = [&] {
            openLearn(player);
            QTest::mouseClick(shown<ChapterButton>(player).at(2), Qt::LeftButton);
            layOut();
        };
        openThirdChapter();
        player.click("Take the test");
        QVERIFY(isAt(player, Exercise::Test, Technique::HiddenTriple));
        player.type(player.digits().blankCells().first(), 1);
        const GameId begun = player.game().id;
        player.click("My game");
        openThirdChapter();
        player.click("Finish the test");
        QCOMPARE(player.game().id, begun);

        note(player, Technique::HiddenTriple, Encounter::Kind::TestPassed);
        openThirdChapter();
        QVERIFY(!player.button("chapterTest"));
        for (const LessonCard* card : shown<LessonCard>(player))
            QVERIFY(card->accessibleName().endsWith("Learned"));
        QCOMPARE(focusedName(), "You are ready for Hard");
        player.press(Qt::Key_Return);
        QCOMPARE(player.page(), PageName::Play);
        QCOMPARE(player.game().level, Level::Hard);
        QVERIFY(!player.game().practiced);
    }

    void refreshersAreOfferedWhileTheyAreDue()
    {
        Player player;
        note(player, Technique::Pointing, Encounter::Kind::PuzzleSolved);
        openLearn(player);
        QVERIFY(!player.button("refreshers"));

        note(player, Technique::XWing, Encounter::Kind::PuzzleSolved, 1, Refresher::afterLesson);
        openLearn(player);
        QCOMPARE(player.button("refreshers")->accessibleName(), "Time to refresh: X-Wing");
        player.click("refreshers");
        QVERIFY(isAt(player, Exercise::Refresher, Technique::XWing));

        note(player, Technique::XWing, Encounter::Kind::PracticeSolved);
        openLearn(player);
        QVERIFY(!player.button("refreshers"));
    }

    void buttonsStayPutAndTextIsWholeAtAnySize_data()
    {
        QTest::addColumn<TextSize>("textSize");
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << TextSize::Normal << QSize(1100, 716);
        QTest::newRow("small") << TextSize::Normal << QSize(640, 520);
        QTest::newRow("portrait") << TextSize::Normal << QSize(640, 1000);
        QTest::newRow("large text") << TextSize::Largest << QSize(1280, 720);
        QTest::newRow("large text in a small window") << TextSize::Largest << QSize(640, 520);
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
        note(player, Technique::NakedSingle, Encounter::Kind::PuzzleSolved, 1,
             std::chrono::days(9));
        note(player, Technique::Pointing, Encounter::Kind::PracticeSolved, 5);
        note(player, Technique::Claiming, Encounter::Kind::PausedOn);
        openLearn(player);
        QCOMPARE(clippedText(player), QStringList());
        player.click("All techniques");
        QCOMPARE(clippedText(player), QStringList());
        for (const Technique technique : {Technique::InniesOuties, Technique::CellForcingChain}) {
            player.session().navigation.show(PageName::Learn, technique);
            waitForExample(player);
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
