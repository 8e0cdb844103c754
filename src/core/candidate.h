#pragma once

#include "core/cell.h"
#include "core/digit.h"

#include <compare>

namespace ninefold {

/// A digit in a cell: something to place, to rule out or to reason about.
struct Candidate {
    static constexpr int count = Cell::count * Digit::count;

    Cell cell;
    Digit digit;

    [[nodiscard]] static constexpr Candidate fromIndex(int index)
    {
        return {Cell::fromIndex(index / Digit::count), Digit::fromIndex(index % Digit::count)};
    }
    [[nodiscard]] constexpr int index() const
    {
        return cell.index() * Digit::count + digit.index();
    }

    constexpr auto operator<=>(const Candidate&) const = default;
};

} // namespace ninefold
