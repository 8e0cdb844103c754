#pragma once

#include "core/sets.h"

#include <array>
#include <span>

namespace ninefold::clues {

/// Gathers the candidates that the ways to fill some cells use, where the cells all differ.
class Support {
public:
    /// The cells from `begin` up to `end` hold exactly these digits.
    struct Stretch {
        int begin = 0;
        int end = 0;
        DigitSet digits;
    };

    explicit Support(std::span<DigitSet> cells) : m_cells(cells) {}

    /// Counts one way, unless singles show that it fails. The cells of no stretch hold `others`.
    void tryToFill(std::initializer_list<Stretch> stretches, DigitSet others = {});

    /// Keeps only what some way uses. False if there was no way.
    [[nodiscard]] bool narrow();

private:
    std::span<DigitSet> m_cells;
    std::array<DigitSet, largestSide> m_used{};
};

} // namespace ninefold::clues
