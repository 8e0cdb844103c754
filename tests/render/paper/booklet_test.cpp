#include "core/rules.h"
#include "formats/reader.h"
#include "render/paper/booklet.h"
#include "render/paper/page_layout.h"
#include "render/paper/qr_code.h"
#include "render/paper/sample_puzzles.h"
#include "support/paths.h"

#include <QLocale>
#include <QTest>

#include <future>

namespace booklet_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Booklet bookletOf(int count, const PaperOptions& options)
{
    return {PuzzleList::of(samplePuzzles(count)), options};
}

Figure figureOf(const Position& position, const PaperOptions& options, int page = 1)
{
    return Booklet(PuzzleList::of({Puzzle(position)}), options).page(page).value().figures.at(0);
}

/// Everything on the page, each code with its quiet zone where `withQuietZones`.
QList<QRectF> partsOf(const PageLayout& layout, int codeSize, bool withQuietZones)
{
    QList<QRectF> parts{layout.nameLine, layout.title, layout.line, layout.rules, layout.footer};
    for (const FigurePlace& place : layout.figures) {
        const qreal quiet = withQuietZones && codeSize ? 4 * place.code.width() / codeSize : 0;
        parts += {place.caption, place.codeCaption, place.board,
                  place.code + quiet * QMarginsF(1, 1, 1, 1)};
    }
    parts.removeIf([](const QRectF& part) { return part.isEmpty(); });
    for (QRectF& part : parts)
        part.adjust(0.01, 0.01, -0.01, -0.01);
    return parts;
}

void verifyLayout(const PageRequest& request)
{
    const PageLayout layout = layOutPage(request);
    QCOMPARE(std::ssize(layout.figures), request.figureCount);
    for (const FigurePlace& place : layout.figures) {
        QCOMPARE(place.board.width(), place.board.height());
        QVERIFY(place.board.width() > 40);
        QVERIFY(place.code.width() >= 0.5 * request.codeSize);
    }
    const QRectF reach =
        QRectF({}, request.paper) - (request.unprintable | QMarginsF(12, 12, 12, 12));
    for (const QRectF& part : partsOf(layout, request.codeSize, false))
        QVERIFY(reach.contains(part));
    const QList<QRectF> parts = partsOf(layout, request.codeSize, true);
    for (qsizetype first = 0; first < parts.size(); ++first) {
        for (qsizetype second = 0; second < first; ++second)
            QVERIFY(!parts[first].intersects(parts[second]));
    }
}

} // namespace

class BookletTest : public QObject {
    Q_OBJECT

private slots:
    void countsPages()
    {
        QCOMPARE(bookletOf(9, {.perPage = 4}).pageCount(), 3);
        QCOMPARE(bookletOf(8, {.perPage = 4}).pageCount(), 2);
        QCOMPARE(bookletOf(1, {.withSolutions = true}).pageCount(), 2);
        QCOMPARE(bookletOf(13, {.perPage = 6, .withSolutions = true}).pageCount(), 3 + 2);
        QCOMPARE(
            bookletOf(13, {.perPage = 6, .largePrint = true, .withSolutions = true}).pageCount(),
            3 + 3);
        QCOMPARE(
            bookletOf(5, {.perPage = 2, .largePrint = true, .withSolutions = true}).pageCount(),
            3 + 3);
    }

    void numbersSolutionsLikeTheirPuzzles()
    {
        const Booklet booklet = bookletOf(14, {.perPage = 4, .withSolutions = true});
        const Figure puzzle = booklet.page(4).value().figures.at(1);
        const PaperPage back = booklet.page(6).value();
        QCOMPARE(back.kind, PaperPage::Kind::Solutions);
        QCOMPARE(back.figures.size(), 2U);
        QCOMPARE(puzzle.number, 14);
        QCOMPARE(back.figures[1].number, 14);
        QCOMPARE(back.figures[1].position.givens, puzzle.position.givens);
        QVERIFY(isValidSolution(back.figures[1].position.digits()));
    }

    void makesUpNoAnswerOrLevel()
    {
        for (const auto& [line, verdict] : {std::pair(clashPuzzle, Verdict::None),
                                            std::pair(fourSolutionPuzzle, Verdict::Several)}) {
            for (const int page : {1, 2}) {
                const Figure figure = figureOf({gridOf(line)}, {.withSolutions = true}, page);
                QCOMPARE(figure.verdict, verdict);
                QVERIFY(!figure.level);
                QCOMPARE(figure.position.digits(), gridOf(line));
            }
        }
    }

    void aSearchWithoutEndCanBeStopped()
    {
        const Booklet booklet(
            PuzzleList::of(readFile(fixturePath("paper/killer-16x16-endless.json"))->puzzles),
            {.withSolutions = true});
        std::stop_source source;
        auto page = std::async(std::launch::async, &Booklet::page, &booklet, 2, source.get_token());
        QCOMPARE(page.wait_for(std::chrono::milliseconds(50)), std::future_status::timeout);
        source.request_stop();
        QVERIFY(!page.get());
    }

    void keepsWrongEntriesOutOfTheCode()
    {
        const Position position = positionInPlay();
        const Figure blank = figureOf(position, {});
        QVERIFY(!blank.position.hasProgress());
        QCOMPARE(blank.code.runs, qrCodeOf(position.givens, {}, 41).runs);

        const Figure played = figureOf(position, {.withProgress = true});
        QCOMPARE(played.position, position);
        QCOMPARE(played.code.runs, qrCodeOf(sureDigitsInPlay(), {}, 41).runs);
    }

    void readsPageRanges()
    {
        using Pages = std::vector<int>;
        const Booklet booklet = bookletOf(6, {});
        QCOMPARE(booklet.pagesIn(" ").value(), Pages({1, 2, 3, 4, 5, 6}));
        QCOMPARE(booklet.pagesIn("5, 1 - 2,2").value(), Pages({1, 2, 5}));
        QCOMPARE(booklet.pagesIn("1,5-").value(), Pages({1, 5, 6}));
        QCOMPARE(booklet.pagesIn("１，3–4、6").value(), Pages({1, 3, 4, 6}));
        for (const char* bad :
             {"0", "7", "3-2", "1-7", "7-", "x", "1,,2", "-", "1-2-3", "99999999999"})
            QVERIFY2(!booklet.pagesIn(bad), bad);
    }

    void choosesPaperByCountry()
    {
        for (const char* name : {"en_US", "fr_CA", "es_MX.UTF-8"})
            QCOMPARE(paperOf(QLocale(name)), Paper::Letter);
        for (const char* name : {"en_GB", "zh_CN", "es_ES", "C", "C.UTF-8"})
            QCOMPARE(paperOf(QLocale(name)), Paper::A4);
    }

    void judgesAddresses()
    {
        QVERIFY(isQrAddress("https://example.org/?p="));
        QVERIFY(isQrAddress("https://example.org/数独#"));
        for (const char* bad : {"", "example.org/", "https://example.org/a b"})
            QVERIFY2(!isQrAddress(bad), bad);
        QVERIFY(!isQrAddress("https://example.org/" + QString(longestQrAddress, 'x')));
    }

    void longestAddressFitsEveryPage()
    {
        const QString longest =
            QString("https://example.org/").leftJustified(longestQrAddress, 'x');
        const PaperOptions options{.perPage = 6, .qr = {QrChoice::Kind::Address, longest}};
        QVERIFY(figureOf({gridOf(referencePuzzle)}, options).code.size > 0);
    }

    void thereIsNoCodeAboveNineByNine()
    {
        for (const QrChoice::Kind kind : {QrChoice::Kind::Link, QrChoice::Kind::Digits}) {
            for (const int side : {6, 12, 16})
                QCOMPARE(qrCodeOf(Grid(*Layout::make({.side = side})), {kind}, 177).size > 0,
                         side == 6);
        }
    }

    void codeNeverDropsARule()
    {
        using enum QrChoice::Kind;
        const Grid diagonal(
            *Layout::make({.clues = {{ClueKind::FallingDiagonal}, {ClueKind::RisingDiagonal}}}));
        QVERIFY(figureOf({diagonal}, {.qr = {Link}}).code.size > 0);
        QCOMPARE(figureOf({diagonal}, {.qr = {Digits}}).code.size, 0);
        QCOMPARE(figureOf({diagonal}, {.qr = {Address, "https://example.org/"}}).code.size, 0);
    }

    void nothingOverlapsOrLeavesThePrintersReach()
    {
        for (const QSizeF paper : {QSizeF(210, 297), QSizeF(215.9, 279.4)}) {
            for (const QMarginsF edge : {QMarginsF(), QMarginsF(6, 14, 15, 20)}) {
                for (const bool large : {false, true}) {
                    verifyLayout({paper, edge, 12, 0, large});
                    for (const int count : perPageChoices) {
                        for (const int code : {0, 37, largestCodeSize(count, large)}) {
                            verifyLayout({paper, edge, count, code, large, false, 0});
                            verifyLayout({paper, edge, count, code, large, true, 20});
                        }
                    }
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(BookletTest)

} // namespace booklet_test

#include "booklet_test.moc"
