#include "generator/guise.h"

#include "core/shuffle.h"
#include "generator/looks.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A clue cannot be turned if it speaks of a direction, or of the numbers of rows and columns.
bool bearsTurning(const Clue& clue)
{
    using enum ClueKind;
    constexpr std::array directed{FallingDiagonal, RisingDiagonal, DisjointGroups, RowIndexer,
                                  ColumnIndexer};
    const bool hasLongBulb = shapeOf(clue.kind) == ClueShape::Arrow && clue.partners.size() > 1;
    return !hasLongBulb && std::ranges::count(directed, clue.kind) == 0;
}

/// The clue that says the same of digits that count from the other end, if it is known.
std::optional<Clue> countedDown(Clue clue, int side)
{
    switch (clue.kind) {
    case ClueKind::Cage:
    case ClueKind::LittleKiller:
        if (clue.value)
            clue.value = static_cast<int>(clue.cells.size()) * (side + 1) - *clue.value;
        return clue;
    case ClueKind::Thermometer:
        std::ranges::reverse(clue.cells);
        return clue;
    case ClueKind::AntiKnight:
    case ClueKind::WhiteDot:
    case ClueKind::NonConsecutive:
    case ClueKind::Whispers:
    case ClueKind::Renban:
    case ClueKind::Palindrome:
        return clue;
    default:
        return std::nullopt;
    }
}

} // namespace

Grid disguised(const Grid& puzzle, Random& random)
{
    if (puzzle.layout().isClassic())
        return Shuffle(random)(puzzle);
    LayoutPlan plan = puzzle.layout().plan();
    const int side = plan.side;
    std::vector<Symmetry> flips;
    for (const Symmetry symmetry : allSymmetries) {
        if (random.below(2) == 0 && std::ranges::all_of(plan.clues, bearsTurning))
            flips.push_back(symmetry);
    }
    const auto moved = [&flips, side](Cells cells) {
        for (Cell& cell : cells) {
            for (const Symmetry flip : flips)
                cell = partnerOf(cell, flip, side);
        }
        return cells;
    };
    const bool countsDown =
        random.below(2) == 0 && std::ranges::all_of(plan.clues, [side](const Clue& clue) {
            return countedDown(clue, side).has_value();
        });

    for (CellSet& region : plan.regions)
        region = setOf(moved(listOf(region)));
    for (Clue& clue : plan.clues) {
        clue.cells = moved(clue.cells);
        clue.partners = moved(clue.partners);
        if (countsDown)
            clue = countedDown(clue, side).value();
    }
    Grid image(*Layout::make(plan));
    for (const Cell cell : puzzle.filledCells()) {
        const int value = puzzle.digitAt(cell).value();
        image.set(moved({cell}).front(), Digit(countsDown ? side + 1 - value : value));
    }
    return image;
}

} // namespace ninefold
