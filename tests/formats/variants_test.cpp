#include "core/rules.h"
#include "formats/strict/lz_string.h"
#include "formats/writer.h"
#include "solver/solver.h"
#include "support/paths.h"
#include "texts.h"

#include <QRegularExpression>
#include <QUrl>

namespace variants_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

const QString four = ".1....2..3....3.";
const QString six = "..21..4..65..2........2..13..6..45..";
const QString sixteen =
    QString(contentOf(fixturePath("formats/bad-16x16.txt"))).remove(' ').remove('\n');
const QString killer = "2x2k:p,a__a_aaaa___a_aa,5a6_7_3d7a7_5c";
/// The same, as the lz-string library packs it.
const QString killerLink =
    "https://sudokupad.app/"
    "fpuzN4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAawgBt+MDAGMAhm"
    "jjxCIETEFh8IAEoBGAMKqQqNeoBMIbgDcx/AK5SQAVhAVZ8/oukqNAZm0q9+j8q/"
    "vjphYIIABstqT2Ckq6iD5esQHmlgDs4aB"
    "yUc6+mj6uOYlB8CDudhmO0XkGOnn+qCZJwamlDk54KnmxOojq7l3qCXWBKWmR5VndWn0GBZY2RJREQA===";

Grid givensOf(const QString& text)
{
    const ReadResult result = readText(text);
    return result ? result->puzzles[0].givens() : Grid();
}

QString rowsOf(const QString& cells, int side, const QString& separator, const QString& blank = ".")
{
    QString text;
    for (int row = 0; row < side; ++row) {
        QStringList fields;
        for (const QChar cell : cells.mid(row * side, side))
            fields.append(cell == '.' ? blank
                          : separator.isEmpty()
                              ? QString(cell)
                              : QString::number(QString(cell).toInt(nullptr, 36)));
        text += fields.join(separator) + '\n';
    }
    return text;
}

QString fpuzzles(const QString& fields, const QString& firstCell = "{}")
{
    return QString("{'size':4,'grid':[[" + firstCell
                   + ",{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]," + fields + '}')
        .replace('\'', '"');
}

QString cage(const QString& cells, const QString& sum)
{
    return "{'cells':['" + cells.split(' ').join("','") + "'],'value':'" + sum + "'}";
}

void checkRefusal(const QStringList& row, const ReadError& error)
{
    const QStringList rules = row[3].split('+');
    const auto isNamed = [&](const QString& rule) { return error.detail.contains(rule); };
    if (row[2] == "either")
        QVERIFY(error.code == Code::UnknownCode || error.code == Code::UnusedData
                || error.code == Code::Variant);
    else if (row[3] == "unsupported")
        QVERIFY(error.code == Code::OtherSize
                || (error.code == Code::Variant && row[0].contains(error.detail.toLower())));
    else
        QVERIFY2(row[2] == "refuse" && error.code == Code::Variant
                     && std::ranges::any_of(rules, isNamed),
                 qPrintable(refusal(error)));
}

void checkBoard(const QStringList& row, const Grid& givens)
{
    const QStringList rules = row[3].split('+');
    const PuzzleKind kind = givens.layout().kind();
    QVERIFY(row[2] != "refuse");
    QCOMPARE(kind.side, row[4].toInt());
    // Such a row lists neither the rules that may be recognized nor the solution.
    if (row[3] == "rules-in-prose")
        return;
    QCOMPARE(kind.has(Rule::Killer), rules.contains("killer"));
    QCOMPARE(kind.has(Rule::Jigsaw), rules.contains("jigsaw"));
    QCOMPARE(kind.has(Rule::Diagonal), rules.contains("x") || rules.contains("onediagonal"));
    QCOMPARE(kind.has(Rule::Windoku), rules.contains("windoku"));
    if (row[5] == "none" || row[5] == "multiple")
        return;
    const Grid solved = *parseLine(row[5].toStdString(), givens.sharedLayout());
    QVERIFY(isValidSolution(solved) && extends(solved, givens));
    // Setters' killers take seconds, and are the solver's to test.
    if (row.value(7, "generated") == "generated")
        QCOMPARE(countSolutions(givens, 2), 1U);
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void corpus_data()
    {
        QTest::addColumn<QStringList>("row");
        QTest::addColumn<QByteArray>("bytes");
        for (const QString& folder :
             {fixturePath("formats/variants"), sharedPath("variants/puzzles")}) {
            for (const QStringList& row : expectationsIn(folder)) {
                const QByteArray content = contentOf(folder + '/' + row[0]);
                QTest::addRow("%s/%s:%s", qPrintable(folder.section('/', -1)), qPrintable(row[0]),
                              qPrintable(row[1]))
                    << row << (row[1] == "0" ? content : content.split('\n')[row[1].toInt() - 1]);
            }
        }
    }

    void corpus()
    {
        QFETCH(QStringList, row);
        QFETCH(QByteArray, bytes);
        const ReadResult result = readBytes(bytes);
        if (!result) {
            checkRefusal(row, result.error());
            return;
        }
        QCOMPARE(result->puzzles.size(), 1U);
        const Puzzle puzzle = Puzzle(result->puzzles[0]).countedFromOne();
        if (puzzle.givens().layout().isAsDrawn())
            QVERIFY(row[2] == "refuse" || row[3] == "rules-in-prose");
        else
            checkBoard(row, puzzle.givens());
        const Grid essence = essenceOf(puzzle.givens());
        QVERIFY(essenceOf(givensOf(QString::fromStdString(shortestLink(puzzle.givens()))))
                == essence);
        for (const Format format : allFormats) {
            if (canHold(format, puzzle.givens().layout())) {
                const QString text = QString::fromStdString(writePuzzle(puzzle, format));
                QVERIFY2(essenceOf(givensOf(text)) == essence, qPrintable(text));
            }
        }
    }

    void aListMayMixAllKinds()
    {
        const ReadResult result =
            readFile(fixturePath("formats/variants/lines.txt"), BadEntries::Skip);
        QCOMPARE(result->skipped.size(), 0U);
        QCOMPARE(std::ssize(result->puzzles),
                 contentOf(fixturePath("formats/variants/lines.txt")).count('\n'));
    }

    void sizes_data()
    {
        addColumns();
        for (const auto& [side, cells] : {std::pair(4, four), {6, six}, {16, sixteen}}) {
            const auto addSized = [&, size = side](const char* name, const QString& text,
                                                   const QString& expected) {
                add(qPrintable(QString("%1, %2").arg(size).arg(name)), text, expected);
            };
            const QString array =
                "[[" + rowsOf(cells, side, ",", "0").trimmed().replace('\n', "],[") + "]]";
            addSized("zeros", QString(cells).replace('.', '0').toLower(), cells);
            addSized("with a title", cells + ",\"No. 1\"", cells);
            addSized("rows", "Puzzle 1\n" + rowsOf(cells, side, ""), cells);
            addSized("spaced", rowsOf(cells, side, " "), cells);
            addSized("table", rowsOf(cells, side, ";", ""), cells);
            addSized("trailing separator", rowsOf(cells, side, ",", "").replace('\n', ",\n"),
                     cells);
            addSized("two grids", rowsOf(cells, side, " ") + '\n' + rowsOf(cells, side, " "),
                     cells + ',' + cells);
            addSized("array", "{\"board\": " + array + '}', cells);
        }
        add("numbers on a line", rowsOf(sixteen, 16, " ").replace('\n', ' '), sixteen);
        add("a solved board with a title", "1234341221434321,\"No. 1\"", "1234341221434321");
        add("an empty board", QString(16, '.'), QString(16, '.'));
        add("clashing", "11" + four.mid(2), "11" + four.mid(2));
        const QString sparse = "1.3............." + sixteen.mid(16);
        add("a first row that could be a 4x4", rowsOf(sparse, 16, ""), sparse);
        add("dotted lines",
            QString(16, '.') + "\nToday's\n" + grid(nine("")) + "\n" + QString(36, '-'));
        add("a cut line of a list", dots + "\n1..2....3.......\n" + dots,
            refusal(Code::WrongLength, 2, 16));
        add("a number in prose", "Call 1234341221434321 now", refusal(Code::NoPuzzle));
        add("a seven in a 6x6", "7" + six.mid(1), refusal(Code::BadValue, 1));
        add("a puzzle run into its solution", dots + solution, refusal(Code::WrongLength, 1, 162));
    }
    void sizes() { check(); }

    void linksSurviveTheirJourney()
    {
        const Grid expected = givensOf(killer);
        QCOMPARE(expected.layout().cages().size(), 7U);
        const QString code = killerLink.mid(killerLink.indexOf("N4I"));
        for (const QString& text :
             QStringList{killerLink, "Try [this](" + killerLink + ") today!", code,
                         "https://f-puzzles.com/?load=" + QString(QUrl::toPercentEncoding(code)),
                         "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles"
                             + QString(code).replace('+', ' '),
                         QString(killerLink).replace(QRegularExpression("(.{72})"), "\\1\n"),
                         "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#"
                             + QString(QUrl::toPercentEncoding(killer)),
                         "sgtpuzzles:solo:" + killer, "Game ID " + killer + '.'})
            QVERIFY2(givensOf(text) == expected && isWrittenOut(killer), qPrintable(text));
    }

    void regionsMayBeAFieldOfTheirOwn()
    {
        const Grid jigsaw = givensOf(four + "AAABCABBCCDBCDDD");
        QVERIFY(jigsaw.layout().kind().has(Rule::Jigsaw));
        QVERIFY(givensOf(four + ",1112312233423444") == jigsaw);
    }

    void arrowsAreNotQuotation()
    {
        const Grid grid = givensOf(">7"
                                   + QString("7<9<H<8<KCE<9C<G>^^F<^^^^9^^5<K<<B^8K<9<39^C^8^D<^^5^"
                                             "A^9<5FF^B^FA9^^^P^^^^^A<<^<<")
                                         .mid(2));
        QVERIFY((*grid.layout().cageOf(Cell()) == Cage{{Cell(), Cell::at(0, 1)}, 7}));
    }

    void packsAsTheLibraryDoes()
    {
        QCOMPARE(formats::toLzString(u"abababa"), "IYI16A==");
        const QString code = killerLink.mid(killerLink.indexOf("N4I"));
        QCOMPARE(formats::toLzString(formats::unpackPuzzle(code)->toStdU16String()),
                 code.toStdString());
    }

    void refusals_data()
    {
        addColumns();
        add("seed", "3x3db#529619113385357", refusal(Code::OnlySeed, 1));
        add("seed in a link",
            "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3%23123",
            refusal(Code::OnlySeed, 1));
        add("25x25", "5x5:zzz", refusal(Code::OtherSize, 1, 25));
        add("cut ID", killer.chopped(2), refusal(Code::DamagedCode, 1));
        add("five in a 4x4", "2x2:a5d2b3d3a", refusal(Code::BadValue, 1));
        add("cut link", killerLink.chopped(30), refusal(Code::DamagedCode, 1));
        add("key on a server", "https://sudokupad.app/wsj7iunsg6", refusal(Code::ShortLink, 1));
        add("a rule of the future", fpuzzles("'numberedroom':[{}]"), refusal(Code::Variant, 1));
    }
    void refusals() { check(); }

    void badLayouts()
    {
        using enum LayoutError::Code;
        for (const auto& [text, code] :
             {std::pair(fpuzzles("'title':''", "{'region':1}"), RegionSize),
              {fpuzzles("'title':''", "{'region':null}"), RegionSize},
              {four + "AAABAABBCCDDCCDD", RegionSize},
              {fpuzzles("'killercage':[" + cage("R1C1 R1C2", "8") + ']'), ImpossibleSum}}) {
            const ReadResult result = readText(text);
            QCOMPARE(outcomeOf(result), refusal(Code::BadLayout, 1));
            QCOMPARE(result.error().layoutError.code, code);
        }
    }

    void rulesCanBeAskedFor()
    {
        const auto read = [](const QString& text, Rule rule) {
            PuzzleStream stream = PuzzleStream::fromText(text);
            stream.addRules(PuzzleKind().with(rule));
            return readAll(std::move(stream));
        };
        const ReadResult list =
            read("# variant: diagonal\n" + (dots + '\n').repeated(3), Rule::Diagonal);
        QCOMPARE(list->puzzles.size(), 3U);
        for (const Puzzle& puzzle : list->puzzles)
            QVERIFY(puzzle.givens().layout().kind() == PuzzleKind().with(Rule::Diagonal));
        QCOMPARE(read(six, Rule::Windoku).error().layoutError.code, LayoutError::Code::NoWindows);
        QCOMPARE(read(dots, Rule::Killer).error().code, Code::MissingRule);
        QVERIFY(read(killer, Rule::Killer));
    }

    void progressComesBack()
    {
        for (const QString& text : {killer, sixteen}) {
            Position position{.givens = givensOf(text)};
            const Cell cell = position.givens.blankCells().first();
            const Digit highest(position.layout().side());
            position.marks[cell] = {
                .entry = highest, .notes = {highest}, .cornerNotes = {Digit(1)}};
            for (const Format format : {Format::Json, Format::FPuzzles}) {
                const ReadResult again =
                    readText(QString::fromStdString(writePuzzle(Puzzle(position, "Mine"), format)));
                QVERIFY(again->puzzles[0].position() == position);
                QCOMPARE(again->puzzles[0].title(), "Mine");
            }
        }
    }

    void onlySomeFormatsHoldRules()
    {
        QStringList holders;
        for (const Format format : allFormats) {
            if (canHold(format, givensOf(killer).layout()))
                holders.append(QString::fromStdString(std::string(formatId(format))));
        }
        QCOMPARE(holders.join(' '), "line csv json link fpuzzles");
        QVERIFY(!canHold(Format::Grid, givensOf("3x2:4b1c5_3g4b6g5_1c1b3").layout()));
    }
};

QTEST_GUILESS_MAIN(VariantsTest)

} // namespace variants_test

#include "variants_test.moc"
