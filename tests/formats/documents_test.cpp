#include "formats/writer.h"
#include "solver/solver.h"
#include "texts.h"

#include <QJsonDocument>

#include <algorithm>

namespace documents_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const QString progress = solution.left(20) + dots.mid(20);
const QString second =
    "..8..6....5.4.2...4.27..1..76..21..8.....8.3.2..6.....134......57....68..........";
const QString boxes = QString("111222333").repeated(3) + QString("444555666").repeated(3)
                      + QString("777888999").repeated(3);

QString array(const QString& cells)
{
    return '[' + rows('[' + nine(",") + ']', "0", cells).join(',') + ']';
}

QString flat(const QString& cells)
{
    return '[' + rows(nine(","), "0", cells).join(',') + ']';
}

/// What `cells` has where the puzzle is blank.
QString inBlanks(QString cells)
{
    for (int index = 0; index < 81; ++index)
        cells[index] = dots[index] == '.' ? cells[index] : QChar('0');
    return cells;
}

const QString mask = inBlanks(QString(81, '1'));

/// Single quotes stand for double ones.
QString json(QString text)
{
    return text.replace('\'', '"');
}

QString table(const QString& cells, const QString& cell = "<td>c</td>")
{
    return "<table>\n" + grid("<tr>" + nine("", cell) + "</tr>", "", cells) + "</table>\n";
}

QString unread(qint64 line = 1)
{
    return refusal(Code::UnreadRule, line);
}

/// The refusal of the puzzle with four solutions.
QString unused(qint64 line = 1)
{
    return refusal(Code::UnusedData, line, 2);
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

private slots:
    void aPageMayFollowALongProlog()
    {
        const QString prolog =
            "<?xml version=\"1.0\"?>\n" + QString("<!-- note -->\n").repeated(50);
        QCOMPARE(outcomeOf(readText(prolog + "<html>\n<p>" + dots + "</p>\n</html>")), dots);
    }

    void nothingIsLostAfterARootElement_data()
    {
        addColumns();
        const auto both = [](const char* name, const char* pattern) {
            add(name, json(pattern).arg(dots, second), dots + ',' + second);
        };
        both("empty elements", "<sudoku data='%1'/>\n<sudoku data='%2'/>");
        both("a line below", "<sudoku data='%1'/>\n%2");
        both("members of the root's name",
             "<sudoku>\n<sudoku>%1</sudoku>\n<sudoku>%2</sudoku>\n</sudoku>");
        add("two roots on a line", json("<sudoku>%1</sudoku><sudoku>%2</sudoku>").arg(dots, second),
            refusal(Code::BadXml, 1));
        add("prose", "<sudoku>" + dots + "</sudoku> Have fun!");
    }
    void nothingIsLostAfterARootElement() { check(); }

    void gridsAreRelatedInAnyOrder_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<bool>("hasArrays");
        const auto add = [](const char* name, const QString& pattern, bool hasArrays = false) {
            QTest::newRow(name) << json(pattern) << hasArrays;
        };
        add("record", "{'a':'%1','b':'%2','c':'%3'}");
        add("nested", "{\n'a':{'x':%1},\n'b':[{'y':%2}],\n'c':%3\n}", true);
        add("one line of script", "window.game = {a: %1, b: %2, c: %3};", true);
        add("statements", "var a = '%1';\ninit();\nvar b = '%2';\n\nvar c = '%3';");
        add("arrays in C", "int a[9][9] = %1;\nint b[9][9] = %2;\nint c[9][9] = %3;", true);
        add("call", "start(%1, %2, %3);", true);
        add("YAML", "a: %1\nb: %2\nc: %3");
        add("inputs",
            "<form><input id=a value='%1'><p><input id=b value='%2'>\n<div data-c='%3'></div>");
        add("XML", "<?xml version='1.0'?><game a='%1'><b>%2</b><c>%3</c></game>");
        add("settings file", "[game]\na=%1\nb=%2\nc=%3");
        add("fields", "%1,%2,%3");
    }

    void gridsAreRelatedInAnyOrder()
    {
        QFETCH(QString, pattern);
        QFETCH(bool, hasArrays);
        for (const QString& third :
             {progress, mask, zeros, boxes, inBlanks(progress), QString(clashPuzzle)}) {
            QStringList grids = {dots, solution, third};
            for (QString& cells : grids)
                cells = hasArrays ? array(cells) : cells.replace('.', '0');
            grids.sort();
            do {
                const QString text = pattern.arg(grids[0], grids[1], grids[2]);
                QVERIFY2(outcomeOf(readText(text)) == dots,
                         qPrintable(text + outcomeOf(readText(text))));
            } while (std::next_permutation(grids.begin(), grids.end()));
        }
    }

    void progressBecomesEntries()
    {
        for (const QString& text : {json("{'now':'%1','start':'%2'}").arg(progress, dots),
                                    table(dots, "<td><input readonly value=\"c\"></td>")
                                        .replace("readonly value=\"\"", "value=\"\"")
                                        .replace("<table>\n<tr><td><input value=\"\"",
                                                 "<table>\n<tr><td><input value=\"7\"")}) {
            const ReadResult result = readText(text);
            QCOMPARE(outcomeOf(result), dots);
            QCOMPARE(result->puzzles[0].position().marks[Cell()].entry, Digit(7));
        }
    }

    void documents_data()
    {
        addColumns();
        const QString both = dots + ',' + second;
        add("one array", json("['%1','%2','%3']").arg(dots, solution, clashPuzzle),
            dots + ',' + solution + ',' + clashPuzzle);
        add("JSON lines", json("{'puzzle':'%1'}\n{'puzzle':'%2'}").arg(dots, solution),
            dots + ',' + solution);
        add("list in a page", "<pre>\n" + dots + '\n' + clashPuzzle + "\n</pre>",
            dots + ',' + clashPuzzle);
        add("two lists",
            json("{'solutions':['%1','%1'],'puzzles':['%2','%3']}").arg(solution, dots, second),
            both);
        add("two on a line",
            "A: " + rows(nine(" ")).join(' ') + " and B: " + rows(nine(" "), ".", second).join(' '),
            both);
        add("a named puzzle and the next", json("{'puzzle':'%1','next':'%2'}").arg(dots, second),
            both);
        add("a named puzzle that clashes",
            json("{'solution':'%1','puzzle':'%2'}").arg(solution, clashPuzzle),
            refusal(Code::UnusedData, 1));
        add("unsolved", json("{'solved':'%1','unsolved':'%2'}").arg(solution, dots));
        add("tables", "<html>\n" + table(solution) + "<p>Try it</p>" + table(dots));
        add("hidden in cells", table(dots, "<td>c<input type=hidden value=3></td>"));
        add("progress under a heading",
            grid(nine("")) + "\nMy progress:\n" + grid(nine(""), ".", progress));
        add("solution first",
            "Solution:\n" + grid(nine(""), ".", solution) + "Puzzle:\n" + grid(nine("")));
        const QString secondSolved = lineOf(solve(readText(second)->puzzles[0].givens()).solution);
        add("a list of pairs",
            json("[['%1','%2'],['%4','%3']]").arg(dots, solution, second, secondSolved), both);
        add("a pair to a statement",
            "easy = ['" + dots + "', '" + solution + "'];\nhard = [\n'" + second + "',\n'"
                + secondSolved + "'\n];",
            both);
        add("one pair", json("['%1','%2']").arg(dots, solution));
        add("solution first, in Markdown",
            "# Answer\n\n" + grid(nine(" "), ".", solution) + "\n# Problem\n\n" + grid(nine(" ")));
        add("a full grid and the cells to hide",
            json("{'grid':'%1','hide':[%2]}").arg(solution, QString("12,").repeated(40) + '3'),
            refusal(Code::OnlySolution, 1));
        add("a full grid and boxes of a page",
            json("<script>k = '%1'</script>\n").arg(solution) + grid(nine("", "<div>c</div>"), ""),
            refusal(Code::OnlySolution, 1));
        add("a full grid and a remark",
            json("{'grid':'%1','by':'%2'}").arg(solution, QString(40, 'k')), solution);
        add("JSON in a string", json("{'a':'{\\'p\\':%1}','b':'%2'}").arg(array(dots), second),
            both);
        add("a mask alone",
            json("{'fixed':%1}").arg(flat(mask).replace('0', "true").replace('1', "false")),
            refusal(Code::NoPuzzle));
        add("a solution alone", json("{'status':'ok','solution':'%1'}").arg(solution), solution);
        add("solution and mask", json("{'digits':'%1','open':'%2'}").arg(solution, mask),
            refusal(Code::UnusedData, 1));
        add("solution and a code",
            json("{'solution':'%1','puzzle':'b9b5a1a85a4d2432'}").arg(solution),
            refusal(Code::OnlySolution, 1));
        add("solution and boxes of a page",
            json("<div data-solution='%1'>\n").arg(solution) + grid(nine("", "<div>c</div>"), ""),
            refusal(Code::OnlySolution, 1));
        add("a cell short in a column", dots.left(80).split("").join('\n'),
            refusal(Code::WrongLength, 2, 80));
        add("bullets with an empty row", grid("- " + nine(""), "0", second), second);
    }
    void documents() { check(); }

    void unusedDataCountsOnlyWithoutOneSolution_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("named");
        const auto add = [](const char* name, const QString& pattern, const QString& named) {
            QTest::newRow(name) << json(pattern) << named;
        };
        add("JSON list", "{'puzzle':'%1','zork':[[0,10,20,30,40,50,60,70,80]]}", "zork");
        add("JSON flag", "{'zork':true,'grid':'%1'}", "zork");
        add("JSON object", "{'zork':{'a':3},'data':{'grid':'%1'}}", "zork");
        add("JSON records", "[{'grid':'%1','zork':[{'total':3,'cells':[3,4]}]}]", "zork");
        add("JSON table", "{'grid':'%1','zork':" + array(mask) + '}', "zork");
        add("unknown variant", "{'puzzle':'%1','variant':'girandola'}", "girandola");
        add("key that names a rule", "{'windoku':['%1']}", "windoku");
        add("sentence on the line", "No zork may touch another in this one: %1", "zork");
        add("cells on the line", "%1 zork=r1c1", "zork");
        add("YAML", "grid: %1\nzork: 3", "zork");
        add("YAML list", "zork:\n  - [1, 2]\n  - [3, 4]\ngrid: %1", "[1, 2]");
        add("XML attribute", "<?xml version='1.0'?><game zork='3'><grid>%1</grid></game>", "zork");
        add("XML element", "<?xml version='1.0'?><p><g>%1</g><zork><a b='3'/></zork></p>", "zork");
        add("HTML", "<p>%1</p><p>No zork may touch another.</p>", "zork");
        add("script", "var grid = '%1';\nvar zork = [[1, 2], [3, 4]];", "zork");
        add("one line of script", "var grid = '%1', zork = 3;", "zork");
        add("field of text", "Variation: 3\n%1", "Variation: 3");
        add("sentence above", "No zork may touch another.\n%1", "zork");
        add("sentence below", "%1\n\nNo zork may touch another.", "zork");
        add("words below", "%1\n\nzork r1c1 r2c2", "zork");
        add("title that names a rule", "Sudoku X\n%1", "Sudoku X");
        add("comment that names a rule", "# A real killer\n%1", "killer");
        add("rule beside a line", "%1 Anti-King", "Anti-King");
    }

    void unusedDataCountsOnlyWithoutOneSolution()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, named);
        QCOMPARE(outcomeOf(readText(pattern.arg(dots))), dots);
        for (const auto& [cells, solutions] : {std::pair(other, 2), {clashPuzzle, 0}}) {
            const ReadResult result = readText(pattern.arg(cells), BadEntries::Skip);
            QVERIFY2(!result, qPrintable(cells));
            QCOMPARE(result.error().code, Code::UnusedData);
            QCOMPARE(result.error().found, solutions);
            QVERIFY2(result.error().detail.contains(named), qPrintable(result.error().detail));
            QCOMPARE(lineOf(*result.error().draft), cells);
        }
    }

    void descriptionsAreNoRules_data()
    {
        addColumns();
        for (const char* pattern :
             {"Daily 12\n%1", "Puzzle:\n%1", "[Puzzle]\n%1", "# 3 of 40, by Ann.\n%1\n# done",
              "17 %1 ED=7.2/1.2/1.2", "%1:4:", "id,puzzle,clues\n7,%1,25",
              "puzzle,title\n%1,'No. 1'", "Can you do %1?", "name: one\ndifficulty: hard\ngrid: %1",
              "https://example.org/?p=%1&d=2",
              "{'id':7,'grid':'%1','difficulty':'hard','rating':3.4,'author':'Ann'}",
              "{'grid':'%1','variant':'classic','cages':[],'diagonal':false,'regions':null}",
              "<?xml version='1.0'?><game id='3'><grid>%1</grid></game>", "grid = '%1';"})
            add(pattern, json(pattern).arg(other), other);
    }
    void descriptionsAreNoRules() { check(); }

    void statedRules_data()
    {
        addColumns();
        const auto record = [](const QString& field) {
            return json("{'puzzle':'" + dots + "'," + field + '}');
        };
        for (const char* field :
             {"'variant':'diagonal'", "'type':'Killer9x9'", "'settings':{'isDiagonal':true}",
              "'gameMode':'X'", "'constraints':['row','anti-knight']", "'killerCages':'0,1|2,3'",
              "'cages':[{'sum':3}]", "'kind':['http://ipuz.org/sudoku#1'],'boxes':false"})
            add(field, record(field), unread());
        for (const char* field : {"'symmetry':'diagonal'", "'difficulty':'killer'", "'boxes':true",
                                  "'constraints':['row','column','box']", "'region':'US'"})
            add(field, record(field));
        add("the usual boxes", record("'regions':" + array(boxes)));
        add("YAML", "variant: diagonal\ngrid:\n" + grid("  - [" + nine(", ") + ']', "0"),
            unread(3));
        add("after the grid", grid(nine("")) + "\nType: Killer", unread());
        add("a heading of cages", grid(nine("")) + "\nCages:\n3 r1c1 r1c2", unread());
        add("script", json("var grid = '%1';\nvar mode = 'jigsaw';").arg(dots), unread());
        add("attribute", json("<div data-variant='windoku'>\n") + table(dots), unread(2));
        add("XML",
            json("<?xml version='1.0'?><p><g>%1</g><cages><c sum='3'/></cages></p>").arg(zeros),
            unread());
        add("link", "https://example.org/?p=" + zeros + "&type=diagonal", unread());
        add("comment above a list", "# variant: diagonal\n" + dots + '\n' + dots, unread(2));
        add("a solver's own diagonals", json("diagonals = [zip(a, b)]\ngrid = '%1'").arg(dots));
    }
    void statedRules() { check(); }

    void titlesHaveNoSyntaxOfTheirTable()
    {
        for (const auto& [pattern, title] : {std::pair("'%1','Easy','Ann'", "Easy,Ann"),
                                             {"%1,'A'',''B'", "A','B"},
                                             {"puzzle\n%1", ""},
                                             {"quizzes, solutions\n%1", ""},
                                             {"puzzle 7\n%1", "puzzle 7"}})
            QCOMPARE(readText(json(pattern).arg(dots))->puzzles.at(0).title(), json(title));
    }

    void wallsAndCagesOfADrawnGridAreUnused()
    {
        QCOMPARE(outcomeOf(readText(grid("ccc|ccc|ccc", ".", other).replace("895|.", "89|5."))),
                 unused());
        QCOMPARE(outcomeOf(readText(table(other).replace("<td>", "<td class=\"cage\">"))),
                 unused());
    }

    void textAboveAListCountsUntilAPuzzleDoesWithoutIt()
    {
        const QString list = dots + '\n' + other + '\n';
        QCOMPARE(outcomeOf(readText("Here are today's.\n" + list)), dots + ',' + other);
        QCOMPARE(outcomeOf(readText("# Windoku\n" + list)), unused(3));
    }

    void ourOwnJsonOpensWhole()
    {
        // As the first release wrote it, and with what the second added.
        const QString marks =
            "{'color':2,'column':1,'cornerNotes':[3],'excluded':[6],'notes':[1,7],"
            "'notesAreComplete':true,'row':1%1},{'column':5,'entry':3,'row':1}";
        const QString more = ",'links':[{'column':6,'from':1,'row':1,'strong':true,'to':1}],"
                             "'noteColors':[{'color':3,'digit':7}]";
        const QString cells = ".." + other.mid(2);
        for (const QString& added : {QString(), more}) {
            const QString text = json("{'marks':[" + marks.arg(added) + "],'puzzle':'" + cells
                                      + "','title':'Killer: 3 cages'}");
            const ReadResult result = readText(text);
            QCOMPARE(outcomeOf(result), cells);
            QCOMPARE(QJsonDocument::fromJson(writePuzzle(result->puzzles[0], Format::Json).c_str()),
                     QJsonDocument::fromJson(text.toUtf8()));
            QCOMPARE(outcomeOf(readText(QString(text).replace("\"entry\":3", "\"entry\":10"))),
                     refusal(Code::BadProgress, 1));
        }
    }

    void knownJsonOpensWholeWhereverItStands_data()
    {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {"[%1,%2]", "[\n%1,\n%2\n]", "%1,\n%2", "%1%2",
                                    "{'saved':{'games':[%1,%2]}}", "games = [\n%1, %2];"})
            QTest::newRow(pattern) << json(pattern);
    }

    void knownJsonOpensWholeWhereverItStands()
    {
        QFETCH(QString, pattern);
        Position played = readText(dots)->puzzles[0].position();
        played.marks[Cell()].entry = Digit(7);
        const Puzzle first(played, "One");
        const Puzzle withRule = readText(second + " anti-knight")->puzzles[0];
        for (const Format format : {Format::Json, Format::FPuzzles}) {
            for (const auto style : {QJsonDocument::Compact, QJsonDocument::Indented}) {
                const auto textOf = [&](const Puzzle& puzzle) {
                    const auto written = QByteArray::fromStdString(writePuzzle(puzzle, format));
                    return QString(QJsonDocument::fromJson(written).toJson(style).trimmed());
                };
                const ReadResult result = readText(pattern.arg(textOf(first), textOf(withRule)));
                QCOMPARE(outcomeOf(result), dots + ',' + second);
                QCOMPARE(result->puzzles[0].position(), played);
                QCOMPARE(result->puzzles[0].title(), "One");
                QCOMPARE(result->puzzles[1].givens(), withRule.givens());
            }
        }
    }

    void progressSurvivesInALongList()
    {
        const QString game = json("{'marks':[{'column':1,'entry':7,'row':1}],\n%1\n'puzzle':'%2'}")
                                 .arg(QString(60'000, ' '), dots);
        const ReadResult result = readText('[' + QStringList(50, game).join(",\n") + ']');
        QVERIFY(result);
        QCOMPARE(std::ranges::count_if(result->puzzles, &Puzzle::hasProgress), 50);
    }

    void damagedProgressIsNotDropped()
    {
        const QString game = json("{'marks':[{'column':1,'entry':7,'row':1},],'puzzle':'%1'}");
        for (const QString& text : {game.arg(dots), QString('[' + game.arg(dots) + ']')})
            QCOMPARE(outcomeOf(readText(text)), refusal(Code::DamagedCode, 1));
    }

    void onlyTheVariantOfAListIsRefused()
    {
        const ReadResult result = readText(
            json("{'boards':[{'grid':'%1','type':'Killer9x9'},{'grid':'%2','type':'Default9x9'}]}")
                .arg(dots, second),
            BadEntries::Skip);
        QCOMPARE(outcomeOf(result), second);
        QCOMPARE(result->skipped.at(0).detail, "killer");
    }

    void aSpoiledEntryOfAListIsNotDropped()
    {
        for (const char* list : {"['%1','%2','%1']", "[{'puzzle':'%1'},{'puzzle':'%2'}]",
                                 "{'puzzle':'%1'}\n{'puzzle':'%2'}"}) {
            const ReadResult result = readBytes(json(list).arg(dots, second.left(50)).toUtf8());
            QVERIFY2(!result, list);
            QCOMPARE(result.error().code, Code::WrongLength);
            QCOMPARE(result.error().found, 50);
        }
    }

    void unevenCellsInAStringAreRefused()
    {
        const QString cells = solution.split("", Qt::SkipEmptyParts).join(',').replace(61, 1, ';');
        QCOMPARE(outcomeOf(readText(json("{'a':'%1'}").arg(cells))), refusal(Code::UnevenRows, 1));
    }

    void tablesAreCutInOneWay_data()
    {
        addColumns();
        const QString empty = ",,,,,,,,\n";
        const QString body = grid(nine(","), "", second);
        QString turned;
        for (int index = 0; index < 81; ++index)
            turned += second[index % 9 * 9 + index / 9];
        add("zeros among empty fields", "0,0" + body.mid(1), second);
        add("margin above", empty + body, second);
        add("margins of nine rows", empty.repeated(4) + body + empty.repeated(5), second);
        add("margin above, last row not saved",
            "Title" + empty + empty + body.chopped(empty.size()), second);
        add("margin at the left", grid(',' + nine(","), "", turned), turned);
        add("margins all round",
            ",," + empty + grid(',' + nine(",") + ',', "", second) + ",," + empty, second);
        add("an error is no comment", empty + QString(body).replace("\n4,", "\n#DIV/0!,"),
            refusal(Code::BadValue, 1));
        add("no cut has one solution",
            empty + grid(nine(","), "", QString(second).replace(0, 9, "1........")),
            refusal(Code::UnclearEdges, 1));
    }
    void tablesAreCutInOneWay() { check(); }
};

QTEST_GUILESS_MAIN(DocumentsTest)

} // namespace documents_test

#include "documents_test.moc"
