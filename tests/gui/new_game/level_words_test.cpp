#include "generator/assessment.h"
#include "generator/generator.h"
#include "gui/new_game/level_words.h"
#include "text/names.h"

#include <QTest>

namespace level_words_test {

using namespace ninefold;

namespace {

/// The techniques that a line names, by the words that a player would know them by.
bool names(const QString& line, Technique technique)
{
    using enum Technique;
    const std::vector<std::pair<const char*, TechniqueSet>> phrases{
        {"the one place for a digit", {FullHouse, HiddenSingle}},
        {"which digits make a sum", {CageLastCell, CageCombinations}},
        {"Small sums", {CageLastCell, CageCombinations}},
        {"Cages that clash", {CageClash}},
        {"called wings", {XyWing, XyzWing, WWing}},
        {"cell’s last digit", {NakedSingle}},
        {"locked", {Pointing, Claiming, CageLockedDigit, WidePointing, ClueLockedDigit}},
        {"from the bulb", {Thermometer}},
        {"least and the most", {ArrowSum}},
        {"fit a dot", {KropkiPair}},
        {"fit an X or a V", {XvPair}},
        {"High and low", {WhisperSides, WhisperPartners}},
        {"run that fits", {RenbanRun}},
        {"fill between them", {SandwichCrusts, SandwichFilling}},
        {"One clue at a time", TechniqueSet::upTo(Level::Easy)},
        {"work together", {TwoNeighbors, ClueCombinations}},
        {"Combinations for", {ClueCombinations}},
        {"sums of whole rows", {ClueInnies, InniesOuties}},
        {"every way to fill", {ClueFillings}},
        {"Add up whole rows", {InnieOutie}},
        {"several cells left over", {InniesOuties}},
        {"Pairs", {NakedPair, HiddenPair}},
        {"triples", {NakedTriple, HiddenTriple}},
        {"regions compared with rows", {LawOfLeftovers}},
        {"windows leave over", {LawOfLeftovers}},
        {"rule out each other", {CageClash}},
        {"Patterns such as", TechniqueSet::upTo(Level::Expert) - TechniqueSet::upTo(CageClash)},
        {"Chains, and", TechniqueSet::upTo(Level::Master) - TechniqueSet::upTo(Level::Expert)},
        {"What-if", TechniqueSet::all() - TechniqueSet::upTo(Level::Master)}};
    return std::ranges::any_of(phrases, [&](const auto& phrase) {
        return line.contains(phrase.first) && phrase.second.contains(technique);
    });
}

} // namespace

class LevelWordsTest : public QObject {
    Q_OBJECT

private slots:
    void theLineNamesTheHardestStepOfNearlyEveryPuzzle_data()
    {
        QTest::addColumn<Deal>("deal");
        for (const PuzzleKind kind : dealtKinds()) {
            // The others are slow to make, and their lines name all that their level allows.
            Level highest = kind.side > 9 ? Level::Medium : Level::Expert;
            if (kind == PuzzleKind())
                highest = Level::Master;
            if (isSetByClues(kind))
                highest = Level::Hard;
            for (const Level level : levelsOf(kind)) {
                if (level <= highest)
                    QTest::newRow(qPrintable(KindNames::withLevel(kind, level)))
                        << Deal{kind, level};
            }
        }
    }

    void theLineNamesTheHardestStepOfNearlyEveryPuzzle()
    {
        QFETCH(const Deal, deal);
        // Hard puzzles on a small board are rare, and so slow to find. Those with clues are slow
        // too.
        const bool isSlow =
            isSetByClues(deal.kind) || (deal.kind.side == 6 && deal.level >= Level::Hard);
        const int sample = isSlow ? 5 : 10;
        QStringList unnamed;
        for (int number = 0; number < sample; ++number) {
            const Grid givens =
                generatePuzzle(handsomeRequest(deal.level, deal.kind), Seed{7}, number)->givens;
            const Technique hardest = assess(givens, {})->hardest.value();
            if (!names(LevelWords::needsOf(deal), hardest))
                unnamed << QString::fromLatin1(idOf(hardest));
        }
        QVERIFY2(unnamed.size() <= sample / 5, qPrintable(unnamed.join(' ')));
    }
};

QTEST_MAIN(LevelWordsTest)

} // namespace level_words_test

#include "level_words_test.moc"
