#pragma once

#include "vision/seen_grid.h"

#include <vector>

namespace ninefold::vision {

/// The digits that are written alike: in one color and one weight.
struct Lettering {
    CellSet cells;
    CellSighting typical;
};

/// Tells ways of writing apart, as finely as the picture's noise allows.
class LetteringJudge {
public:
    /// There must be some `digits`.
    LetteringJudge(const SeenGrid& grid, CellSet digits);

    /// Above 1, the cell's digit is written in another way than the model.
    [[nodiscard]] float apart(Cell cell, const CellSighting& model) const;
    /// The commonest first.
    [[nodiscard]] std::vector<Lettering> letterings() const;

private:
    [[nodiscard]] CellSet cellsLike(const CellSighting& model, CellSet cells,
                                    float within = 1) const;
    [[nodiscard]] Lettering commonestOf(CellSet cells) const;

    const SeenGrid& m_grid;
    CellSet m_digits;
    float m_tolerance = 1;
};

/// Positive if the first looks more like givens, being bolder or less colored; 0 if neither does.
[[nodiscard]] int compareProminence(const Lettering& first, const Lettering& second);

} // namespace ninefold::vision
