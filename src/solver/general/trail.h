#pragma once

#include "core/sets.h"

#include <cstdint>
#include <vector>

namespace ninefold::general {

/// What took candidates away, or found a contradiction.
struct Reason {
    enum class Kind : std::uint8_t {
        Guess,
        /// `cell` was settled.
        Peer,
        /// `index` is that of the `Partners` of `cell`.
        Link,
        /// No other cell of the house `index` could hold `digit`.
        House,
        /// The house or combination of the task `index` needs `digit`, and its places were seen.
        Pointing,
        // For the rest, `index` says which.
        Overlap,
        Combination,
        ImpliedSum,
        Constraint,
        Nogood,
    };

    Kind kind = Kind::Guess;
    Cell cell{};
    Digit digit{};
    std::uint32_t index = 0;
};

/// Digits that a cell lost. A contradiction is the loss of a cell's last digits, or has none.
struct Removal {
    Cell cell;
    DigitSet digits;
    Reason reason;
};

/// Every removal that led to a state, in order.
using Trail = std::vector<Removal>;

} // namespace ninefold::general
