#include "cli/program.h"
#include "support/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTest>

namespace hints_test {

using namespace ninefold::test;

namespace {

const QByteArray puzzle = referencePuzzle;
const QByteArray solution = referenceSolution;

QJsonArray stepsOf(const QByteArray& line)
{
    return QJsonDocument::fromJson(line)[u"steps"].toArray();
}

int cellOf(const QJsonValue& candidate)
{
    return (candidate[u"row"].toInt() - 1) * 9 + candidate[u"column"].toInt() - 1;
}

char digitOf(const QJsonValue& candidate)
{
    return static_cast<char>('0' + candidate[u"digit"].toInt());
}

QByteArray libraryLine(const QByteArray& grid, const QByteArray& deleted = {})
{
    return ":0000:x:" + grid + ':' + deleted + ":::";
}

} // namespace

class HintsTest : public QObject {
    Q_OBJECT

private slots:
    void givesOneLineForEachPosition()
    {
        const Setting input{linesOf({puzzle, clashPuzzle, solution})};
        const Run words = runCli({"hint"}, input);
        const Run json = runCli({"hint", "--json"}, input);
        QCOMPARE(words.status, 1);
        QCOMPARE(json.status, 1);
        QCOMPARE(words.lines().size(), 3);
        QCOMPARE(json.lines().size(), 3);

        const QJsonArray steps = stepsOf(json.lines()[0]);
        QCOMPARE(steps.size(), 1);
        QCOMPARE(steps[0][u"technique"].toString(), "hidden-single");
        QCOMPARE(steps[0][u"text"].toString().toUtf8(), words.lines()[0]);
        QVERIFY(steps[0][u"eliminate"].isArray());
        const QJsonValue placed = steps[0][u"place"][0];
        QCOMPARE(digitOf(placed), solution[cellOf(placed)]);
        for (const int line : {1, 2}) {
            const QJsonDocument answer = QJsonDocument::fromJson(json.lines()[line]);
            QCOMPARE(answer[u"steps"], QJsonValue(QJsonArray()));
            QCOMPARE(answer[u"message"].toString().toUtf8(), words.lines()[line]);
        }
    }

    void theWayOfAHintIsWhatExplainBeginsWith()
    {
        const Setting killers{runCli({"generate", "--rules", "killer", "--level", "hard", "--count",
                                      "12", "--seed", "22"})
                                  .out};
        const QList<QByteArray> hints = runCli({"hint", "--json"}, killers).lines();
        const QList<QByteArray> walks = runCli({"explain", "--json"}, killers).lines();
        QCOMPARE(hints.size(), 12);
        qsizetype longest = 0;
        for (qsizetype line = 0; line < hints.size(); ++line) {
            const QJsonArray way = QJsonDocument::fromJson(hints[line])[u"way"].toArray();
            QCOMPARE(stepsOf(hints[line]), QJsonArray{way.first()});
            const QJsonArray walk = stepsOf(walks[line]);
            for (qsizetype step = 0; step < way.size(); ++step) {
                QCOMPARE(way[step], walk[step]);
                QCOMPARE(way[step][u"place"].toArray().size(), step + 1 == way.size() ? 1 : 0);
            }
            longest = std::max(longest, way.size());
        }
        QVERIFY(longest > 1);
    }

    void looksForOneTechniqueAlone()
    {
        const Run first = runCli({"hint", puzzle, "--technique", "pointing", "--json"});
        QCOMPARE(first.status, 0);
        QCOMPARE(stepsOf(first.out).size(), 1);
        const QJsonArray all =
            stepsOf(runCli({"hint", puzzle, "--technique", "pointing", "--all", "--json"}).out);
        QVERIFY(all.size() > 1);
        for (const QJsonValue step : all)
            QCOMPARE(step[u"technique"].toString(), "pointing");

        const Run none = runCli({"hint", puzzle, "--technique", "bug-plus-one"});
        QCOMPARE(none.status, 1);
        QCOMPARE(none.out, "No step found with bug-plus-one.\n");
    }

    void listsEachResultOnce()
    {
        const QJsonArray steps = stepsOf(runCli({"hint", puzzle, "--all", "--json"}).out);
        QSet<QByteArray> results;
        QSet<QString> techniques;
        for (const QJsonValue step : steps) {
            const QJsonArray placed = step[u"place"].toArray();
            results.insert(
                QJsonDocument(placed.empty() ? step[u"eliminate"].toArray() : placed).toJson()
                + (placed.empty() ? "-" : "="));
            techniques.insert(step[u"technique"].toString());
        }
        QCOMPARE(results.size(), steps.size());
        QVERIFY(techniques.size() > 3);
    }

    void startsFromEntriesAndDeletedCandidates()
    {
        const QByteArray entered = libraryLine("+7" + puzzle.mid(1));
        QCOMPARE(runCli({"check", entered, "A2", "7"}).out, "conflict: row, region\n");

        const auto pointing = [](const QByteArray& deleted) {
            return stepsOf(runCli({"hint", libraryLine(puzzle, deleted), "--technique", "pointing",
                                   "--json"})
                               .out)[0][u"eliminate"]
                .toArray();
        };
        const QJsonArray before = pointing({});
        QVERIFY(!before.empty());
        QByteArrayList triples;
        for (const QJsonValue gone : before)
            triples.append(digitOf(gone) + QByteArray::number(gone[u"row"].toInt())
                           + QByteArray::number(gone[u"column"].toInt()));
        const QJsonArray after = pointing(triples.join(' '));
        QVERIFY(!after.empty() && !after.contains(before[0]));
    }

    void pointsOutAMistakeInPlaceOfAStep()
    {
        // A wrong entry that clashes with nothing; then the true candidate deleted.
        for (const QByteArray& line :
             {libraryLine(".+7" + puzzle.mid(2)), libraryLine(puzzle, "612")}) {
            const Run plain = runCli({"hint", line, "--json"});
            QCOMPARE(plain.status, 1);
            QVERIFY(stepsOf(plain.out).empty());
            QVERIFY2(plain.out.contains("column 2"), plain.out);
            QCOMPARE(runCli({"hint", line, "--json", "--technique", "pointing"}).out, plain.out);
        }
    }

    void explainsAllTheWay()
    {
        QByteArray board = runCli({"generate", "--level", "master", "--seed", "3"}).out.trimmed();
        const QByteArray answer = runCli({"solve", board}).out.trimmed();
        const Run run = runCli({"explain", board, "--json"});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.lines().size(), 1);
        const QJsonArray steps = stepsOf(run.out);
        QCOMPARE(runCli({"explain", board}).lines().size(), steps.size());
        QCOMPARE(runCli({"explain"}, {linesOf({board, board})}).lines().indexOf(""), steps.size());

        for (const QJsonValue step : steps) {
            for (const QJsonValue gone : step[u"eliminate"].toArray())
                QVERIFY(answer[cellOf(gone)] != digitOf(gone));
            for (const QJsonValue placed : step[u"place"].toArray())
                board[cellOf(placed)] = digitOf(placed);
        }
        QCOMPARE(board, answer);
        QCOMPARE(runCli({"explain", solution}).status, 0);
        QCOMPARE(runCli({"explain", clashPuzzle}).status, 1);
        QCOMPARE(runCli({"explain", fourSolutionPuzzle}).status, 1);
    }

    void translatesHintsButNeverKeywords()
    {
        const Setting chinese{.environment = {"LANGUAGE=zh_CN", "LC_ALL=zh_CN.UTF-8"}};
        const QJsonValue step = stepsOf(runCli({"hint", puzzle, "--json"}, chinese).out)[0];
        QCOMPARE(step[u"technique"].toString(), "hidden-single");
        QVERIFY(step[u"text"].toString().contains(u'行'));
        for (const char* command : {"rate", "validate", "solve"})
            QCOMPARE(runCli({command, clashPuzzle}, chinese).out,
                     runCli({command, clashPuzzle}).out);
        QCOMPARE(runCli({"hint", puzzle}, {.environment = {"LC_ALL=C"}}).err, "");
    }
};

QTEST_GUILESS_MAIN(HintsTest)

} // namespace hints_test

#include "hints_test.moc"
