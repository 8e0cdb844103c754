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
        return lists(chapter.lessons, technique) || lists(chapter.rarer, technique);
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
    std::vector<Technique> lessons;
    for (const Chapter& earlier : allChapters()) {
        const bool isBasis = !earlier.kind.hasRules() && earlier.level() <= chapter.level();
        if (earlier.kind == chapter.kind || isBasis)
            lessons.insert(lessons.end(), earlier.lessons.begin(), earlier.lessons.end());
        if (earlier.name == chapter.name)
            break;
    }
    return lessons;
}

TechniqueSet taughtWith(Technique lesson)
{
    TechniqueSet untaught = TechniqueSet::all();
    for (const Technique taught : lessonsThrough(chapterOf(lesson))) {
        untaught = untaught - TechniqueSet{taught};
        if (taught == lesson)
            break;
    }
    return TechniqueSet::all() - untaught;
}

bool introducesRules(Technique lesson)
{
    const PuzzleKind kind = chapterOf(lesson).kind;
    return kind.hasRules()
           && std::ranges::find(allChapters(), kind, &Chapter::kind)->lessons.front() == lesson;
}

} // namespace ninefold
