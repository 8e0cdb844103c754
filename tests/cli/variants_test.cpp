#include "cli/program.h"
#include "support/drawn_puzzles.h"
#include "support/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace variants_test {

using namespace ninefold::test;

namespace {

const QString smallKiller = "2x2k:p,a__a_aaaa___a_aa,5a6_7_3d7a7_5c";
const QString diagonalGivens =
    "478..51.35...........7.....2.46...7...6...2...3...25.4.....7...........96.93..715";

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandReadsWhatGenerateWrites_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("rules");
        QTest::newRow("6x6") << 6 << "";
        QTest::newRow("16x16") << 16 << "";
        QTest::newRow("killer") << 6 << "killer";
        QTest::newRow("jigsaw diagonal") << 9 << "jigsaw,diagonal";
        QTest::newRow("windoku") << 9 << "windoku";
    }
    void everyCommandReadsWhatGenerateWrites()
    {
        QFETCH(int, size);
        QFETCH(QString, rules);
        QStringList generate{"generate", "--size", QString::number(size), "--level", "medium",
                             "--seed",   "1"};
        if (!rules.isEmpty())
            generate << "--rules" << rules;
        const Setting puzzle{.input = runCli(generate).out};
        if (rules.isEmpty())
            QCOMPARE(puzzle.input.size(), size * size + 1);
        else
            QVERIFY(puzzle.input.startsWith("https://sudokupad.app/fpuz"));

        const Run solved = runCli({"solve"}, puzzle);
        QCOMPARE(solved.out.size(), size * size + 1);
        QCOMPARE(runCli({"solve", "--first"}, puzzle).out, solved.out);
#if HAS_ILP
        QCOMPARE(runCli({"solve", "--engine", "ilp"}, puzzle).out, solved.out);
#endif
        QCOMPARE(runCli({"count"}, puzzle).out, "1\n");
        QVERIFY(runCli({"rate"}, puzzle).out.startsWith(puzzle.input.trimmed() + "\t-\tmedium\t"));
        QCOMPARE(runCli({"hint", "--all"}, puzzle).status, 0);

        const Run explained = runCli({"explain", "--json"}, puzzle);
        QCOMPARE(explained.status, 0);
        const QJsonArray steps = QJsonDocument::fromJson(explained.out)["steps"].toArray();
        const QJsonObject last = steps.last()["place"][0].toObject();
        const int number = (last["row"].toInt() - 1) * size + last["column"].toInt() - 1;
        QCOMPARE(last["digit"].toInt(), solved.out.mid(number, 1).toInt(nullptr, 17));
    }

    void noCommandJudgesAPuzzleThatIsPlayedAsDrawn()
    {
        const Setting puzzle{.input = drawnSample("oblong").toUtf8()};
        for (const char* command :
             {"solve", "count", "rate", "validate", "check - A1 1", "hint", "explain"}) {
            const Run run = runCli(QString(command).split(' '), puzzle);
            QCOMPARE(run.out.trimmed(), "as-drawn");
            QCOMPARE(run.status, 1);
        }
        const Run link = runCli({"convert", "--to", "link"}, puzzle);
        QVERIFY(link.out.startsWith("https://sudokupad.app/scl"));
        const Run json = runCli({"convert", "--to", "json", link.out.trimmed()});
        QCOMPARE(runCli({"convert", "--to", "link"}, {.input = json.out}).out, link.out);
        for (const char* format : {"grid", "fpuzzles", "lp"}) {
            const Run refused = runCli({"convert", "--to", format}, puzzle);
            QVERIFY2(refused.status == 2 && refused.out.isEmpty(), format);
        }
        const QByteArray list = linesOf({referencePuzzle, link.out.trimmed(), referencePuzzle});
        QCOMPARE(runCli({"solve"}, {.input = list}).out,
                 linesOf({referenceSolution, "as-drawn", referenceSolution}));
    }

    void aFogPuzzleWithKnownRulesIsSolvedAndExplained()
    {
        const Setting puzzle{.input = drawnSample("fog-keys").toUtf8()};
        QCOMPARE(runCli({"solve"}, puzzle).out.trimmed(), drawnSolution);
        QCOMPARE(runCli({"explain"}, puzzle).status, 0);
        // In full view, a single in the last row would be among them.
        const QJsonArray steps =
            QJsonDocument::fromJson(runCli({"hint", "--all", "--json"}, puzzle).out)["steps"]
                .toArray();
        QVERIFY(!steps.isEmpty());
        for (const QJsonValue step : steps)
            QVERIFY(step["place"][0]["row"].toInt() <= 2);
    }

#if HAS_ILP
    void theIntegerProgramNamesAClueThatItCannotModel()
    {
        const Setting renban{.input =
                                 R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],)"
                                 R"([{},{},{},{}]],"renban":[{"lines":[["R1C1","R1C2"]]}]})"};
        const Run solved = runCli({"solve", "--engine", "ilp"}, renban);
        const Run written = runCli({"convert", "--to", "lp"}, renban);
        QCOMPARE(solved.out, "error\n");
        QCOMPARE(written.out, "");
        for (const Run& run : {solved, written}) {
            QCOMPARE(run.status, 2);
            QVERIFY(run.err.contains("cannot model this kind of clue: renban"));
        }
    }
#endif

    void rulesApplyToInputThatCannotStateThem()
    {
        QCOMPARE(runCli({"count", diagonalGivens, "--limit", "2"}).out, "2+\n");
        // Enough lines for the path that plain lists take.
        const Setting list{.input = (diagonalGivens.toLatin1() + '\n').repeated(5)};
        const QByteArrayList solutions = runCli({"solve", "--rules", "diagonal"}, list).lines();
        QCOMPARE(solutions.size(), 5);
        QCOMPARE(solutions.last().size(), 81);
        QCOMPARE(runCli({"validate", solutions.last(), "--rules", "diagonal"}).out, "valid\n");
        QCOMPARE(runCli({"validate", solutions.last(), "--rules", "windoku"}).status, 1);
        QCOMPARE(runCli({"check", diagonalGivens, "E5", "4", "--rules", "diagonal"}).out,
                 "conflict: diagonal\n");
    }

    void everyRulesOptionCounts()
    {
        const QString empty(16, u'.');
        QCOMPARE(runCli({"count", empty, "--rules", "anti-knight"}).out, "24\n");
        QCOMPARE(runCli({"count", empty, "--rules", "diagonal", "--rules", "anti-knight"}).out,
                 "0\n");
    }

    void checkKnowsTheBoard()
    {
        const QString large = 'G' + QString(255, u'.');
        QCOMPARE(runCli({"check", large, "A16", "16"}).out, "conflict: row\n");
        QCOMPARE(runCli({"check", large, "r16c1", "g"}).out, "conflict: column\n");
        QCOMPARE(runCli({"check", large, "P16", "G"}).out, "valid\n");
        QVERIFY(runCli({"check", large, "P16", "17"}).err.contains("a value from 1 to 16"));

        const Run beyond = runCli({"check", smallKiller, "A5", "1"});
        QCOMPARE(beyond.status, 2);
        QVERIFY2(beyond.err.contains("A1 to D4"), beyond.err);
        QCOMPARE(runCli({"check", smallKiller, "B1", "3"}).out, "conflict: cage\n");
    }

    void commandsCountFromOneWhateverTheSourceDid()
    {
        const QString puzzle = QString::fromStdString(hexadecimalPuzzle());
        QVERIFY(runCli({"convert", puzzle}).out.startsWith(".23456789ABCDEFG"));
        QVERIFY(runCli({"hint", puzzle}).out.endsWith("Put 1 in row 1, column 1.\n"));
        QVERIFY(runCli({"validate", 'F' + puzzle.mid(1)}).out.contains("The digit G"));
    }

    void validateNamesAMissedSum()
    {
        const Run run = runCli({"validate", "2x2k:1_2n,a__a_aaaa___a_aa,5a6_7_3d7a7_5c"});
        QCOMPARE(run.out,
                 "invalid: The cage at row 1, column 1 must add up to 5, but its digits make 3.\n");
    }

    void aBrokenClueIsNamed()
    {
        const QString puzzle = ".2.............. thermo=r1c1+r1c2+r1c3 odd=r1c1";
        QCOMPARE(runCli({"check", puzzle, "A1", "1"}).out, "valid\n");
        QCOMPARE(runCli({"check", puzzle, "A1", "4"}).out, "conflict: thermo, odd-even\n");
        const QString solution = "1234341221434321";
        QCOMPARE(runCli({"validate", solution + " thermo=r1c1+r1c2"}).out, "valid\n");
        QVERIFY(
            runCli({"validate", solution + " thermo=r1c2+r1c1"})
                .out.startsWith("invalid: Thermometer. This rule is broken at row 1, column 1"));
    }

    void ofTwoBrokenCluesTheOneThatIsExplainedIsNamed()
    {
        const Run run = runCli({"validate", "1..........43... thermo=r3c4+r4c4 even=r1c1"});
        QVERIFY2(run.out.startsWith("invalid: Even cell. This rule is broken at row 1, column 1"),
                 run.out);
    }

    void validateHasItsPluralForms()
    {
        const Run run = runCli({"validate", "..1............. thermo=r1c1+r1c2+r1c3"});
        QVERIFY2(run.out.contains("lower digits must come before"), run.out);
    }

    void rulesOfTheWholeBoardCanBeAskedFor()
    {
        const QString puzzle = QString(81, u'.').replace(20, 1, u'5');
        for (const auto& [rule, cell, digit] : {std::tuple("anti-knight", "D5", "5"),
                                                {"anti-king", "D4", "5"},
                                                {"non-consecutive", "C4", "6"},
                                                {"disjoint-groups", "F6", "5"}}) {
            QCOMPARE(runCli({"check", puzzle, cell, digit}).out, "valid\n");
            QCOMPARE(runCli({"check", puzzle, cell, digit, "--rules", rule}).out,
                     "conflict: " + QByteArray(rule) + '\n');
        }
    }

    void badKindsAreRefused()
    {
        const std::pair<QString, QByteArray> cases[] = {
            {"generate --size 7", "4, 6, 9, 12 or 16"},
            {"generate --size nine", "4, 6, 9, 12 or 16"},
            {"generate --rules killer,stars", "'stars'"},
            {"generate --rules stars", "anti-knight, not"},
            {"generate --rules nabner", "nabner"},
            {"generate --size 6 --rules windoku", "9 for a windoku"},
            {"generate --size 4 --level hard", "that hard"},
            {"generate --technique cage-clash", "under these rules"},
            {"generate --size 16 --clues 300", "at most 256"},
            {"solve --rules stars", "disjoint-groups, not 'stars'"},
            {"solve " + diagonalGivens + " --rules thermo", "needs its clues"},
        };
        for (const auto& [words, message] : cases) {
            const Run run = runCli(words.split(u' '));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.contains(message), run.err);
        }
    }
};

QTEST_GUILESS_MAIN(VariantsTest)

} // namespace variants_test

#include "variants_test.moc"
