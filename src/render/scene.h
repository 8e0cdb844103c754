#pragma once

#include "core/position.h"
#include "game/candidate_marks.h"
#include "render/note_grid.h"
#include "render/region_tint.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace ninefold {

enum class NoteStyle : std::uint8_t { FixedPlaces, CornerAndCenter };

/// All that a board shows, but for the cursor and the selection, which belong to a view.
struct Scene {
    Position position;
    /// Faintly tinted: the cells that the cursor sees.
    CellSet related;
    /// Tinted more strongly: the cursor's cage, or the cells that hold the same digit as it.
    CellSet emphasized;
    /// Cells and notes with this digit stand out.
    std::optional<Digit> highlightedDigit;
    /// Wrong or clashing: a red fill and a corner flag.
    CellSet flagged;
    /// Where a hint points.
    CellSet shaded;
    /// The one among those that the card is about.
    CellSet spotlit{};
    NoteStyle noteStyle = NoteStyle::FixedPlaces;
    /// Row and column numbers, in the margin.
    bool numbersLines = false;
    /// Regions that are still being drawn, shown in place of the layout's.
    std::optional<std::vector<CellSet>> draftRegions{};
    /// Tints the cells in `filtered`.
    Filter filter = Filter::None;
    CellSet filtered{};
    /// Entries made since the bookmark.
    CellSet tried{};
    /// One end of a link that is being drawn.
    std::optional<Candidate> linkStart{};
    /// Those of a jigsaw. Boxes are never tinted.
    bool tintsRegions = true;
    /// Those that a hint is about.
    std::vector<ClueId> litClues{};

    bool operator==(const Scene&) const = default;
};

/// What lies behind a cell's digits.
struct CellFill {
    /// A later tint covers an earlier one.
    enum class Tint : std::uint8_t {
        None,
        Peer,
        SameDigit,
        Filtered,
        Player,
        Shaded,
        Spotlit,
        Error
    };

    Tint tint = Tint::None;
    ColorSet colors;
    /// On a diagonal, in a window or in an extra region.
    bool isInExtraHouse = false;
    bool isFiltered = false;
    std::optional<RegionTint> regionTint{};
    /// In a ring of clues, which looks like the window around the board.
    bool isInMargin = false;

    bool operator==(const CellFill&) const = default;
};

struct CellNotes {
    NoteGrid grid;
    DigitSet placed;
    DigitSet corner;
    DigitSet center;
    std::optional<Digit> highlighted;
    /// Of the notes above, and no others.
    NoteColors colors{};
    /// The board has lines or shapes, against which notes need a stronger ink.
    bool areOverClues = false;

    [[nodiscard]] DigitSet all() const { return placed | corner | center; }
    bool operator==(const CellNotes&) const = default;
};

/// One cell's share of a scene: equal looks paint equal pixels.
struct CellLook {
    CellFill fill;
    std::optional<Digit> digit;
    bool isGiven = false;
    bool isTried = false;
    CellNotes notes;
    Symbols symbols = Symbols::FromOne;

    bool operator==(const CellLook&) const = default;
};

/// Without what its fog hides, whether or not that has been taken out already.
[[nodiscard]] Position inView(const Position& position);

[[nodiscard]] CellLook lookOf(const Scene& scene, Cell cell);

} // namespace ninefold
