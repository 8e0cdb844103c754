#pragma once

#include "core/areas.h"

#include <compare>
#include <vector>

// What follows from a layout's rules. A search needs none of it, but is far shorter with it.

namespace ninefold::general {

/// Whether it has more than houses and cages.
[[nodiscard]] inline bool hasClues(const Layout& layout)
{
    return !layout.constraints().empty() || !layout.distinctSets().empty();
}

/// In cells. Longer ones cost more to keep up than they prune.
inline constexpr int longestImpliedSum = 8;

/// The groups of houses that the rule of 45 adds up, with the hidden houses last.
[[nodiscard]] std::vector<HouseSet> areasToAddUp(const Layout& layout,
                                                 const BoxNeighbors& neighbors);

/// The cells `inside`, less the cells `outside`, add up to `total`.
struct ImpliedSum {
    CellSet inside;
    CellSet outside;
    int total = 0;

    auto operator<=>(const ImpliedSum&) const = default;
};

/// By the rule of 45: whole houses that share no cell, less the cages that lie mostly within them.
[[nodiscard]] ImpliedSum sumLeftOf(const Layout& layout, CellSet area);

/// The short ones of those, shortest first.
[[nodiscard]] std::vector<ImpliedSum> impliedSums(const Layout& layout);

/// Two sets of cells that hold the same digits.
struct Twins {
    CellSet first;
    CellSet second;

    auto operator<=>(const Twins&) const = default;
};

/// What is left of two houses that overlap, and in a jigsaw of some lines and as many regions.
[[nodiscard]] std::vector<Twins> impliedTwins(const Layout& layout);

} // namespace ninefold::general
