#pragma once

#include "core/grid.h"
#include "vision/sighting.h"

#include <vector>

namespace ninefold::vision {

/// In a screenshot the least difference is meant; in a photo most are the light's.
enum class Medium : std::uint8_t { Photo, Screenshot };

struct SeenGrid {
    Medium medium = Medium::Photo;
    /// The large ones.
    Grid digits;
    CellSightings cells;

    [[nodiscard]] const CellSighting& at(Cell cell) const
    {
        return cells[digits.layout().numberOf(cell)];
    }
};

/// From the paper's color to the ink's.
struct Contrast {
    Contrast(const Rgb& ink, const Rgb& paper);

    [[nodiscard]] float degreesTo(const Contrast& other) const;

    Rgb step;
    float strength;
};

/// The digits that are written alike: in one color and one weight.
struct Lettering {
    CellSet cells;
    /// The medians of their measures.
    CellSighting typical;
};

[[nodiscard]] CellSighting typicalOf(const SeenGrid& grid, CellSet cells);

/// Above 1, a digit in a clear picture is written in another way than the model.
[[nodiscard]] float difference(const CellSighting& digit, const CellSighting& model, Medium medium);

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

[[nodiscard]] float distance(const Rgb& first, const Rgb& second);
/// 0 for a gray.
[[nodiscard]] float colorfulness(const Rgb& color);

/// Fewer than a puzzle has, since some may be highlighted.
inline constexpr int fewestGivensAlike = 13;

/// The digits that are no givens are entries.
struct Roles {
    CellSet givens;
    /// The digits whose role is a guess.
    CellSet unsure;
};

[[nodiscard]] Roles rolesIn(const SeenGrid& grid);

} // namespace ninefold::vision
