#include "gui/new_game/level_words.h"

#include "core/cell.h"
#include "core/classic.h"

namespace ninefold {

QString LevelWords::needsOf(Deal deal)
{
    const bool hasSums = deal.kind.has(Rule::Killer);
    switch (deal.level) {
    case Level::Easy:
        if (!hasSums)
            return tr("Find the one place for a digit");
        return deal.kind.side > smallestSide ? tr("Work out which digits make a sum")
                                             : tr("Small sums, and the one place for a digit");
    case Level::Medium:
        // The smallest killer is solved before a row has to be added up.
        return hasSums && deal.kind.side > smallestSide
                   ? tr("Add up whole rows, and spot locked digits")
                   : tr("A cell's last digit, or digits locked in a line");
    case Level::Hard:
        return hardNeedsOf(deal.kind);
    case Level::Expert:
        if (!hasSums)
            return tr("Patterns such as Skyscrapers and wings");
        return deal.kind.side < classic::side ? tr("Cages that clash, or patterns called wings")
                                              : tr("Cages that rule out each other's digits");
    case Level::Master:
        return tr("Chains, and the rarest patterns");
    case Level::Extreme:
        return tr("What-if reasoning, many steps deep");
    }
    Q_UNREACHABLE();
}

QString LevelWords::hardNeedsOf(PuzzleKind kind)
{
    if (kind.has(Rule::Killer))
        return tr("Add up rows with several cells left over");
    if (kind.has(Rule::Jigsaw))
        return tr("Pairs, and regions compared with rows");
    if (kind.has(Rule::Windoku))
        return tr("Pairs, and what the windows leave over");
    return tr("Pairs and triples, where notes help");
}

} // namespace ninefold
