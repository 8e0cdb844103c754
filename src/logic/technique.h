#pragma once

#include "logic/level.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold {

/// Easiest first: hints try them in this order, and `<` compares difficulty.
enum class Technique : std::uint8_t {
    // Easy
    FullHouse,
    HiddenSingle,
    // Medium
    NakedSingle,
    Pointing,
    Claiming,
    // Hard
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    // Expert
    XWing,
    Swordfish,
    Jellyfish,
    Skyscraper,
    TwoStringKite,
    TurbotFish,
    EmptyRectangle,
    XyWing,
    XyzWing,
    WWing,
    RemotePair,
    FinnedXWing,
    SashimiXWing,
    SimpleColoring,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
    AvoidableRectangle1,
    AvoidableRectangle2,
    BugPlusOne,
    // Master
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    MultiColoring,
    XChain,
    XyChain,
    Aic,
    GroupedAic,
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    // Extreme
    Nishio,
    CellForcingChain,
    HouseForcingChain,
    DynamicForcingChain,
    NestedForcingChain,
};

inline constexpr auto allTechniques = [] {
    std::array<Technique, static_cast<std::size_t>(Technique::NestedForcingChain) + 1> techniques{};
    for (std::size_t index = 0; index < techniques.size(); ++index)
        techniques[index] = static_cast<Technique>(index);
    return techniques;
}();

/// The keyword of the command line and the service, such as `x-wing`. Never translated.
[[nodiscard]] std::string_view idOf(Technique technique);
[[nodiscard]] std::optional<Technique> techniqueFromId(std::string_view id);

[[nodiscard]] Level levelOf(Technique technique);

/// Whether it holds only in a puzzle with one solution.
[[nodiscard]] bool needsUniqueness(Technique technique);

} // namespace ninefold
