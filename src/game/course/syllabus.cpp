#include "game/course/syllabus.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The lessons follow the order of `Technique`, so a lesson's puzzle needs no later one.
std::vector<Chapter> tableOfChapters()
{
    using enum ChapterName;
    using enum Level;
    using enum Technique;
    constexpr PuzzleKind classic;
    constexpr PuzzleKind killer = classic.with(Rule::Killer);
    return {
        {FirstSteps, classic, {FullHouse, HiddenSingle}, Easy},
        {Intersections, classic, {NakedSingle, Pointing, Claiming}, Medium},
        {Subsets,
         classic,
         {NakedPair, HiddenPair, NakedTriple, HiddenTriple},
         Hard,
         {NakedQuad, HiddenQuad}},
        {Fish,
         classic,
         {XWing, Swordfish, Skyscraper, TwoStringKite, EmptyRectangle},
         std::nullopt,
         {Jellyfish, TurbotFish}},
        {Wings,
         classic,
         {XyWing, XyzWing, WWing, FinnedXWing},
         std::nullopt,
         {RemotePair, SashimiXWing, FinnedSwordfish, SashimiSwordfish, FinnedJellyfish,
          SashimiJellyfish}},
        {Rectangles,
         classic,
         {UniqueRectangle1, UniqueRectangle2, UniqueRectangle4, HiddenRectangle, BugPlusOne},
         Expert,
         {UniqueRectangle3, UniqueRectangle5, UniqueRectangle6, AvoidableRectangle1,
          AvoidableRectangle2}},
        {Chains,
         classic,
         {SimpleColoring, XChain, XyChain, Aic, GroupedAic},
         std::nullopt,
         {MultiColoring}},
        {AlmostLockedSets, classic, {AlsXz, AlsXyWing, AlsChain}, Master, {SueDeCoq, DeathBlossom}},
        {ForcingChains,
         classic,
         {Nishio, CellForcingChain, HouseForcingChain, DynamicForcingChain},
         Extreme,
         {NestedForcingChain}},
        {Cages, killer, {CageLastCell, CageCombinations}, Easy},
        {RuleOf45, killer, {InnieOutie, CageLockedDigit}, Medium},
        {HarderSums, killer, {InniesOuties}, Hard},
        {Clashes, killer, {CageClash}, Expert},
        {Thermometers, classic.with(Rule::Thermo), {Thermometer}, Easy, {ClueSingle}},
        {Arrows, classic.with(Rule::Arrow), {ArrowSum}, Easy, {ClueSum}},
        {Dots, classic.with(Rule::Kropki), {KropkiPair}, Easy, {CluePair}},
        {Xv, classic.with(Rule::Xv), {XvPair}, Easy},
        {Whispers, classic.with(Rule::Whispers), {WhisperSides, WhisperPartners}, Easy},
        {Renbans, classic.with(Rule::Renban), {RenbanRun}, Easy, {ClueDigits}},
        {Sandwiches, classic.with(Rule::Sandwich), {SandwichCrusts, SandwichFilling}, Easy},
        {Knights, classic.with(Rule::AntiKnight), {WidePointing}, Medium},
        {HarderClues,
         classic.with(Rule::Arrow).with(Rule::Kropki).with(Rule::Renban),
         {ClueLockedDigit, TwoNeighbors, ClueCombinations},
         Medium,
         {ClueInnies, ClueFillings, ClueClash}},
        {Jigsaws, classic.with(Rule::Jigsaw), {LawOfLeftovers}, Hard},
    };
}

bool lists(const std::vector<Technique>& techniques, Technique technique)
{
    return std::ranges::count(techniques, technique) > 0;
}

} // namespace

Track Chapter::track() const
{
    if (!kind.hasRules())
        return Track::Classic;
    return kind.has(Rule::Killer) ? Track::Killer : Track::OtherRules;
}

std::span<const Chapter> allChapters()
{
    static const std::vector<Chapter> chapters = tableOfChapters();
    return chapters;
}

const Chapter& chapterOf(Technique technique)
{
    return *std::ranges::find_if(allChapters(), [technique](const Chapter& chapter) {
        return lists(chapter.lessons, technique) || lists(chapter.related, technique);
    });
}

bool hasLesson(Technique technique)
{
    return lists(chapterOf(technique).lessons, technique);
}

std::vector<Technique> allLessons()
{
    std::vector<Technique> lessons;
    for (const Chapter& chapter : allChapters())
        lessons.insert(lessons.end(), chapter.lessons.begin(), chapter.lessons.end());
    return lessons;
}

std::vector<Technique> lessonsThrough(const Chapter& chapter)
{
    const TechniqueSet possible = techniquesFor(chapter.kind);
    std::vector<Technique> lessons;
    for (const Chapter& earlier : allChapters()) {
        const bool isBasis =
            earlier.level() <= chapter.level() && possible.contains(earlier.lessons.back());
        if (earlier.kind == chapter.kind || isBasis)
            lessons.insert(lessons.end(), earlier.lessons.begin(), earlier.lessons.end());
        if (earlier.name == chapter.name)
            break;
    }
    return lessons;
}

TechniqueSet taughtWith(Technique lesson)
{
    const Chapter& chapter = chapterOf(lesson);
    // Every lesson on a clue also teaches its last digit.
    TechniqueSet taught = techniquesFor(chapter.kind) & TechniqueSet{Technique::ClueSingle};
    for (const Technique each : lessonsThrough(chapter)) {
        taught = taught | TechniqueSet{each};
        if (each == lesson)
            break;
    }
    return taught;
}

bool introducesRules(Technique technique)
{
    const Chapter& chapter = chapterOf(technique);
    const Chapter& first = *std::ranges::find(allChapters(), chapter.kind, &Chapter::kind);
    // The examples of these each have a rule of their own.
    const bool standsAlone = !hasLesson(technique) || chapter.name == ChapterName::HarderClues;
    return chapter.kind.hasRules() && (standsAlone || first.lessons.front() == technique);
}

} // namespace ninefold
