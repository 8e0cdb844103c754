#pragma once

#include "core/cell.h"
#include "core/digit.h"

#include <compare>

namespace ninefold {

/// A digit in a cell: something to place, to rule out or to reason about.
struct Candidate {
    static constexpr int capacity = Cell::capacity * Digit::capacity;

    Cell cell;
    Digit digit;

    [[nodiscard]] static constexpr Candidate fromIndex(int index)
    {
        return {Cell::fromIndex(index / Digit::capacity),
                Digit::fromIndex(index % Digit::capacity)};
    }
    [[nodiscard]] constexpr int index() const
    {
        return cell.index() * Digit::capacity + digit.index();
    }

    constexpr auto operator<=>(const Candidate&) const = default;
};

} // namespace ninefold
