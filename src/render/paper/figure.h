#pragma once

#include "formats/puzzle.h"
#include "logic/level.h"
#include "render/paper/qr_code.h"
#include "solver/solver.h"

#include <optional>
#include <stop_token>

namespace ninefold {

/// One board on a page or in a picture, with what is said about it.
struct Figure {
    int number = 0;
    QString title;
    QString author;
    /// Without what fog hides.
    Position position;
    /// Nothing where the search for it was too long, or the puzzle is played as drawn.
    std::optional<Verdict> verdict;
    /// It stands for a solution that could not be found.
    bool isGivenUp = false;
    /// It stands for a solution that only the setter could have stored, and did not.
    bool lacksStoredSolution = false;
    /// Only for a puzzle with exactly one solution, and not beside its solution.
    std::optional<Level> level;
    /// Of the givens, and the printed entries that are right. Empty where it would not scan.
    QrCode code;

    /// Nothing is known to be wrong with it, and so a solution's figure has the solution.
    [[nodiscard]] bool isSound() const
    {
        return !isGivenUp && !lacksStoredSolution
               && verdict.value_or(Verdict::Unique) == Verdict::Unique;
    }
};

/// The board and its names alone, which takes no search.
[[nodiscard]] Figure plainFigure(const Puzzle& puzzle, const PaperOptions& options);
/// A short search shows that it has no solution, or several. Fog keeps that a secret.
[[nodiscard]] bool isPlainlyUnsound(const Puzzle& puzzle, const std::stop_token& stop);
/// With its verdict, its level and its code.
[[nodiscard]] Figure puzzleFigure(const Puzzle& puzzle, const PaperOptions& options,
                                  const std::stop_token& stop);
/// A puzzle without a single solution keeps its givens alone.
[[nodiscard]] Figure solutionFigure(const Puzzle& puzzle, const std::stop_token& stop);

} // namespace ninefold
