#pragma once

#include "core/candidate.h"
#include "core/grid.h"
#include "core/position.h"
#include "vision/sighting.h"

#include <optional>
#include <vector>

namespace ninefold::vision {

/// What was read in a picture. The rules change no digit of it.
struct Scan {
    /// Givens and entries, on a board with the cages and regions that were read. Notes are left
    /// out.
    Position position;
    /// Where a digit, its absence, its role, a sum or a border may be wrong.
    CellSet doubtful;
    /// Those of them where it is the cage, and where it is the region.
    CellSet doubtfulCages;
    CellSet doubtfulRegions;
    /// Where a hand wrote, or may have written too faintly to be read.
    CellSet handwritten;
    /// Those of a jigsaw that did not come out as nine of nine cells. The board then has boxes.
    std::vector<CellSet> unfinishedRegions;
    /// The diagonals and windows that the picture marks. They are not on the board.
    std::vector<ClueKind> suggestedRules;

    /// No cell is in doubt, and the digits fit one solution.
    [[nodiscard]] bool isCertain() const;
};

[[nodiscard]] Scan scanOf(const GridSighting& grid);

/// For givens with no solution: another digit for one of them that leaves exactly one. It is a
/// guess, to be offered and never applied. Nothing where several cells would serve as well.
[[nodiscard]] std::optional<Candidate> suggestRepair(const Grid& givens, CellSet doubtful);

} // namespace ninefold::vision
