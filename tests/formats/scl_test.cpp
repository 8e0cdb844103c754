#include "core/fog.h"
#include "core/random.h"
#include "formats/strict/lz_string.h"
#include "formats/writer.h"
#include "outcome.h"
#include "support/drawn_puzzles.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QUrl>

namespace scl_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

Puzzle puzzleIn(const QString& text)
{
    const ReadResult result = readText(text);
    if (!result)
        throw std::runtime_error(refusal(result.error()).toStdString());
    return result->puzzles.at(0);
}

/// The sample with other fields, whose JSON may have single quotes. Those of `metadata` are added.
QString changed(const char* sample, QString fields)
{
    QJsonObject object = QJsonDocument::fromJson(drawnSample(sample).toUtf8()).object();
    const QJsonObject news =
        QJsonDocument::fromJson(('{' + fields.replace('\'', '"') + '}').toUtf8()).object();
    if (news.isEmpty())
        throw std::runtime_error("The fields are no JSON");
    QVariantMap metadata = object["metadata"].toObject().toVariantMap();
    metadata.insert(news["metadata"].toObject().toVariantMap());
    for (const QString& key : news.keys())
        object.insert(key, news[key]);
    object.insert("metadata", QJsonObject::fromVariantMap(metadata));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString codeOf(const QString& text)
{
    return QString::fromStdString(formats::toLzString(text.toStdU16String()));
}

QString emptyRows(int rows, int columns)
{
    return '[' + QStringList(rows, '[' + QStringList(columns, "{}").join(',') + ']').join(',')
           + ']';
}

template <typename Form>
std::vector<Form> formsOf(const Puzzle& puzzle)
{
    std::vector<Form> forms;
    for (const drawn::Element& element : puzzle.givens().layout().publication()->drawings) {
        if (const auto* form = std::get_if<Form>(&element.form))
            forms.push_back(*form);
    }
    return forms;
}

Position withEntry(Position position, int row, int column, int digit)
{
    position.marks[Cell::at(row, column)].entry = Digit(digit);
    return position;
}

CellSet litIn(const Position& position)
{
    return position.layout().cells() - throughFog(position).layout().foggedCells();
}

} // namespace

class SclTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreKeptAsTheyWereWritten()
    {
        const Puzzle puzzle = puzzleIn(drawnSample("every-drawing"));
        const Layout& layout = puzzle.givens().layout();
        QVERIFY(layout.isAsDrawn());
        QCOMPARE(puzzle.title() + puzzle.author(), "CometsNinefold");
        QCOMPARE(layout.publication()->rules,
                 "Normal sudoku rules apply.\nA comet <i>outshines</i> its tail.");
        QCOMPARE(layout.publication()->message, "The comet has landed.");
        QCOMPARE(rulesAsDrawn(changed("ring", "'metadata':{'rules':'A\\\\nB\\u001b[31m\\u202e.'}")),
                 "A\nB [31m .");
    }

    void aReplacementCharacterIsACharacterLikeAnyOther()
    {
        const QString word = QStringLiteral("na\ufffdve");
        const Puzzle puzzle = puzzleIn(drawnSample("ring").replace("towers", word));
        QVERIFY(puzzle.givens().layout().publication()->rules.ends_with(word.toStdString() + '.'));
    }

    void drawingsAreMeasuredInCells()
    {
        using namespace drawn;
        const Puzzle puzzle = puzzleIn(drawnSample("every-drawing"));
        const std::vector<Line> lines{
            {.points = {{0.5, -0.4}, {0.5, -0.1}},
             .color = black,
             .width = 2. / 64,
             .cap = Line::Cap::Flat,
             .head = ArrowHead{0.15}},
            {.points = {{1.5, 0.5}, {2.5, 1.5}}, .color = {255, 0, 170, 136}, .width = 0.25},
            {.points = {{0, 0}},
             .path = "M64 192 q32 -64 64 0 z",
             .color = {255, 0, 0, 255},
             .width = 2. / 64,
             .fill = {0, 128, 255, 128},
             .cap = Line::Cap::Flat,
             .dashes = {4. / 64, 2. / 64}}};
        QVERIFY(formsOf<Line>(puzzle) == lines);
        // A fill without an alpha is at half strength, unless it is black, white or one gray.
        const std::vector<Box> boxes{{{3.5, 3.5}, 0.8, 0.8, 0.4, 0, {0, 255, 0, 128}},
                                     {{0.5, 2}, 0.3, 0.3, 0, 45, white, black, 2. / 64}};
        QVERIFY(formsOf<Box>(puzzle) == boxes);
        QVERIFY(formsOf<Label>(puzzle)
                == (std::vector<Label>{{"<b>7", {0.5, 2}, 0.25, black, {}, 45}}));
        QVERIFY(formsOf<Area>(puzzle).front()
                == (Area{{{0, 2}, {0, 3}}, Area::Style::Dashed, {0, 0, 255, 255}, "x"}));
        QVERIFY(std::ranges::is_sorted(puzzle.givens().layout().publication()->drawings, {},
                                       &Element::layer));
    }

    void colorsOfCss()
    {
        for (const auto& [text, color] : {std::pair("#0F08", drawn::Rgba{0, 255, 0, 136}),
                                          {"102030", {16, 32, 48, 255}},
                                          {"rgb(100% 0% 20% / 50%)", {255, 0, 51, 128}},
                                          {"hsl(120, 100%, 25%)", {0, 128, 0, 255}},
                                          {"hsl(240deg 100% 50%)", {0, 0, 255, 255}},
                                          {"Orange", {255, 165, 0, 255}},
                                          {"url(https://example.com)", {128, 128, 128, 255}}}) {
            const QString line = "'lines':[{'wayPoints':[[0,0],[1,1]],'color':'%1'}]";
            QVERIFY2(formsOf<drawn::Line>(puzzleIn(changed("oblong", line.arg(text))))[0].color
                         == color,
                     text);
        }
    }

    void everyWayToSendItIsTheSamePuzzle_data()
    {
        QTest::addColumn<QString>("text");
        const QString code = codeOf(drawnSample("every-drawing"));
        const QString link = "https://sudokupad.app/scl" + code;
        QTest::newRow("link") << link;
        QTest::newRow("old host") << "https://app.crackingthecryptic.com/sudoku/ctc" + code;
        QTest::newRow("parameter")
            << "https://sudokupad.app/?puzzleid=scl" + QString(QUrl::toPercentEncoding(code));
        QTest::newRow("settings") << link + "?setting-darkmode=1";
        QTest::newRow("bare code") << "scl" + code + "\r\n";
        QTest::newRow("in a sentence") << "Try <" + link + ">, it is fun!";
        QTest::newRow("spaces for plus signs") << QString(link).replace('+', ' ');
        QTest::newRow("wrapped") << QString(link).replace(QRegularExpression("(.{72})"), "\\1\n");
        QTest::newRow("in a record") << "{\"name\":\"x\",\"encoded\":\"scl" + code + "\"}";
        QTest::newRow("named twice") << link + " (" + link + ") https://example.org/video";
        QTest::newRow("with a byte-order mark") << QChar(0xfeff) + drawnSample("every-drawing");
    }
    void everyWayToSendItIsTheSamePuzzle()
    {
        QFETCH(QString, text);
        QVERIFY(puzzleIn(text).givens() == puzzleIn(drawnSample("every-drawing")).givens());
        QCOMPARE(readText(text)->puzzles.size(), 1U);
    }

    void eachLinkOfALineIsRead()
    {
        const auto linkTo = [](const char* sample) {
            return "https://sudokupad.app/scl" + codeOf(drawnSample(sample));
        };
        for (const char* between : {" ", ", ", "\t", " and then "}) {
            const ReadResult both = readText(linkTo("ring") + between + linkTo("oblong"));
            QVERIFY2(both && both->puzzles.size() == 2, between);
            QVERIFY(both->puzzles[0].givens() == puzzleIn(drawnSample("ring")).givens());
            QVERIFY(both->puzzles[1].givens() == puzzleIn(drawnSample("oblong")).givens());
        }
    }

    void theShortenedFormIsTheSamePuzzle()
    {
        const QString shortened =
            R"({ce:[[{v:2},],[,]],o:[{ct:[1,1],w:0.5,h:0.5,r:t,c2:#F,c1:112233,te:123456}],)"
            "l:[{d2:'M0 0 L9 9',c:#0,th:3}],metadata:{t:'It\\'s "
            "{a:t,}',rules:'\\\\',solution:2112}}";
        const QString full =
            R"({"cells":[[{"value":2},{}],[{},{}]],"overlays":[{"center":[1,1],"width":0.5,"height":0.5,)"
            R"("rounded":true,"backgroundColor":"#FFFFFF","borderColor":"#112233","text":123456}],)"
            R"("lines":[{"d":"M0 0 L9 9","color":"#000000","thickness":3}],)"
            "\"metadata\":{\"title\":\"It's {a:t,}\",\"rules\":\"\\\\\",\"solution\":2112}}";
        for (const QString& text : {shortened, "https://sudokupad.app/scl" + codeOf(shortened)}) {
            QVERIFY(puzzleIn(text).givens() == puzzleIn(full).givens());
            QCOMPARE(puzzleIn(text).title(), "It's {a:t,}");
        }
        QVERIFY(puzzleIn(full).givens().layout().storedSolution());
    }

    void slashesThatAServerFoldedAreUnfolded()
    {
        int mended = 0;
        int refused = 0;
        Random random(Seed{1});
        for (int round = 0; round < 60; ++round) {
            QString noise;
            while (noise.size() < 6000)
                noise += QString::number(random.below(1 << 30), 36);
            const QString text = changed("every-drawing", "'id':'" + noise + '\'');
            if (const QString code = codeOf(text); code.contains("//") && !code.contains("///")) {
                const ReadResult read = readText("scl" + QString(code).replace("//", "/"));
                QVERIFY(read ? read->puzzles[0].givens() == puzzleIn(text).givens()
                             : read.error().code == Code::DamagedCode);
                ++(read ? mended : refused);
            }
        }
        // Where it could be mended in two ways, it is refused.
        QCOMPARE_GT(mended, 10);
        QCOMPARE_LT(refused, mended / 3);
    }

    void aLinkOrAFileThatIsCutShortSaysSo()
    {
        const QString link = "https://sudokupad.app/scl" + codeOf(drawnSample("every-drawing"));
        for (qsizetype length = 28; length < link.size() - 6; length += 37)
            QCOMPARE(outcomeOf(readText(link.left(length))), refusal(Code::DamagedCode, 1));
        QCOMPARE(outcomeOf(readText(drawnSample("every-drawing").chopped(40))),
                 refusal(Code::DamagedCode, 1));
    }

    void aShortLinkSaysWhereItsPuzzleIs()
    {
        for (const auto& [link, id] :
             {std::pair("https://sudokupad.app/abcde12345", "abcde12345"),
              {"sudokupad.app/some-one/a-title?setting-x=1", "some-one/a-title"},
              {"https://app.crackingthecryptic.com/sudoku/Ab3dEf7hIj", "Ab3dEf7hIj"},
              {"https://sudokupad.app/?puzzleid=sclabcde12", "sclabcde12"}}) {
            const ReadResult read = readText(link);
            QCOMPARE(outcomeOf(read), refusal(Code::ShortLink, 1));
            QCOMPARE(read.error().detail, QString("https://sudokupad.app/api/puzzle/") + id);
        }
    }

    void whatIsPastALimitIsRefused_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<Code>("code");
        const auto list = [](qsizetype count, const char* item) {
            return QStringList(count, item).join(',');
        };
        QTest::newRow("drawings") << "'overlays':[" + list(limits::drawings, "{}") + ']'
                                  << Code::TooManyDrawings;
        QTest::newRow("points") << "'lines':[{'wayPoints':[" + list(limits::points + 1, "[0,0]")
                                       + "]}]"
                                << Code::TooManyPoints;
        QTest::newRow("text") << "'metadata':{'rules':'"
                                     + QString(limits::puzzleCharacters + 1, 'a') + "'}"
                              << Code::TooManyWords;
        QTest::newRow("size") << "'id':'" + QString(limits::puzzleBytes, 'a') + '\''
                              << Code::PuzzleTooLarge;
        QTest::newRow("board") << "'cells':" + emptyRows(3, 17) << Code::BoardTooLarge;
    }
    void whatIsPastALimitIsRefused()
    {
        QFETCH(QString, fields);
        QFETCH(Code, code);
        const QString text = changed("oblong", fields);
        for (const QString& form : {text, "https://sudokupad.app/scl" + codeOf(text)}) {
            const ReadResult read = readText(form);
            QVERIFY(!read);
            QCOMPARE(read.error().code, code);
        }
    }

    void aLinkMayBeLongerThanALine()
    {
        QStringList points;
        for (unsigned number = 1; number < 9000; ++number)
            points << QString("[%1,%2]")
                          .arg(number * 7919 % 30011 / 1e4)
                          .arg(number * 104729 % 50021 / 1e4);
        const QString text =
            changed("oblong", "'lines':[{'wayPoints':[" + points.join(',') + "]}]");
        const QString link = QString::fromStdString(puzzleLink(puzzleIn(text)));
        QVERIFY(link.size() > limits::lineBytes);
        QVERIFY(puzzleIn(link).givens() == puzzleIn(text).givens());
    }

    void aRingIsNoPartOfTheHouses()
    {
        const Puzzle puzzle = puzzleIn(drawnSample("ring"));
        const Layout& layout = puzzle.givens().layout();
        QCOMPARE(layout.cellCount(), 36);
        QCOMPARE(layout.digitCount(), 4);
        QCOMPARE(layout.cellsToFill(), blockAt(Cell::at(1, 1), {4, 4}));
        QCOMPARE(layout.peersOf(Cell::at(1, 1)).size(), 7);
        QVERIFY(layout.peersOf(Cell::at(3, 5)).empty());
        QCOMPARE(formsOf<drawn::Label>(puzzle).back().text, "X");
        const StoredSolution& solution = *layout.storedSolution();
        QCOMPARE(solution.digits[Cell::at(4, 5)], Digit(2));
        QVERIFY(solution.emptyCells.contains(Cell())
                && !solution.emptyCells.contains(Cell::at(5, 0)));
    }

    void aRingThatMakesTheBoardTooLargeIsDrawnOutsideIt()
    {
        QStringList regions;
        for (const CellSet box : boxesOf({4, 4})) {
            QStringList places;
            for (const Cell cell : box)
                places << QString("[%1,%2]").arg(cell.row() + 1).arg(cell.column() + 1);
            regions << '[' + places.join(',') + ']';
        }
        const Puzzle puzzle = puzzleIn(changed(
            "ring", "'cells':" + emptyRows(18, 18) + ",'regions':[" + regions.join(',') + ']'));
        QCOMPARE(puzzle.givens().layout().cellCount(), 256);
        QCOMPARE(puzzle.givens().layout().digitCount(), 16);
        QVERIFY(formsOf<drawn::Label>(puzzle).at(0).place == (drawn::Point{-0.5, 0.5}));
    }

    void thePadHasEveryDigitThatMayBeNeeded()
    {
        const auto digitsOf = [](const QString& text) {
            const Puzzle puzzle = puzzleIn(text);
            const Layout& layout = puzzle.givens().layout();
            return QString("%1-%2")
                .arg(Digit(1).number(layout.symbols()))
                .arg(Digit(layout.digitCount()).number(layout.symbols()));
        };
        QCOMPARE(digitsOf(drawnSample("no-solution")), "1-4");
        QCOMPARE(digitsOf(drawnSample("oblong")), "0-9");
        QCOMPARE(digitsOf(changed("no-solution",
                                  "'metadata':{'rules':'Use four of the digits 1 - 9.'}")),
                 "1-9");
        // That 6 is the highest would give something away.
        QCOMPARE(digitsOf(changed("no-solution", "'metadata':{'solution':'1236361221636321'}")),
                 "1-9");
    }

    void noRuleIsAssumedAgainstTheEvidence()
    {
        const auto housesOf = [](const QString& fields) {
            return puzzleIn(changed("no-solution", fields)).givens().layout().houses().size();
        };
        QCOMPARE(housesOf("'id':'plain'"), 12);
        QCOMPARE(housesOf("'metadata':{'norowcol':true}"), 4);
        QCOMPARE(housesOf("'metadata':{'solution':'1212343412123434'}"), 4);
        QCOMPARE(housesOf("'metadata':{'solution':'1234234134124123'}"), 8);
        QCOMPARE(housesOf("'metadata':{'rules':'Normal sudoku rules do NOT apply.'}"), 0);
        QCOMPARE(housesOf("'regions':[]"), 8);
    }

    void aSolutionThatCannotBeRightIsNotUsed()
    {
        for (const char* solution :
             {"2134341212434321", "123434122143432", "????????????????", "1bxxxxxxxxxxxxxx"}) {
            const QString text =
                changed("no-solution", QString("'metadata':{'solution':'%1'}").arg(solution));
            QVERIFY2(!puzzleIn(text).givens().layout().storedSolution(), solution);
        }
    }

    void givensWithOneSolutionMustAgreeWithTheStoredOne()
    {
        const QString cells =
            "'cells':[[{},{'value':2},{'value':3},{}],[{'value':3},{},{},{'value':2}],"
            "[{},{'value':1},{},{'value':3}],[{'value':4},{},{},{'value':1}]],'underlays':[],"
            "'metadata':{'rules':'Normal sudoku rules apply. Have fun!','solution':'%1'}";
        const Puzzle agreed = puzzleIn(changed("no-solution", cells.arg(drawnSolution)));
        QVERIFY(agreed.provenSolution() && agreed.givens().layout().publication());
        QCOMPARE(lineOf(*agreed.provenSolution()), drawnSolution);
        QVERIFY(rulesAsDrawn(changed("no-solution", cells.arg("4231314221434321"))));
    }

    void keysOverruleAStaleSolution()
    {
        const Puzzle puzzle = puzzleIn(changed("fog-keys", "'solution':'4231314221434321'"));
        QCOMPARE(puzzle.givens().layout().storedSolution()->digits[Cell()], Digit(1));
    }

    void aPlainGridIsJudgedLikeAnyOther()
    {
        const Puzzle puzzle =
            puzzleIn(changed("no-solution", "'underlays':[],'metadata':{'rules':''}"));
        QVERIFY(isPlain(puzzle.givens().layout()) && !puzzle.givens().layout().publication());
        QCOMPARE(puzzle.title(), "Treasure");
        const QString bare = "'underlays':[],'metadata':{'rules':'','solution':'%1'}";
        QCOMPARE(rulesAsDrawn(changed("no-solution", bare.arg(drawnSolution))), "");
        QVERIFY(puzzleIn(changed("no-solution", bare.arg("") + ",'global':['antiking']"))
                    .givens()
                    .layout()
                    .kind()
                    .has(Rule::AntiKing));
    }

    void aRightDigitLightsItsNeighbors()
    {
        const Position start = puzzleIn(drawnSample("fog")).position();
        QCOMPARE(litIn(start), CellSet{Cell()});
        QVERIFY(throughFog(start).givens.filledCells().empty());
        QCOMPARE(litIn(withEntry(start, 1, 1, 3)), CellSet{Cell()});
        QCOMPARE(litIn(withEntry(start, 1, 1, 4)), blockAt(Cell(), {3, 3}));
        // A given that was worked out lights only itself.
        QCOMPARE(litIn(withEntry(start, 3, 3, 1)), (CellSet{Cell(), Cell::at(3, 3)}));
        QCOMPARE(throughFog(withEntry(start, 2, 1, 1)).givens.filledCells(),
                 CellSet{Cell::at(3, 0)});
    }

    void triggersTakeThePlaceOfLamps()
    {
        const Position start =
            puzzleIn(changed("fog", "'triggereffect':[{'trigger':{'cell':'r1c1r1c2'},'effect':{'"
                                    "type':'foglight','cells':'r4c1-r4c2'}}]"))
                .position();
        QCOMPARE(litIn(withEntry(start, 0, 0, 1)), CellSet{Cell()});
        QCOMPARE(litIn(withEntry(withEntry(start, 0, 0, 1), 0, 1, 2)),
                 (CellSet{Cell(), Cell::at(3, 0), Cell::at(3, 1)}));
    }

    void everyWayToStateFog()
    {
        const auto litBy = [](const char* sample, const char* fields) {
            return litIn(puzzleIn(changed(sample, fields)).position());
        };
        QCOMPARE(litBy("no-solution", "'cages':[{'cells':[[1,1]],'value':'FOGLIGHT'}]"),
                 CellSet{Cell::at(1, 1)});
        QCOMPARE(litBy("no-solution", "'cages':[{'value':'foglight: r2c2'}]"),
                 CellSet{Cell::at(1, 1)});
        QCOMPARE(litBy("fog-keys", "'foglight':[],'fogofwar':['R1C1']"), blockAt(Cell(), {2, 2}));
        QCOMPARE(litBy("fog-keys", "'foglight':[],'cage':[{'cells':['R1C1'],'value':'FOW'}]"),
                 blockAt(Cell(), {2, 2}));
    }

    void aClueUnderFogIsNotOnTheBoard()
    {
        const Position start = puzzleIn(drawnSample("fog-keys")).position();
        QCOMPARE(start.layout().kind(), PuzzleKind{4}.with(Rule::Thermo).with(Rule::Killer));
        QCOMPARE(throughFog(start).layout().kind(), PuzzleKind{4}.with(Rule::Thermo));
        QCOMPARE(throughFog(withEntry(start, 2, 2, 4)).layout().kind(), start.layout().kind());
    }

    void whatIsWrittenComesBackWhole()
    {
        for (const char* sample : drawnSamples) {
            const Puzzle read = puzzleIn(drawnSample(sample));
            Position position = read.position();
            const Cell cell =
                (position.givens.blankCells() & position.layout().cellsToFill()).first();
            position.marks[cell] = {.entry = Digit(2), .colors = {Color(1), Color(5)}};
            const Puzzle puzzle = read.with(position);
            for (const Format format : allFormats) {
                const bool isWhole =
                    format == Format::Line || format == Format::Csv || format == Format::Link
                    || format == Format::Json
                    || (format == Format::FPuzzles && sample == std::string("fog-keys"));
                QCOMPARE(canHold(format, position.layout()), isWhole);
                if (!isWhole)
                    continue;
                const Puzzle again = puzzleIn(QString::fromStdString(writePuzzle(puzzle, format)));
                QVERIFY2(again.givens().layout().plan() == position.layout().plan(), sample);
                QCOMPARE(again.title(), puzzle.title());
                QCOMPARE(again.position() == position, format == Format::Json);
            }
        }
    }

    void aSolutionLeftInTheCellsIsNoProgress()
    {
        QStringList rows;
        for (int row = 0; row < 4; ++row)
            rows << QString(drawnSolution)
                        .mid(4 * row, 4)
                        .replace(QRegularExpression("(.)"), "{\"value\":\\1},")
                        .chopped(1);
        const Puzzle puzzle =
            puzzleIn(R"({"size":4,"ruleset":"A riddle.","grid":[[)" + rows.join("],[") + "]]}");
        QVERIFY(puzzle.givens().layout().isAsDrawn() && !puzzle.hasProgress());
        QCOMPARE(puzzle.givens().layout().storedSolution()->digits[Cell::at(3, 0)], Digit(4));
    }
};

QTEST_GUILESS_MAIN(SclTest)

} // namespace scl_test

#include "scl_test.moc"
