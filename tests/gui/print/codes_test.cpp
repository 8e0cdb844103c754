#include "core/line.h"
#include "gui/print/booklet_recipe.h"
#include "gui/print/new_puzzles.h"
#include "render/paper/booklet.h"

#include <QCryptographicHash>
#include <QTest>

#include <algorithm>
#include <set>

namespace codes_test {

using namespace ninefold;

namespace {

/// Codes like these are on paper. If one gives other puzzles, do not change its digest: raise
/// `editionOf` the kind, which makes another code, and pin that one in its place.
constexpr std::pair<const char*, const char*> printed[] = {
    {"C4-48291765-2", "58d79ad37d3d"},           {"C6-48291787-2-1-1-1", "bb9f50282e4f"},
    {"48291746-2-1-1-1-1-1", "fbf767b4ef2a"},    {"C12-48291753-2-1-1", "aa78a1ba1038"},
    {"C16-48291716-2-1-1", "019fe6fa3c83"},      {"K4V2-48291784-2-1", "7936def164b4"},
    {"K6V2-48291715-2-1-1-1", "1efe2b0dec14"},   {"K9V2-48291753-2-1-1-1-1-1", "3d70cafdea59"},
    {"J6V2-48291723-2-1-1-1", "fe8d371b4290"},   {"J9V2-48291728-2-1-1-1-1-1", "50e07d5a162e"},
    {"D6-48291752-2-1-1-1", "9b7088d34b80"},     {"D9-48291790-2-1-1-1-1-1", "83edc04054ec"},
    {"W9-48291722-2-1-1-1-1-1", "540d319adf97"}, {"KDW9V2-48291718-2-1-1", "9e07bda6ab80"},
    {"K12V2-48291756-2-1-1", "322136ddd97f"},    {"D16-48291761-2-1-1", "8fef37f2c26d"},
    {"KJD9V3-48291753-2-1-1", "4dc2efff05be"},   {"J16V2-48291704-2-1-1", "bc6c16caa3e1"},
    {"T6-48291702-2-1", "a2504ecef9dc"},         {"A6-48291722-2-1", "00987d0332a1"},
    {"P6-48291793-2-1", "ca6b30273476"},         {"X6-48291708-2-1", "7363ead09cf7"},
    {"G6-48291731-2-1", "3869759ce76b"},         {"R6-48291796-2-1", "3d3886dd5644"},
    {"S6-48291749-2-1", "878495a0015f"},         {"N6-48291790-2-1", "01ddca9362ec"},
    {"M6-48291740-2-1", "7d80e76f2716"},         {"T9-48291756-1-1-1", "3645479147ce"},
    {"A9-48291719-1-1-1", "a95b47ef6ed9"},       {"P9-48291738-1-1-1", "0af73a50e779"},
    {"X9-48291774-1-1-1", "9ce1d5d40cc3"},       {"G9-48291746-1-1-1", "feda0198938b"},
    {"R9-48291747-1-1-1", "9d3cfca42d42"},       {"S9-48291703-1-1-1", "907feab86abb"},
    {"N9-48291729-1-1-1", "adfdaa7b2f0a"},       {"M9-48291759-3-2", "a5a7ff69047f"},
    {"KTG9-48291740-1-1", "a2f5295d98ee"},       {"48291719-2-K9V2-0-1-C6-2-C9-1", "8421cb9579ad"},
};

QByteArray digestOf(const PuzzleList& list)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (int index = 0; index < list.count; ++index) {
        const Grid givens = list.at(index, {}).value().givens();
        const Layout& layout = givens.layout();
        std::string text = toLine(givens);
        for (const Cell cell : layout.cells()) {
            text += ' ' + std::to_string(layout.boxOf(cell).ordinal());
            if (const Cage* cage = layout.cageOf(cell))
                text += ':' + std::to_string(layout.numberOf(cage->cells.first())) + '='
                        + std::to_string(cage->sum.value());
        }
        for (const Clue& clue : layout.clues()) {
            if (!isSetByClues(ruleOf(clue.kind)))
                continue;
            text += ' ' + std::string(idOf(clue.kind)) + std::to_string(clue.value.value_or(0));
            for (const Cell cell : clue.cells)
                text += '+' + std::to_string(layout.numberOf(cell));
        }
        hash.addData(QByteArray::fromStdString(text));
    }
    return hash.result().toHex().left(12);
}

} // namespace

class CodesTest : public QObject {
    Q_OBJECT

private slots:
    void aCodeGivesTheSamePuzzles_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QByteArray>("digest");
        for (const auto& [code, digest] : printed)
            QTest::newRow(code) << QString(code) << QByteArray(digest);
    }
    void aCodeGivesTheSamePuzzles()
    {
        QFETCH(QString, code);
        const std::optional<BookletRecipe> recipe = BookletRecipe::fromCode(code);
        QVERIFY(recipe && !recipe->rowOfOtherEdition());
        QTEST(digestOf(NewPuzzles().list(*recipe)), "digest");
    }

    void everyDealtKindIsPinned()
    {
        for (const PuzzleKind kind : dealtKinds()) {
            QVERIFY(std::ranges::any_of(printed, [kind](const auto& pin) {
                return BookletRecipe::fromCode(pin.first).value().rows.front().kind == kind;
            }));
        }
    }

    void anyRowsComeBackFromTheirCode()
    {
        Random random(Seed{1});
        for (int round = 0; round < 300; ++round) {
            BookletRecipe recipe{{}, Seed{random.next()}};
            PuzzleKind kind;
            for (int rows = 1 + random.below(8); rows > 0; --rows) {
                if (random.below(2) == 0)
                    kind = dealtKinds()[random.below(static_cast<int>(dealtKinds().size()))];
                const Level level =
                    allLevels[random.below(static_cast<int>(levelsOf(kind).size()))];
                recipe.rows.push_back({kind, level, 1 + random.below(20)});
            }
            QVERIFY2(BookletRecipe::fromCode(recipe.code()) == recipe, qPrintable(recipe.code()));
        }
    }

    void noTwoPuzzlesShareASolution()
    {
        const PuzzleKind classic;
        const BookletRecipe recipe{{{classic, Level::Easy, 2},
                                    {classic.with(Rule::Killer), Level::Easy, 2},
                                    {classic.with(Rule::Thermo), Level::Easy, 2},
                                    {classic, Level::Easy, 2}},
                                   Seed{5}};
        const PuzzleList list = NewPuzzles().list(recipe);
        std::set<std::string> solutions;
        for (int index = 0; index < list.count; ++index) {
            const Puzzle puzzle = list.at(index, {}).value();
            QCOMPARE(puzzle.givens().layout().kind(), recipe.rows[index / 2].kind);
            solutions.insert(toLine(solutionFigure(puzzle, {}).position.digits()));
        }
        QCOMPARE(solutions.size(), 8U);
    }

    void aWholeFooterIsTakenForItsCode()
    {
        const QString code = "K9-48291719-2-1-1-1-1-1";
        for (const QString footer : {"Booklet code %1 · Page 2 of 8", " 题册编号 %1 · 第 2 页\n"})
            QVERIFY(BookletRecipe::fromCode(footer.arg(code)).value().code() == code);
    }

    void anEarlierKillerIsKnownForWhatItIs()
    {
        const BookletRecipe recipe = BookletRecipe::fromCode("K9-48291719-2-1-1-1-1-1").value();
        QCOMPARE(recipe.rows.front().kind, PuzzleKind().with(Rule::Killer));
        QVERIFY(recipe.rows.front().edition < editionOf(recipe.rows.front().kind));
    }

    void theEditionIsPartOfTheCode()
    {
        for (const PuzzleKind kind : dealtKinds()) {
            for (const Edition edition : {Edition::First, Edition::Second, Edition{12}}) {
                const BookletRecipe recipe{{{kind, Level::Easy, 3, edition}}, Seed{7}};
                QVERIFY(BookletRecipe::fromCode(recipe.code().toLower()) == recipe);
            }
        }
        const BookletRecipe jigsaw{{{PuzzleKind().with(Rule::Jigsaw), Level::Easy, 3}}, Seed{7}};
        for (const char* slip : {"", "V", "V1", "V3"})
            QVERIFY(!BookletRecipe::fromCode(jigsaw.code().replace("V2", slip)));
    }
};

QTEST_MAIN(CodesTest)

} // namespace codes_test

#include "codes_test.moc"
