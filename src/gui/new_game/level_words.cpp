#include "gui/new_game/level_words.h"

#include "core/cell.h"
#include "core/classic.h"

#include <array>

namespace ninefold {

QString LevelWords::needsOf(Deal deal)
{
    if (isSetByClues(deal.kind))
        return clueNeedsOf(deal);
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
                   : tr("A cell’s last digit, or digits locked in a line");
    case Level::Hard:
        return hardNeedsOf(deal.kind);
    case Level::Expert:
        if (!hasSums)
            return tr("Patterns such as Skyscrapers and wings");
        return deal.kind.side < classic::side ? tr("Cages that clash, or patterns called wings")
                                              : tr("Cages that rule out each other’s digits");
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

QString LevelWords::clueNeedsOf(Deal deal)
{
    // From Easy up.
    using Lines = std::array<QString, 4>;
    const QString pairs = tr("Pairs and triples, where notes help");
    const QString fillings = tr("Pairs and triples, or every way to fill a clue");
    const QString clashes = tr("Clues that clash, or patterns such as wings");
    const QString neighbors = tr("Clues that work together, and locked digits");
    const Lines ofMix{tr("One clue at a time"), neighbors,
                      tr("Pairs and triples, sums of whole rows, or every way to fill a clue"),
                      clashes};
    const std::pair<Rule, Lines> table[] = {
        {Rule::Thermo,
         {tr("Count up from the bulb, and down from the tip"),
          tr("A cell’s last digit, or digits locked in a line"), pairs, clashes}},
        {Rule::Arrow,
         {tr("The least and the most that a sum can be"),
          tr("Combinations for a sum, and locked digits"),
          tr("Pairs and triples, and sums of whole rows"), clashes}},
        {Rule::Kropki, {tr("Find the two digits that fit a dot"), neighbors, fillings, clashes}},
        {Rule::Xv,
         {tr("Find the two digits that fit an X or a V"),
          tr("A cell’s last digit, or digits locked by a clue"), fillings, clashes}},
        {Rule::Whispers, {tr("High and low digits take turns"), neighbors, fillings, clashes}},
        {Rule::Renban,
         {tr("Find the run that fits a line"), tr("Combinations for a run, and locked digits"),
          pairs, clashes}},
        {Rule::Sandwich,
         {tr("Place the 1 and the %1, then fill between them").arg(deal.kind.side),
          tr("Combinations for a sum, and locked digits"), fillings, clashes}},
        {Rule::AntiKnight,
         {tr("Find the one place for a digit"),
          tr("A cell’s last digit, or digits locked out by knights"), pairs,
          tr("Patterns such as Skyscrapers and wings")}}};
    const auto* row = std::ranges::find_if(table, [deal](const auto& each) {
        return deal.kind == PuzzleKind{deal.kind.side}.with(each.first);
    });
    return (row == std::end(table) ? ofMix : row->second).at(static_cast<std::size_t>(deal.level));
}

} // namespace ninefold
