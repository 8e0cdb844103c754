#pragma once

#include "core/layout_plan.h"
#include "core/primitives.h"
#include "core/puzzle_kind.h"
#include "core/result.h"
#include "core/table.h"

#include <memory>
#include <ranges>

namespace ninefold {

class Layout;
using SharedLayout = std::shared_ptr<const Layout>;

/// What board a puzzle is played on: its size, its clues, and the primitives that they reduce
/// to. It never changes.
class Layout {
public:
    [[nodiscard]] static Result<SharedLayout, LayoutError> make(LayoutPlan plan);
    /// The plain 9x9 board. Copies of this pointer count no references, so threads do not contend.
    [[nodiscard]] static const SharedLayout& classic();

    /// With its regions filled in. Regions and clues are sorted, so two layouts of the same
    /// board have equal plans.
    [[nodiscard]] const LayoutPlan& plan() const { return m_plan; }
    [[nodiscard]] PuzzleKind kind() const { return m_kind; }
    [[nodiscard]] bool isClassic() const { return this == classic().get(); }
    /// The number of rows, of columns and of digits, unless the puzzle is played as drawn.
    [[nodiscard]] int side() const { return m_plan.side; }
    [[nodiscard]] int rowCount() const { return m_rowCount; }
    [[nodiscard]] int columnCount() const { return m_columnCount; }
    [[nodiscard]] int digitCount() const { return m_digitCount; }
    /// Nothing for a jigsaw.
    [[nodiscard]] std::optional<BoxShape> boxShape() const { return m_boxShape; }

    /// See `DrawnBoard`.
    [[nodiscard]] bool isAsDrawn() const { return m_plan.asDrawn.has_value(); }
    /// Null unless a setter's words or drawings came with the puzzle.
    [[nodiscard]] const Publication* publication() const { return m_plan.publication.get(); }
    /// Whether a setter's drawings stand in the place of our own regions and clues.
    [[nodiscard]] bool isDrawnBySetter() const { return publication() && publication()->drawsAll; }
    /// Null unless a solution came with the puzzle.
    [[nodiscard]] const StoredSolution* storedSolution() const;
    [[nodiscard]] bool hasFog() const { return publication() && publication()->fog; }
    /// Whether it would be another puzzle with only its regions and clues.
    [[nodiscard]] bool needsItsPublication() const { return isAsDrawn() || hasFog(); }
    /// Empty but for the layout of a position that `throughFog` gave.
    [[nodiscard]] CellSet foggedCells() const { return m_plan.fogged; }

    [[nodiscard]] CellSet cells() const { return m_cells; }
    /// All of them, but for the margin of a board that is played as drawn.
    [[nodiscard]] CellSet cellsToFill() const
    {
        return m_plan.asDrawn ? m_plan.asDrawn->grid : m_cells;
    }
    [[nodiscard]] int cellCount() const { return rowCount() * columnCount(); }
    /// Files number the cells from 0, row by row.
    [[nodiscard]] int numberOf(Cell cell) const
    {
        return cell.row() * columnCount() + cell.column();
    }
    [[nodiscard]] Cell cellAt(int number) const
    {
        return Cell::at(number / columnCount(), number % columnCount());
    }

    [[nodiscard]] DigitSet digits() const { return DigitSet::lowest(digitCount()); }
    [[nodiscard]] Symbols symbols() const { return m_plan.symbols; }
    /// For numbers from outside, which may be anything.
    [[nodiscard]] std::optional<Digit> digitFrom(int value) const
    {
        return value >= 1 && value <= digitCount() ? std::optional(Digit(value)) : std::nullopt;
    }
    /// What the digits of a house add up to.
    [[nodiscard]] int houseSum() const { return side() * (side() + 1) / 2; }

    /// Whether two digits could trade places everywhere, and no rule would notice.
    [[nodiscard]] bool treatsDigitsAlike() const
    {
        return cages().empty() && constraints().empty();
    }

    [[nodiscard]] const std::vector<Clue>& clues() const { return m_plan.clues; }
    [[nodiscard]] const Clue& clue(ClueId id) const
    {
        return clues()[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] auto clueIds() const
    {
        return std::views::iota(std::size_t{0}, clues().size())
               | std::views::transform(
                   [](std::size_t index) { return static_cast<ClueId>(index); });
    }
    /// Those that lie on the cell. A rule of the whole board lies on none.
    [[nodiscard]] std::vector<ClueId> cluesAt(Cell cell) const;

    /// The houses that the rules name.
    [[nodiscard]] HouseSet houses() const { return m_houses; }
    /// The houses that only follow from the rules. Nothing below counts them but `cellsOf`.
    [[nodiscard]] HouseSet hiddenHouses() const { return m_hiddenHouses; }
    [[nodiscard]] CellSet cellsOf(House house) const { return m_houseCells[house]; }
    [[nodiscard]] HouseSet housesOf(Cell cell) const { return m_cellHouses[cell]; }
    [[nodiscard]] House boxOf(Cell cell) const { return m_boxes[cell]; }
    [[nodiscard]] CellSet cellsOfAll(HouseSet houses) const
    {
        return unionOver(m_houseCells, houses);
    }
    /// The houses that hold any of the cells.
    [[nodiscard]] HouseSet housesTouching(CellSet cells) const
    {
        return unionOver(m_cellHouses, cells);
    }
    /// The houses that hold all the cells.
    [[nodiscard]] HouseSet housesAround(CellSet cells) const
    {
        return intersectionOver(m_cellHouses, cells, m_houses);
    }
    /// The first house that holds all the cells. There must be one.
    [[nodiscard]] House houseAround(CellSet cells) const { return housesAround(cells).first(); }

    /// What made a house that is no row, column or box.
    [[nodiscard]] const Clue& clueOf(House house) const { return clue(m_houseClues[house]); }
    /// Those of `houses()` that come from clues of the kind.
    [[nodiscard]] HouseSet housesMadeBy(ClueKind kind) const;

    /// No two of them overlap: a cage that would is a distinct set and a sum instead.
    [[nodiscard]] const std::vector<Cage>& cages() const { return m_primitives.cages; }
    /// One of `cages()`, or null.
    [[nodiscard]] const Cage* cageOf(Cell cell) const { return m_cages[cell]; }

    /// The cells that all differ, besides houses and `cages()`.
    [[nodiscard]] const std::vector<ClueArea>& distinctSets() const
    {
        return m_primitives.distinct;
    }
    /// The clue of a distinct set that has both cells.
    [[nodiscard]] std::optional<ClueId> clueParting(Cell first, Cell second) const;

    /// All that the clues demand besides the above, in the order of the clues.
    [[nodiscard]] const std::vector<Constraint>& constraints() const
    {
        return m_primitives.constraints;
    }
    [[nodiscard]] const Constraint& constraint(ConstraintId id) const
    {
        return constraints()[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] std::span<const Constraint> constraintsOf(ClueId id) const;
    [[nodiscard]] std::vector<ConstraintId> constraintIdsOf(ClueId id) const;
    [[nodiscard]] const std::vector<ConstraintId>& constraintsAt(Cell cell) const
    {
        return m_cellConstraints[cell];
    }
    /// The cells that are in any constraint.
    [[nodiscard]] CellSet constrainedCells() const { return m_constrainedCells; }
    /// The cells that a clue lies on or demands something of, such as the neighbors of a maximum.
    [[nodiscard]] CellSet reachOf(ClueId id) const;
    /// A sum that follows from the rules, with as tight bounds as those that they state.
    [[nodiscard]] Constraint sumOf(const std::map<Cell, int>& coefficients, int total) const;

    /// The other cells that cannot hold this one's digit: those of its houses, its cage and its
    /// distinct sets.
    [[nodiscard]] CellSet peersOf(Cell cell) const { return m_peers[cell]; }
    /// The cells that are peers of each of `cells`.
    [[nodiscard]] CellSet peersOfAll(CellSet cells) const
    {
        return intersectionOver(m_peers, cells, m_cells);
    }
    /// Splits the cells into few parts, in each of which they all differ.
    [[nodiscard]] std::vector<CellSet> distinctPartsOf(CellSet cells) const;
    /// The peers in its distinct sets.
    [[nodiscard]] CellSet cluePeersOf(Cell cell) const { return m_cluePeers[cell]; }
    /// The peers in its houses.
    [[nodiscard]] CellSet housePeersOf(Cell cell) const { return m_housePeers[cell]; }
    /// The cells that share a house with each of `cells`.
    [[nodiscard]] CellSet seeingAll(CellSet cells) const
    {
        return intersectionOver(m_housePeers, cells, m_cells);
    }
    /// The cells that share a house with any of `cells`.
    [[nodiscard]] CellSet seeingAny(CellSet cells) const { return unionOver(m_housePeers, cells); }

    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

private:
    Layout(LayoutPlan plan, Primitives primitives);
    void addHouse(House house, CellSet cells);
    void addLinesAndRegions();
    void addHousesOfClues();
    void sharpen(Constraint& constraint) const;
    [[nodiscard]] std::optional<LayoutError> impossibleClue() const;

    LayoutPlan m_plan;
    Primitives m_primitives;
    int m_rowCount;
    int m_columnCount;
    int m_digitCount;
    std::optional<BoxShape> m_boxShape;
    PuzzleKind m_kind;
    CellSet m_cells;
    HouseSet m_houses;
    HouseSet m_hiddenHouses;
    Table<House, CellSet> m_houseCells;
    Table<House, ClueId> m_houseClues;
    Table<Cell, HouseSet> m_cellHouses;
    Table<Cell, House> m_boxes;
    Table<Cell, const Cage*> m_cages;
    Table<Cell, CellSet> m_peers;
    Table<Cell, CellSet> m_housePeers;
    Table<Cell, CellSet> m_cluePeers;
    Table<Cell, std::vector<ConstraintId>> m_cellConstraints;
    CellSet m_constrainedCells;
};

} // namespace ninefold
