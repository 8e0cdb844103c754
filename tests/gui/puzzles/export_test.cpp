#include "formats/reader.h"
#include "gui/puzzles/exporter.h"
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
    exporter.askToExport();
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
        Exporter exporter(game, &window);
        QMenu menu;
        exporter.fillCopyMenu(menu, Exporter::Offer::All);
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
        exporter.copy(Format::Line);
        QCOMPARE(QGuiApplication::clipboard()->text(), referencePuzzle);
    }

    void nothingOutlivesTheActionsOfAMenu()
    {
        QWidget window;
        int asked = 0;
        Exporter exporter(
            [&] {
                ++asked;
                return game();
            },
            &window);
        QMenu menu;
        for (int opening = 1; opening <= 4; ++opening) {
            exporter.fillCopyMenu(menu, Exporter::Offer::Common);
            emit menu.aboutToShow();
            QCOMPARE(menu.actions().size(), 5);
            QCOMPARE(asked, opening);
        }
    }

    void anExportedGameOpensWithItsProgress()
    {
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(game, &window);
        exportThroughDialog(exporter, window, folder.filePath("game"));
        const Puzzle opened = readFile(folder.filePath("game.json"))->puzzles[0];
        QCOMPARE(opened.position(), game().position());
        QCOMPARE(opened.title(), "Sunday");

        exportThroughDialog(exporter, window, folder.filePath("game.png"));
        QCOMPARE(QImage(folder.filePath("game.png")).size(), QSize(960, 960));
    }

    void aKillerIsNeverWrittenWithoutItsCages()
    {
        Puzzle killer = readText("2x2k:p,a__a_aaaa___a_aa,5a6_7_3d7a7_5c")->puzzles[0];
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter([&] { return killer; }, &window);
        QMenu menu;
        exporter.fillCopyMenu(menu, Exporter::Offer::All);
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
        exporter.exportTo(folder.filePath("game.sdk"), Format::Sdk);
        QCOMPARE(failures.size(), 1);
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void reportsWhatWasLostOrFailed()
    {
        const QTemporaryDir folder;
        QWidget window;
        Exporter exporter(game, &window);
        const QSignalSpy succeeded(&exporter, &Exporter::succeeded);
        const QSignalSpy failed(&exporter, &Exporter::failed);
        exporter.exportTo(folder.filePath("game.txt"), Format::Line);
        exporter.exportTo(folder.filePath("no/game.txt"), Format::Line);
        QCOMPARE(succeeded.size(), 1);
        QVERIFY(succeeded[0][0].toString().contains("without your progress"));
        QVERIFY(failed.at(0)[0].toString().contains("its folder does not exist"));
    }
};

QTEST_MAIN(ExportTest)

} // namespace export_test

#include "export_test.moc"
