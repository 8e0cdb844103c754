#include "gui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QMimeData>

namespace loading_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QString written(const QString& path, const QByteArray& content)
{
    QFile file(path);
    return file.open(QFile::WriteOnly) && file.write(content) == content.size() ? path : QString();
}

void drop(QWidget& window, const QMimeData& data)
{
    // Whole pixels in older versions of Qt, and fractions in newer ones.
    const std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF> place(50,
                                                                                               50);
    QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent event(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &event);
}

} // namespace

class LoadingTest : public QObject {
    Q_OBJECT

private slots:
    void pasteWorksWithTheFocusOnAButton()
    {
        Player player;
        player.press(Qt::Key_Tab);
        QVERIFY(QApplication::focusWidget()->inherits("QPushButton"));
        player.paste("\n  " + QString(referencePuzzle).replace('.', '0') + " \r\n");
        QCOMPARE(player.digits(), gridOf(referencePuzzle));
        QCOMPARE(QApplication::focusWidget(), &player.view());
        QTRY_COMPARE(player.text("title"), "Easy");
    }

    void copyTakesTheEntriesToo()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        player.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), '7' + QString(referencePuzzle).mid(1));
    }

    void undoNeverMixesTwoPuzzles()
    {
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        player.paste(fourSolutionPuzzle);
        player.press(Qt::Key_Z, Qt::ControlModifier, 3);
        QCOMPARE(player.digits(), gridOf(fourSolutionPuzzle));
    }

    void aRefusalLeavesTheGameAndSaysWhy_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("words");
        const QString line = referencePuzzle;
        QTest::newRow("letter") << QString(line).replace(11, 1, 'q')
                                << QStringList{"q", "row 2, column 3"};
        QTest::newRow("short") << line.chopped(1) << QStringList{"80"};
        QTest::newRow("long") << line + '.' << QStringList{"82"};
        QTest::newRow("empty") << "" << QStringList{"empty"};
        QTest::newRow("clash") << clashPuzzle << QStringList{"row 1, column 2", "row 1, column 3"};
        QTest::newRow("nine first") << '9' + line.mid(1) << QStringList{"twice in row 1"};
        QTest::newRow("no solution") << ".7" + line.mid(2) << QStringList{"cannot be completed"};
    }

    void aRefusalLeavesTheGameAndSaysWhy()
    {
        QFETCH(const QString, text);
        QFETCH(const QStringList, words);
        Player player(referencePuzzle);
        player.type(Cell(), 7);
        const Position before = player.scene().position;
        player.paste(text);
        QCOMPARE(player.scene().position, before);
        for (const QString& word : words)
            QVERIFY2(player.text("cardBody").contains(word), qPrintable(player.text("cardBody")));
    }

    void aRefusedPasteCanBeFixed()
    {
        Player player;
        player.paste('9' + QString(referencePuzzle).mid(1));
        player.click("Fix it…");
        QCOMPARE(player.page(), PageName::Make);
        player.press(Qt::Key_0);
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.digits(), gridOf(referencePuzzle));
    }

    void filesAndTextCanBeDropped()
    {
        Player player;
        QMimeData file;
        const QString path = written(player.path("a b&c.sdk"), QByteArray(referencePuzzle) + '\n');
        file.setUrls({QUrl::fromLocalFile(path)});
        drop(player.window(), file);
        QTRY_COMPARE(player.digits(), gridOf(referencePuzzle));
        QCOMPARE(player.session().settings.get().recentFiles, QStringList{path});

        QMimeData text;
        text.setText(fourSolutionPuzzle);
        drop(player.window(), text);
        QTRY_COMPARE(player.digits(), gridOf(fourSolutionPuzzle));
    }

    void aMissingFileIsNamed()
    {
        Player player;
        player.session().imports.load(importOfArgument(player.path("gone.sdk")));
        QTRY_VERIFY(player.text("cardBody").contains("gone.sdk"));
    }

    void aFileOfSeveralOpensAList()
    {
        Player player;
        const QByteArray lines = QByteArray(fourSolutionPuzzle) + '\n' + referencePuzzle + '\n';
        player.session().imports.loadFile(written(player.path("two.sdm"), lines));
        QTRY_COMPARE(player.page(), PageName::New);
        player.press(Qt::Key_End);
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.digits(), gridOf(referencePuzzle));
    }
};

QTEST_MAIN(LoadingTest)

} // namespace loading_test

#include "loading_test.moc"
