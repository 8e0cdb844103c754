#include "generator/practice.h"

#include "core/shuffle.h"
#include "generator/digging.h"
#include "generator/easiest_path.h"
#include "generator/examples.h"

namespace ninefold {
namespace {

/// How many new puzzles to try before taking a stored one: about a fifth of a second's worth.
int freshTries(Level level)
{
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
    for (int tries = freshTries(levelOf(technique)); tries > 0; --tries) {
        const Grid puzzle = randomMinimalPuzzle(Symmetry::None, random);
        if (const auto board = firstUseAsHardest(puzzle, technique))
            return positionOf(*board);
    }
    const Position example = random.pick(examplesOf(technique));
    return Shuffle(random)(example);
}

} // namespace ninefold
