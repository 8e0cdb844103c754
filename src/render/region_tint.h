#pragma once

#include "core/sets.h"

#include <cstdint>
#include <optional>
#include <span>

namespace ninefold {

/// One of the soft colors that tell a jigsaw's regions apart.
class RegionTint {
public:
    static constexpr int capacity = 5;

    constexpr RegionTint() = default;

    [[nodiscard]] static constexpr RegionTint fromIndex(int index) { return RegionTint(index); }
    [[nodiscard]] constexpr int index() const { return m_index; }

    constexpr bool operator==(const RegionTint&) const = default;

private:
    constexpr explicit RegionTint(int index) : m_index(static_cast<std::uint8_t>(index)) {}

    std::uint8_t m_index = 0;
};

/// The first tint that no earlier region beside the cell's own has, so a region that is being drawn
/// changes none before it. Nothing for a cell in no region, or where the neighbors have every tint.
[[nodiscard]] std::optional<RegionTint> regionTintOf(std::span<const CellSet> regions, Cell cell);

} // namespace ninefold
