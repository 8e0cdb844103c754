#include "core/random.h"
#include "formats/strict/lz_string.h"
#include "formats/writer.h"
#include "solver/solver.h"
#include "support/cages.h"
#include "support/paths.h"
#include "texts.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QUrl>

namespace links_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const QString diagonalGivens =
    "478..51.35...........7.....2.46...7...6...2...3...25.4.....7...........96.93..715";
const QString diagonalRuns = "47S5B3tovC4abaWX2Fsvo9G9N715";
const QString properKiller = "2x2k:p,a__a_aaaa___a_aa,5a6_7_3d7a7_5c";
const PuzzleKind diagonal = PuzzleKind().with(Rule::Diagonal);
const PuzzleKind windoku = PuzzleKind().with(Rule::Windoku);

/// The first one, or an empty classic.
Puzzle puzzleIn(const QString& text)
{
    const ReadResult result = readText(text);
    return result ? result->puzzles[0] : Puzzle();
}

/// What a refusal names.
QString causeOf(const QString& text)
{
    const ReadResult result = readText(text);
    return result ? QStringLiteral("(it was read)") : result.error().detail;
}

/// JSON may have single quotes here.
QJsonObject parsed(QString json)
{
    return QJsonDocument::fromJson(json.replace('\'', '"').toUtf8()).object();
}

/// The puzzle in f-puzzles JSON, with these fields in place of our own words.
QString withFields(const QString& puzzle, const QString& fields)
{
    QJsonObject object =
        parsed(QString::fromStdString(writePuzzle(puzzleIn(puzzle), Format::FPuzzles)));
    object.remove("title");
    object.remove("ruleset");
    const QJsonObject added = parsed('{' + fields + '}');
    for (const QString& key : added.keys())
        object.insert(key, added[key]);
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString coachState(const QString& givens, const QString& fields)
{
    return QJsonDocument(parsed("{'gridSize':9,'givenDigits':'" + QString(givens).replace('.', '0')
                                + "'," + fields + '}'))
        .toJson();
}

QJsonObject unpacked(const std::string& link)
{
    const QString code = QUrl::fromPercentEncoding(link.c_str()).section("fpuz", 1);
    return QJsonDocument::fromJson(formats::unpackPuzzle(code)->toUtf8()).object();
}

/// SudokuWiki's fields in base 36, with all nine candidates in each blank cell.
QString wikiFields(const QString& givens, const QString& regions = {})
{
    QString fields;
    for (qsizetype index = 0; index < givens.size(); ++index) {
        const int region = regions.isEmpty() ? 0 : regions[index].digitValue() - 1;
        const int value = givens[index] == '.' ? 18 + 511 : givens[index].digitValue();
        fields += QString::number(1024 * region + value, 36)
                      .rightJustified(regions.isEmpty() ? 2 : 3, '0');
    }
    return fields;
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void tipsAndMessagesAreNoRules()
    {
        for (const char* name : {"classic-with-tip", "hidden-message", "metadata"}) {
            const ReadResult result =
                readFile(fixturePath(QString("formats/fpuzzles/fpuzzles-%1.json").arg(name)));
            QVERIFY2(result, name);
            QCOMPARE(countSolutions(result->puzzles[0].givens(), 2), 1U);
        }
    }

    void metadataDoesNotRefuseEvenAnImproperPuzzle()
    {
        for (const char* fields : {"'metadata':{'source':'x','antiknight':false}",
                                   "'cage':[{'cells':['R1C1'],'value':'msgcorrect: Good!'}]",
                                   "'ruleset':'Normal sudoku rules apply.\\n'",
                                   "'thermometer':[],'antiking':false,'author':'Me'"})
            QCOMPARE(outcomeOf(readText(withFields(other, fields))), other);
        QCOMPARE(puzzleIn(withFields(dots, "'metadata':{'title':'Sunday'}")).title(), "Sunday");
    }

    void unusedDataNeedsOneSolution()
    {
        QCOMPARE(outcomeOf(readText(withFields(dots, "'stars':[3]"))), dots);
        for (const QString& improper : {other, QString(clashPuzzle)})
            QCOMPARE(causeOf(withFields(improper, "'stars':[3]")), "stars");
    }

    void wordsOrDrawingsWithoutOneSolutionPlayAsDrawn_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("rules");
        QTest::newRow("drawing") << "'circle':[{'cells':['R1C1']}]" << "";
        QTest::newRow("drawn cage") << "'cage':[{'cells':['R1C1'],'value':'x'}]" << "";
        QTest::newRow("short") << "'ruleset':'Corners are odd'" << "Corners are odd";
        QTest::newRow("usual words") << "'ruleset':'Normal sudoku rules apply. One is a liar.'"
                                     << "Normal sudoku rules apply. One is a liar.";
        QTest::newRow("our words for another board")
            << "'ruleset':'No digit repeats in a shaded window.'"
            << "No digit repeats in a shaded window.";
        QTest::newRow("in metadata") << "'metadata':{'rules':['One.','Two.']}" << "One.\nTwo.";
        QTest::newRow("in a cage") << "'cage':[{'value':'rules: No twins.'}]" << "No twins.";
    }
    void wordsOrDrawingsWithoutOneSolutionPlayAsDrawn()
    {
        QFETCH(QString, fields);
        QFETCH(QString, rules);
        QVERIFY(essenceOf(puzzleIn(withFields(dots, fields)).givens()) == puzzleIn(dots).givens());
        for (const QString& improper : {other, QString(clashPuzzle)})
            QCOMPARE(rulesAsDrawn(withFields(improper, fields)), rules);
    }

    void aRuleThatWeLackAndThatNothingShowsIsRefusedEvenWithOneSolution()
    {
        QCOMPARE(causeOf(withFields(dots, "'boxindexer':[{}]")), "boxindexer");
        QCOMPARE(causeOf(withFields(dots, "'metadata':{'norowcol':true}")), "norowcol");
        QCOMPARE(causeOf(withFields(dots, "'cage':[{'value':'norowcol: true'}]")), "norowcol");
        QCOMPARE(causeOf(withFields(dots, "'kropki':[{'cells':['R1C1','R1C2']}]")), "kropki");
    }

    void aFieldThatNamesARuleIsNeverPassedOver()
    {
        QCOMPARE(causeOf(withFields(dots, "'variant':'diagonal'")), "diagonal");
        QCOMPARE(causeOf(coachState(dots, "'antiKnight':true")), "antiknight");
        QVERIFY(readText(withFields(dots, "'variant':'classic'")));
        QVERIFY(readText(withFields(properKiller, "'variant':'killer'")));
        QVERIFY(readText(withFields(dots, "'rules':'As usual. Tip: start on the diagonal.'")));
    }

    void aKeyMayMeanSomethingElse()
    {
        for (const auto& [name, words] : {std::pair("equal-sums", "one and the same sum"),
                                          {"lying-sums", "one too high or too low"}}) {
            const auto rules = rulesAsDrawn(
                contentOf(fixturePath(QString("formats/fpuzzles/killer-words-%1.json").arg(name))));
            QVERIFY2(rules && rules->contains(words), name);
        }
        const QString blank(16, '.');
        const QString cage = "'killercage':[{'cells':['R1C1','R1C2'],'value':'%1'}]";
        QCOMPARE(rulesAsDrawn(withFields(blank, cage.arg(12) + ",'ruleset':'Cages multiply.'")),
                 "Cages multiply.");
        QCOMPARE(rulesAsDrawn(withFields(blank, cage.arg("<5"))), "");
        const Puzzle worded =
            puzzleIn(withFields(properKiller, "'ruleset':'Killer cages add up.'"));
        QVERIFY(essenceOf(worded.givens()) == puzzleIn(properKiller).givens());
    }

    void boxesAreNeverAddedSilently()
    {
        const QString none = QStringList(81, "-1").join(',');
        for (const QString& regions : {QString("[]"), QString("''"), '[' + none + ']'})
            QVERIFY(causeOf(coachState(dots, "'regions':" + regions)).contains("no boxes"));
        QCOMPARE(causeOf(coachState(dots, "'regions':[0,1]")), "regions");
        QVERIFY(causeOf(withFields(QString(16, '.'), "").replace("{}", R"({"region":null})"))
                    .contains("no boxes"));
    }

    void coachIsReadByItsOwnFields()
    {
        for (const auto& [fields, named] :
             {std::pair("'givenColours':'1'", "givenColours"),
              {"'givenConstraints':[{'type':'cosmeticLine'}]", "cosmeticLine"}}) {
            QCOMPARE(outcomeOf(readText(coachState(dots, fields))), dots);
            QCOMPARE(causeOf(coachState(other, fields)), named);
        }
        QCOMPARE(outcomeOf(readText(coachState(other, "'userTime':12"))), other);
    }

    void codesStateTheirRules_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<PuzzleKind>("kind");
        const QString wiki = "https://www.sudokuwiki.org/";
        const QString fields = wikiFields(diagonalGivens);
        const QString scf = "https://sudokupad.app/scf" + diagonalRuns;
        QTest::newRow("X9B") << wiki + "SudokuX.aspx?bd=X9B" + fields << diagonal;
        QTest::newRow("X9B in a sentence")
            << "See " + wiki + "SudokuX.aspx?bd=X9B" + fields + '.' << diagonal;
        QTest::newRow("X9B wrapped")
            << QString(wiki + "SudokuX.aspx?bd=X9B" + fields).insert(144, '\n').insert(72, '\n')
            << diagonal;
        QTest::newRow("X9B on the classic page") << wiki + "sudoku.htm?bd=X9B" + fields << diagonal;
        QTest::newRow("S9B on the X page") << wiki + "sudokux.aspx?bd=S9B" + fields << diagonal;
        QTest::newRow("W9B alone") << "W9B" + fields << windoku;
        QTest::newRow("S9B alone") << "S9B" + fields << PuzzleKind();
        QTest::newRow("scf") << scf << PuzzleKind();
        QTest::newRow("scf with a star") << scf + "*x" << diagonal;
        QTest::newRow("scf without") << scf + "x" << diagonal;
        QTest::newRow("scf in a sentence") << "Try " + scf + "w with tea" << windoku;
        QTest::newRow("scf with a title") << scf + "wxtTwo%20ways" << diagonal.with(Rule::Windoku);
        QTest::newRow("scf alone") << "scf" + diagonalRuns + "x" << diagonal;
    }
    void codesStateTheirRules()
    {
        QFETCH(QString, text);
        QFETCH(PuzzleKind, kind);
        QCOMPARE(outcomeOf(readText(text)), diagonalGivens);
        QVERIFY(puzzleIn(text).givens().layout().kind() == kind);
    }

    void aWikiJigsawHasItsRegionsInItsCells()
    {
        const QString regions =
            "111222222111222333144555333145555366147775366444775366447777666888889999888899999";
        const QString page = "https://www.sudokuwiki.org/jigsaw.aspx?shape=33&bd=";
        const Grid expected = puzzleIn(page + zeros + "&jigmap=" + regions).givens();
        QVERIFY(expected.layout().kind().has(Rule::Jigsaw));
        QVERIFY(puzzleIn(page + "J9B" + wikiFields(dots, regions)).givens() == expected);
    }

    void codesAreRefusedForTheTrueCause_data()
    {
        addColumns();
        const QString fields = wikiFields(dots);
        add("cut", "X9B" + fields.chopped(2), refusal(Code::DamagedCode, 1));
        add("killer", "https://www.sudokuwiki.org/killersudoku.htm?bd=L9B" + fields + fields,
            refusal(Code::UnknownCode, 1));
        add("colors", "https://www.sudokuwiki.org/ColourSudoku.htm?bd=" + zeros,
            refusal(Code::UnreadRule, 1));
        add("too many cells", "https://sudokupad.app/scf" + diagonalRuns + "5",
            refusal(Code::DamagedCode, 1));
        add("unknown flag", "https://sudokupad.app/scf" + diagonalRuns + "*k",
            refusal(Code::UnknownCode, 1));
        add("no flags at Sudoku Exchange",
            "https://sudokuexchange.com/play/?s=" + diagonalRuns + "x",
            refusal(Code::DamagedCode, 1));
    }
    void codesAreRefusedForTheTrueCause() { check(); }

    void packsAsAnotherImplementationDoes()
    {
        const auto python = [](const QString& script, const QByteArray& input) {
            QProcess process;
            process.start("/usr/bin/python3", {"-c", "import lzstring, sys\n" + script});
            process.write(input);
            process.closeWriteChannel();
            process.waitForFinished(-1);
            return process.readAllStandardOutput().split('\n');
        };
        if (python("print('here')", {}).first() != "here")
            QSKIP("python3-lzstring is not installed");
        const std::u16string alphabet = u"{}\"ab01é数独";
        Random random(Seed{1});
        QByteArray texts;
        QByteArrayList codes;
        for (int length = 1; length <= 400; ++length) {
            std::u16string text;
            while (std::ssize(text) < length)
                text += alphabet[random.below(1 + length % static_cast<int>(alphabet.size()))];
            texts += QString::fromStdU16String(text).toUtf8() + '\n';
            codes.append(QByteArray::fromStdString(formats::toLzString(text)));
        }
        QCOMPARE(python("for text in sys.stdin.buffer.read().decode().split():\n"
                        "    print(lzstring.LZString().compressToBase64(text))",
                        texts),
                 codes << "");
    }

    void aLinkThatEndsOneSymbolShortIsRead()
    {
        const QString link = "https://sudokupad.app/"
                             "fpuzN4Ig5gTglgJiBcBtRwC+"
                             "AaNmOjFAbgKYB2CALhAK6Hoj4CGANtQgMyoC66KO4BJ5KjTpMW8AEw4pXHtkx8ipeBWq0"
                             "GzQggCM07rn5KVw9WJ1ysaDlxABnKAC9N8ACyog";
        QCOMPARE(outcomeOf(readText(link)), "...3.2....1.1...");
        const QString code = link.section("fpuz", 1);
        QCOMPARE(formats::toLzString(formats::unpackPuzzle(code)->toStdU16String()),
                 (code + "A===").toStdString());
    }

    void aLinkHasItsTitleAndRules()
    {
        const Grid killer = puzzleIn(properKiller).givens();
        QCOMPARE(unpacked(puzzleLink(Puzzle(killer)))["title"], "4x4 Sudoku (killer)");
        QVERIFY(unpacked(puzzleLink(Puzzle(killer)))["ruleset"].toString().contains("cage"));
        QCOMPARE(puzzleIn(QString::fromStdString(puzzleLink(Puzzle(killer)))).title(), "");

        const QString title = "杀手 \"No. 1\" 🙂 é";
        for (const Format format : {Format::Line, Format::Link, Format::FPuzzles}) {
            const std::string text = writePuzzle(Puzzle(killer, title), format);
            QCOMPARE(puzzleIn(QString::fromStdString(text)).title(), title);
        }
        QCOMPARE(unpacked(shortestLink(killer)).keys(),
                 (QStringList{"grid", "killercage", "size"}));
    }

    void ourOwnRulesReadBackWithAnyNumberOfSolutions()
    {
        const std::vector<Cage> cages{{blockAt(Cell(), {2, 1}), 3}, {{Cell::at(3, 3)}, {}}};
        for (const LayoutPlan& plan : std::vector<LayoutPlan>{
                 {},
                 {.side = 16, .clues = {{ClueKind::Windows}}},
                 {.side = 6, .regions = boxesOf({2, 3}), .clues = {{ClueKind::RisingDiagonal}}},
                 {.side = 5, .regions = boxesOf({5, 1})},
                 LayoutPlan{.clues = test::cageClues(cages)}
                     .with(ClueKind::FallingDiagonal)
                     .with(Rule::Windoku)}) {
            const Puzzle empty(Grid(*Layout::make(plan)), "Anti-knight thermo");
            for (const Format format : {Format::Link, Format::FPuzzles, Format::Json}) {
                const ReadResult again =
                    readText(QString::fromStdString(writePuzzle(empty, format)));
                QVERIFY(again && again->puzzles[0].givens() == empty.givens());
            }
        }
    }
};

QTEST_GUILESS_MAIN(LinksTest)

} // namespace links_test

#include "links_test.moc"
