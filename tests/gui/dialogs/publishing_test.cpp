#include "gui/player.h"
#include "gui/print/new_puzzles.h"
#include "render/paper/booklet.h"
#include "render/paper/pdf_probe.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QWindow>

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

void beginLongExport(Player& player)
{
    openBooklet(player, {{{{}, Level::Master, mostOfOneLevel}}, Seed{7}});
    player.click("exportAll");
    saveAs(player, "Folder of SVG", "long");
    QTRY_VERIFY_WITH_TIMEOUT(player.button("Cancel export"), patience);
}

void turnWheelDown(QWindow* window, QPoint place)
{
    QWheelEvent event(place, window->mapToGlobal(place), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                      false);
    // Only an event that comes from the system is passed on to a parent.
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(window, &event);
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

    void aSolutionIsNamedAsOneAndNeverPreselected()
    {
        Player player(referencePuzzle);
        player.press(Qt::Key_S, Qt::ControlModifier);
        saveAs(player, "PNG picture of the solution", "solved");
        QCOMPARE(reportOf(player), "The solution was exported to “solved.png”.");
        player.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(player.activate()->findChild<QComboBox*>("fileTypeCombo")->currentText(),
                 "PNG picture of the puzzle (*.png)");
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
        QVERIFY(reportOf(player).endsWith("draft.svg”.\nThis puzzle has several solutions."));
        QCOMPARE(bytesOf(player.path("draft.svg")).count(">5</text>"), 1);
        player.press(Qt::Key_S, Qt::ControlModifier);
        saveAs(player, "SVG picture of the solution", "solved");
        QCOMPARE(reportOf(player), "This puzzle has several solutions.");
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
        QVERIFY2(report.contains(QDir::toNativeSeparators(player.path("week")))
                     && report.contains("their solutions")
                     && report.contains("Puzzle 2 has several solutions."),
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
            QVERIFY2(player.window().rect().contains(placeOf(button)), name);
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

    void thePicturesOfABookletHaveItsTitleAndNumbers_data()
    {
        QTest::addColumn<bool>("isPlayedFirst");
        QTest::newRow("from the dialog") << false;
        QTest::newRow("from its list") << true;
    }

    void thePicturesOfABookletHaveItsTitleAndNumbers()
    {
        QFETCH(const bool, isPlayedFirst);
        Player player(referencePuzzle);
        openBooklet(player, mixedBooklet());
        QTest::keyClicks(player.activate()->findChild<QLineEdit*>("title"), "Week 12");
        if (isPlayedFirst) {
            player.click("play");
            player.activate();
        }
        player.click(isPlayedFirst ? "Export all…" : "exportAll");
        QCOMPARE(player.activate()->findChild<QLineEdit*>("fileNameEdit")->text(), "Week 12");
        saveAs(player, "Folder of SVG pictures, with", "week");
        QVERIFY(reportOf(player).startsWith("3 puzzles and their solutions"));
        QCOMPARE(player.activate(), &player.window());
        for (const char* name : {"week/2.svg", "week/2-solution.svg"}) {
            const QByteArray svg = bytesOf(player.path(name));
            QVERIFY2(svg.contains(">Week 12</text>") && svg.contains(">No. 2 · "), name);
        }
    }

    void theBookletStaysOpenIfNoFileIsChosen()
    {
        Player player(referencePuzzle);
        openBooklet(player, mixedBooklet());
        const QPointer<QWidget> booklet = player.activate();
        player.click("exportAll");
        QVERIFY(player.activate() != booklet);
        player.press(Qt::Key_Escape);
        QCOMPARE(player.activate(), booklet.data());
    }

    void aPlayedBookletIsPrintedWithItsCode()
    {
#ifdef Q_OS_WIN
        QSKIP("PDFs are read with poppler's programs");
#endif
        Player player(referencePuzzle);
        const auto printedList = [&player](const QString& name) {
            player.press(Qt::Key_P, Qt::ControlModifier);
            QTest::keyClick(player.activate(), Qt::Key_Return);
            saveAs(player, "PDF", name);
            return reportOf(player).contains(name) ? PdfProbe(player.path(name)).text(1)
                                                   : QString();
        };
        openBooklet(player, mixedBooklet());
        player.click("play");
        player.activate();
        QVERIFY(printedList("played.pdf").contains("Booklet code " + mixedBooklet().code()));
        player.activate();
        player.paste(QStringList{referencePuzzle, fourSolutionPuzzle}.join('\n'));
        const QString other = printedList("other.pdf");
        QVERIFY(other.contains("No. 1") && !other.contains("Booklet code"));
    }

    void theWheelScrollsTheFormAndChangesNoChoice()
    {
        Player player(referencePuzzle);
        openBooklet(player, {std::vector<BookletRow>(20, {.count = 2}), Seed{7}});
        QWidget* dialog = player.activate();
        layOut();
        const QWidget* focused = dialog->focusWidget();
        const QString code = dialog->findChild<QLineEdit*>("code")->text();
        QScrollBar* bar = dialog->findChild<QScrollArea*>()->verticalScrollBar();
        for (const char* name : {"kind", "level", "count"}) {
            bar->setValue(0);
            const QPoint place = placeOf(dialog->findChild<QWidget*>(name)).center();
            turnWheelDown(dialog->windowHandle(), place);
            QVERIFY2(bar->value() > 0, name);
            QCOMPARE(dialog->focusWidget(), focused);
            QCOMPARE(dialog->findChild<QLineEdit*>("code")->text(), code);
        }
    }

    void rowsLineUpAndALongCodeShowsItsStart()
    {
        Player player(referencePuzzle);
        BookletRecipe booklet{std::vector<BookletRow>(20, {.count = 1}), Seed{7}};
        booklet.rows[1] = {PuzzleKind().with(Rule::Thermo).with(Rule::Arrow).with(Rule::Killer),
                           Level::Easy, 1};
        openBooklet(player, booklet);
        const QWidget* dialog = player.activate();
        player.click("addRow");
        layOut();
        const QList<QComboBox*> levels = dialog->findChildren<QComboBox*>("level");
        QCOMPARE(levels.size(), 21);
        for (const QComboBox* level : levels)
            QCOMPARE(level->pos(), levels.front()->pos());
        QCOMPARE(dialog->findChild<QLineEdit*>("code")->cursorPosition(), 0);
    }

    void thePreviewGivesWayToTheFormInANarrowDialog()
    {
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::textSize, TextSize::Largest);
        player.session().settings.set(&Preferences::language, LanguageChoice::Chinese);
        player.activate();
        openBooklet(player, mixedBooklet());
        QWidget* dialog = player.activate();
        for (const int width : {640, 1100}) {
            dialog->resize(width, 520);
            layOut();
            QCOMPARE(dialog->width(), width);
            const auto* area = dialog->findChild<QScrollArea*>();
            QCOMPARE(area->widget()->width(), area->viewport()->width());
            QCOMPARE(dialog->findChild<QWidget*>("preview")->isVisible(), width > 640);
        }
    }

    void aLongExportOutlastsMovesAndCanBeCancelled()
    {
        Player player(referencePuzzle);
        beginLongExport(player);
        player.type(Cell(), 7);
        QCOMPARE(player.card(), "Exporting…");
        player.click("Hide");
        QVERIFY(!player.button("Cancel export"));
        player.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(player.card(), "An export is still under way");
        player.click("Cancel export");
        QVERIFY(BackgroundJob::waitForAll(std::chrono::milliseconds(patience)));
        QVERIFY(!QFile::exists(player.path("long")) && !player.button("Cancel export"));
    }

    void quittingAsksDuringAnExport()
    {
        Player player(referencePuzzle);
        beginLongExport(player);
        player.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(player.display().card.value().body.startsWith("An export is still under way"));
        player.click("Keep playing");
        QVERIFY(player.window().isVisible() && player.button("Cancel export"));
        player.press(Qt::Key_Q, Qt::ControlModifier);
        player.click("Quit anyway");
        QTRY_VERIFY(!player.window().isVisible());
    }
};

QTEST_MAIN(PublishingTest)

} // namespace publishing_test

#include "publishing_test.moc"
