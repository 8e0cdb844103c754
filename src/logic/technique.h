#pragma once

#include "core/layout.h"
#include "logic/level.h"

#include <array>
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
    ClueSingle,
    ClueDigits,
    KropkiPair,
    XvPair,
    Thermometer,
    WhisperSides,
    WhisperPartners,
    CluePair,
    RenbanRun,
    ArrowSum,
    ClueSum,
    SandwichCrusts,
    SandwichFilling,
    // Medium
    NakedSingle,
    Pointing,
    Claiming,
    InnieOutie,
    CageLockedDigit,
    WidePointing,
    ClueLockedDigit,
    TwoNeighbors,
    ClueCombinations,
    // Hard
    NakedPair,
    HiddenPair,
    InniesOuties,
    LawOfLeftovers,
    ClueInnies,
    NakedTriple,
    HiddenTriple,
    NakedQuad,
    HiddenQuad,
    ClueFillings,
    // Expert
    CageClash,
    ClueClash,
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

inline constexpr auto allTechniques = enumeratorsUpTo<Technique::NestedForcingChain>();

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
            m_members.insert({technique});
    }

    /// That one and all easier ones.
    [[nodiscard]] static constexpr TechniqueSet upTo(Technique hardest)
    {
        Members::Words words{};
        const std::size_t count = static_cast<std::size_t>(hardest) + 1;
        for (std::size_t word = 0; word < count / Members::wordBits; ++word)
            words[word] = ~Members::Word{0};
        words[count / Members::wordBits] = (Members::Word{1} << count % Members::wordBits) - 1;
        return TechniqueSet(Members::fromWords(words));
    }
    [[nodiscard]] static TechniqueSet upTo(Level highest);
    [[nodiscard]] static constexpr TechniqueSet all() { return upTo(allTechniques.back()); }

    [[nodiscard]] constexpr bool contains(Technique technique) const
    {
        return m_members.contains({technique});
    }
    friend constexpr TechniqueSet operator-(TechniqueSet left, TechniqueSet right)
    {
        return TechniqueSet(left.m_members - right.m_members);
    }
    friend constexpr TechniqueSet operator&(TechniqueSet left, TechniqueSet right)
    {
        return TechniqueSet(left.m_members & right.m_members);
    }
    friend constexpr TechniqueSet operator|(TechniqueSet left, TechniqueSet right)
    {
        return TechniqueSet(left.m_members | right.m_members);
    }

    [[nodiscard]] constexpr bool empty() const { return m_members.empty(); }
    /// The set must not be empty.
    [[nodiscard]] constexpr Technique easiest() const { return m_members.first().technique; }

private:
    struct Member {
        static constexpr int capacity = allTechniques.size();
        static constexpr Member fromIndex(int index) { return {static_cast<Technique>(index)}; }
        [[nodiscard]] constexpr int index() const { return static_cast<int>(technique); }

        Technique technique;
    };
    using Members = BitSet<Member>;

    constexpr explicit TechniqueSet(Members members) : m_members(members) {}

    Members m_members;
};

/// Those that hold under the kind's rules, and have something to work on there.
[[nodiscard]] TechniqueSet techniquesFor(PuzzleKind kind);
/// The same for one board, whose cages may overlap.
[[nodiscard]] TechniqueSet techniquesFor(const Layout& layout);

} // namespace ninefold
