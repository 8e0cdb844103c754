#pragma once

#include "core/layout.h"

#include <array>
#include <optional>

namespace ninefold::general {

/// What is left of a sum once all but two or three of its cells are settled. Bounds see only the
/// ends of a cell's candidates, and this finds the gaps.
struct ShortSum {
    struct Part {
        Cell cell;
        int coefficient = 0;
        DigitSet digits;
    };

    /// Nothing unless there are so few cells, and two of them count just once.
    [[nodiscard]] static std::optional<ShortSum> of(const Sum& sum,
                                                    const CandidateTable& candidates);

    /// Leaves each part the digits with which the sum can be met.
    void narrow(const Layout& layout);

    /// The first two count once. With only two cells, the third has no coefficient.
    std::array<Part, 3> parts;
    std::size_t size = 0;
    int total = 0;
};

} // namespace ninefold::general
