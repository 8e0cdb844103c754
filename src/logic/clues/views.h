#pragma once

#include "core/layout.h"
#include "logic/technique.h"

#include <span>
#include <vector>

// The plain ways to look at one clue.

namespace ninefold {

/// Some constraints of one clue, and an Easy technique that reasons about them.
struct ClueView {
    Technique technique = Technique::ClueDigits;
    std::vector<ConstraintId> constraints;
    CellSet cells;
};

/// A kind of clue without a technique of its own gets the one for each of its primitives.
[[nodiscard]] std::vector<ClueView> clueViewsOf(const Layout& layout);

/// Takes away what the technique sees in the constraints, which are those of one of its views. For
/// Two Neighbors they are two pairings that share a cell, and for Clue Combinations one sum or
/// group. False if they cannot be met.
[[nodiscard]] bool narrowAs(Technique technique, std::span<const ConstraintId> constraints,
                            const Layout& layout, CandidateTable& candidates);

/// The digits of a whispers line that have a partner above them, and those that have one below.
struct WhisperSides {
    DigitSet low;
    DigitSet high;
};

[[nodiscard]] WhisperSides sidesOf(const Clue& whispers, int side);

/// The runs that give each cell of a renban a digit, and each digit a cell. Lowest first.
[[nodiscard]] std::vector<DigitSet> runsOf(const Clue& renban, const CandidateTable& candidates,
                                           int side);

} // namespace ninefold
