#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace ninefold {

enum class Seed : std::uint64_t {};

/// From the operating system, so two launches in one second differ.
[[nodiscard]] Seed freshSeed();

/// Seeded random numbers (SplitMix64). The standard distributions and `std::shuffle` differ
/// between libraries; these give the same sequence on every machine.
class Random {
public:
    /// Streams of one seed are independent, so output number i can be derived from (seed, i).
    constexpr explicit Random(Seed seed, std::uint64_t stream = 0)
        : m_state(mix(mix(static_cast<std::uint64_t>(seed) + goldenGamma) + stream))
    {
    }

    constexpr std::uint64_t next() { return mix(m_state += goldenGamma); }

    /// From 0 to `bound - 1`. The bias is under `bound` in 2^32.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    template <typename Range>
    constexpr void shuffle(Range& range)
    {
        const auto begin = std::begin(range);
        for (auto left = static_cast<int>(std::end(range) - begin); left > 1; --left)
            std::swap(begin[left - 1], begin[below(left)]);
    }

    /// One element of a container or set that is not empty.
    template <typename Range>
    constexpr auto pick(const Range& range)
    {
        return *std::next(range.begin(), below(static_cast<int>(range.size())));
    }

private:
    static constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15U;

    static constexpr std::uint64_t mix(std::uint64_t bits)
    {
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace ninefold
