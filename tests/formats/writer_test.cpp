#include "core/layout.h"
#include "core/random.h"
#include "core/rules.h"
#include "formats/marks.h"
#include "formats/output_file.h"
#include "formats/writer.h"
#include "outcome.h"
#include "support/cages.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>
#include <QTemporaryDir>
#include <QTest>

namespace writer_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Any share of a solution, from none of it to all.
Grid randomGivens(Random& random)
{
    std::vector<Digit> digits(classic::digits.begin(), classic::digits.end());
    random.shuffle(digits);
    const Grid solution = gridOf(referenceSolution);
    const int share = random.below(4) == 0 ? random.below(12) : 4;
    Grid givens;
    for (const Cell cell : classic::cells) {
        if (random.below(11) < share)
            givens.set(cell, digits[solution.digitAt(cell).index()]);
    }
    return givens;
}

/// Entries may be wrong, and notes may be anything.
Position randomGame(Random& random)
{
    const auto someDigits = [&] {
        return classic::digits & DigitSet::fromBits(random.next() & random.next());
    };
    Position position{.givens = randomGivens(random)};
    for (const Cell cell : position.givens.blankCells()) {
        CellMarks& marks = position.marks[cell];
        marks = {.notes = someDigits(),
                 .cornerNotes = someDigits(),
                 .excluded = someDigits() & someDigits(),
                 .notesAreComplete = random.below(9) == 0,
                 .colors = ColorSet::fromBits(random.below(4) == 0 ? random.below(512) : 0)};
        marks.entry = classic::digitFrom(random.below(60));
        const Candidate note{cell, Digit::fromIndex(random.below(9))};
        marks.noteColors.set(note.digit, Color::tryFrom(random.below(40)));
        if (const Candidate other{position.givens.blankCells().first(), Digit(1)};
            other != note && random.below(12) == 0)
            position.links.insert(
                NoteLink::between(note, other, static_cast<NoteLink::Strength>(random.below(2))));
    }
    for (int tries = random.below(40); tries > 0; --tries) {
        const PenPoint first{random.below(19), random.below(19)};
        const auto form = static_cast<PenMark::Form>(random.below(3));
        const int step = form == PenMark::Form::Line ? 2 : 0;
        const PenPoint second{first.row + step * random.below(2), first.column + step};
        if (const PenMark mark{first, second, form, Color::fromIndex(random.below(9))};
            mark.fits(9, 9))
            position.penMarks.insert(mark);
    }
    return position;
}

ReadResult writtenAndRead(const std::vector<Puzzle>& puzzles, Format format, Progress progress)
{
    const PuzzleWriter writer(format, progress);
    std::string text = writer.header();
    for (const Puzzle& puzzle : puzzles)
        text += writer.entry(puzzle);
    return readBytes(QByteArray::fromStdString(text + writer.footer()));
}

} // namespace

class WriterTest : public QObject {
    Q_OBJECT

    static void addFormats()
    {
        QTest::addColumn<int>("index");
        for (std::size_t index = 0; index < allFormats.size(); ++index)
            QTest::newRow(std::string(formatId(allFormats[index])).c_str())
                << static_cast<int>(index);
    }

    static Format fetchFormat()
    {
        QFETCH(int, index);
        return allFormats.at(index);
    }

private slots:
    void givensComeBack_data() { addFormats(); }
    void givensComeBack()
    {
        const Format format = fetchFormat();
        Random random(Seed{1});
        for (int round = 0; round < 200; ++round) {
            const Puzzle puzzle(round == 0 ? Position{.givens = gridOf(clashPuzzle)}
                                           : randomGame(random));
            const std::string text = writePuzzle(puzzle, format, Progress::Omit);
            const ReadResult result = readBytes(QByteArray::fromStdString(text));
            QVERIFY2(outcomeOf(result) == lineOf(puzzle.givens()), text.c_str());
            QVERIFY(result->puzzles[0].position().enteredCells().empty());
        }
    }

    void struckSetsComeBackFromJson()
    {
        const Cell second = Cell::at(0, 1);
        Position position{
            Grid(*Layout::make({.clues = test::cageClues({{{Cell(), second}, 10}})}))};
        position.struckSets = {{Cell(), {Digit(1), Digit(9)}}, {Cell(), {Digit(4), Digit(6)}}};
        const QString text = QString::fromStdString(writePuzzle(Puzzle(position), Format::Json));
        QVERIFY2(text.contains(R"("struckSets":[[4,6],[1,9]])"), qPrintable(text));
        QCOMPARE(readText(text)->puzzles.at(0).position(), position);

        const auto changed = [&](const char* from, const char* to) {
            return readText(QString(text).replace(from, to));
        };
        QCOMPARE(changed(R"("column":1)", R"("column":2)")->puzzles.at(0).position(), position);
        for (const ReadResult& result : {changed(R"("column":1)", R"("column":3)"),
                                         changed("[4,6]", "[4,7]"), changed("[4,6]", "[1,3,6]")})
            QCOMPARE(outcomeOf(result), refusal(Code::BadProgress, 1));
    }

    void aLoneGroupOfCandidatesComesBack()
    {
        // With no 5 among its peers, the one blank may be 5 or 9.
        Grid givens = gridOf(referenceSolution);
        givens.clear(Cell::at(0, 2));
        for (const Cell peer : Layout::classic()->peersOf(Cell::at(0, 2))) {
            if (givens[peer] == Digit(5))
                givens.set(peer, Digit(1));
        }
        const std::string text = writePuzzle(Puzzle(givens), Format::Candidates);
        QVERIFY(text.find(" 59 ") != std::string::npos);
        QCOMPARE(outcomeOf(readBytes(QByteArray::fromStdString(text))), lineOf(givens));
    }

    void listsComeBack_data() { addFormats(); }
    void listsComeBack()
    {
        Random random(Seed{2});
        Collection list;
        for (int index = 0; index < 100; ++index)
            list.puzzles.emplace_back(randomGame(random));
        // Neither a repeat nor a later state of a puzzle may be merged into it.
        list.puzzles.push_back(list.puzzles.back());
        list.puzzles.emplace_back(gridOf(referencePuzzle));
        list.puzzles.emplace_back(gridOf(clashPuzzle));
        std::erase_if(list.puzzles, [](const Puzzle& puzzle) { return puzzle.givens().isFull(); });
        for (const Progress progress : {Progress::Omit, Progress::Keep})
            QCOMPARE(outcomeOf(writtenAndRead(list.puzzles, fetchFormat(), progress)).split(','),
                     outcomeOf(list).split(','));
    }

    void progressComesBack_data() { addFormats(); }
    void progressComesBack()
    {
        const Format format = fetchFormat();
        Random random(Seed{3});
        for (int round = 0; round < 100; ++round) {
            const Position game = randomGame(random);
            const ReadResult result = writtenAndRead({Puzzle(game)}, format, Progress::Keep);
            QCOMPARE(outcomeOf(result), lineOf(game.givens));
            const Position read = result->puzzles[0].position();
            QCOMPARE(lineOf(read.digits()),
                     lineOf(capacityOf(format) == Capacity::Givens ? game.givens : game.digits()));
            if (capacityOf(format) == Capacity::Everything)
                QCOMPARE(read, game);
            if (capacityOf(format) != Capacity::EntriesAndCandidates)
                continue;
            const formats::CandidateTable remaining = formats::remainingCandidates(game);
            for (const Cell cell : game.digits().blankCells()) {
                if (format == Format::Sdk || format == Format::OpenSudoku)
                    QCOMPARE(read.marks[cell].notes,
                             game.marks[cell].notes | game.marks[cell].cornerNotes);
                else if (format == Format::FPuzzles)
                    QCOMPARE(read.marks[cell].notes, game.marks[cell].notes);
                else if (!remaining[cell].empty())
                    QCOMPARE(formats::remainingCandidates(read)[cell], remaining[cell]);
            }
        }
    }

    void titlesStayText()
    {
        for (const char* title :
             {"<b>&amp; \"x\", 'y'</b><br>", "=1+2", "第１题：难。", "a\\b %1 [1", "12"}) {
            for (const Format format :
                 {Format::Csv, Format::Json, Format::Sdk, Format::OpenSudoku}) {
                const ReadResult result = writtenAndRead({Puzzle(gridOf(referencePuzzle), title)},
                                                         format, Progress::Keep);
                QCOMPARE(outcomeOf(result), referencePuzzle);
                QCOMPARE(result->puzzles[0].title(), title);
            }
        }
        const Puzzle formula(Grid(), "=cmd()\n\x01\u202ex");
        QCOMPARE(formula.title(), "=cmd() x");
        QVERIFY(writePuzzle(formula, Format::Csv).ends_with(",\"'=cmd() x\"\n"));
        QCOMPARE(QJsonDocument::fromJson(writePuzzle(formula, Format::Json).c_str())["title"],
                 "=cmd() x");
    }

    void writesWhatOtherProgramsExpect()
    {
        Position game{.givens = gridOf(referencePuzzle)};
        game.marks[Cell()].entry = Digit(7);
        game.marks[Cell::at(0, 3)].excluded = {Digit(8)};
        const std::string rest = referencePuzzle + 1;
        QCOMPARE(writePuzzle(Puzzle(game), Format::Library), ":0000:x:+7" + rest + ":814::\n");
        QVERIFY(writePuzzle(Puzzle(game), Format::Ss).ends_with(".4.|3..|6..\n\nI007\nE03008\n"));
        QVERIFY(writePuzzle(Puzzle(game), Format::Grid)
                    .starts_with("+-------+-------+-------+\n| . . 9 | . . 5 | . 1 . |\n"));
        QVERIFY(puzzleLink(Puzzle(game.givens))
                    .starts_with("https://sudokuexchange.com/play/?s=009005010850"));
    }

    void replacesAFileOnlyOnCommit_data()
    {
        QTest::addColumn<bool>("waits");
        QTest::newRow("waiting for the disk") << true;
        QTest::newRow("not waiting") << false;
    }

    void replacesAFileOnlyOnCommit()
    {
        QFETCH(bool, waits);
        const Sync sync = waits ? Sync::Yes : Sync::No;
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.txt");
        QVERIFY(!replaceFile(path, "old"));
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(OutputFile(path, sync).write("abandoned"));
        QCOMPARE(contentOf(path), "old");
        OutputFile file(path, sync);
        QVERIFY(file.write("ne") && file.write("w"));
        QCOMPARE(contentOf(path), "old");
        QVERIFY(!file.commit());
        QCOMPARE(contentOf(path), "new");
#ifdef Q_OS_UNIX
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
#endif
        QCOMPARE(OutputFile(folder.filePath("no/such"), sync).error()->code,
                 WriteError::Code::NoSuchFolder);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"game.txt"});
    }

    void namesWhyAWriteFailed()
    {
        const QTemporaryDir folder;

        QCOMPARE(replaceFile(folder.path(), "x")->code, WriteError::Code::IsFolder);
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no device that is always full");
        QCOMPARE(replaceFile("/dev/full", "x")->code, WriteError::Code::DiskFull);
    }
};

QTEST_GUILESS_MAIN(WriterTest)

} // namespace writer_test

#include "writer_test.moc"
