#include "gui/player.h"
#include "render/paper/booklet.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>

namespace publishing_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Answers the file dialog that is open.
void saveAs(Player& player, const QString& filter, const QString& name)
{
    QWidget* dialog = player.activate();
    auto* filters = dialog->findChild<QComboBox*>("fileTypeCombo");
    QTest::keyClick(filters, Qt::Key_Home);
    for (int step = 0; step < filters->count() && !filters->currentText().startsWith(filter);
         ++step)
        QTest::keyClick(filters, Qt::Key_Down);
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    field->setText(player.path(name));
    QTest::keyClick(field, Qt::Key_Return);
    player.activate();
}

/// What the export says in the end.
QString reportOf(Player& player)
{
    const Notices& notices = player.session().notices;
    const bool hasEnded = QTest::qWaitFor(
        [&] { return notices.current() && notices.current()->choices.empty(); }, patience);
    QString report = hasEnded ? notices.current()->body : QString();
    player.session().notices.clear();
    return report;
}

QImage copyPicture(Player& player)
{
    auto* menu = player.window().findChild<QMenu*>("copyAsMenu");
    menu->popup({});
    menu->setActiveAction(menu->actions().last());
    QTest::keyClick(menu, Qt::Key_Return);
    player.activate();
    return QApplication::clipboard()->image();
}

int countOf(const QImage& image, const QColor& color)
{
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    }
    return count;
}

const BookletRecipe& mixedBooklet()
{
    static const BookletRecipe booklet{
        {{{}, Level::Easy, 1}, {PuzzleKind{6}.with(Rule::Killer), Level::Medium, 2}}, Seed{7}};
    return booklet;
}

void openBooklet(Player& player, const BookletRecipe& booklet)
{
    // With a PDF as its destination, Print asks no print service for printers.
    player.session().settings.set(&Preferences::print, {.toPdf = true});
    player.session().settings.set(&Preferences::booklet, std::optional(booklet));
    player.press(Qt::Key_P, Qt::ControlModifier);
    player.activate();
    player.press(Qt::Key_End);
}

} // namespace

class PublishingTest : public QObject {
    Q_OBJECT

private slots:
    void aPuzzleIsSavedCleanSolvedOrAsShown()
    {
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::theme, ThemeChoice::Dark);
        player.type(Cell(), 7);
        for (const auto& [filter, name] : {std::pair{"SVG picture of the puzzle", "clean"},
                                           {"SVG picture of the solution", "solved"},
                                           {"PNG picture of the board", "shown"}}) {
            player.press(Qt::Key_S, Qt::ControlModifier);
            saveAs(player, filter, name);
            QVERIFY(reportOf(player).contains(name));
        }
        QCOMPARE(bytesOf(player.path("clean.svg")).count("<text"),
                 player.game().givens.filledCells().size());
        QCOMPARE(bytesOf(player.path("solved.svg")).count("<text"), 81);
        const QImage shown(player.path("shown.png"));
        QCOMPARE(shown.size(), QSize(960, 960));
        QCOMPARE_GT(countOf(shown, Theme::light().entry), 50);
    }

    void aDraftIsSavedButNoSolutionIsMadeUpForIt()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_E, Qt::ControlModifier);
        const QImage blank = copyPicture(player);
        player.press(Qt::Key_5);
        QVERIFY(copyPicture(player) != blank);
        player.session().notices.clear();
        player.press(Qt::Key_S, Qt::ControlModifier);
        saveAs(player, "SVG picture of the puzzle", "draft");
        QVERIFY(reportOf(player).contains("draft.svg"));
        QCOMPARE(bytesOf(player.path("draft.svg")).count(">5</text>"), 1);
        player.press(Qt::Key_S, Qt::ControlModifier);
        saveAs(player, "SVG picture of the solution", "solved");
        QVERIFY(reportOf(player).contains("Several solutions"));
        QVERIFY(!QFile::exists(player.path("solved.svg")));
    }

    void aCopyHasTheHintsDrawingAndNotTheCursor()
    {
        Player player(referencePuzzle);
        const QImage plain = copyPicture(player);
        player.goTo(Cell::at(1, 1));
        QCOMPARE(copyPicture(player), plain);
        QCOMPARE(countOf(plain, Theme::light().hintDisc), 0);
        player.press(Qt::Key_H);
        QTRY_COMPARE_WITH_TIMEOUT(player.activity(), Activity::Kind::Hinting, patience);
        player.press(Qt::Key_PageDown, {}, 5);
        QCOMPARE_GT(countOf(copyPicture(player), Theme::light().hintDisc), 50);
        QCOMPARE(player.activity(), Activity::Kind::Hinting);
    }

    void theListInViewIsExported()
    {
        Player player;
        player.paste(QStringList{referencePuzzle, fourSolutionPuzzle}.join('\n'));
        player.press(Qt::Key_S, Qt::ControlModifier);
        saveAs(player, "Folder of SVG pictures, with", "week");
        const QString report = reportOf(player);
        QVERIFY2(report.contains("folder “week”") && report.contains("puzzle 2 is not shown"),
                 qPrintable(report));
        QCOMPARE(QDir(player.path("week")).entryList(QDir::Files),
                 QStringList({"1-solution.svg", "1.svg", "2-solution.svg", "2.svg"}));
        player.click("Export all…");
        saveAs(player, "Folder of PNG pictures (", "again");
        QVERIFY(reportOf(player).contains("again"));
        QCOMPARE(QDir(player.path("again")).entryList(QDir::Files),
                 QStringList({"1.png", "2.png"}));
    }

    void theButtonsOfAListFitASmallWindow()
    {
        Player player;
        player.session().settings.set(&Preferences::textSize, TextSize::Largest);
        player.window().resize(640, 520);
        player.paste(QStringList{referencePuzzle, fourSolutionPuzzle}.join('\n'));
        layOut();
        for (const char* name : {"Export all…", "Print all…", "playListed"}) {
            const QAbstractButton* button = player.button(name);
            QVERIFY2(button->width() >= button->sizeHint().width(), name);
            QVERIFY2(QRect(0, 0, 640, 520).contains(placeOf(button)), name);
        }
    }

    void aBookletIsPlayedAsAList()
    {
        Player player(referencePuzzle);
        // The list must not be taken for a paste into the draft.
        player.press(Qt::Key_E, Qt::ControlModifier);
        openBooklet(player, mixedBooklet());
        player.click("play");
        player.activate();
        QCOMPARE(player.text("listTitle"), "3 puzzles in the booklet");
        player.press(Qt::Key_End);
        player.press(Qt::Key_Return);
        QVERIFY(player.game().givens == NewPuzzles().list(mixedBooklet()).at(2, {})->givens());
    }

    void aBookletIsExported()
    {
        Player player(referencePuzzle);
        openBooklet(player, mixedBooklet());
        player.click("exportAll");
        saveAs(player, "", "booklet");
        QVERIFY(reportOf(player).startsWith("3 puzzles"));
        QVERIFY(readFile(player.path("booklet.txt"))->puzzles.at(2).givens()
                == NewPuzzles().list(mixedBooklet()).at(2, {})->givens());
    }

    void aLongExportCanBeCancelled()
    {
        Player player(referencePuzzle);
        openBooklet(player, {{{{}, Level::Master, mostOfOneLevel}}, Seed{7}});
        player.click("exportAll");
        saveAs(player, "Folder of SVG", "long");
        QTRY_VERIFY_WITH_TIMEOUT(player.button("Cancel"), patience);
        player.click("Cancel");
        QVERIFY(BackgroundJob::waitForAll(std::chrono::milliseconds(patience)));
        QVERIFY(!QFile::exists(player.path("long")) && !player.button("Cancel"));
    }
};

QTEST_MAIN(PublishingTest)

} // namespace publishing_test

#include "publishing_test.moc"
