#include "formats/reader.h"
#include "gui/export/exporter.h"
#include "support/puzzles.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

namespace export_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Puzzle game()
{
    Position position{.givens = gridOf(referencePuzzle)};
    position.marks[Cell()].entry = Digit(7);
    position.marks[Cell::at(0, 1)] = {
        .notes = {Digit(6)}, .cornerNotes = {Digit(7)}, .colors = {Color(2)}};
    return Puzzle(position, "Sunday");
}

void exportThroughDialog(Exporter& exporter, QWidget& window, const QString& typedPath)
{
    exporter.askToExport(ShownBoard{game()});
    auto* dialog = window.findChildren<QFileDialog*>().last();
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(typedPath);
    QTest::keyClick(name, Qt::Key_Return);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyCopyCanBePasted()
    {
        QWidget window;
        Exporter exporter(&window);
        QMenu menu;
        exporter.fillCopyMenu(menu, Exporter::Offer::All, {game()});
        QList<QAction*> actions = menu.actions();
        actions.removeIf([](const QAction* action) { return action->isSeparator(); });
        QCOMPARE(actions.size(), std::ssize(allFormats) + 1);

        actions.takeLast()->trigger();
        QVERIFY(!QGuiApplication::clipboard()->image().allGray());
        for (QAction* action : actions) {
            QGuiApplication::clipboard()->clear();
            action->trigger();
            QCOMPARE(readText(QGuiApplication::clipboard()->text())->puzzles[0].givens(),
                     game().givens());
        }
        exporter.copy(game(), Format::Line);
        QCOMPARE(QGuiApplication::clipboard()->text(), referencePuzzle);
    }

    void nothingOutlivesTheActionsOfAMenu()
    {
        QWidget window;
        Exporter exporter(&window);
        QMenu menu;
        for (int opening = 1; opening <= 4; ++opening) {
            exporter.fillCopyMenu(menu, Exporter::Offer::Common, {game()});
            emit menu.aboutToShow();
            QCOMPARE(menu.actions().size(), 5);
        }
    }

    void anExportedGameOpensWithItsProgress()
    {
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(&window);
        exportThroughDialog(exporter, window, folder.filePath("game"));
        const Puzzle opened = readFile(folder.filePath("game.json"))->puzzles[0];
        QCOMPARE(opened.position(), game().position());
        QCOMPARE(opened.title(), "Sunday");

        exportThroughDialog(exporter, window, folder.filePath("game.png"));
        QTRY_COMPARE(QImage(folder.filePath("game.png")).text("Title"), "Sunday");
    }

    void aListOpensAgainFromEveryFormatThatIsOffered()
    {
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(&window);
        const Puzzle killer = readText("2x2k:p,a__a_aaaa___a_aa,5a6_7_3d7a7_5c")->puzzles[0];
        for (const Puzzle& second : {Puzzle(gridOf(fourSolutionPuzzle)), killer}) {
            const PuzzleList list = PuzzleList::of({Puzzle(game().givens()), second});
            for (const Format format : allFormats) {
                if (!ExportTargets::forList(list).offers(format))
                    continue;
                QSignalSpy succeeded(&exporter, &Exporter::succeeded);
                exporter.exportTo(folder.filePath("list"), format, list);
                QVERIFY(succeeded.wait());
                const ReadResult read = readFile(folder.filePath("list"));
                QVERIFY2(read && read->puzzles.size() == 2
                             && read->puzzles[1].givens() == second.givens(),
                         qPrintable(ExportTargets::forList(list).filterOf(format)));
            }
        }
    }

    void aTypedSuffixKeepsTheSolution()
    {
        const ExportTargets targets = ExportTargets::forBoard(*Layout::classic());
        const ExportTarget png = PictureTarget{PictureFormat::Png, PictureTarget::Shows::Solution};
        QVERIFY(targets.targetOf("SVG picture of the solution (*.svg)", "a.PNG") == png);
    }

    void theSuffixOfAnotherPictureIsRefused()
    {
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(&window);
        QSignalSpy failed(&exporter, &Exporter::failed);
        for (const auto& [name, cause] :
             {std::pair{"week.jpg", "JPG"}, {"week.WebP", "WEBP"}, {"week.pdf", "Print"}}) {
            exportThroughDialog(exporter, window, folder.filePath(name));
            QCOMPARE(failed.size(), 1);
            QVERIFY(failed.takeFirst().front().toString().contains(cause));
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void theTitleIsSuggestedAsTheName()
    {
        QWidget window;
        Exporter(&window).askToExport(ShownBoard{Puzzle(game().givens(), "Comets: 1/2")});
        QCOMPARE(window.findChild<QLineEdit*>("fileNameEdit")->text(), "Comets 1 2");
    }

    void aKillerIsNeverWrittenWithoutItsCages()
    {
        const Puzzle killer = readText("2x2k:p,a__a_aaaa___a_aa,5a6_7_3d7a7_5c")->puzzles[0];
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(&window);
        QMenu menu;
        exporter.fillCopyMenu(menu, Exporter::Offer::All, {killer});
        QList<QAction*> actions = menu.actions();
        actions.removeLast();
        actions.removeIf(
            [](const QAction* action) { return action->isSeparator() || !action->isEnabled(); });
        QCOMPARE(actions.size(), 5);
        for (QAction* action : actions) {
            QGuiApplication::clipboard()->clear();
            action->trigger();
            QVERIFY(readText(QGuiApplication::clipboard()->text())->puzzles[0].givens()
                    == killer.givens());
        }
        const QSignalSpy failures(&exporter, &Exporter::failed);
        exporter.exportTo(folder.filePath("game.sdk"), Format::Sdk, ShownBoard{killer});
        QCOMPARE(failures.size(), 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void reportsWhatWasLostOrFailed()
    {
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(&window);
        const QSignalSpy succeeded(&exporter, &Exporter::succeeded);
        const QSignalSpy failed(&exporter, &Exporter::failed);
        exporter.exportTo(folder.filePath("game.txt"), Format::Line, ShownBoard{game()});
        exporter.exportTo(folder.filePath("no/game.txt"), Format::Line, ShownBoard{game()});
        QCOMPARE(succeeded.size(), 1);
        QVERIFY(succeeded[0][0].toString().contains("without your progress"));
        QVERIFY(failed.at(0)[0].toString().contains("its folder does not exist"));
    }
};

QTEST_MAIN(ExportTest)

} // namespace export_test

#include "export_test.moc"
