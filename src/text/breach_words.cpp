#include "text/breach_words.h"

#include "game/hint/mistakes.h"
#include "text/clue_names.h"
#include "text/names.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// What the clue allows in the cell, going by the other digits of the breach alone.
DigitSet digitsThatMend(Grid grid, Cell cell, const Breach& breach)
{
    for (const Cell other : grid.filledCells() - breach.cells)
        grid.clear(other);
    DigitSet digits;
    for (const Digit digit : legalDigits(grid, cell)) {
        grid.set(cell, digit);
        if (std::ranges::count(breachesOf(grid), breach.clue, &Breach::clue) == 0)
            digits.insert(digit);
    }
    return digits;
}

} // namespace

QString BreachWords::among(const Grid& grid, CellSet cells)
{
    const Layout& layout = grid.layout();
    const std::optional<WrongDigit> wrong = ruleBreakerAmong(grid, cells);
    if (!wrong)
        return {};
    const Cell cell = wrong->entry.cell;
    if (wrong->clash)
        return Names::clash(layout, *wrong->clash);
    if (!wrong->breach) {
        return tr("With the digit at %1, its cage cannot add up to %2.")
            .arg(Names::cell(cell))
            .arg(layout.cageOf(cell)->sum.value());
    }
    const Clue& clue = layout.clue(wrong->breach->clue);
    return Words::paragraph({tr("This rule is broken at %1: %2")
                                 .arg(Names::cell(cell), ClueNames::ruleOf(layout, clue)),
                             lackOfRoom(grid, cell, clue), demandOn(grid, cell, *wrong->breach)});
}

QString BreachWords::demandOn(const Grid& grid, Cell cell, const Breach& breach)
{
    const Layout& layout = grid.layout();
    const CellSet others = breach.cells.without(cell);
    const auto digitAt = [&](Cell each) { return Names::digit(layout, grid.digitAt(each)); };
    if (others.isSingle() && layout.peersOf(cell).contains(others.first())
        && grid[others.first()] == grid[cell])
        return tr("There is another %1 at %2.").arg(digitAt(cell), Names::cell(others.first()));

    const DigitSet digits = digitsThatMend(grid, cell, breach);
    if (digits.empty())
        return {};
    const QString clue = Words::nounOf(layout.clue(breach.clue));
    const QString choice = Words::anyOf(layout, digits);
    if (others.empty())
        return tr("The %1 allows only %2 here.").arg(clue, choice);
    if (!others.isSingle())
        return tr("With its other digits, the %1 allows only %2 here.").arg(clue, choice);
    return tr("With the %1 at %2, the %3 allows only %4 here.")
        .arg(digitAt(others.first()), Names::cell(others.first()), clue, choice);
}

QString BreachWords::lackOfRoom(const Grid& grid, Cell cell, const Clue& clue)
{
    if (clue.kind != ClueKind::Thermometer)
        return {};
    const auto before = static_cast<int>(std::ranges::find(clue.cells, cell) - clue.cells.begin());
    const int after = static_cast<int>(clue.cells.size()) - 1 - before;
    const int lower = grid.digitAt(cell).index();
    if (lower < before)
        return tr("%n lower digit(s) must come before this one.", nullptr, before);
    if (grid.layout().side() - 1 - lower < after)
        return tr("%n higher digit(s) must follow this one.", nullptr, after);
    return {};
}

} // namespace ninefold
