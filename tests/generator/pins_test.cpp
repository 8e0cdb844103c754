#include "core/line.h"
#include "core/puzzle_text.h"
#include "generator/dailies.h"
#include "generator/grids.h"
#include "generator/practice.h"
#include "logic/grading.h"
#include "logic/rating/rating.h"
#include "logic/steps.h"
#include "support/paths.h"

#include <QCryptographicHash>
#include <QFile>
#include <QTest>

#include <set>
#include <sstream>

// Seeded output must stay what tests/fixtures/pins records. A change
// that is meant to move it is recorded by running this test with NINEFOLD_RECORD_PINS=1.

namespace pins_test {

using namespace ninefold;

namespace {

constexpr Seed seed{1};

Grid make(const PuzzleRequest& request, std::uint64_t number = 0)
{
    return generatePuzzle(request, seed, number)->givens;
}

std::string digestOf(const std::string& text)
{
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1)
        .toHex()
        .left(12)
        .toStdString();
}

std::string textOf(const Step& step)
{
    std::ostringstream text;
    text << idOf(step.technique);
    for (const auto& [sign, candidates] :
         {std::pair('=', step.placements), {'-', step.eliminations}}) {
        for (const auto& [cell, digit] : candidates)
            text << " r" << cell.row() + 1 << 'c' << cell.column() + 1 << sign << digit.value();
    }
    return text.str();
}

void compareWithPins(const QString& name, const std::ostringstream& output)
{
    const QByteArray text = QByteArray::fromStdString(output.str());
    QFile file(test::fixturePath("pins/" + name + ".txt"));
    if (qEnvironmentVariableIsSet("NINEFOLD_RECORD_PINS")) {
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
        QSKIP("Recorded, not compared");
    }
    QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
    QCOMPARE(QString(text).split('\n'), QString(file.readAll()).split('\n'));
}

} // namespace

class PinsTest : public QObject {
    Q_OBJECT

private slots:
    void puzzles()
    {
        std::ostringstream out;
        for (const Symmetry symmetry : allSymmetries) {
            out << idOf(symmetry) << ' ' << toLine(make({.symmetry = symmetry})) << '\n';
            for (const Level level : allLevels) {
                out << idOf(symmetry) << ' ' << idOf(level) << ' '
                    << toLine(make({.level = level, .symmetry = symmetry}, 1)) << '\n';
            }
            for (const int clues : {22, 31, 50}) {
                out << idOf(symmetry) << ' ' << clues << ' '
                    << toLine(make({.clues = clues, .symmetry = symmetry}, 2)) << '\n';
            }
        }
        out << "hard 32 " << toLine(make({.level = Level::Hard, .clues = 32})) << '\n';
        for (const Technique technique :
             {Technique::HiddenPair, Technique::XWing, Technique::Jellyfish, Technique::XyChain})
            out << idOf(technique) << ' ' << toLine(make({.technique = technique})) << '\n';
        compareWithPins("puzzles", out);
    }

    void dailies()
    {
        using namespace std::chrono;
        std::ostringstream out;
        for (const year_month_day date :
             {2026y / 12 / 25, 2027y / 1 / 1, 2028y / 2 / 29, 2040y / 7 / 4}) {
            for (const Level level : allLevels) {
                out << int(date.year()) << '-' << unsigned(date.month()) << '-'
                    << unsigned(date.day()) << ' ' << idOf(level) << ' '
                    << toLine(dailyPuzzle({date, static_cast<DailySlot>(level)})->givens) << '\n';
            }
        }
        compareWithPins("dailies", out);
    }

    void dailyKillersAndVariants()
    {
        using namespace std::chrono;
        std::ostringstream out;
        std::set<PuzzleKind> kinds;
        for (sys_days date = 2027y / 1 / 4; date < sys_days(2027y / 1 / 18); date += days(1)) {
            for (const DailySlot slot : {DailySlot::Killer, DailySlot::Variant}) {
                const PuzzleRequest request = dailyRequest({date, slot});
                const GeneratedPuzzle puzzle = *dailyPuzzle({date, slot});
                QCOMPARE(choiceFor(puzzle.givens.layout().kind()), request.kind);
                QCOMPARE(levelOf(puzzle.givens), request.level);
                QCOMPARE(std::ranges::count(dealtKinds(), request.kind), 1);
                kinds.insert(request.kind);
                out << weekday(date).iso_encoding() << ' ' << idOf(slot) << ' '
                    << toLine(puzzle.solution) << ' ' << digestOf(toPuzzleText(puzzle.givens))
                    << '\n';
            }
        }
        QCOMPARE(kinds.size(), 15U);
        for (const Rule rule : allRules)
            QCOMPARE(kinds.contains(PuzzleKind().with(rule)), isDealt(rule));
        compareWithPins("daily-variants", out);
    }

    void grids()
    {
        std::ostringstream out;
        std::string block;
        for (const std::optional<Digit> first : {std::optional<Digit>(), {Digit(9)}}) {
            const GridSeries series(11'000, seed, first);
            for (const std::uint64_t number : {std::uint64_t{0}, series.blockCount() - 1}) {
                series.formatBlock(number, block);
                out << block.substr(0, block.find('\n')) << ' ' << digestOf(block) << '\n';
            }
        }
        compareWithPins("grids", out);
    }

    void practicePositions()
    {
        std::ostringstream out;
        for (const Technique technique : {Technique::HiddenSingle, Technique::NakedPair,
                                          Technique::XyWing, Technique::Nishio}) {
            const Position position = practicePosition(technique, seed);
            out << idOf(technique) << ' ' << toLine(position.givens) << ' '
                << toLine(position.digits()) << '\n';
        }
        compareWithPins("practice", out);
    }

    void ratings()
    {
        std::ostringstream out;
        for (std::uint64_t number = 0; number < 40; ++number) {
            const Grid puzzle = make({}, number);
            out << toLine(puzzle) << ' ' << toString(*ratingOf(puzzle)) << ' '
                << idOf(levelOf(puzzle)) << '\n';
        }
        compareWithPins("ratings", out);
    }

    void stepLists()
    {
        std::ostringstream out;
        for (const Level level : allLevels) {
            const Grid puzzle = make({.level = level});
            out << toLine(puzzle) << '\n';
            CandidateBoard board(puzzle);
            while (const auto step = nextStep(board, {.uniquenessProven = true})) {
                out << textOf(*step) << '\n';
                board.apply(*step);
            }
        }
        compareWithPins("steps", out);
    }
};

QTEST_GUILESS_MAIN(PinsTest)

} // namespace pins_test

#include "pins_test.moc"
