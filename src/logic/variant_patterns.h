#pragma once

#include "core/layout_plan.h"

#include <optional>
#include <vector>

// The reasoning of the techniques that only cages and jigsaws have. What a cage can still hold
// follows from the board: see `OpenCage`.

namespace ninefold {

/// The last cell of a cage, or its combinations: no way to reach the sum has what is eliminated.
struct CageSumPattern {
    Cage cage;

    bool operator==(const CageSumPattern&) const = default;
};

/// One of `cells`, which lie in both the cage and the house, holds the digit.
struct CageLockPattern {
    /// Set where each workable set of the cage has the digit, which so leaves the rest of the
    /// house. Otherwise the house has no other place for it: it leaves the rest of the cage, and
    /// the sets without it go.
    bool cageNeedsIt = false;
    Digit digit;
    Cage cage;
    House house;
    CellSet cells;
    /// Further digits that the cage needs and can put only in the house. A way tells them in one
    /// step.
    DigitSet alsoNeeded{};

    [[nodiscard]] DigitSet digits() const { return alsoNeeded | DigitSet{digit}; }
    bool operator==(const CageLockPattern&) const = default;
};

/// Each of the cage's `clashing` sets would take from the neighbor a digit of every choice that it
/// has. The candidates that only these sets use go.
struct CageClashPattern {
    Cage cage;
    /// One cell, or the blank cells of another cage.
    CellSet neighbor;
    /// The neighbor's candidates, or its workable sets.
    std::vector<DigitSet> choices;
    std::vector<DigitSet> clashing;

    bool operator==(const CageClashPattern&) const = default;
};

/// The rule of 45. The houses do not overlap, so their total is known. Against the cages and digits
/// in them, it leaves `sum` for the blank `cells`, which lie either all inside or all outside.
struct InnieOutiePattern {
    HouseSet houses;
    CellSet cells;
    int sum = 0;

    bool operator==(const InnieOutiePattern&) const = default;
};

/// As many regions as lines hold the same digits, so what only the lines cover matches what only
/// the regions cover. `source` is one of these leftovers, and decides something in the other.
struct LeftoversPattern {
    HouseSet lines;
    HouseSet regions;
    CellSet source;
    CellSet target;

    bool operator==(const LeftoversPattern&) const = default;
};

} // namespace ninefold
