#pragma once

#include "core/primitives.h"
#include "logic/forcing_pattern.h"

#include <map>
#include <variant>
#include <vector>

// The reasoning of the techniques for thermometers, arrows, dots and the other clues. Their details
// follow from the board, by the functions in logic/clues.
//
// A step takes candidates from its `targets` alone, so that a way can leave out the cells that its
// digit does not need.

namespace ninefold {

/// The constraints, looked at as the step's technique does in `narrowAs`, rule out what goes.
struct CluePattern {
    std::vector<ConstraintId> constraints;
    CellSet targets;

    bool operator==(const CluePattern&) const = default;
};

/// No way to fill the clues together has what goes.
struct FillingsPattern {
    std::vector<ClueId> clues;
    CellSet targets;

    bool operator==(const FillingsPattern&) const = default;
};

/// The clues cannot be filled unless one of `cells` holds the digit. So it leaves the cells that
/// see them all or, where there is just one, is placed.
struct ClueLockPattern {
    std::vector<ClueId> clues;
    Digit digit;
    CellSet cells;

    bool operator==(const ClueLockPattern&) const = default;
};

/// Whichever of its places in the house the digit takes, it rules out what goes, in at least one
/// case through a clue. `clueAgainst` says which.
struct WidePointingPattern {
    Digit digit;
    House house;
    CellSet cells;

    bool operator==(const WidePointingPattern&) const = default;
};

/// The rule of 45. The houses' total, with the sums of the clues taken out of it, leaves this: the
/// cells, filled or not and each times its coefficient, add up to `total`.
struct ClueInniesPattern {
    HouseSet houses;
    /// Cages may be among them.
    std::vector<ClueId> clues;
    std::map<Cell, int> coefficients;
    int total = 0;
    CellSet targets;

    bool operator==(const ClueInniesPattern&) const = default;
};

/// Each way to fill the clue with what goes would leave a cell no digit, a digit no place in a
/// house, or another clue no way to be filled.
struct ClueClashPattern {
    using Neighbor = std::variant<Requirement, ClueId>;

    ClueId clue{};
    Neighbor neighbor;
    CellSet targets;

    bool operator==(const ClueClashPattern&) const = default;
};

} // namespace ninefold
