#include "game/study.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace ninefold {

Standing standingWith(Technique technique, std::span<const Encounter> encounters)
{
    Standing standing;
    std::set<GameId> tried;
    for (const Encounter& encounter : encounters) {
        if (encounter.technique != technique)
            continue;
        switch (encounter.kind) {
        case Encounter::Kind::Hinted:
            ++standing.hints;
            break;
        case Encounter::Kind::PausedOn:
            ++standing.pauses;
            break;
        case Encounter::Kind::PracticeMissed:
            standing.misses += tried.insert(encounter.game).second ? 1 : 0;
            break;
        case Encounter::Kind::PracticeSolved:
            if (tried.insert(encounter.game).second)
                standing = {.solved = standing.solved + 1};
            break;
        default:
            break;
        }
    }
    standing.tried = static_cast<int>(tried.size());
    return standing;
}

std::optional<Technique> suggestedTechnique(std::span<const Encounter> encounters)
{
    std::optional<Technique> neediest;
    std::optional<Technique> beyondLearned;
    std::optional<Technique> firstUnlearned;
    std::set<Technique> learned;
    int mostSetbacks = 0;
    for (const Technique technique : allTechniques) {
        const Standing standing = standingWith(technique, encounters);
        if (standing.isLearned()) {
            learned.insert(technique);
            if (isClassicTechnique(technique))
                beyondLearned.reset();
            continue;
        }
        if (standing.setbacks() > mostSetbacks) {
            mostSetbacks = standing.setbacks();
            neediest = technique;
        }
        if (!firstUnlearned)
            firstUnlearned = technique;
        if (!beyondLearned && isClassicTechnique(technique))
            beyondLearned = technique;
    }
    if (neediest)
        return neediest;
    for (const Encounter& encounter : encounters | std::views::reverse) {
        if (encounter.kind == Encounter::Kind::PracticeSolved
            && !learned.contains(encounter.technique))
            return encounter.technique;
    }
    return beyondLearned ? beyondLearned : firstUnlearned;
}

} // namespace ninefold
