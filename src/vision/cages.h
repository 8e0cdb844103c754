#pragma once

#include "core/grid.h"
#include "solver/solver.h"
#include "vision/walls.h"

#include <optional>

namespace ninefold::vision {

/// The cages of a picture. Borders and sums are chosen together, one sum to a cage, and no cage
/// gets a sum that none of its cells shows.
class CageReading {
public:
    /// Nothing where the grid shows no cages. It must outlive the reading.
    [[nodiscard]] static std::optional<CageReading> of(const GridSighting& grid);

    /// Each has a sum that its cells can make, or none.
    [[nodiscard]] std::vector<Cage> cages() const;
    /// The cells whose sum or cage may be misread. One that is `given` needs no cage.
    [[nodiscard]] CellSet doubtful(CellSet given) const;
    /// Whether the heavy lines are the cages' borders.
    [[nodiscard]] bool usesWeight() const { return m_drawing == Drawing::Weight; }

    /// Where the sums miss 405 or the puzzle has no solution, takes the likeliest other reading
    /// that leaves just one. What that changes is in doubt. False if nothing was changed.
    bool settle(const Grid& givens);

private:
    /// A sum that is less likely than this is not shown.
    static constexpr float leastOdds = 0.001F;

    enum class Drawing : std::uint8_t { Outline, Weight, Tint };

    /// An area with what was read as its sum.
    struct Group {
        CellSet cells;
        /// Where the sum stands.
        Cell label;
        /// 0 for none.
        int sum = 0;
        float score = 0;
    };
    using Groups = std::vector<Group>;
    struct Change;

    CageReading(const GridSighting& grid, Drawing drawing, Walls walls);

    [[nodiscard]] const SumOdds& oddsAt(Cell cell) const;
    /// If the area `mayGrow`, it can take a sum that is still too large for its cells.
    [[nodiscard]] Group groupOf(CellSet cells, bool mayGrow = false) const;
    [[nodiscard]] Areas areas() const;
    [[nodiscard]] std::vector<Regrouping> regroupings() const;
    [[nodiscard]] std::vector<Cage> cagesOf(const Groups& groups) const;
    [[nodiscard]] bool isConvincing() const;
    /// The likeliest first.
    [[nodiscard]] std::vector<Change> changes() const;
    [[nodiscard]] std::optional<Verdict> verdictOf(const Groups& groups, const Grid& givens) const;

    const GridSighting* m_grid;
    Drawing m_drawing;
    Walls m_walls;
    CellSet m_outlined;
    /// As in most killers, every cell is in a cage and every cage has a sum.
    bool m_coversGrid = true;
    Groups m_groups;
    /// What `settle` found.
    std::optional<Verdict> m_verdict;
    CellSet m_changed;
};

} // namespace ninefold::vision
