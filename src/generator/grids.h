#pragma once

#include "core/grid.h"
#include "core/random.h"

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace ninefold {

[[nodiscard]] Grid randomSolvedGrid(Random& random);

/// Solved grids in bulk, never two alike, as text: nine lines of nine digits with single spaces
/// between them, and one empty line between grids. Grid i depends only on the seed, the first
/// digit and i.
class GridSeries {
public:
    static constexpr std::uint64_t maxCount = 400'000'000;
    /// This many grids are generated independently. Later ones relabel their digits.
    static constexpr std::uint64_t independentCount = 10'240;

    /// `count` must not exceed `maxCount`. `firstDigit` fixes every top-left cell.
    GridSeries(std::uint64_t count, Seed seed, std::optional<Digit> firstDigit = {});

    [[nodiscard]] std::uint64_t blockCount() const;

    /// Replaces `text` with one block of about 330 KB; the blocks, joined in order, are the whole
    /// output. Threads may call this at once. Passing the same string again saves allocating.
    void formatBlock(std::uint64_t block, std::string& text) const;

private:
    /// A grid as 27 numbers, each for the three digits that a row has in a box.
    using Triples = std::array<std::uint16_t, classic::cellCount / classic::boxSide>;

    static constexpr std::uint64_t gridsPerBlock = 2048;
    static_assert(independentCount % gridsPerBlock == 0, "A block has one relabelling");

    /// Made by the first thread to need it, so that writing need not wait for them all.
    struct IndependentBlock {
        std::once_flag isMade;
        std::vector<Triples> grids;
    };

    [[nodiscard]] const std::vector<Triples>& independentBlock(std::uint64_t block) const;

    std::uint64_t m_count;
    Seed m_seed;
    std::optional<Digit> m_firstDigit;
    mutable std::array<IndependentBlock, independentCount / gridsPerBlock> m_independent;
};

} // namespace ninefold
