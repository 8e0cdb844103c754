#pragma once

#include "core/grid.h"
#include "generator/looks.h"

#include <stop_token>
#include <vector>

namespace ninefold {

/// A clue and its image, which stay or go together.
using Motif = std::vector<Clue>;

/// The clues of a puzzle that has no givens yet.
struct Composition {
    /// Its regions, and the rules that need no clues.
    LayoutPlan board;
    std::vector<Motif> motifs;
    /// There are usually many others.
    Grid solution;

    /// The board with the motifs on it.
    [[nodiscard]] LayoutPlan plan() const;
};

/// Lays out clues for the kind's rules on the board of `filled`, each only if a solution remains.
/// So the shapes come first, and the digits follow them. `percent` scales how much they cover.
[[nodiscard]] Composition randomComposition(const Grid& filled, PuzzleKind kind, Symmetry symmetry,
                                            int percent, Random& random,
                                            const std::stop_token& stop);

/// Each rule has several clues, lines differ in length, and few boxes are bare.
[[nodiscard]] bool isWellComposed(const Layout& layout, PuzzleKind kind);

} // namespace ninefold
