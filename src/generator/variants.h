#pragma once

#include "generator/generator.h"

namespace ninefold {

/// Makes puzzles of any kind but the classic 9x9. Its arguments must outlive it.
class VariantMaker {
public:
    VariantMaker(const PuzzleRequest& request, Random& random, const std::stop_token& stop);

    /// What it gives has one solution, but may miss the level or the number of givens.
    [[nodiscard]] std::optional<GeneratedPuzzle> tryPuzzle(std::optional<Level> level);

private:
    // Each gives a solution, or nothing where it came to a dead end.
    [[nodiscard]] std::optional<Grid> tryBoard(std::optional<Level> level);
    [[nodiscard]] std::optional<Grid> tryNewRegions();
    [[nodiscard]] std::optional<Grid> tryToFill();

    const PuzzleRequest& m_request;
    Random& m_random;
    const std::stop_token& m_stop;
    /// It has only the regions and the rules of the whole board.
    LayoutPlan m_plan;
    Symmetry m_symmetry;
    /// How often a jigsaw's regions are filled again before others are drawn.
    int m_fillsLeft = 0;
    int m_cagingsTried = 0;
};

} // namespace ninefold
