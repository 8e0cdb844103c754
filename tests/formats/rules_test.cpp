#include "core/puzzle_text.h"
#include "formats/strict/lz_string.h"
#include "formats/writer.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "texts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace rules_test {

using namespace ninefold;
using namespace ninefold::test;
using Fault = LayoutError::Code;

namespace {

const QString blank(16, '.');
/// It has one solution, which starts with 1234.
const QString proper = ".23.3..2.1.34..1";
const QString ownWords = ",'ruleset':'Some clues lie.'";

/// JSON may have single quotes here.
QString json(QString text)
{
    return text.replace('\'', '"');
}

/// A 4x4 puzzle of f-puzzles. A letter from `a` on is an entry that is not given.
QString withKeys(const QString& keys, const QString& cells = blank)
{
    QStringList objects;
    for (const QChar cell : cells) {
        if (cell.isLetter())
            objects << QString("{'value':%1}").arg(cell.unicode() - 'a' + 1);
        else
            objects << (cell == '.' ? "{}" : QString("{'value':%1,'given':true}").arg(cell));
    }
    QStringList rows;
    for (qsizetype first = 0; first < objects.size(); first += 4)
        rows << objects.mid(first, 4).join(',');
    return json("{'size':4,'grid':[[" + rows.join("],[") + "]]," + keys + '}');
}

/// The library's words for its rules, or the refusal.
QString rulesIn(const QString& text)
{
    const ReadResult read = readText(text);
    if (rulesAsDrawn(text))
        return QString::fromUtf8(asDrawnId);
    return read ? QString::fromStdString(toPuzzleText(read->puzzles[0].givens())).section(' ', 1)
                : refusal(read.error());
}

Puzzle puzzleIn(const std::string& text)
{
    const ReadResult read = readText(QString::fromStdString(text));
    return read ? read->puzzles[0] : Puzzle();
}

QJsonObject unpacked(const std::string& link)
{
    const QString code = QUrl::fromPercentEncoding(link.c_str()).section("fpuz", 1);
    return QJsonDocument::fromJson(formats::unpackPuzzle(code)->toUtf8()).object();
}

/// No digit is given, so nothing but its own keys and words can make it pass.
Grid boardWithEveryClue()
{
    return *parsePuzzleText(contentOf(fixturePath("formats/every-clue.txt")).toStdString());
}

void checkRoundTrips(const Grid& givens)
{
    Puzzle puzzle(givens, "<b>\"No. 1\"</b>");
    puzzle.setAuthor("Ann & 李");
    for (const Format format : allFormats) {
        if (!canHold(format, givens.layout()))
            continue;
        const Puzzle copy = puzzleIn(writePuzzle(puzzle, format));
        QVERIFY2(copy.givens() == givens, formatId(format).data());
        QCOMPARE(copy.title(), puzzle.title());
        QCOMPARE(copy.author(), puzzle.author());
    }
    QVERIFY(puzzleIn(shortestLink(givens)).givens() == givens);
    QVERIFY(puzzleIn(toPuzzleText(givens)).givens() == givens);
    QVERIFY(*parsePuzzleText(toPuzzleText(givens)) == givens);
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void madePuzzlesHaveTheirSolutionsAndReadBack()
    {
        QCOMPARE(madePuzzles().size(), 121U);
        for (const MadePuzzle& made : madePuzzles()) {
            const auto [verdict, found] = solve(made.givens);
            QVERIFY2(verdict == Verdict::Unique && found == made.solution, qPrintable(made.id));
            checkRoundTrips(made.givens);
        }
    }

    void publishedPuzzlesHaveTheirSolutionsOrPlayAsDrawn()
    {
        const QStringList lines =
            QString(contentOf(sharedPath("variants/rules/real.tsv"))).split('\n').mid(1);
        if (lines.isEmpty())
            QSKIP("The published puzzles are not here.");
        for (const QString& line : lines.filter("\tno\t")) {
            const QStringList row = line.split('\t');
            const ReadResult read = readText(row.last());
            QVERIFY2(read, qPrintable(row[0]));
            const Puzzle& puzzle = read->puzzles[0];
            if (puzzle.givens().layout().isAsDrawn()) {
                QVERIFY2(row[1].contains(QRegularExpression("boxindexer|numberedroom")),
                         qPrintable(row[0]));
                continue;
            }
            const Grid* proven = puzzle.provenSolution();
            QCOMPARE(lineOf(proven ? *proven : solve(puzzle.givens()).solution), row[3]);
            QVERIFY2(!puzzle.hasProgress(), qPrintable(row[0]));
        }
    }

    void everyKindOfClueReadsBack()
    {
        const Grid board = boardWithEveryClue();
        for (const ClueKind kind : allClueKinds)
            QVERIFY2(board.layout().plan().has(kind), idOf(kind).data());
        checkRoundTrips(board);
    }

    void entriesAsEditorsWriteThem_data()
    {
        addColumns();
        const auto row = [](const char* name, const QString& keys, const QString& expected) {
            add(name, withKeys(keys), expected);
        };
        row("a number for a value", "'difference':[{'cells':['R1C2','R1C1'],'value':2}]",
            "white-dot:2=r1c1+r1c2");
        row("an empty value", "'ratio':[{'cells':['r1c1','r2c1'],'value':''}]",
            "black-dot=r1c1+r2c1");
        row("a small letter", "'xv':[{'cells':['R1C1','R1C2'],'value':'v'}]", "xv:5=r1c1+r1c2");
        row("repeated cells and lines",
            "'thermometer':[{'lines':[['R1C1','R1C1','R1C2'],['R1C1','R1C2'],['R4C4']]}]",
            "thermo=r1c1+r1c2");
        row("two shafts",
            "'arrow':[{'cells':['R1C1'],'lines':[['R1C1','R2C2','R3C3'],['R1C1'],"
            "['R1C1','R1C2','R1C3']]}]",
            "arrow=r1c1+r1c2+r1c3 arrow=r1c1+r2c2+r3c3");
        row("four sides",
            "'skyscraper':[{'cell':'R0C1','value':'1'},{'cell':'R5C2','value':'2'},"
            "{'cell':'R3C0','value':'3'},{'cell':'R4C5','value':'4'}]",
            "skyscraper:1=r1c1+r2c1 skyscraper:3=r3c1+r3c2 skyscraper:2=r4c2+r3c2 "
            "skyscraper:4=r4c4+r4c3");
        row("a sandwich of nothing", "'sandwichsum':[{'cell':'R1C0','value':'0'}]",
            "sandwich:0=r1c1+r1c2");
        row("a diagonal by its cells",
            "'littlekillersum':[{'cell':'R5C2','cells':['R4C3','R3C4'],'value':'4'}]",
            "little-killer:4=r4c3+r3c4");
        row("overlapping cages",
            "'killercage':[{'cells':['R1C1','R1C2'],'value':3},{'cells':['R1C2','R1C3']}]",
            "3=r1c1+r1c2 ?=r1c2+r1c3");
        row("regions with names",
            "'extraregion':[{'cells':['R4C4','R1C1','R2C2','R3C3']},{'cells':['R1C4','R4C1']},"
            "{'cells':['R2C2','R2C3','R3C2','R3C3']}]",
            "diagonal- windoku extra-region=r1c4+r4c1");
        row("switches",
            "'antiking':false,'negative':['xv'],'cage':[{'value':'antiknight: true'},"
            "{'value':'disjointgroups: false'}]",
            "anti-knight negative-xv");

        row("a trailing comma", "'antiking':true,", refusal(Code::DamagedCode, 1));

        const QString renban = "'renban':[{'lines':[['R1C1','R1C2']]}],";
        const QString asDrawn = QString::fromUtf8(asDrawnId);
        row("an untagged twin, reversed and doubled",
            renban + "'line':[{'lines':[['R1C2','R1C1']]},{'lines':[['R1C1','R1C2','R1C1']]}]",
            "renban=r1c1+r1c2");
        row("a line elsewhere", renban + "'line':[{'lines':[['R1C2','R1C3']]}]", asDrawn);
        row("a twin that lost its key",
            "'line':[{'lines':[['R1C1','R1C2']],'fromConstraint':'Renban'}]", asDrawn);
        row("an untagged mark on a line", renban + "'circle':[{'cells':['R1C1']}]", asDrawn);
        row("a line over a thermometer",
            "'thermometer':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']]}]",
            asDrawn);
    }
    void entriesAsEditorsWriteThem()
    {
        QFETCH(QString, text);
        QTEST(rulesIn(text), "expected");
    }

    void whatAnEditorLeftCountsOnlyWithoutOneSolution()
    {
        for (const auto& [keys, fault] :
             {std::pair("'sandwichsum':[{'cell':'R0C1'}]", Fault::MissingValue),
              {"'xv':[{'cells':['R1C1','R1C2']}]", Fault::MissingValue},
              {"'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[]}]",
               Fault::MissingValue},
              {"'arrow':[{'cells':['R1C1'],'lines':[]}]", Fault::MisshapenClue},
              {"'clone':[{'cells':['R1C1'],'cloneCells':[]}]", Fault::MisshapenClue},
              {"'killercage':[{'cells':[]}]", Fault::EmptyClue}}) {
            QCOMPARE(rulesIn(withKeys(keys, proper)), "");
            const ReadResult read = readText(withKeys(keys));
            QCOMPARE(outcomeOf(read), refusal(Code::BadLayout, 1));
            QCOMPARE(read.error().layoutError.code, fault);
            QCOMPARE(rulesAsDrawn(withKeys(keys + ownWords)), "Some clues lie.");
        }
    }

    void aSenselessClueIsNamed()
    {
        using enum ClueKind;
        for (const auto& [keys, code, kind] : std::vector<std::tuple<QString, Code, ClueKind>>{
                 {"'renban':[{'lines':[[]]}]", Code::BadLayout, Renban},
                 {"'renban':true", Code::BadLayout, Renban},
                 {"'odd':[{'cell':'R5C1'}]", Code::ClueOffBoard, Odd},
                 {"'thermometer':[{'lines':[['R1C1',7]]}]", Code::ClueOffBoard, Thermometer},
                 {"'xsum':[{'cell':'R0C0','value':'3'}]", Code::ClueOffBoard, XSum},
                 {"'xsum':[{'cell':'R2C2','value':'3'}]", Code::ClueOffBoard, XSum},
                 {"'littlekillersum':[{'cell':'R0C1','direction':'UL','value':'3'}]",
                  Code::ClueOffBoard, LittleKiller},
                 {"'sandwichsum':[{'cell':'R0C1','value':'many'}]", Code::BadClueValue, Sandwich},
                 {"'sandwichsum':[{'cell':'R0C1','value':2.5}]", Code::BadClueValue, Sandwich},
                 {"'sandwichsum':[{'cell':'R0C1','value':'6'}]", Code::BadLayout, Sandwich},
                 {"'ratio':[{'cells':['R1C1','R2C2']}]", Code::BadLayout, BlackDot},
                 {"'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[17]}]",
                  Code::BadClueValue, Quadruple}}) {
            const ReadResult read = readText(withKeys(keys, proper));
            QCOMPARE(keys + outcomeOf(read), keys + refusal(code, 1));
            QCOMPARE(read.error().layoutError.clue, kind);
        }
        // Its setter may have given the value a meaning, which the solution does not need.
        QCOMPARE(
            rulesIn(withKeys("'sandwichsum':[{'cell':'R0C1','value':'?'}]" + ownWords, proper)),
            "");
    }

    void tooManyCluesAreRefused()
    {
        const QString many = QStringList(mostCluesOfPuzzle + 1, "{'cell':'R1C1'}").join(',');
        QCOMPARE(readText(withKeys("'odd':[" + many + ']')).error().layoutError.code,
                 Fault::TooManyClues);
    }

    void keysOfOtherRulesAreRefusedByName()
    {
        for (const auto& [keys, name] : {std::pair("'boxindexer':[{'cells':[]}]", "boxindexer"),
                                         {"'numberedroom':[{}]", "numberedroom"},
                                         {"'negative':['arrow']", "negative arrow"}})
            QCOMPARE(readText(withKeys(keys, proper)).error().detail, name);
    }

    void aSolutionIsWithheldButProgressIsNot()
    {
        const auto opened = [](const QString& cells) {
            return puzzleIn(withKeys("'solution':'1234341221434321'", cells).toStdString());
        };
        const Puzzle solved = opened("a23d3da2b1d34cb1");
        QCOMPARE(lineOf(solved.position().digits()), proper);
        QCOMPARE(lineOf(solved.digitsToValidate()), "1234341221434321");
        QVERIFY(!puzzleIn(writePuzzle(solved, Format::Json)).hasProgress());
        QVERIFY(!opened(proper).hasProgress());
        QCOMPARE(opened("a23d3da2b1d34c.1").position().enteredCells().size(), 7);
        QCOMPARE(opened("a23d3da2b1d34cc1").position().enteredCells().size(), 8);
    }

    void sudokuPadIsToldWhatToDraw()
    {
        const Grid board = boardWithEveryClue();
        for (const std::string& link : {puzzleLink(Puzzle(board)), shortestLink(board)}) {
            const QJsonObject puzzle = unpacked(link);
            QList<QJsonValue> drawn;
            for (const QJsonValue line : puzzle["line"].toArray())
                drawn << line["lines"];
            for (const char* key :
                 {"whispers", "renban", "regionsumline", "entropicline", "modularline",
                  "zipperline", "slowthermometer", "nabner", "doublearrow", "lockout"}) {
                QVERIFY2(!puzzle[key].toArray().isEmpty(), key);
                for (const QJsonValue entry : puzzle[key].toArray())
                    QVERIFY2(drawn.removeOne(entry["lines"]), key);
            }
            QVERIFY(drawn.isEmpty());
            QCOMPARE(puzzle["circle"].toArray().size(), 3);
            QCOMPARE(puzzle["rectangle"].toArray().size(), 2);
            QCOMPARE(puzzle["cage"][0]["fromConstraint"], "Row Indexer");
            // A frame and a number for each of two outside clues, and the Dutch whispers' 4.
            QCOMPARE(puzzle["text"].toArray().size(), 5);
            QVERIFY(puzzle["ruleset"].toString().contains("knight"));
        }
        QVERIFY(unpacked(puzzleLink(Puzzle(board)))["ruleset"].toString().contains("green"));
    }

    void aFieldThatStatesARuleGivesIt()
    {
        const MadePuzzle& made = madePuzzle("antiknight-9a");
        const QString cells = lineOf(made.givens);
        for (const QString pattern :
             {"{'puzzle':'%1','variant':'Anti-Knight'}", "{'puzzle':'%1','antiKnight':true}",
              "# rules: knight’s move\n%1", "%1 anti-knight"})
            QVERIFY2(puzzleIn(json(pattern).arg(cells).toStdString()).givens() == made.givens,
                     qPrintable(pattern));
        for (const QString pattern : {"{'puzzle':'%1','variant':'anti-king'}",
                                      "{'puzzle':'%1','antiKnight':true,'thermo':true}",
                                      "{'puzzle':'%1','variant':'anti-knight samurai'}"})
            QCOMPARE(readText(json(pattern).arg(cells)).error().code, Code::UnreadRule);
    }

    void coachHasRulesToo()
    {
        const auto state = [](const QString& layers) {
            return json(QString("{'gridSize':4,'givenDigits':'%1','givenConstraints':[%2]}")
                            .arg(QString(16, '0'), layers));
        };
        QCOMPARE(rulesIn(state("{'type':'diagonalPositive'},{'type':'antiKing','segments':[]},"
                               "{'type':'odd','segments':[{'cells':[6],'parameters':{}}],"
                               "'settings':{'colour':'#cfcfcf'}}")),
                 "diagonal+ anti-king odd=r2c3");
        QCOMPARE(rulesIn(state("{'type':'antiKing','settings':{'wraps':true}}")),
                 refusal(Code::UnreadRule, 1));
    }

    void anAuthorComesFromOtherFormatsToo()
    {
        QCOMPARE(
            puzzleIn(json("{'id':7,'author':'Ann','grid':'" + dots + "'}").toStdString()).author(),
            "Ann");
        const Puzzle linked =
            puzzleIn("https://sudokupad.app/scf47S5B3tovC4abaWX2Fsvo9G9N715*xaAnn*tOne");
        QCOMPARE(linked.author() + linked.title(), "AnnOne");
    }
};

QTEST_GUILESS_MAIN(RulesTest)

} // namespace rules_test

#include "rules_test.moc"
