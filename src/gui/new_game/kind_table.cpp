#include "gui/new_game/kind_table.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <string_view>

namespace ninefold {
namespace {

/// The cells marked `a`, those marked `b`, and so on.
std::vector<CellSet> areasOf(std::string_view letters, int width)
{
    std::vector<CellSet> areas(static_cast<std::size_t>(std::ranges::max(letters) - 'a' + 1));
    for (int number = 0; const char letter : letters) {
        areas[static_cast<std::size_t>(letter - 'a')].insert(
            Cell::at(number / width, number % width));
        ++number;
    }
    return areas;
}

Emblem emblemOf(const LayoutPlan& plan, Cell topLeft = {})
{
    return {Grid(*Layout::make(plan)), topLeft};
}

Emblem classicEmblem()
{
    Emblem emblem = emblemOf({});
    emblem.board.set(Cell::at(0, 0), Digit(5));
    emblem.board.set(Cell::at(1, 2), Digit(8));
    emblem.board.set(Cell::at(2, 1), Digit(2));
    return emblem;
}

Emblem killerEmblem()
{
    constexpr std::array sums{21, 7, 17};
    LayoutPlan plan;
    for (const CellSet cells : areasOf("aaabacbbc", Emblem::side))
        plan.addCage({cells, sums.at(plan.clues.size())});
    return emblemOf(plan);
}

class KindRules {
    Q_DECLARE_TR_FUNCTIONS(ninefold::KindRules)
};

} // namespace

std::vector<KindEntry> kindTable()
{
    constexpr PuzzleKind plain;
    return {
        {plain, KindRules::tr("Each row, column and box holds every digit once."), classicEmblem()},
        {plain.with(Rule::Killer),
         KindRules::tr("The digits in a dashed cage add up to its sum, and none of them repeats."),
         killerEmblem()},
        {plain.with(Rule::Jigsaw),
         KindRules::tr("Regions of any shape take the place of the boxes, and each holds every "
                       "digit once."),
         emblemOf({.side = 4, .regions = areasOf("aaabacbbccdbcddd", 4)})},
        {plain.with(Rule::Diagonal),
         KindRules::tr("Like the rows, columns and boxes, both diagonals hold every digit once."),
         emblemOf(LayoutPlan().with(Rule::Diagonal), Cell::at(3, 3))},
        {plain.with(Rule::Windoku),
         KindRules::tr("Like the rows, columns and boxes, four shaded windows hold every digit "
                       "once."),
         emblemOf(LayoutPlan().with(Rule::Windoku))},
    };
}

} // namespace ninefold
