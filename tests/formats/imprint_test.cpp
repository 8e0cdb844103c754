#include "core/puzzle_text.h"
#include "formats/imprint.h"
#include "formats/strict/boards.h"
#include "formats/strict/lz_string.h"
#include "formats/writer.h"
#include "solver/solver.h"
#include "support/made_puzzles.h"
#include "support/random_clues.h"
#include "texts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace imprint_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Puzzle puzzleIn(const std::string& text)
{
    const ReadResult read = readText(QString::fromStdString(text));
    return read ? read->puzzles[0] : Puzzle(Grid(), refusal(read.error()));
}

QJsonObject unpacked(const std::string& link)
{
    const QString code = QUrl::fromPercentEncoding(link.c_str()).section("fpuz", 1);
    return QJsonDocument::fromJson(formats::unpackPuzzle(code)->toUtf8()).object();
}

QString textOf(const Grid& givens)
{
    return QString::fromStdString(toPuzzleText(givens));
}

/// What Make would open.
Grid draftOf(const Puzzle& puzzle)
{
    const Layout& layout = puzzle.givens().layout();
    return layout.isAsDrawn() ? keyedPositionOf(layout).value().givens : puzzle.bare().givens();
}

void checkReadsBack(const Puzzle& puzzle, const Imprint& imprint)
{
    const Puzzle shared = withImprint(puzzle, imprint);
    const std::string link = puzzleLink(shared);
    QVERIFY(link.starts_with("https://sudokupad.app/fpuz"));
    for (const Puzzle& copy : {shared, puzzleIn(link), puzzleIn(writePuzzle(shared, Format::Json)),
                               puzzleIn(writePuzzle(shared, Format::FPuzzles))}) {
        QCOMPARE(copy.title(), puzzle.title());
        QCOMPARE(copy.author(), puzzle.author());
        QCOMPARE(textOf(draftOf(copy)), textOf(puzzle.givens()));
        QVERIFY(draftOf(copy) == puzzle.givens());
        const Layout& layout = copy.givens().layout();
        QCOMPARE(imprintOf(layout).words, imprint.words);
        QCOMPARE(imprintOf(layout).statesRules, imprint.statesRules || imprint.words.isEmpty());
        if (imprint.words.isEmpty())
            QVERIFY(!layout.isAsDrawn());
        else
            QCOMPARE(puzzleLink(copy), link);
    }
}

/// The rows, each of which has passed its first cell on to the next.
std::vector<CellSet> skewedRegions(int side)
{
    std::vector<CellSet> regions(side);
    for (const Cell cell : blockAt(Cell(), {side, side}))
        regions[(cell.row() + (cell.column() == 0 ? 1 : 0)) % side].insert(cell);
    return regions;
}

/// Up to three clues of the kind and one of any other, with a few givens that may well clash.
/// Nothing where the board cannot have that kind.
std::optional<Grid> randomDraft(ClueKind kind, int side, Random& random)
{
    LayoutPlan plan{side};
    if (!usualBoxShape(side) || (kind != ClueKind::Windows && random.below(4) == 0))
        plan.regions = skewedRegions(side);
    for (int tries = 0; tries < 40 && plan.clues.size() < 4; ++tries) {
        const bool isOther = plan.clues.size() == 3;
        const Clue clue = randomClue(
            isOther ? allClueKinds[random.below(int(allClueKinds.size()))] : kind, side, random);
        // These are read back in a simpler form, which has a test of its own.
        const bool isIdle = shapeOf(clue.kind) == ClueShape::Line && clue.cells.size() == 1;
        const bool isSecond = clue.kind == ClueKind::PencilMarks
                              && std::ranges::count(plan.clues, clue.cells, &Clue::cells) > 0;
        LayoutPlan more = plan;
        more.clues.push_back(clue);
        if (!isIdle && !isSecond && !faultOf(more) && formats::withNamedHouses(more) == more)
            plan = more;
    }
    if (!plan.has(kind))
        return std::nullopt;
    Grid givens(*Layout::make(plan));
    // Many givens keep the reader's search short.
    for (int left = random.below(2) * side * side / 2 + 2 * side; left > 0; --left)
        givens.set(random.pick(givens.layout().cells()), Digit(1 + random.below(side)));
    return givens;
}

} // namespace

class ImprintTest : public QObject {
    Q_OBJECT

private slots:
    void rulesThatNameAColorKeepTheSettersDrawing()
    {
        for (const auto& [words, isKept] : {std::pair{"Each Blue line is a run.", true},
                                            {"Each line is a run, and no white lie.", false}}) {
            QJsonObject puzzle =
                QJsonDocument::fromJson(madePuzzle("renban-6a").json.toUtf8()).object();
            puzzle["ruleset"] = words;
            const Puzzle read = puzzleIn(QJsonDocument(puzzle).toJson().toStdString());
            QVERIFY(read.givens().layout().kind().has(Rule::Renban));
            QCOMPARE(read.givens().layout().isDrawnBySetter(), isKept);
        }
    }

    void everyKindOfClueReadsBackAtEverySize()
    {
        Random random(Seed{25});
        const std::array<Imprint, 3> imprints{{{}, {"Take care."}, {"Take care.", false}}};
        for (const ClueKind kind : allClueKinds) {
            int checked = 0;
            for (int side = smallestSide; side <= largestSide; ++side) {
                if (const std::optional<Grid> givens = randomDraft(kind, side, random))
                    checkReadsBack(Puzzle(*givens), imprints[checked++ % imprints.size()]);
                QVERIFY2(!QTest::currentTestFailed(), idOf(kind).data());
            }
            QVERIFY2(checked >= 3, idOf(kind).data());
        }
    }

    void rareShapesReadBack()
    {
        const QString blank(81, '.');
        for (const QString& text :
             {blank
                  + " whispers:3=r1c1+r1c2+r2c2+r2c1+r1c1 whispers:4=r5c5+r6c6 "
                    "lockout:2=r9c1+r9c2+r9c3",
              blank + " white-dot:3=r1c1+r1c2 black-dot:3=r2c1+r2c2 negative-ratio negative-xv",
              blank + " diagonal+", blank,
              QString(contentOf(fixturePath("formats/every-clue.txt")))}) {
            const Puzzle puzzle(*parsePuzzleText(text.toStdString()));
            checkReadsBack(puzzle, {});
            checkReadsBack(puzzle, {"Unfinished."});
        }
        const Cells corner = listOf(blockAt(Cell::at(2, 2), {2, 2}));
        const Cells pill{Cell::at(4, 0), Cell::at(4, 1), Cell::at(4, 2)};
        Grid givens(*Layout::make(
            {.clues = {{ClueKind::Quadruple, corner, {}, {}, {Digit(2), Digit(2), Digit(7)}},
                       {ClueKind::PencilMarks, {Cell()}, {}, {}, {Digit(2), Digit(3)}},
                       {ClueKind::Arrow, rayFrom(pill[1], {1, 1}, 9), {}, {pill[0], pill[1]}}}}));
        givens.set(Cell(), Digit(2));
        checkReadsBack(Puzzle(givens), {});
        checkReadsBack(Puzzle(givens), {"Unfinished."});
        QVERIFY(puzzleIn(puzzleLink(Puzzle(givens))).givens() == givens);
        QVERIFY(puzzleIn(shortestLink(givens)).givens() == givens);
    }

    void whatTheKeysCannotTellApartStaysAnOrdinaryPuzzle()
    {
        const Clue lone{ClueKind::Renban, {Cell()}};
        const Clue diagonal{ClueKind::ExtraRegion, rayFrom(Cell(), {1, 1}, 9)};
        const auto marks = [](int first, int second) {
            return Clue{ClueKind::PencilMarks, {Cell()}, {}, {}, {Digit(first), Digit(second)}};
        };
        const Puzzle puzzle(
            Grid(*Layout::make({.clues = {lone, diagonal, marks(1, 2), marks(2, 3)}})));
        const Grid same(
            *Layout::make({.clues = {{ClueKind::FallingDiagonal},
                                     {ClueKind::PencilMarks, {Cell()}, {}, {}, {Digit(2)}}}}));
        for (const std::string& link : {puzzleLink(puzzle), puzzleLink(withImprint(puzzle, {})),
                                        shortestLink(puzzle.givens())})
            QCOMPARE(textOf(puzzleIn(link).givens()), textOf(same));
    }

    void sudokuPadIsShownPencilMarks()
    {
        const Puzzle puzzle(Grid(*Layout::make(
            {.clues = {{ClueKind::PencilMarks, {Cell()}, {}, {}, {Digit(2), Digit(3)}}}})));
        for (const std::string& link : {puzzleLink(puzzle), shortestLink(puzzle.givens()),
                                        puzzleLink(withImprint(puzzle, {"Small print."}))}) {
            const QJsonValue source = unpacked(link);
            QCOMPARE(source["grid"][0][0]["centerPencilMarks"].toArray(), (QJsonArray{2, 3}));
            QVERIFY(!puzzleIn(link).hasProgress());
        }
        Position noted = puzzle.position();
        noted.marks[Cell()].notes = {Digit(3)};
        QVERIFY(puzzleIn(writePuzzle(Puzzle(noted), Format::FPuzzles)).position() == noted);
    }

    void aFinishedPuzzleIsTheOneThatItsLinkGives()
    {
        for (const MadePuzzle& made : madePuzzles()) {
            const Puzzle shared = withImprint(Puzzle(made.givens), {"Enjoy!", true, made.solution});
            QVERIFY2(puzzleIn(puzzleLink(shared)).givens() == shared.givens(), qPrintable(made.id));
            const QJsonArray solution = unpacked(puzzleLink(shared))["solution"].toArray();
            const Layout& layout = made.givens.layout();
            QCOMPARE(solution.size(), layout.cellCount());
            for (const Cell cell : layout.cells())
                QCOMPARE(solution[layout.numberOf(cell)].toInt(),
                         made.solution.digitAt(cell).value());
        }
    }

    void textsStayAsTheyAre_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {R"("Quoted", 'twice' \n and \)", "<b>Bold</b> &amp; <script>x</script> 1 < 2",
              "One\n\nTwo\n three", "数独：每行１到９。", "👨‍👩‍👧 🧩", "Untitled",
              "Unknown", "No rules provided.", "solution: 123", "100% %2F //",
              "Digits 0-9, zero too", "Anti-knight. A cage sums to 10.",
              "Normal sudoku rules apply. Really.", "https://sudokupad.app/abcde12345",
              referencePuzzle})
            QTest::newRow(text) << text;
    }

    void textsStayAsTheyAre()
    {
        QFETCH(const QString, text);
        for (const Grid& givens : {gridOf(referencePuzzle), Grid(),
                                   Grid(*Layout::make(LayoutPlan{6}.with(ClueKind::AntiKing)))}) {
            Puzzle puzzle(givens, text);
            puzzle.setAuthor(text);
            for (const Imprint& imprint : {Imprint{}, {text}, {text, false}})
                checkReadsBack(puzzle, imprint);
        }
    }

    void aSetterMayUseNinefoldsOwnSentence()
    {
        const Puzzle puzzle(madePuzzle("antiknight-9a").givens);
        for (const bool statesRules : {true, false})
            checkReadsBack(puzzle, {"Normal sudoku rules apply.", statesRules});
    }

    void wordsComeFirstAndAreTidied()
    {
        const auto rulesOf = [](const Imprint& imprint) {
            return unpacked(puzzleLink(withImprint({}, imprint)))["ruleset"].toString();
        };
        QCOMPARE(rulesOf({" One\r\ntwo\tthree\n"}), "One\ntwo three\n\nNormal sudoku rules apply.");
        QCOMPARE(rulesOf({"One", false}), "One");
        QCOMPARE(rulesOf({" \n", false}), "Normal sudoku rules apply.");
    }

    void wordsAddNoRule()
    {
        const MadePuzzle& made = madePuzzle("antiknight-9a");
        const Puzzle classic(made.givens.on(Layout::classic()));
        const Imprint imprint{"Cells a knight's move apart cannot contain the same digit.", true,
                              made.solution.on(Layout::classic())};
        const std::string link = puzzleLink(withImprint(classic, imprint));
        QVERIFY(puzzleIn(link).givens().layout().isAsDrawn());
        checkReadsBack(classic, imprint);
        QCOMPARE(unpacked(link).value("metadata")["antiknight"], QJsonValue(false));

        // From another editor, the same words are all that tells of the rule.
        QJsonObject foreign = unpacked(link);
        foreign.remove("metadata");
        QVERIFY(puzzleIn(QJsonDocument(foreign).toJson().toStdString()).bare().givens()
                == made.givens);
    }

    void onlyKeysAloneMakeADraft()
    {
        QJsonObject source = unpacked(puzzleLink(withImprint({}, {"Circles are odd.", false})));
        source.remove("metadata");
        const auto layoutOf = [](const QJsonObject& object) {
            return puzzleIn(QJsonDocument(object).toJson().toStdString()).givens().sharedLayout();
        };
        QVERIFY(keyedPositionOf(*layoutOf(source)) == Position());
        for (const auto& [key, value] :
             {std::pair("circle",
                        QJsonValue(QJsonArray{QJsonObject{{"cells", QJsonArray{"R1C1"}}}})),
              {"fogofwar", QJsonArray{"R1C1"}},
              {"norowcol", true}}) {
            QJsonObject more = source;
            more.insert(key, value);
            QVERIFY2(!keyedPositionOf(*layoutOf(more)), key);
            QVERIFY(imprintOf(*layoutOf(more)) == (Imprint{"Circles are odd.", false}));
        }
        QVERIFY(!keyedPositionOf(*Layout::classic()));
    }
};

QTEST_GUILESS_MAIN(ImprintTest)

} // namespace imprint_test

#include "imprint_test.moc"
