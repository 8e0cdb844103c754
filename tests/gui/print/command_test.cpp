#include "formats/output_file.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "render/paper/pdf_probe.h"
#include "render/paper/sample_puzzles.h"
#include "support/paths.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace command_test {

using namespace ninefold;
using namespace ninefold::test;

/// Runs the real `ninefold --print-to` and `--pictures-to`, with no display.
class CommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;
    QTemporaryDir m_folder;
    QString m_out = m_folder.filePath("out.pdf");
    PdfProbe m_pdf{m_out};
    QByteArray m_nine;
    QString m_output;
    QString m_errors;

    /// `prelude` is shell code that runs first.
    int run(const QStringList& arguments, const QByteArray& input = {}, const QString& prelude = {})
    {
        QProcessEnvironment environment;
        environment.insert("HOME", m_home.path());
        environment.insert("XDG_RUNTIME_DIR", m_home.path());
        environment.insert("LANG", "C.UTF-8");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start("/bin/sh",
                      QStringList{"-c", prelude + R"(exec "$0" "$@")", programPath("ninefold")}
                          + arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        m_output = QString::fromUtf8(process.readAllStandardOutput());
        m_errors = QString::fromUtf8(process.readAllStandardError());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    static QStringList toOut(const QString& more)
    {
        return ("--print-to out.pdf " + more).split(' ', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase()
    {
        for (const Puzzle& puzzle : samplePuzzles(9))
            m_nine += QByteArray::fromStdString(toLine(puzzle.givens()) + '\n');
        QVERIFY(!replaceFile(m_folder.filePath("nine.sdm"), m_nine.constData()));
        QVERIFY(!replaceFile(m_folder.filePath("spoiled.sdm"),
                             QByteArray(m_nine).replace(2 * 82 + 5, 1, "?").constData()));
    }

    void init() { QVERIFY(!replaceFile(m_out, "%PDF-older")); }

    void printsAPuzzleAndKeepsNoData()
    {
        QCOMPARE(run(toOut(referencePuzzle)), 0);
        QCOMPARE(m_errors, "");
        QVERIFY(m_pdf.info("Page size").contains("A4"));
        QCOMPARE(m_pdf.codes(1), {linkOf(gridOf(referencePuzzle))});
        QCOMPARE(QDir(m_home.path()).entryList({".local", ".config"}, QDir::Dirs | QDir::Hidden),
                 QStringList());
    }

    void followsItsOptions()
    {
        QCOMPARE(
            run(toOut("--per-page 4 --solutions --paper letter --title Week --no-qr -"), m_nine),
            0);
        QCOMPARE(m_pdf.pageCount(), 4);
        QVERIFY(m_pdf.info("Page size").contains("letter"));
        QVERIFY(m_pdf.text(1).startsWith("Week"));
        QCOMPARE(m_pdf.codes(1), QStringList());

        QCOMPARE(run(toOut("--large-print --pages 8- --copies 3 --qr digits nine.sdm")), 0);
        QCOMPARE(m_pdf.pageCount(), 6);
        QVERIFY(boardsAmong(shapesOn(m_pdf.picture(6))).value(0).width() > 180);
        QCOMPARE(m_pdf.codes(6), {digitsOf(samplePuzzles(9).back().givens())});
    }

    void printsProgressOnRequest()
    {
        const auto saved =
            QByteArray::fromStdString(writePuzzle(Puzzle(positionInPlay()), Format::Json));
        QCOMPARE(run(toOut("--progress --qr digits -"), saved), 0);
        QCOMPARE(m_pdf.codes(1), {digitsOf(sureDigitsInPlay())});
    }

    void paperFollowsTheLocale()
    {
        QCOMPARE(run(toOut(referencePuzzle), {}, "export LC_PAPER=en_CA.UTF-8;"), 0);
        QVERIFY(m_pdf.info("Page size").contains("letter"));
    }

    void makesANewBooklet()
    {
        const QStringList arguments = toOut("--booklet hard=1,easy=2 --seed 5 --per-page 4");
        QCOMPARE(run(arguments), 0);
        const QString text = m_pdf.text(1);
        QVERIFY(text.contains("No. 2 Easy") && text.contains("No. 3 Hard"));
        QCOMPARE(run(arguments), 0);
        QCOMPARE(m_pdf.text(1), text);
        QCOMPARE(run(toOut("--booklet hard=1,easy=2 --per-page 4")), 0);
        QVERIFY(m_pdf.text(1) != text);
        const QString code = text.section("Booklet code ", 1).section(' ', 0, 0);
        QCOMPARE(run(toOut("--per-page 4 --booklet " + code)), 0);
        QCOMPARE(m_pdf.text(1), text);
    }

    void makesABookletOfAnyKind_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<PuzzleKind>("kind");
        QTest::addColumn<QString>("rule");
        const PuzzleKind nine;
        QTest::newRow("4x4") << "--size 4 --per-page 6" << PuzzleKind{4} << "1 to 4";
        QTest::newRow("12x12") << "--size 12" << PuzzleKind{12} << "A to C";
        QTest::newRow("killer") << "--rules killer" << nine.with(Rule::Killer) << "cage";
        QTest::newRow("jigsaw") << "--size 6 --rules jigsaw --per-page 2"
                                << PuzzleKind{6}.with(Rule::Jigsaw) << "region";
        QTest::newRow("windoku") << "--rules windoku --per-page 6" << nine.with(Rule::Windoku)
                                 << "window";
        QTest::newRow("mix") << "--size 6 --rules thermo,kropki"
                             << PuzzleKind{6}.with(Rule::Thermo).with(Rule::Kropki) << "bulb";
        QTest::newRow("repeated") << "--size 6 --rules thermo --rules kropki"
                                  << PuzzleKind{6}.with(Rule::Thermo).with(Rule::Kropki) << "bulb";
    }

    void makesABookletOfAnyKind()
    {
        const QFETCH(QString, options);
        const QFETCH(PuzzleKind, kind);
        const QFETCH(QString, rule);
        QCOMPARE(run(toOut("--booklet easy=1 --seed 5 " + options)), 0);
        QVERIFY2(m_pdf.text(1).contains(rule), qPrintable(m_pdf.text(1)));
        const ReadResult scanned = readText(m_pdf.codes(1).value(0));
        if (kind.side > 9)
            QCOMPARE(m_pdf.codes(1), QStringList());
        else
            QVERIFY(scanned && scanned->puzzles.front().givens().layout().kind() == kind);
    }

    void anEntryNamesItsKind()
    {
        QCOMPARE(
            run(toOut("--per-page 4 --booklet easy+6x6=1,medium+Killer=1,easy+killer=1,easy=1")),
            0);
        const QString text = m_pdf.text(1);
        for (const char* caption :
             {"No. 1 Easy 6 × 6", "No. 2 Easy Killer", "No. 3 Medium Killer", "No. 4 Easy"})
            QVERIFY2(text.contains(caption), caption);
        const QString code = text.section("Booklet code ", 1).section(' ', 0, 0);
        QCOMPARE(run(toOut("--per-page 4 --booklet " + code)), 0);
        QCOMPARE(m_pdf.text(1), text);

        QCOMPARE(run(toOut("--per-page 4 --size 6 --rules diagonal --booklet "
                           "easy=1,easy+killer=1,easy+9x9=1,easy+classic+4x4=1")),
                 0);
        for (const char* caption : {"1 Easy Diagonal 6 × 6", "2 Easy Diagonal Killer 6 × 6",
                                    "3 Easy Diagonal", "4 Easy 4 × 4"})
            QVERIFY2(m_pdf.text(1).contains(caption), caption);
    }

    void writesPicturesAndReplacesNone()
    {
        const QDir folder(m_folder.filePath("week/12"));
        const auto files = [&] {
            return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
        };
        QCOMPARE(run({"--pictures-to", "week/12", "-"}, m_nine.left(2 * 82)), 0);
        QCOMPARE(m_errors, "");
        QCOMPARE(files(), QStringList({"1.svg", "2.svg"}));
        const QByteArray first = contentOf(folder.filePath("1.svg"));
        QCOMPARE(run({"--pictures-to", "week/12", "--solutions", referencePuzzle}), 2);
        QVERIFY2(m_errors.contains("1.svg” exists already"), qPrintable(m_errors));
        QCOMPARE(files(), QStringList({"1.svg", "2.svg"}));
        QCOMPARE(contentOf(folder.filePath("1.svg")), first);

        QCOMPARE(run({"--pictures-to", "week/12", "--format", "png", "--solutions", "--title",
                      "<数独>", "--booklet", "easy+4x4=1"}),
                 0);
        QCOMPARE(files(), QStringList({"1-solution.png", "1.png", "1.svg", "2.svg"}));
        QCOMPARE(QImage(folder.filePath("1-solution.png")).text("Title"), "<数独>");
        QVERIFY2(m_output.startsWith("C4-"), qPrintable(m_output));
        QVERIFY(QDir(m_folder.filePath("week")).removeRecursively());
    }

    void aPictureWithoutItsSolutionHasStatusOne()
    {
        QCOMPARE(run({"--pictures-to", "loose", "--solutions", fourSolutionPuzzle}), 1);
        QVERIFY2(m_errors.contains("Puzzle 1 has several solutions."), qPrintable(m_errors));
        QVERIFY(contentOf(m_folder.filePath("loose/1-solution.svg")).contains("Several solutions"));
    }

    void anUnsoundPuzzleIsNamedWithoutItsSolutionToo()
    {
        QCOMPARE(run({"--pictures-to", "unsound", "-"},
                     QByteArray(referencePuzzle) + '\n' + fourSolutionPuzzle),
                 0);
        QVERIFY2(m_errors.contains("Puzzle 2 has several solutions.")
                     && !m_errors.contains("Puzzle 1"),
                 qPrintable(m_errors));
        QVERIFY(contentOf(m_folder.filePath("unsound/2.svg")).contains("Several solutions"));
    }

    void aTitleTooLongForAPictureIsRefused()
    {
        QCOMPARE(run({"--pictures-to", "titled", "--title", QString(201, u'W'), referencePuzzle}),
                 2);
        QVERIFY2(m_errors.contains("at most 200 characters"), qPrintable(m_errors));
        QCOMPARE(run({"--pictures-to", "titled", "--title", QString(200, u'W'), referencePuzzle}),
                 0);
    }

    void largePrintKeepsItsBoardsLargeAndItsLabelsWhole()
    {
        QCOMPARE(
            run(toOut(
                "--booklet easy+kropki=1,easy+anti-knight=1,easy=1,easy+diagonal=1,easy=3 --seed 5 "
                "--per-page 4 --large-print --paper a4")),
            0);
        QStringList codes;
        for (int page = 1; page <= m_pdf.pageCount(); ++page) {
            QCOMPARE_GE(boardsAmong(shapesOn(m_pdf.picture(page))).value(0).width(), 80);
            QVERIFY2(!m_pdf.text(page).contains("…"), qPrintable(m_pdf.text(page)));
            codes += m_pdf.codes(page).filter("sudokuexchange");
        }
        QCOMPARE(codes.size(), 4);
    }

    void refusedPicturesLeaveNothing_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("prelude");
        const auto row = [](const char* arguments, const char* cause, const char* prelude = "") {
            QTest::newRow(arguments) << arguments << cause << prelude;
        };
        row("new", "one source of puzzles");
        row("new spoiled.sdm", "Line 3");
        row("new --format gif nine.sdm", "--format takes svg or png");
        row("new --per-page 4 nine.sdm", "--per-page goes with --print-to");
        row("new --print-to out.pdf nine.sdm", "either");
        row("new --booklet easy=0", "at least one");
        row(" nine.sdm", "the name of a folder");
        row("nine.sdm nine.sdm", "is not a folder");
        row("nine.sdm/new nine.sdm", "is not a folder");
        row("new nine.sdm", "Cannot write", "trap '' XFSZ; ulimit -f 32;");
    }

    void refusedPicturesLeaveNothing()
    {
        const QFETCH(QString, arguments);
        const QFETCH(QString, cause);
        const QFETCH(QString, prelude);
        const QStringList before = QDir(m_folder.path()).entryList();
        QCOMPARE(run(QStringList{"--pictures-to"} + arguments.split(' '), {}, prelude), 2);
        QVERIFY2(m_errors.contains(cause), qPrintable(m_errors));
        QCOMPARE(QDir(m_folder.path()).entryList(), before);
    }

    void leavesOutACodeThatWouldNotScan()
    {
        QCOMPARE(run(toOut("--booklet easy=1 --seed 5 --rules killer --per-page 6")), 0);
        QVERIFY(m_pdf.text(1).contains("Killer") && !m_pdf.text(1).contains("Scan"));
        QCOMPARE(m_pdf.codes(1), QStringList());
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* more, const char* cause) {
            QTest::newRow(*more ? more : "nothing") << toOut(more) << cause;
        };
        row("", "one source of puzzles");
        row("nine.sdm nine.sdm", "one source of puzzles");
        row("--booklet easy=1 nine.sdm", "one source of puzzles");
        row("missing.sdm", "missing.sdm");
        row("spoiled.sdm", "Line 3");
        row("out.pdf", "PDF");
        row("--per-page 3 nine.sdm", "--per-page takes 1, 2, 4 or 6, not “3”");
        row("--paper a3 nine.sdm", "--paper takes");
        row("--copies 0 nine.sdm", "--copies takes");
        row("--pages 10 nine.sdm", "between 1 and 9");
        row("--qr nowhere nine.sdm", "full web address");
        row("--seed 1 nine.sdm", "--seed goes with");
        row("--booklet tricky=1", "--booklet takes");
        row("--booklet easy=-1", "--booklet takes");
        row("--booklet 12345678-4", "typo");
        row("--booklet J9-48291743-2-1-1-1-1-1", "earlier version");
        row("--booklet C9V9-48291750-4", "later version");
        row("--booklet 12345678-4 --seed 1", "leave out --seed");
        row("--rules killer nine.sdm", "--rules goes with");
        row("--booklet easy=1 --rules anti-king", "cannot make them");
        row("--booklet easy=1 --rules thermo --size 12", "only at 6");
        row("--booklet easy=1 --rules thermo,arrow,xv,killer", "at most three rules");
        row("--booklet easy=1 --size 7", "7");
        row("--booklet easy=1 --size 6 --rules windoku", "6");
        row("--booklet extreme=1 --size 4", "hardest level");
        row("--booklet easy=1,easy+6x6", "not “easy+6x6”");
        row("--booklet easy=1,", "--booklet takes");
        row("--booklet killer+easy=1", "--booklet takes");
        row("--booklet easy=9999,easy=1", "up to 9999");
        row("--booklet easy+kiler=1", "“kiler” is neither");
        row("--booklet easy+6x9=1", "“6x9” is neither");
        row("--booklet easy+6x6+9x9=1", "two sizes");
        row("--booklet easy+mix+killer=1", "no other rule");
        row("--booklet easy+mix+4x4=1", "only at 6");
        row("--booklet easy=1,hard+4x4=1", "“hard+4x4=1” cannot be made");
        row("--booklet easy+anti-king=1", "cannot make them");
        row("--format png nine.sdm", "--format goes with --pictures-to");
        row("--booklet easy=0", "at least one");
        row("--booklet easy=1 --seed x", "--seed takes");
        QTest::newRow("no PDF") << QStringList{"--solutions", "nine.sdm"} << "need --print-to";
        QTest::newRow("no folder")
            << QStringList{"--print-to", "no/a.pdf", "nine.sdm"} << "no/a.pdf";
    }

    void refusesWithTheCause()
    {
        const QFETCH(QStringList, arguments);
        const QFETCH(QString, cause);
        QCOMPARE(run(arguments), 2);
        QVERIFY2(m_errors.contains(cause), qPrintable(m_errors));
        QCOMPARE(contentOf(m_out), "%PDF-older");
    }

    void printsAPuzzleThatItCannotSolve()
    {
        QCOMPARE(run(toOut("") << fixturePath("paper/killer-16x16-endless.json")), 0);
        QVERIFY(m_pdf.text(1).contains("No. 1 Killer 16") && !m_pdf.text(1).contains("solution"));
    }

    void replacesNothingButAPdf()
    {
        const QString list = m_folder.filePath("list.pdf");
        QVERIFY(!replaceFile(list, "Not a %PDF-1.4"));
        QVERIFY(QFile::link(m_folder.filePath("nine.sdm"), m_folder.filePath("link.pdf")));
        for (const char* target : {"nine.sdm", "spoiled.sdm", "list.pdf", "link.pdf"}) {
            const QByteArray before = contentOf(m_folder.filePath(target));
            QCOMPARE(run({"--print-to", target, "nine.sdm"}), 2);
            QVERIFY2(m_errors.contains("is not a PDF"), qPrintable(m_errors));
            QCOMPARE(contentOf(m_folder.filePath(target)), before);
        }
        // An empty file is what mktemp makes, and then it is a PDF under any name.
        QVERIFY(!replaceFile(m_folder.filePath("scratch"), ""));
        for (int round = 0; round < 2; ++round)
            QCOMPARE(run({"--print-to", "scratch", referencePuzzle}), 0);
    }

    void writeThatFailsHalfwayLeavesTheOlderFile()
    {
        const QStringList before = QDir(m_folder.path()).entryList();
        QCOMPARE(run(toOut("nine.sdm"), {}, "trap '' XFSZ; ulimit -f 32;"), 2);
        QVERIFY2(m_errors.contains("out.pdf"), qPrintable(m_errors));
        QCOMPARE(contentOf(m_out), "%PDF-older");
        QCOMPARE(QDir(m_folder.path()).entryList(), before);
    }
};

QTEST_GUILESS_MAIN(CommandTest)

} // namespace command_test

#include "command_test.moc"
