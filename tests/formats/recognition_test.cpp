#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/to_scl.h"
#include "formats/recognition/recognition.h"
#include "formats/scl/fitting.h"
#include "outcome.h"
#include "support/made_puzzles.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

namespace recognition_test {

using namespace ninefold;
using namespace ninefold::formats;
using namespace ninefold::test;

namespace {

/// What a setter might say of a clue. Its colors are those that f-puzzles' script draws.
QString wordsFor(const Clue& clue, int side)
{
    using enum ClueKind;
    static const std::map<ClueKind, QString> sentences{
        {Cage, "Digits don't repeat in a cage, and add up to its corner number, if given."},
        {FallingDiagonal, "No digit repeats on a marked diagonal."},
        {RisingDiagonal, "No digit repeats on a marked diagonal."},
        {DisjointGroups, "Cells in the same position of their boxes hold different digits."},
        {ExtraRegion, "Digits may not repeat in a shaded region."},
        {AntiKnight, "Equal digits are never a knight's move apart."},
        {AntiKing, "Anti-king rules apply."},
        {Thermometer, "Digits rise from a thermo's bulb."},
        {Arrow, "An arrow's digits add up to its circle or pill."},
        {WhiteDot, "A white dot shows the difference of its digits."},
        {BlackDot, "A black dot shows the ratio of its digits."},
        {NonConsecutive, "Orthogonal neighbors are not consecutive."},
        {NegativeRatio, "Black dots show a ratio. All black dots are given."},
        {Xv, "An X joins digits that sum to 10, and a V joins digits that sum to 5."},
        {NegativeXv, "All Xs and Vs are shown."},
        {Whispers, "Neighbours on a %2 line differ by %1 or more."},
        {Renban, "A pink line holds a run of consecutive digits, in no particular order."},
        {Sandwich, "Outside clues are sandwich sums."},
        {Odd, "Grey circles are odd."},
        {Even, "Grey squares are even."},
        {Minimum, "Normal minimum rules apply."},
        {Maximum, "Normal maximum rules apply."},
        {Palindrome, "Grey lines read the same from either end."},
        {Clone, "The shaded areas are clones."},
        {BetweenLine, "Digits on a line lie strictly between those in its circles."},
        {Quadruple, "The digits of a circle appear in the four cells around it."},
        {LittleKiller, "An outside arrow gives the sum of its diagonal."},
        {RegionSumLine, "Box borders cut a blue line into parts. These parts have equal sums."},
        {EntropicLine, "Peach lines are entropic."},
        {ModularLine, "Teal lines are modular."},
        {ZipperLine, "Lavender lines are zippers."},
        {XSum, "Outside clues are X-sums."},
        {Skyscraper, "Outside clues count the visible skyscrapers."},
    };
    const bool isDutch = clue.value == usualValueOf(Whispers, side).value() - 1;
    return QString(sentences.at(clue.kind))
        .replace("%1", QString::number(clue.value.value_or(0)))
        .replace("%2", isDutch ? "orange" : "green");
}

/// The made puzzle with nothing but its drawings and words.
QString drawingOf(const MadePuzzle& made, bool hasSolution)
{
    QStringList rules{"Normal sudoku rules apply."};
    for (const Clue& clue : made.givens.layout().clues())
        rules << wordsFor(clue, made.givens.layout().side());
    rules.removeDuplicates();
    QJsonObject keyed = QJsonDocument::fromJson(toFPuzzles(Puzzle(made.givens)).toUtf8()).object();
    // The words tell the difference on a whispers line, so it needs no label.
    if (keyed.contains(u"whispers"))
        keyed.remove(u"text");
    QJsonObject scl = fpuzzles::toScl(keyed);
    scl.insert(u"metadata", QJsonObject{{"rules", rules.join(u' ')},
                                        {"solution", hasSolution ? lineOf(made.solution) : ""}});
    return QJsonDocument(scl).toJson();
}

constexpr const char* solutionOfSmall = "123456456123231564564231312645645312";

/// An empty 6x6 board with those members, in which ' stands for ".
QJsonObject smallBoard(const QString& rules, QString members, bool hasSolution)
{
    QJsonArray cells;
    QJsonArray regions;
    for (const CellSet box : boxesOf({3, 2})) {
        QJsonArray region;
        for (const Cell cell : box)
            region.append(QJsonArray{cell.row(), cell.column()});
        regions.append(region);
        cells.append(QJsonArray::fromVariantList(QVariantList(6, QVariantMap())));
    }
    QJsonObject scl =
        QJsonDocument::fromJson('{' + members.replace(u'\'', u'"').toUtf8() + '}').object();
    if (scl.isEmpty() != members.isEmpty())
        qFatal("No JSON: %s", qPrintable(members));
    scl.insert(u"cells", cells);
    if (!scl.contains(u"regions"))
        scl.insert(u"regions", regions);
    scl.insert(u"metadata",
               QJsonObject{{"rules", rules}, {"solution", hasSolution ? solutionOfSmall : ""}});
    return scl;
}

/// Such as "thermo 11 12, white-dot=1 21 22", with the row and the column of each cell.
QString readingOf(const QJsonObject& scl)
{
    const scl::Fitted fitted = scl::fittedAsSudoku(scl::Contents(scl)).value();
    const auto reading = recognized({fitted.plan, fitted.publication, fitted.givens});
    if (!reading)
        return "none";
    QStringList clues;
    for (const Clue& clue : reading->plan.clues) {
        QString text = QString::fromUtf8(idOf(clue.kind));
        if (clue.value)
            text += u'=' + QString::number(*clue.value);
        for (const Cell cell : clue.cells)
            text += QString(" %1%2").arg(cell.row() + 1).arg(cell.column() + 1);
        if (clue.partners.size() > 1)
            text += QString(" of %1").arg(clue.partners.size());
        clues << text;
    }
    clues.sort();
    return clues.join(u", ");
}

/// Through the middles of cells such as "11 13".
QString line(const QString& cells, const QString& color, int thickness = 10)
{
    QStringList points;
    for (const QString& cell : cells.split(u' '))
        points
            << QString("[%1.5,%2.5]").arg(cell[0].digitValue() - 1).arg(cell[1].digitValue() - 1);
    return QString("{'wayPoints':[%1],'color':'%2','thickness':%3}")
        .arg(points.join(u','), color)
        .arg(thickness);
}

QString disc(double row, double column, double size, const QString& fill, const QString& more = {})
{
    return QString(
               "{'center':[%1,%2],'width':%3,'height':%3,'rounded':true,'backgroundColor':'%4'%5}")
        .arg(row)
        .arg(column)
        .arg(size)
        .arg(fill, more);
}

QString ring(double row, double column, double size = 0.8, const QString& more = {})
{
    return disc(row, column, size, "#FFFFFF", ",'borderColor':'#000000'" + more);
}

QString list(const QString& name, const QStringList& items)
{
    return QString("'%1':[%2]").arg(name, items.join(u','));
}

const QString gray = "#CFCFCF";
const QString green = "#67F067";
const QString purple = "#F067F0";
const QString blue = "#2ECBFF";

QString thermometer()
{
    return list("lines", {line("11 13", gray, 20)}) + ','
           + list("underlays", {disc(0.5, 0.5, 0.85, gray)});
}

QString arrow()
{
    return list("arrows", {line("13 11", gray, 4)}) + ',' + list("overlays", {ring(0.5, 2.5)});
}

void addColumns()
{
    QTest::addColumn<QString>("rules");
    QTest::addColumn<QString>("drawings");
    QTest::addColumn<QString>("expected");
}

void addRow(const char* name, const QString& rules, const QStringList& drawings,
            const QString& expected)
{
    QTest::newRow(name) << rules << drawings.join(u',') << expected;
}

} // namespace

class RecognitionTest : public QObject {
    Q_OBJECT

private slots:
    void understandsEveryMadePuzzleByItsDrawings()
    {
        QStringList missed;
        for (const MadePuzzle& made : madePuzzles()) {
            // The words cannot put the negative rule of a ratio other than two. Drawings do not
            // tell which clones are pairs, or which way a thermometer runs between two bulbs.
            if (made.id.contains(QRegularExpression("ratio-negative-value|greater-than"))
                || std::ranges::count(made.givens.layout().clues(), ClueKind::Clone, &Clue::kind)
                       > 1)
                continue;
            for (const bool hasSolution : {false, true}) {
                const ReadResult read = readText(drawingOf(made, hasSolution));
                QVERIFY2(read, qPrintable(made.id));
                const Puzzle& puzzle = read->puzzles.front();
                if (!puzzle.provenSolution()
                    || lineOf(*puzzle.provenSolution()) != lineOf(made.solution))
                    missed << made.id + (hasSolution ? "" : " without its solution");
            }
        }
        QCOMPARE(missed.join(u", "), "");
    }

    void readsDrawings_data()
    {
        addColumns();
        const QString bulb = list("underlays", {disc(0.5, 0.5, 0.85, gray)});
        addRow("bulb at the last point", "", {list("lines", {line("13 11", gray, 20)}), bulb},
               "thermo 11 12 13");
        addRow("branch from the stem", "",
               {list("lines", {line("23 12", gray, 20), line("11 13", gray, 20)}), bulb},
               "thermo 11 12 13, thermo 11 12 23");
        addRow("line through its bulb", "", {list("lines", {line("21 11 12", gray, 20)}), bulb},
               "thermo 11 12, thermo 11 21");
        addRow("two bulbs", "",
               {list("lines", {line("11 13", gray, 20)}),
                list("underlays", {disc(0.5, 0.5, 0.85, gray), disc(0.5, 2.5, 0.85, gray)})},
               "none");
        addRow("arrow in two pieces", "",
               {list("lines", {line("11 13", gray, 4)}), list("arrows", {line("13 23", gray, 4)}),
                list("overlays", {ring(0.5, 0.5)})},
               "arrow 11 12 13 23");
        addRow("arrow that forks", "",
               {list("arrows", {line("11 13", gray, 4), line("12 23", gray, 4)}),
                list("overlays", {ring(0.5, 0.5)})},
               "arrow 11 12 13, arrow 11 12 23");
        addRow("arrow without a head", "Arrows sum to their circles.",
               {list("lines", {line("13 11", gray, 3)}), list("overlays", {ring(0.5, 0.5)})},
               "arrow 11 12 13");
        addRow("pill of two lines", "",
               {list("arrows", {line("11 15", gray, 4)}),
                list("lines", {line("11 12", gray, 52), line("11 12", "#FFFFFF", 44)})},
               "arrow 12 13 14 15 of 2");
        addRow("pieces of a palindrome", "Gray lines are palindromes.",
               {list("lines", {line("33 34", gray), line("33 22 21", gray)})},
               "palindrome 34 33 22 21");
        addRow("palindrome that forks", "Gray lines are palindromes.",
               {list("lines", {line("11 13", gray), line("12 22", gray)})}, "none");
        addRow("loop", "Green lines are German whispers.",
               {list("lines", {line("11 12 22", green), line("22 21 11", green)})},
               "whispers=3 22 21 11 12 22");
        addRow("renbans that cross", "Purple lines are renbans.",
               {list("lines", {line("21 23", purple), line("12 32", purple)})},
               "renban 12 22 32, renban 21 22 23");
        addRow("renban that forks", "Purple lines are renbans.",
               {list("lines", {line("21 23", purple), line("22 32", purple)})},
               "renban 21 22 23 32");
        addRow("lines that end apart in one cell", "Purple lines are renbans.",
               {"'lines':[{'wayPoints':[[0.5,0.5],[0.5,1.3]],'color':'#F067F0','thickness':9},"
                "{'wayPoints':[[0.5,1.7],[0.5,2.5]],'color':'#F067F0','thickness':9}]"},
               "renban 11 12, renban 12 13");
        addRow("region sums that fork", "Blue lines are region sum lines.",
               {list("lines", {line("22 24", blue), line("23 33", blue)})},
               "region-sum 22 23 24, region-sum 22 23 33");
        addRow("line through a ring", "The digits on a line add up to the sum of its two circles.",
               {list("lines", {line("11 15", gray, 3)}),
                list("overlays", {ring(0.5, 0.5), ring(0.5, 2.5), ring(0.5, 4.5)})},
               "double-arrow 11 12 13, double-arrow 13 14 15");
        addRow("diamonds", "Lockout lines: the diamonds differ by at least 2.",
               {list("lines", {line("11 13", blue)}),
                list("overlays",
                     {ring(0.5, 0.5, 0.55, ",'angle':45"), ring(0.5, 2.5, 0.55, ",'angle':45")})
                    .remove("'rounded':true,")},
               "lockout=2 11 12 13");
        addRow(
            "inequalities", "",
            {"'overlays':[{'center':[0.5,1],'text':'>'},{'center':[2,0.5],'text':'<','angle':90}]",
             "'lines':[{'wayPoints':[[4.35,0.9],[4.5,1.1],[4.65,0.9]],'color':'#000','thickness':2}"
             "]"},
            "thermo 12 11, thermo 21 31, thermo 52 51");
        addRow("sum as a text", "",
               {"'cages':[{'cells':[[0,0],[0,1]]}],'overlays':[{'center':[0.2,0.2],'text':7}]"},
               "cage=7 11 12");
        addRow("sum that is no number", "", {"'cages':[{'cells':[[0,0],[0,1]],'value':'<7'}]"},
               "none");
        const QString hidden =
            "'cages':[{'cells':[[0,0],[0,1]],'value':7,'hidden':true,'unique':true}]";
        addRow("hidden cage", "", {hidden}, "");
        addRow("hidden cage with an outline", "",
               {hidden, "'lines':[{'wayPoints':[[0.1,0.1],[0.1,1.9],[0.9,1.9],[0.9,0.1],[0.1,0.1]],"
                        "'color':'#000','stroke-dasharray':'4 4'}]"},
               "cage 11 12");
        addRow("pencil marks", "The small digits are the only candidates.",
               {"'overlays':[{'center':[0.5,0.5],'text':'135'}]"}, "pencil-marks 11");
        const QString diagonal =
            "'lines':[{'wayPoints':[[6,0],[0,6]],'color':'#34BBE6','thickness':2}]";
        addRow("diagonal", "", {diagonal}, "diagonal+");
        addRow("diagonal under fog", "", {diagonal, "'foglight':[[0,0]]"},
               "extra-region 61 52 43 34 25 16");
        addRow("no regions", "", {"'regions':[]"}, "none");
        const QString walls = "'regions':[],'lines':[{'wayPoints':[[2,0],[2,6],[4,6],[4,0]],'color'"
                              ":'#000','thickness':4},"
                              "{'wayPoints':[[0,3],[6,3]],'color':'#000','thickness':4}]";
        addRow("regions of bold lines", "", {walls}, "");
        addRow("bold lines under fog", "", {walls, "'foglight':[[0,0]]"}, "none");
        addRow("unknown drawing", "",
               {thermometer(), "'overlays':[{'center':[3.5,3.5],'text':'?'}]"}, "none");
        addRow("line without words", "", {list("lines", {line("11 21", green)})}, "none");
    }

    void readsDrawings() { compareReading(false); }

    void readsWords_data()
    {
        addColumns();
        const QString lines = list("lines", {line("11 21", green), line("55 56", purple)});
        const QString dots = list("overlays", {ring(0.5, 1, 0.3), disc(1, 5.5, 0.3, "#000000")});
        const QString cage = "'cages':[{'cells':[[1,2],[1,3],[2,2]],'value':8}]";
        const QString letter = "'overlays':[{'center':[0.5,2],'text':'V'}]";
        addRow("colors against habit",
               "Green lines are renbans. Digits next to each other on a pink line differ by at "
               "least four.",
               {lines}, "renban 11 21, whispers=4 55 56");
        addRow("no colors", "Normal renban and Dutch whispers rules apply.", {lines},
               "renban 55 56, whispers=2 11 21");
        addRow("legend",
               "Neighbors on a whispers line differ by at least 2.\nThe whispers lines are "
               "purple.\nThe renban lines are green.",
               {lines}, "renban 11 21, whispers=2 55 56");
        addRow("dots the other way", "White dots have a 1:3 ratio, and black dots are consecutive.",
               {dots}, "black-dot=3 11 12, white-dot=1 16 26");
        addRow("all dots", "Kropki rules apply. All dots are given.", {dots},
               "black-dot=2 16 26, negative-ratio, non-consecutive, white-dot=1 11 12");
        addRow("not all dots", "Kropki rules apply (not all dots are given).", {dots},
               "black-dot=2 16 26, white-dot=1 11 12");
        addRow("all white dots", "Kropki: white dots are consecutive. All dots are given.",
               {list("overlays", {ring(0.5, 1, 0.3)})}, "non-consecutive, white-dot=1 11 12");
        addRow("all Vs", "A V sums to 5. All Vs are given.", {letter}, "xv=5 12 13");
        addRow("slow", "THERMOS\nDigits increase or stay the same from the bulb.", {thermometer()},
               "slow-thermo 11 12 13");
        addRow("credits", "Digits rise along thermometers (e.g. 1-4-5). Thanks to my testers!",
               {thermometer()}, "thermo 11 12 13");
        addRow("killer", "Cages show their sums.", {cage}, "cage=8 23 24 33");

        addRow("repeats", "Cages show their sums. Digits may repeat.", {cage}, "none");
        addRow("distinct sums", "All cages have distinct sums.", {cage}, "none");
        addRow("clones", "The gray areas are clones.",
               {list("underlays", {disc(0.5, 0.5, 1, gray), disc(3.5, 4.5, 1, gray)})
                    .remove("'rounded':true,")},
               "clone 11");
        addRow("product", "An arrow's digits multiply to its circle.", {arrow()}, "none");
        addRow("denial", "An arrow's digits do not sum to its circle.", {arrow()}, "none");
        addRow("off by one", "An arrow's digits sum to one more than its circle.", {arrow()},
               "none");
        addRow("falling", "Digits decrease from the bulb.", {thermometer()}, "none");
        addRow("second sum", "A V sums to 5 or 15.", {letter}, "none");
        addRow("swapped sums", "An X sums to 5, and a V sums to 10.", {letter}, "none");
        addRow("choice", "Each line is a renban or a whisper.", {lines}, "none");
        addRow("only one", "One line is a renban.", {list("lines", {line("11 21", purple)})},
               "none");
        addRow("other digits", "Place the digits 1-9 in each row, column and box.", {arrow()},
               "none");
        addRow("no boxes", "Each row and column holds 1-6.", {arrow()}, "none");
        addRow("no Sudoku", "Normal sudoku rules do not apply.", {arrow()}, "none");
        addRow("unknown rule", "Arrows sum to their circles. Digits in box 1 count double.",
               {arrow()}, "none");
        addRow("other language", "Pfeile zeigen das Produkt.", {arrow()}, "none");
    }

    void readsWords() { compareReading(false); }

    void usesStoredSolutionOnlyForWholeClasses_data()
    {
        addColumns();
        addRow("usual color", "", {list("lines", {line("11 21", green)})}, "whispers=3 11 21");
        addRow("one line of the class fails", "",
               {list("lines", {line("11 21", green), line("15 16", green)})}, "");
        addRow("outside number", "", {"'overlays':[{'center':[1.5,-0.5],'text':16}]"},
               "x-sum=16 21 22 23 24 25 26");
        addRow("stated rule fails", "Green lines are whispers.",
               {list("lines", {line("11 12", green)})}, "none");
        addRow("unknown rule beside", "Arrows sum to their circles. Primes never touch.", {arrow()},
               "arrow 13 12 11");
        addRow("unknown rule of the line", "Green lines alternate in parity.",
               {list("lines", {line("11 21", green)})}, "");
        addRow("choice", "Each green line is either a whisper or a ladder.",
               {list("lines", {line("11 21", green)})}, "");
        addRow("doublers", "Arrows sum to their circles. Each box hides a doubler.", {arrow()},
               "none");
        addRow("cages that may repeat", "Cages show their sums, and digits may repeat in them.",
               {"'cages':[{'cells':[[1,2],[1,3],[2,3]],'value':12},{'cells':[[0,0],[0,1]],'value':"
                "3}]"},
               "cage=3 11 12");
    }

    void usesStoredSolutionOnlyForWholeClasses() { compareReading(true); }

    void trustsNoSolutionWithGaps()
    {
        QJsonObject scl = smallBoard("", list("lines", {line("11 21", green)}), false);
        scl.insert(u"metadata",
                   QJsonObject{{"solution", QString(solutionOfSmall).replace(0, 1, u'?')}});
        QCOMPARE(readingOf(scl), "none");
    }

    void keepsPuzzleAsDrawnWithoutProof()
    {
        const ReadResult read =
            readText(QJsonDocument(smallBoard("", thermometer(), true)).toJson());
        QVERIFY(read);
        QVERIFY(read->puzzles.front().givens().layout().isAsDrawn());
    }

    void readsLinesBesideKeysOfFPuzzles()
    {
        const auto made = std::ranges::find_if(
            madePuzzles(), [](const MadePuzzle& each) { return each.id.startsWith(u"renban-9"); });
        QJsonObject keyed =
            QJsonDocument::fromJson(toFPuzzles(Puzzle(made->givens)).toUtf8()).object();
        keyed.remove(u"renban");
        keyed.remove(u"solution");
        const int corner = made->solution[Cell()]->value();
        const ClueKind parity = corner % 2 == 1 ? ClueKind::Odd : ClueKind::Even;
        keyed.insert(corner % 2 == 1 ? "odd" : "even", QJsonArray{QJsonObject{{"cell", "R1C1"}}});
        keyed.insert(u"ruleset", "Each purple line holds a set of consecutive digits.");
        const ReadResult read = readText(QJsonDocument(keyed).toJson());
        QVERIFY(read && read->puzzles.front().provenSolution());
        QCOMPARE(lineOf(*read->puzzles.front().provenSolution()), lineOf(made->solution));
        QVERIFY(read->puzzles.front().givens().layout().plan().has(parity));
    }

    /// The folder has a link in each NAME.link, and its solution in NAME.sol.
    void givesNoFalseVerdictOnPublishedPuzzles()
    {
        const QString folder = qEnvironmentVariable("NINEFOLD_PUBLISHED_LINKS");
        if (folder.isEmpty())
            QSKIP("NINEFOLD_PUBLISHED_LINKS names no folder.");
        const QFileInfoList links = QDir(folder).entryInfoList({"*.link"});
        int understood = 0;
        for (const QFileInfo& link : links) {
            const ReadResult read = readFile(link.filePath());
            if (!read || !read->puzzles.front().provenSolution())
                continue;
            ++understood;
            QCOMPARE(lineOf(*read->puzzles.front().provenSolution()),
                     contentOf(link.dir().filePath(link.baseName() + ".sol")).trimmed());
        }
        qInfo("%d of %d are understood.", understood, static_cast<int>(links.size()));
        QVERIFY(understood > 0);
    }

private:
    static void compareReading(bool hasSolution)
    {
        QFETCH(QString, rules);
        QFETCH(QString, drawings);
        QFETCH(QString, expected);
        QCOMPARE(readingOf(smallBoard(rules, drawings, hasSolution)), expected);
    }
};

QTEST_GUILESS_MAIN(RecognitionTest)

} // namespace recognition_test

#include "recognition_test.moc"
