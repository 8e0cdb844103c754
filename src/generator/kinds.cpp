#include "generator/kinds.h"

#include "core/classic.h"

#include <algorithm>
#include <vector>

namespace ninefold {
namespace {

constexpr int smallSide = 6;

constexpr PuzzleKind kindOf(Rule rule, int side)
{
    return PuzzleKind{side}.with(rule);
}

int countOf(PuzzleKind kind, std::span<const Rule> rules = allRules)
{
    return static_cast<int>(
        std::ranges::count_if(rules, [kind](Rule rule) { return kind.has(rule); }));
}

bool canBeSet(PuzzleKind kind)
{
    using enum Rule;
    // Two of these leave so few grids that clues would find no room. At 6x6, some do alone.
    if (countOf(kind, std::array{Jigsaw, Diagonal, Windoku, AntiKnight}) > 1)
        return false;
    if (kind.side == smallSide)
        return countOf(kind) <= (kind.has(AntiKnight) || kind.has(Diagonal) ? 1 : 2);
    return kind.side == classic::side && countOf(kind) <= 3;
}

bool canBeGenerated(PuzzleKind kind)
{
    return !kind.isAsDrawn && std::ranges::count(generatedSides, kind.side) > 0
           && std::ranges::all_of(allRules,
                                  [kind](Rule rule) { return !kind.has(rule) || isDealt(rule); })
           && (!kind.has(Rule::Windoku) || kind.side == classic::side)
           && (!isSetByClues(kind) || canBeSet(kind));
}

/// Beyond it, a search finds a puzzle in seconds or never.
Level highestLevelOf(PuzzleKind kind)
{
    if (isSetByClues(kind) && kind.side == smallSide)
        return Level::Medium;
    if (isSetByClues(kind))
        return countOf(kind) > 1 ? Level::Hard : Level::Expert;
    if (kind.side == smallestSide)
        return kind.has(Rule::Killer) ? Level::Medium : Level::Easy;
    return kind.side < classic::side ? Level::Expert : Level::Extreme;
}

} // namespace

bool isSetByClues(PuzzleKind kind)
{
    return std::ranges::any_of(allRules,
                               [kind](Rule rule) { return kind.has(rule) && isSetByClues(rule); });
}

std::span<const PuzzleKind> dealtMixtures(int side)
{
    using enum Rule;
    static constexpr std::array onSmallBoard{
        kindOf(Thermo, 6).with(Kropki),   kindOf(Thermo, 6).with(Arrow),
        kindOf(Thermo, 6).with(Killer),   kindOf(Arrow, 6).with(Kropki),
        kindOf(Whispers, 6).with(Renban), kindOf(Whispers, 6).with(Kropki),
        kindOf(Renban, 6).with(Xv),       kindOf(Renban, 6).with(Killer)};
    static constexpr std::array onLargeBoard{kindOf(Thermo, 9).with(Kropki),
                                             kindOf(Thermo, 9).with(Arrow),
                                             kindOf(Thermo, 9).with(Killer),
                                             kindOf(Thermo, 9).with(Sandwich),
                                             kindOf(Thermo, 9).with(AntiKnight),
                                             kindOf(Arrow, 9).with(Kropki),
                                             kindOf(Arrow, 9).with(Diagonal),
                                             kindOf(Kropki, 9).with(Xv),
                                             kindOf(Whispers, 9).with(Renban),
                                             kindOf(Whispers, 9).with(Kropki),
                                             kindOf(Whispers, 9).with(Killer),
                                             kindOf(Renban, 9).with(Xv),
                                             kindOf(Thermo, 9).with(Arrow).with(Xv),
                                             kindOf(Thermo, 9).with(Whispers).with(Kropki),
                                             kindOf(Arrow, 9).with(Whispers).with(Killer),
                                             kindOf(Whispers, 9).with(Renban).with(Kropki)};
    if (side == smallSide)
        return onSmallBoard;
    return side == classic::side ? onLargeBoard : std::span<const PuzzleKind>();
}

std::span<const PuzzleKind> dealtKinds()
{
    using enum Rule;
    static const std::vector<PuzzleKind> kinds = [] {
        std::vector all{PuzzleKind{4},     PuzzleKind{6},       PuzzleKind{9},
                        PuzzleKind{12},    PuzzleKind{16},      kindOf(Killer, 4),
                        kindOf(Killer, 6), kindOf(Killer, 9),   kindOf(Jigsaw, 6),
                        kindOf(Jigsaw, 9), kindOf(Diagonal, 6), kindOf(Diagonal, 9),
                        kindOf(Windoku, 9)};
        for (const Rule rule : allRules) {
            if (isSetByClues(rule))
                all.insert(all.end(), {kindOf(rule, smallSide), kindOf(rule, classic::side)});
        }
        all.insert(all.end(), {anyMix(smallSide), anyMix(classic::side)});
        return all;
    }();
    return kinds;
}

std::span<const Level> levelsOf(PuzzleKind kind)
{
    if (isAnyMix(kind))
        return dealtMixtures(kind.side).empty() ? std::span<const Level>()
                                                : levelsOf(dealtMixtures(kind.side).front());
    if (!canBeGenerated(kind))
        return {};
    return std::span(allLevels).first(static_cast<std::size_t>(highestLevelOf(kind)) + 1);
}

Edition editionOf(PuzzleKind kind)
{
    if (isSetByClues(kind))
        return Edition::First;
    // Regions and cages each put a kind one edition ahead.
    constexpr std::array editions{Edition::First, Edition::Second, Edition::Third};
    return editions.at(countOf(kind, std::array{Rule::Jigsaw, Rule::Killer}));
}

} // namespace ninefold
