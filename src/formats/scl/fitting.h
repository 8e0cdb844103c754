#pragma once

#include "core/result.h"
#include "formats/read_error.h"
#include "formats/scl/contents.h"

/// Fits the contents of a file to a board. The publications that these make have no source yet.
namespace ninefold::formats::scl {

/// A board and what stands on it, which can still be changed.
struct Fitted {
    LayoutPlan plan;
    Publication publication;
    Table<Cell, std::optional<Digit>> givens{};
    Cutout cutout{};

    /// Nothing if the plan is no board.
    [[nodiscard]] std::optional<Grid> grid() const;
};

/// Its words, drawings and fog.
[[nodiscard]] Publication publicationOf(const Contents& contents, const Cutout& cutout);

/// With only those rules that the givens, the solution and the words leave no doubt of. `stated`
/// are the clues that keys gave it.
[[nodiscard]] Result<Fitted, ReadError> fittedAsDrawn(const Contents& contents,
                                                      const std::vector<Clue>& stated);

/// As a square Sudoku without its margin, and without clues. It has no regions unless those of the
/// file fit. Nothing if the file's digits or its solution show that it is none.
[[nodiscard]] std::optional<Fitted> fittedAsSudoku(const Contents& contents);

} // namespace ninefold::formats::scl
