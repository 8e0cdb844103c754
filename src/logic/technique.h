#pragma once

#include "core/puzzle_kind.h"
#include "logic/level.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace ninefold {

/// Easiest first: `nextStep` tries them in this order, and `<` compares difficulty. Only their ids
/// are stored or shown, never these numbers.
enum class Technique : std::uint8_t {
    // Easy
    FullHouse,
    HiddenSingle,
    CageLastCell,
    CageCombinations,
    // Medium
    NakedSingle,
    Pointing,
    Claiming,
    InnieOutie,
    CageLockedDigit,
    // Hard
    NakedPair,
    HiddenPair,
    InniesOuties,
    LawOfLeftovers,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    // Expert
    CageClash,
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

[[nodiscard]] Level levelOf(Technique technique);

/// Whether it holds only in a puzzle with one solution.
[[nodiscard]] bool needsUniqueness(Technique technique);

/// Whether a classic puzzle can need it.
[[nodiscard]] bool isClassicTechnique(Technique technique);

class TechniqueSet {
public:
    constexpr TechniqueSet() = default;
    constexpr TechniqueSet(std::initializer_list<Technique> techniques)
    {
        for (const Technique technique : techniques)
            m_bits |= bitOf(technique);
    }

    /// That one and all easier ones.
    [[nodiscard]] static constexpr TechniqueSet upTo(Technique hardest)
    {
        TechniqueSet set;
        set.m_bits = bitOf(hardest) | (bitOf(hardest) - 1);
        return set;
    }
    [[nodiscard]] static TechniqueSet upTo(Level highest);
    [[nodiscard]] static constexpr TechniqueSet all() { return upTo(allTechniques.back()); }

    [[nodiscard]] constexpr bool contains(Technique technique) const
    {
        return (m_bits & bitOf(technique)) != 0;
    }
    friend constexpr TechniqueSet operator-(TechniqueSet left, TechniqueSet right)
    {
        left.m_bits &= ~right.m_bits;
        return left;
    }

    friend constexpr TechniqueSet operator&(TechniqueSet left, TechniqueSet right)
    {
        left.m_bits &= right.m_bits;
        return left;
    }

    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }
    /// The set must not be empty.
    [[nodiscard]] constexpr Technique easiest() const
    {
        return static_cast<Technique>(std::countr_zero(m_bits));
    }

private:
    static constexpr std::uint64_t bitOf(Technique technique)
    {
        return std::uint64_t{1} << static_cast<unsigned>(technique);
    }
    static_assert(allTechniques.size() <= 64);

    std::uint64_t m_bits = 0;
};

/// Those that hold under the kind's rules, and have something to work on there.
[[nodiscard]] TechniqueSet techniquesFor(PuzzleKind kind);

} // namespace ninefold
