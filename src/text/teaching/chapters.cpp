#include "text/teaching/chapters.h"

#include "text/names.h"

#include <algorithm>

namespace ninefold {

std::vector<Chapter> Chapters::all()
{
    using enum Technique;
    using enum Track;
    return {
        {Classic, tr("First steps"), {FullHouse, HiddenSingle}},
        {Classic, tr("Notes and intersections"), {NakedSingle, Pointing, Claiming}},
        {Classic,
         tr("Pairs and triples"),
         {NakedPair, HiddenPair, NakedTriple, HiddenTriple, NakedQuad, HiddenQuad}},
        {Classic,
         tr("Fish"),
         {XWing, Swordfish, Jellyfish, FinnedXWing, SashimiXWing, FinnedSwordfish, SashimiSwordfish,
          FinnedJellyfish, SashimiJellyfish}},
        {Classic,
         tr("Kites and wings"),
         {Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle, XyWing, XyzWing, WWing,
          RemotePair}},
        {Classic,
         tr("Rectangles"),
         {UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueRectangle5,
          UniqueRectangle6, HiddenRectangle, AvoidableRectangle1, AvoidableRectangle2, BugPlusOne}},
        {Classic,
         tr("Colors and chains"),
         {SimpleColoring, MultiColoring, XChain, XyChain, Aic, GroupedAic}},
        {Classic, tr("Almost locked sets"), {SueDeCoq, AlsXz, AlsXyWing, AlsChain, DeathBlossom}},
        {Classic,
         tr("Forcing chains"),
         {Nishio, CellForcingChain, HouseForcingChain, DynamicForcingChain, NestedForcingChain}},
        {Killer, tr("Cages and sums"), {CageLastCell, CageCombinations}},
        {Killer, tr("The rule of 45"), {InnieOutie, InniesOuties}},
        {Killer, tr("Cages and their neighbors"), {CageLockedDigit, CageClash}},
        {OtherRules, tr("Jigsaws and windokus"), {LawOfLeftovers}},
    };
}

Chapter Chapters::of(Technique technique)
{
    for (Chapter& chapter : all()) {
        if (std::ranges::count(chapter.techniques, technique) > 0)
            return std::move(chapter);
    }
    Q_UNREACHABLE();
}

QString Chapters::titleOf(Track track)
{
    if (track == Track::OtherRules)
        return tr("Other rules");
    return track == Track::Killer ? KindNames::rule(Rule::Killer) : KindNames::of({});
}

QString Chapters::levelsOf(const Chapter& chapter)
{
    const Level lowest = levelOf(chapter.techniques.front());
    const Level highest = levelOf(chapter.techniques.back());
    if (lowest == highest)
        return Names::level(lowest);
    //: Two levels.
    return tr("%1 to %2").arg(Names::level(lowest), Names::level(highest));
}

} // namespace ninefold
