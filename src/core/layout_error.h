#pragma once

#include "core/clue.h"

#include <cstdint>

namespace ninefold {

/// Why a plan is no board.
struct LayoutError {
    enum class Code : std::uint8_t {
        /// `number` is the side.
        UnsupportedSide,
        /// A side such as 5 or 7 has no boxes, so it needs regions. `number` is the side.
        NoBoxes,
        /// Only a board of 4, 9 or 16 has windows. `number` is the side.
        NoWindows,
        /// `cell` is in a region or clue, but beyond the board.
        OffTheBoard,
        /// The region that starts at `cell` has `number` cells.
        RegionSize,
        RegionsOverlap,
        CellWithoutRegion,
        /// The cage that starts at `cell` has `number` cells: none, or more than there are digits.
        CageSize,
        /// No different digits in the cage that starts at `cell` add up to `number`.
        ImpossibleSum,
        /// There are more than `number`.
        TooManyClues,
        /// The clue that starts at `cell` has more than `number` cells.
        ClueTooLong,
        EmptyClue,
        /// The cells of the clue that starts at `cell` do not lie as its shape demands.
        MisshapenClue,
        MissingValue,
        /// The clue at `cell` has the value or digit `number`, which it cannot have.
        WrongValue,
        /// No digits at all could fill the clue that starts at `cell`.
        ImpossibleClue,
    };

    Code code = Code::UnsupportedSide;
    Cell cell{};
    int number = 0;
    /// The kind of the clue that is at fault, for the codes from `ClueTooLong` on.
    ClueKind clue = ClueKind::Cage;

    bool operator==(const LayoutError&) const = default;
};

/// In English, with %1 for the cell, %2 for the number and %3 for the name of the kind of clue. Its
/// translation context is "Board".
[[nodiscard]] const char* sentenceFor(const LayoutError& error);

} // namespace ninefold
