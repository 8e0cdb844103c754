#include "core/line.h"
#include "formats/writer.h"
#include "support/paths.h"
#include "vision/invented_app.h"
#include "vision/printed_page.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

namespace command_test {

using namespace ninefold;
using namespace ninefold::test;

/// Runs the real `ninefold --scan`, with no display.
class CommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;
    QTemporaryDir m_folder;
    Random m_random{Seed{1}};
    Position m_game = gameInProgress(m_random, 5);
    QImage m_screenshot = inventedScreenshot(m_game, m_random);
    QList<QJsonObject> m_lines;

    int scan(const QStringList& arguments, rlim_t memory = RLIM_INFINITY)
    {
        QProcessEnvironment environment;
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        environment.insert("LANG", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setChildProcessModifier([memory] {
            const rlimit limit{memory, memory};
            setrlimit(RLIMIT_AS, &limit);
        });
        process.start(programPath("ninefold"), QStringList{"--scan"} + arguments);
        process.waitForFinished(-1);
        m_lines.clear();
        while (process.canReadLine())
            m_lines << QJsonDocument::fromJson(process.readLine()).object();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    static QByteArray encoded(const QImage& picture, const char* format)
    {
        QBuffer buffer;
        picture.save(&buffer, format);
        return buffer.data();
    }

    QString saved(const QString& name, const QByteArray& bytes)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) >= 0 ? file.fileName()
                                                                         : QString();
    }

    [[nodiscard]] QString text(qsizetype line, const char* key) const
    {
        return m_lines.value(line)[key].toString();
    }

private slots:
    void printsGivensAndEntries()
    {
        // The content counts, not the name.
        QCOMPARE(scan({saved("数独.txt", encoded(m_screenshot, "PNG"))}), 0);
        QCOMPARE(m_lines, (QList{QJsonObject{{"puzzle", toLine(m_game.givens).c_str()},
                                             {"digits", toLine(m_game.digits()).c_str()},
                                             {"doubtful", QJsonArray()},
                                             {"certain", true}}}));
        QVERIFY(!QDir(m_home.filePath(".local")).exists());
    }

    void printsALinkToAKillerAndSuggestsDiagonals()
    {
        const Grid killer = gameInProgress(Rule::Killer, Level::Medium, m_random, 0).givens;
        const Grid diagonal = gameInProgress(Rule::Diagonal, Level::Medium, m_random, 0).givens;
        QCOMPARE(scan({saved("killer.png", encoded(printedPage({Puzzle(killer)}), "PNG"))}), 0);
        QCOMPARE(text(0, "link"), puzzleLink(Puzzle(killer)).c_str());
        scan({saved("diagonal.png", encoded(printedPage({Puzzle(diagonal)}), "PNG"))});
        QCOMPARE(m_lines.value(0)["suggested"], (QJsonArray{"diagonal-", "diagonal+"}));
        QVERIFY(text(0, "link").isEmpty());
    }

    void givesTheWorstStatusOfSeveral()
    {
        Position clashing = m_game;
        const Cell blank = m_game.digits().blankCells().first();
        const Grid& givens = m_game.givens;
        clashing.marks[blank] = {
            .entry = givens[(givens.layout().peersOf(blank) & givens.filledCells()).first()]};
        const QString good = saved("good.jpg", encoded(m_screenshot, "JPEG"));
        const QString uncertain =
            saved("clash.png", encoded(inventedScreenshot(clashing, m_random), "PNG"));
        QCOMPARE(scan({uncertain, good}), 1);
        QCOMPARE(text(0, "digits"), toLine(clashing.digits()).c_str());
        QCOMPARE(m_lines[0]["certain"], false);
        QCOMPARE(scan({m_folder.filePath("absent.png"), good}), 2);
        QVERIFY(text(0, "error").contains("cannot be opened"));
        QCOMPARE(text(1, "digits"), toLine(m_game.digits()).c_str());
    }

    void refusesWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        for (const char* format : {"JPEG", "PNG"}) {
            const QByteArray whole = encoded(m_screenshot, format);
            QTest::addRow("most of a %s", format)
                << whole.first(whole.size() * 9 / 10) << "cut short";
            QTest::addRow("the start of a %s", format) << whole.first(100) << "cut short";
        }
        QTest::newRow("empty") << QByteArray() << "not a picture";
        QTest::newRow("text") << QByteArray("Dear diary") << "not a picture";
        QTest::newRow("too large")
            << QByteArray("P5 10001 10000 255 ") << "The limit is 100 million";
    }
    void refusesWhatItCannotRead()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, reason);
        QCOMPARE(scan({saved("bad.jpg", bytes)}), 2);
        QCOMPARE(m_lines.value(0).keys(), QStringList{"error"});
        QVERIFY2(text(0, "error").contains(reason), qPrintable(text(0, "error")));
    }

    void saysWhenMemoryRunsOut()
    {
        if (!QString(SANITIZERS).isEmpty())
            QSKIP("A sanitizer cannot start under a limit of memory");
        // A file of 12 MB, whose 99 million pixels take 400 MB once they are scaled.
        const QString path = saved("large.pbm", "P4 10000 9900 " + QByteArray(1250 * 9900, '\0'));
        QCOMPARE(scan({path, saved("good.png", encoded(m_screenshot, "PNG"))}, 500'000'000), 2);
        QVERIFY2(text(0, "error").contains("not enough memory"), qPrintable(text(0, "error")));
        QCOMPARE(text(1, "digits"), toLine(m_game.digits()).c_str());
    }

    void refusesBadUsage()
    {
        QCOMPARE(scan({}), 2);
        QCOMPARE(scan({"--solutions", saved("good.png", encoded(m_screenshot, "PNG"))}), 2);
        QVERIFY(m_lines.isEmpty());
    }

    void readsRealPictures()
    {
        QFile table(sharedPath("pictures/expected.tsv"));
        if (!table.open(QIODevice::ReadOnly))
            QSKIP("The shared pictures are absent");
        enum Column { File, Givens, Digits, Kind = 6 };
        QList<QStringList> rows;
        QStringList paths;
        for (const QString& line : QString(table.readAll()).trimmed().split('\n').mid(1))
            paths << sharedPath("pictures/" + rows.emplace_back(line.split('\t'))[File]);
        scan(paths);
        QCOMPARE(m_lines.size(), rows.size());

        QMap<QString, int> whole;
        for (qsizetype index = 0; index < rows.size(); ++index) {
            const QStringList& row = rows[index];
            const bool hasGivens = text(index, "puzzle") == row[Givens];
            const bool isRight = hasGivens && text(index, "digits") == row[Digits];
            QVERIFY2(isRight || !m_lines[index]["certain"].toBool(), qPrintable(row[File]));
            // The handwriting of these pages was pasted in, small and blurred.
            whole[row[Kind]] += isRight || (hasGivens && row[Kind] == "mixed") ? 1 : 0;
        }
        qInfo() << whole;
        QVERIFY(whole["printed"] >= 158);
        QVERIFY(whole["screen"] >= 17);
        QVERIFY(whole["mixed"] >= 16);
        QCOMPARE(whole["large"], 1);
    }
};

QTEST_MAIN(CommandTest)

} // namespace command_test

#include "command_test.moc"
