#pragma once

#include "core/grid.h"

#include <compare>
#include <optional>
#include <stop_token>
#include <string>

namespace ninefold {

/// A difficulty on the scale of Sudoku Explainer 1.2.1.
struct Rating {
    /// 72 for 7.2. A full grid has 0.
    int tenths = 0;
    /// The puzzle is beyond dynamic forcing chains, and `tenths` is only a lower bound.
    bool orMore = false;

    auto operator<=>(const Rating&) const = default;
};

/// `7.2` or `9.0+`.
[[nodiscard]] std::string toString(Rating rating);

/// The puzzle must have exactly one solution: for any other the answer means nothing, though the
/// call still ends. Empty if it was stopped, or if the puzzle is not classic: the scale has no
/// others.
[[nodiscard]] std::optional<Rating> ratingOf(const Grid& puzzle, std::stop_token stop = {});

} // namespace ninefold
