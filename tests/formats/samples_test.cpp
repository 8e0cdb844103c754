#include "outcome.h"
#include "support/paths.h"

#include <QHash>
#include <QStringEncoder>
#include <QTest>

namespace samples_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QString expectedOf(const QStringList& row)
{
    static const QHash<QString, QString> refusals = {
        {"bad-80-cells.txt", refusal(Code::WrongLength, 1, 80)},
        {"bad-8-rows.txt", refusal(Code::WrongRowCount, 1, 8)},
        {"bad-ragged-rows.txt", refusal(Code::WrongRowLength, 4, 8)},
        {"bad-letter-o.txt", refusal(Code::BadCharacter, 1)},
        {"bad-empty.txt", refusal(Code::Empty)},
        {"bad-image.png", refusal(knowsFileTypes() ? Code::Picture : Code::NotText)},
        {"bad-scientific-notation.csv", refusal(Code::ScientificNotation, 2)},
        {"zh-gbk-fullwidth.txt", refusal(Code::NotUtf8)},
        {"sudoku-4x4.csv", ".3.2..4..1..3..2"},
    };
    return row[1] == "ok" ? row[2] : refusals.value(row[0]);
}

Position positionIn(const QString& file, std::size_t index = 0)
{
    return readFile(fixturePath("formats/" + file))->puzzles.at(index).position();
}

DigitSet digits(std::initializer_list<int> values)
{
    DigitSet set;
    for (const int value : values)
        set.insert(Digit(value));
    return set;
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void ourSamples()
    {
        const QList<QStringList> rows = expectationsIn(fixturePath("formats"));
        QVERIFY(rows.size() > 50);
        for (const QStringList& row : rows)
            QCOMPARE(row[0] + outcomeOf(readFile(fixturePath("formats/" + row[0]))),
                     row[0] + expectedOf(row));
    }

    void reportedInputs()
    {
        const QHash<QString, Code> refusals = {
            {"coach-whole-a.txt", Code::UnknownCode},  {"coordinates-a.txt", Code::NoPuzzle},
            {"ipuz-variant-a.ipuz", Code::UnreadRule}, {"json-variant-a.json", Code::UnreadRule},
            {"puzzlink-a.txt", Code::UnknownCode},     {"triples-line-a.txt", Code::NoPuzzle}};
        const QString folder = fixturePath("formats/reported/");
        QCOMPARE(expectationsIn(folder).size(), 26);
        for (const QStringList& row : expectationsIn(folder)) {
            const ReadResult result = readFile(folder + row[0], BadEntries::Skip);
            if (refusals.contains(row[0]))
                QVERIFY2(!result && result.error().code == refusals[row[0]],
                         qPrintable(row[0] + outcomeOf(result)));
            else if (row[1] == "variant")
                QVERIFY(result->puzzles[0].givens().layout().kind().has(Rule::Jigsaw));
            else
                QCOMPARE(row[0] + outcomeOf(readFile(folder + row[0])), row[0] + row[2]);
        }
        QCOMPARE(positionIn("reported/libre-backup-a.json", 1).enteredCells().size(), 20);
        QCOMPARE(positionIn("reported/gnome-save-a.save").enteredCells().size(), 6);
        QCOMPARE(positionIn("reported/ksudoku-notes-a.xml").marks[Cell()].notes, digits({1, 3}));
        QCOMPARE(positionIn("reported/coach-corner-a.txt").marks[Cell::at(0, 1)].cornerNotes,
                 digits({1, 2}));
        QVERIFY(!positionIn("reported/wiki-all-nine-a.txt").hasProgress());
    }

    void otherPeoplesFiles()
    {
        const QList<QStringList> rows = expectationsIn(sharedPath("formats/real"));
        if (rows.isEmpty())
            QSKIP("The public files are absent");
        for (const QStringList& row : rows)
            QCOMPARE(row[0] + outcomeOf(readFile(sharedPath("formats/real/" + row[0]))),
                     row[0] + expectedOf(row));
    }

    void savedAgain_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        for (const QStringList& row : expectationsIn(fixturePath("formats"))) {
            const QByteArray original = contentOf(fixturePath("formats/" + row[0]));
            if (row[1] != "ok" || !original.isValidUtf8())
                continue;
            const QString text = QString(original).remove('\r');
            const auto add = [&](const char* name, const QByteArray& bytes) {
                QTest::addRow("%s, %s", qPrintable(row[0]), name) << bytes << row[2];
            };
            const auto edited = [&](const char* from, const char* to) {
                return QString(text).replace(from, to).toUtf8();
            };
            add("CRLF", edited("\n", "\r\n"));
            add("CR", edited("\n", "\r"));
            add("double-spaced", edited("\n", "\n\n"));
            add("quoted",
                "On Monday, 3 May, you wrote:\n> > " + edited("\n", "\n> > ") + "\n\nThanks!\n");
            add("fenced", "Stuck (again) on no. 12:\n```text\n" + text.toUtf8()
                              + "\n```\nAny of you 3 see it?");
            add("titled", "Sunday puzzle 12 of 365\n2024-03-01\n" + text.toUtf8());
            add("Chinese title", "第 12 期 难度：中等\n" + text.toUtf8());
            add("no-break spaces", text.contains("<?xml") || text.contains("DOCTYPE")
                                       ? original
                                       : edited(" ", "\u00a0"));
            add("UTF-8 mark", "\xef\xbb\xbf" + text.toUtf8());
            for (const char* name : {"UTF-16LE", "UTF-16BE", "UTF-32LE"})
                add(name, QStringEncoder(name, QStringConverter::Flag::WriteBom).encode(text));
            add("GBK title", "\xca\xfd\xb6\xc0 \x83\x5f\n" + text.toUtf8());
            add("Windows-1252 title", "R\xe4tsel\n" + text.toUtf8());
            if (row[0].endsWith(".csv")) {
                add("semicolons", edited(",", ";"));
                add("tabs", edited(",", "\t"));
                add("quoted fields",
                    '"' + edited(",", "\",\"").trimmed().replace('\n', "\"\n\"") + '"');
            }
        }
    }

    void savedAgain()
    {
        QFETCH(QByteArray, bytes);
        QTEST(outcomeOf(readBytes(bytes)), "expected");
    }

    void entriesStayEntries_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("row");
        QTest::addColumn<int>("column");
        QTest::addColumn<int>("digit");
        QTest::newRow("SadMan") << "sdk-sections.sdk" << 0 << 4 << 2;
        QTest::newRow("SudoCue") << "progress.sdx" << 0 << 3 << 3;
        QTest::newRow("moves") << "ss-boxed-with-moves.ss" << 0 << 6 << 2;
        QTest::newRow("three grids") << "ss-clipboard-three-grids.txt" << 0 << 4 << 6;
        QTest::newRow("tags") << "pm-tagged-givens.txt" << 0 << 5 << 5;
        QTest::newRow("HoDoKu") << "hodoku-library-progress.txt" << 0 << 6 << 4;
        QTest::newRow("KSudoku") << "ksudoku-save.xml" << 1 << 0 << 3;
        QTest::newRow("SudokuWiki") << "url-sudokuwiki-s9b.txt" << 0 << 5 << 3;
    }

    void entriesStayEntries()
    {
        QFETCH(QString, file);
        QFETCH(int, row);
        QFETCH(int, column);
        QFETCH(int, digit);
        QCOMPARE(positionIn(file).marks[Cell::at(row, column)].entry, Digit(digit));
    }

    void candidatesStayCandidates()
    {
        QCOMPARE(positionIn("pm-step-markers.txt").marks[Cell::at(1, 2)].notes,
                 digits({4, 5, 7, 9}));
        QCOMPARE(positionIn("pm-naked-singles.txt").marks[Cell::at(6, 8)].notes, digits({9}));
        QCOMPARE(positionIn("sukaku-729-dots.txt").marks[Cell::at(0, 1)].notes, digits({3, 4, 8}));
        QCOMPARE(positionIn("sdk-sections.sdk").marks[Cell::at(0, 1)].notes, digits({1, 3, 4, 6}));
        QCOMPARE(positionIn("sdk-sections.sdk").marks[Cell::at(3, 6)].colors, ColorSet{Color(2)});
        QCOMPARE(positionIn("ss-boxed-with-moves.ss").marks[Cell()].excluded, digits({4}));
        QCOMPARE(positionIn("hodoku-library-progress.txt").marks[Cell::at(0, 7)].excluded,
                 digits({5}));
        QCOMPARE(positionIn("opensudoku-v2.opensudoku", 1).marks[Cell()].notes, digits({2, 4, 5}));
        QCOMPARE(positionIn("opensudoku-v2.opensudoku", 3).marks[Cell()].notes, digits({3, 6, 9}));
    }

    void titlesAndLines()
    {
        const auto second = [](const char* file) {
            const Puzzle puzzle = readFile(fixturePath("formats/") + file)->puzzles.at(1);
            return puzzle.title() + '@' + QString::number(puzzle.line());
        };
        QCOMPARE(second("euler-96.txt"), "Grid 02@12");
        QCOMPARE(second("lines-trailing-text.txt"), "no. 2, took 14 min@4");
        QCOMPARE(second("kaggle-quizzes.csv"), "@3");
        QCOMPARE(second("collection.sdm"), "@2");
        QCOMPARE(readFile(fixturePath("formats/sdk-hash-headers.sdk"))->puzzles[0].title(),
                 "Sample 12 of 40");
        QCOMPARE(readFile(fixturePath("formats/zh-gbk-title.txt"))->puzzles[0].title(), "");
    }
};

QTEST_GUILESS_MAIN(SamplesTest)

} // namespace samples_test

#include "samples_test.moc"
