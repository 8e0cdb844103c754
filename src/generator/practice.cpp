#include "generator/practice.h"

#include "core/shuffle.h"
#include "generator/easiest_path.h"
#include "generator/examples.h"

namespace ninefold {
namespace {

/// How many new puzzles to try before taking a stored one: about a fifth of a second's worth.
int freshTries(Technique technique)
{
    if (!isClassicTechnique(technique))
        return 8;
    const Level level = levelOf(technique);
    if (level == Level::Extreme)
        return 0;
    return level == Level::Master ? 300 : 1000;
}

} // namespace

Position workedExample(Technique technique)
{
    return examplesOf(technique).at(0);
}

Position practicePosition(Technique technique, Seed seed)
{
    Random random(seed);
    const bool isClassic = isClassicTechnique(technique);
    for (int tries = freshTries(technique); tries > 0; --tries) {
        const Grid puzzle = newPuzzleFor(technique, random);
        // A puzzle with further rules is made for the level, so nothing much harder follows.
        if (const auto board =
                isClassic ? firstUseAsHardest(puzzle, technique) : firstUse(puzzle, technique))
            return positionOf(*board);
    }
    const Position example = random.pick(examplesOf(technique));
    return isClassic ? Shuffle(random)(example) : example;
}

} // namespace ninefold
