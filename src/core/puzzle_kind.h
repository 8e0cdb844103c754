#pragma once

#include "core/enumerators.h"

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold {

/// What a puzzle may have besides rows, columns and boxes.
enum class Rule : std::uint8_t {
    Killer,
    Jigsaw,
    Diagonal,
    Windoku,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Whispers,
    Renban,
    Sandwich,
    AntiKnight,
    AntiKing,
    NonConsecutive,
    DisjointGroups,
    ExtraRegions,
    OddEven,
    PencilMarks,
    MinMax,
    Palindrome,
    Clone,
    Between,
    Lockout,
    Quadruple,
    LittleKiller,
    RegionSum,
    Entropic,
    Modular,
    Zipper,
    XSum,
    Skyscraper,
    SlowThermo,
    DoubleArrow,
    Indexer,
    Nabner,
};

inline constexpr auto allRules = enumeratorsUpTo<Rule::Nabner>();

/// The keyword of the command line and saved games. Never translated.
[[nodiscard]] constexpr std::string_view idOf(Rule rule)
{
    constexpr std::array<std::string_view, allRules.size()> ids{
        "killer",        "jigsaw",      "diagonal",     "windoku",         "thermo",
        "arrow",         "kropki",      "xv",           "whispers",        "renban",
        "sandwich",      "anti-knight", "anti-king",    "non-consecutive", "disjoint-groups",
        "extra-regions", "odd-even",    "pencil-marks", "min-max",         "palindrome",
        "clone",         "between",     "lockout",      "quadruple",       "little-killer",
        "region-sum",    "entropic",    "modular",      "zipper",          "x-sum",
        "skyscraper",    "slow-thermo", "double-arrow", "indexer",         "nabner"};
    static_assert(!ids.back().empty());
    return ids[static_cast<std::size_t>(rule)];
}

[[nodiscard]] constexpr std::optional<Rule> ruleFromId(std::string_view id)
{
    for (const Rule rule : allRules) {
        if (idOf(rule) == id)
            return rule;
    }
    return std::nullopt;
}

/// The keyword of the command line and saved games for a puzzle that is played as drawn.
inline constexpr std::string_view asDrawnId = "as-drawn";

/// A size and rules, without any particular regions or cages: what is dealt, and what statistics
/// are kept for. By default it is the classic 9x9.
struct PuzzleKind {
    int side = 9;
    std::array<bool, allRules.size()> rules{};
    /// All puzzles that are played as drawn are of one kind, which has no size or rule of its own.
    bool isAsDrawn = false;

    [[nodiscard]] constexpr bool has(Rule rule) const
    {
        return rules[static_cast<std::size_t>(rule)];
    }
    [[nodiscard]] constexpr PuzzleKind with(Rule rule, bool applies = true) const
    {
        PuzzleKind kind = *this;
        kind.rules[static_cast<std::size_t>(rule)] = applies;
        return kind;
    }
    [[nodiscard]] constexpr bool hasRules() const { return *this != PuzzleKind{side}; }

    constexpr auto operator<=>(const PuzzleKind&) const = default;
};

} // namespace ninefold
