#include "formats/reader.h"
#include "render/paper/page_output.h"
#include "render/paper/page_painter.h"
#include "render/paper/pdf_probe.h"
#include "render/paper/sample_puzzles.h"
#include "render/sketched_puzzles.h"
#include "support/made_puzzles.h"
#include "text/clue_names.h"
#include "text/language.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace pdf_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Rendering may add a pixel on each side.
bool isNear(qreal measured, qreal expected)
{
    return std::abs(measured - expected) <= 2 * PdfProbe::pixel;
}

QRectF boundsOf(const QList<QRectF>& shapes)
{
    return std::accumulate(shapes.begin(), shapes.end(), QRectF(), std::bit_or());
}

PrintRun runOf(std::vector<Puzzle> puzzles, const PaperOptions& options)
{
    const Booklet booklet(PuzzleList::of(std::move(puzzles)), options);
    return {booklet, booklet.pagesIn({}).value()};
}

void verifyBoards(const PdfProbe& pdf, int page, int count)
{
    const QImage picture = pdf.picture(page);
    const QList<QRectF> shapes = shapesOn(picture);
    const QList<QRectF> boards = boardsAmong(shapes);
    QCOMPARE(boards.size(), count);
    for (const QRectF& board : boards)
        QVERIFY(isNear(board.width(), board.height()) && isNear(board.width(), boards[0].width()));
    const QRectF paper({}, QSizeF(picture.size()) * PdfProbe::pixel);
    QVERIFY((paper - 11.7 * QMarginsF(1, 1, 1, 1)).contains(boundsOf(shapes)));
}

} // namespace

class PdfTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("out.pdf");
    std::vector<Puzzle> m_reference{Puzzle(gridOf(referencePuzzle))};

    PdfProbe write(const PrintRun& run)
    {
        if (writePdf(run, m_path))
            qFatal("The PDF was not written");
        return PdfProbe(m_path);
    }

private slots:
    void everyPageNamesItsSettersAndOnlyPuzzlesHaveRules()
    {
        std::vector<Puzzle> puzzles;
        for (const char* id :
             {"mixed-9e", "antiknight-9a", "kropki-negative-6a", "sandwichsum-9a"}) {
            Puzzle& puzzle = puzzles.emplace_back(madePuzzle(id).givens);
            puzzle.setTitle("<b>Front");
            puzzle.setAuthor("Ann");
        }
        // A column of rules may break its lines anywhere.
        const auto squeezed = [](QString text) { return text.remove(u' '); };
        for (const int perPage : {1, 2, 4, 6}) {
            const PrintRun run = runOf(puzzles, {.perPage = perPage, .withSolutions = true});
            const PdfProbe pdf = write(run);
            for (int number = 1; number <= run.booklet.pageCount(); ++number) {
                const QString text = squeezed(pdf.text(number));
                const PaperPage page = run.booklet.page(number).value();
                const bool hasPuzzles = page.kind == PaperPage::Kind::Puzzles;
                if (perPage == 1 && hasPuzzles)
                    QVERIFY2(text.contains("<b>Front") && !text.contains("Sudoku")
                                 && text.contains("ByAnn"),
                             qPrintable(text));
                else
                    QCOMPARE(text.count("<b>Front,byAnn"), std::ssize(page.figures));
                for (const Figure& figure : page.figures) {
                    for (const StatedRule& rule : ClueNames::rulesOf(figure.position.layout()))
                        QVERIFY2(text.contains(squeezed(rule.text)) == hasPuzzles,
                                 qPrintable(rule.text));
                }
                if (page.figures.size() >= 4 && hasPuzzles)
                    QVERIFY(text.contains("No.2·Cellsaknight"));
            }
        }
    }

    void manyRulesAndADenseCodeLeaveTheBoardLarge()
    {
        LayoutPlan plan;
        for (int place = 0; const ClueKind kind :
                            {ClueKind::Thermometer, ClueKind::Whispers, ClueKind::Renban,
                             ClueKind::Cage, ClueKind::BetweenLine, ClueKind::EntropicLine,
                             ClueKind::ModularLine, ClueKind::ZipperLine, ClueKind::Nabner,
                             ClueKind::SlowThermometer, ClueKind::DoubleArrow, ClueKind::Lockout}) {
            plan.clues.push_back(
                {kind, listOf(blockAt(Cell::at(place / 2, place % 2 * 6), {3, 1}))});
            ++place;
        }
        for (int column = 0; const ClueKind kind :
                             {ClueKind::Odd, ClueKind::Even, ClueKind::Minimum, ClueKind::Maximum,
                              ClueKind::RowIndexer, ClueKind::ColumnIndexer})
            plan.clues.push_back({kind, {Cell::at(7, column++)}});
        const PdfProbe pdf = write(runOf({Puzzle(Grid(*Layout::make(plan)))}, {}));
        QVERIFY(boardsAmong(shapesOn(pdf.picture(1))).value(0).width() >= 119);
    }

    void singlePageIsAsSpecified()
    {
        const PdfProbe pdf = write(runOf(m_reference, {}));
        QCOMPARE(pdf.pageCount(), 1);
        QVERIFY(pdf.info("Page size").contains("A4"));
        QList<QRectF> shapes = shapesOn(pdf.picture(1));
        const QRectF board = boardsAmong(shapes).value(0);
        QVERIFY(isNear(board.width(), 140) && isNear(board.height(), 140));
        QVERIFY(isNear(board.center().x(), 105) && isNear(board.center().y(), 148.5));

        shapes.removeIf([](const QRectF& shape) { return shape.left() < 105 || shape.top() > 56; });
        const QRectF code = boundsOf(shapes);
        QVERIFY(code.width() >= 30 && isNear(code.width(), code.height()));
        QCOMPARE(pdf.codes(1), {linkOf(m_reference[0].givens())});

        QVERIFY(pdf.styledText(1).contains(R"(size="24")"));
        const QString text = pdf.text(1);
        QVERIFY(text.startsWith("Sudoku No. 1 Easy"));
        QVERIFY(text.endsWith("Scan to play at sudokuexchange.com " + QString(referencePuzzle)
                              + " Page 1 of 1"));
    }

    void aBoardWrittenFromZeroIsPrintedFromZero()
    {
        const std::vector<Puzzle> puzzles =
            readText(QString::fromStdString(hexadecimalPuzzle()))->puzzles;
        const PdfProbe pdf = write(runOf(puzzles, {.withSolutions = true}));
        QVERIFY(pdf.text(1).remove(' ').contains("456789ABCDEF0123"));
        QVERIFY(pdf.text(2).remove(' ').contains("0123456789ABCDEF456789ABCDEF0123"));
    }

    void largePrintHasLargeSolutionsAndNoTinyLine()
    {
        const PdfProbe pdf = write(runOf(m_reference, {.largePrint = true, .withSolutions = true}));
        QVERIFY(!pdf.text(1).contains(referencePuzzle));
        QVERIFY(boardsAmong(shapesOn(pdf.picture(2))).value(0).width() > 180);
    }

    void nameLineIsAboveThePuzzlesOnly()
    {
        const PdfProbe pdf =
            write(runOf(m_reference, {.withSolutions = true, .withNameLine = true}));
        QVERIFY(pdf.text(1).startsWith("Name Date Sudoku"));
        QVERIFY(isNear(boardsAmong(shapesOn(pdf.picture(1))).value(0).width(), 140));
        QVERIFY(!pdf.text(2).contains("Name"));
    }

    void isBlackVectorsWithItsFonts()
    {
        Position position = positionInPlay();
        position.marks[Cell::at(4, 4)].colors = {Color(1)};
        const PdfProbe pdf =
            write(runOf({Puzzle(position)}, {.withProgress = true, .title = "数独 Sudoku"}));
        QCOMPARE(pdf.images(), QStringList());
        const QStringList fonts = pdf.fonts();
        QVERIFY(!fonts.isEmpty());
        QCOMPARE(fonts.filter(QRegularExpression(R"( yes +\w+ +yes +\d+ +\d+$)")), fonts);
        const QImage picture = pdf.picture(1);
        QVERIFY(!picture.isNull());
        for (int y = 0; y < picture.height(); ++y) {
            const QByteArrayView row(picture.scanLine(y), picture.width());
            QCOMPARE(row.count('\0') + row.count('\xff'), row.size());
        }
    }

    void everyLayoutFitsAndScans_data()
    {
        QTest::addColumn<PaperOptions>("options");
        for (const int perPage : perPageChoices) {
            for (const bool large : {false, true}) {
                // Each size on each paper, half of them in large print.
                const Paper paper = large == (perPage > 2) ? Paper::Letter : Paper::A4;
                QTest::addRow("%d a page%s", perPage, large ? ", large" : "")
                    << PaperOptions{.paper = paper, .perPage = perPage, .largePrint = large};
            }
        }
    }

    void everyLayoutFitsAndScans()
    {
        const QFETCH(PaperOptions, options);
        const std::vector<Puzzle> puzzles = samplePuzzles(options.perPage);
        const PdfProbe pdf = write(runOf(puzzles, options));
        QCOMPARE(pdf.pageCount(), 1);
        QVERIFY(pdf.info("Page size").contains(options.paper == Paper::A4 ? "A4" : "letter"));
        verifyBoards(pdf, 1, options.perPage);
        QStringList links;
        for (const Puzzle& puzzle : puzzles)
            links += linkOf(puzzle.givens());
        links.sort();
        QCOMPARE(pdf.codes(1), links);
    }

    void nineAtFourAPageMakeThreePages()
    {
        const PdfProbe pdf = write(runOf(samplePuzzles(9), {.perPage = 4, .withSolutions = true}));
        QCOMPARE(pdf.pageCount(), 3 + 1);
        verifyBoards(pdf, 3, 1);
        verifyBoards(pdf, 4, 9);
        QVERIFY(pdf.text(3).contains("No. 9"));
        QVERIFY(pdf.text(4).contains("No. 9"));
    }

    void solutionsHaveTheirGivensBold()
    {
        const PdfProbe pdf = write(runOf(m_reference, {.withSolutions = true}));
        QVERIFY(pdf.text(2).remove(' ').contains(referenceSolution));
        QString bold;
        for (const auto& match : QRegularExpression("<b>(.*?)</b>").globalMatch(pdf.styledText(2)))
            bold += match.captured(1);
        QVERIFY(bold.remove(' ').endsWith(QString(referencePuzzle).remove('.')));
    }

    void labelsImproperPuzzles()
    {
        const PdfProbe pdf =
            write(runOf({Puzzle(gridOf(clashPuzzle)), Puzzle(gridOf(fourSolutionPuzzle), "Four")},
                        {.perPage = 2, .withSolutions = true}));
        for (const int page : {1, 2}) {
            QVERIFY(pdf.text(page).contains("No. 1 No solution"));
            QVERIFY(pdf.text(page).contains("No. 2 Several solutions"));
        }
        QVERIFY(pdf.text(1).contains("Several solutions · Four"));
    }

    void codeHoldsWhatWasChosen()
    {
        using enum QrChoice::Kind;
        const QString digits = digitsOf(m_reference[0].givens());
        const auto codesFor = [&](const QrChoice& choice) {
            return write(runOf(m_reference, {.perPage = 6, .qr = choice})).codes(1);
        };
        QCOMPARE(codesFor({Digits}), {digits});
        QCOMPARE(codesFor({Address, "https://example.org/é?a=%20&p="}),
                 {"https://example.org/%C3%A9?a=%20&p=" + digits});
        QCOMPARE(codesFor({None}), QStringList());
    }

    void titleIsDrawnAsTyped_data()
    {
        QTest::addColumn<QString>("title");
        QTest::newRow("markup") << "<b>Tom & Jerry</b> &amp; 100%1";
        QTest::newRow("Chinese") << "奶奶的每周数独";
        QTest::newRow("long") << QString("Weekly puzzles for class five, ").repeated(6) + "the end";
    }

    void titleIsDrawnAsTyped()
    {
        const QFETCH(QString, title);
        QVERIFY(PagePainter::hasFontFor(title));
        const PdfProbe pdf = write(runOf(m_reference, {.perPage = 4, .title = title}));
        QCOMPARE(pdf.info("Title"), title);
        QCOMPARE(pdf.text(1).normalized(QString::NormalizationForm_KC).left(title.size()), title);
        verifyBoards(pdf, 1, 1);
    }

    void arabicTitleIsJoinedAndRunsLeftward()
    {
        // Three letters without dots, which make one stroke, and a full stop.
        const QString title = "علم.";
        QVERIFY(PagePainter::hasFontFor(title));
        QList<QRectF> shapes = shapesOn(write(runOf(m_reference, {.title = title})).picture(1));
        shapes.removeIf([](const QRectF& shape) { return shape.left() > 105 || shape.top() > 50; });
        QCOMPARE(shapes.size(), 2);
        const QRectF& word = shapes[0];
        const QRectF& fullStop = shapes[1];
        QVERIFY(fullStop.right() < word.left());
    }

    void noticesAMissingFont() { QVERIFY(!PagePainter::hasFontFor(u8"a\U00050000")); }

    void speaksChinese()
    {
        const Language chinese{QLocale("zh_CN")};
        QString text = write(runOf(m_reference, {})).text(1);
        QVERIFY(text.remove(' ').contains("数独第1题简单"));
    }

    void printsChosenPagesInCopies()
    {
        PrintRun run = runOf(samplePuzzles(5), {});
        run.pages = {2, 5};
        run.copies = 2;
        const PdfProbe pdf = write(run);
        QCOMPARE(pdf.pageCount(), 4);
        QVERIFY(pdf.text(3).endsWith("Page 2 of 5"));
        QVERIFY(pdf.text(4).endsWith("Page 5 of 5"));
    }

    void stoppingLeavesTheOlderFile()
    {
        QVERIFY(!replaceFile(m_path, "%PDF-older"));
        std::stop_source source;
        int pages = 0;
        QVERIFY(!writePdf(runOf(samplePuzzles(9), {}), m_path, source.get_token(), [&] {
            if (++pages == 2)
                source.request_stop();
        }));
        QCOMPARE(pages, 2);
        QCOMPARE(contentOf(m_path), "%PDF-older");
    }

    void drawnPuzzleGetsNoVerdictAndTheSettersSolution()
    {
        const QString line =
            "'lines':[{'wayPoints':[[0.5,0.5],[0.5,2.5]],'color':'#f00','thickness':9}]";
        const PdfProbe pdf = write(
            runOf({drawnPuzzle(1, 3, line, {},
                               "'title':'Trio','author':'Ann','rules':'Odd.','solution':'795'"),
                   drawnPuzzle(2, 5, {})},
                  {.perPage = 2, .withSolutions = true}));
        QVERIFY2(pdf.text(1).contains("No. 1 · Trio, by Ann Odd. No. 2 Guess the rule."),
                 qPrintable(pdf.text(1)));
        QVERIFY(!pdf.text(1).contains("solution"));
        QVERIFY2(pdf.text(2).contains("7 9 5 No. 2 No solution came with it"),
                 qPrintable(pdf.text(2)));
        QVERIFY(pdf.images().isEmpty());
    }

    void settersRulesArePrintedWholeHoweverLong()
    {
        for (const auto& [words, perPage, pages] :
             {std::tuple(400, 1, 3), {400, 4, 3}, {1400, 1, 9}}) {
            QStringList rules;
            for (int word = 0; word < words; ++word)
                rules << QString("w%1x").arg(word);
            const Puzzle puzzle = drawnPuzzle(4, 4, {}, {}, "'rules':'" + rules.join(' ') + "'");
            const PdfProbe pdf =
                write(runOf({puzzle, puzzle}, {.perPage = perPage, .withSolutions = true}));
            QString text;
            for (int page = 1; page <= pdf.pageCount(); ++page)
                text += pdf.text(page) + ' ';
            for (const QString& word : rules)
                QCOMPARE(text.count(word), 2);
            QVERIFY(pdf.pageCount() <= pages && pdf.text(pdf.pageCount()).contains("Solutions"));
        }
    }

    void fileHoldsNothingOfWhatFogHides()
    {
        static const QRegularExpression stamps(
            "\\(D:\\d+[^)]*\\)|Date=\"[^\"]*\"|uuid:[\\w-]+|/ID \\[.*\\]");
        const auto bytesOf = [&](const Puzzle& puzzle) {
            write(runOf({puzzle}, {.withSolutions = true}));
            return QString::fromLatin1(contentOf(m_path)).remove(stamps);
        };
        QVERIFY(bytesOf(foggedPuzzle(secrets, "3")) == bytesOf(foggedPuzzle({})));
        QVERIFY(bytesOf(drawnPuzzle(4, 4, secrets)) != bytesOf(drawnPuzzle(4, 4, {})));
    }

    void fullDiskEndsTheJobAtOnce()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        int pages = 0;
        const auto error = writePdf(runOf(samplePuzzles(9), {}), "/dev/full", {}, [&] { ++pages; });
        QCOMPARE(error.value().code, WriteError::Code::DiskFull);
        QCOMPARE(pages, 1);
    }
};

QTEST_MAIN(PdfTest)

} // namespace pdf_test

#include "pdf_test.moc"
