#pragma once

#include "core/candidate.h"
#include "logic/candidate_board.h"
#include "logic/technique.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace ninefold {

/// The part that a digit in a cell plays in an argument.
enum class Role : std::uint8_t {
    /// A candidate of the pattern.
    Premise,
    /// One that stands apart from the premises: a fin, an extra digit, the opposite color.
    Contrast,
    /// Right or wrong, but only under the assumption being followed.
    SupposedRight,
    SupposedWrong,
    Eliminated,
    Placed,
    /// A digit on the board that the argument relies on.
    Witness,
    /// An empty cell that a witness closes to the digit.
    Blocked,
    /// A digit that the cell has lost before, though no witness rules it out.
    Gone,
    /// A digit on the board that a sum is corrected by.
    Added,
    Subtracted,
};

/// Tells apart the colors, sets or cases of a step.
struct Hue {
    std::size_t index = 0;

    bool operator==(const Hue&) const = default;
};

struct Mark {
    Candidate candidate;
    Role role = Role::Premise;
    std::optional<Hue> hue{};
    /// Written beside the candidate that a case begins with.
    std::optional<QChar> letter{};

    bool operator==(const Mark&) const = default;
};

struct Link {
    enum class Kind : std::uint8_t {
        /// At least one end is right.
        Strong,
        /// At most one end is right.
        Weak,
        /// The ends count as one stop of a chain.
        Group,
        /// From a witness to a cell that it blocks.
        Sight,
    };

    Candidate from;
    Candidate to;
    Kind kind = Kind::Strong;
    /// The inference that the text is about.
    bool hasArrow = false;
    std::optional<Hue> hue{};

    bool operator==(const Link&) const = default;
};

/// Cells that belong together: a cover line, or a set that the text calls by a letter.
struct Outline {
    CellSet cells;
    std::optional<QChar> letter;
    /// Without one, the tint of the cells is faint.
    std::optional<Hue> hue{};
    /// Of a cage that is added up. It is written large.
    std::optional<int> sum{};

    bool operator==(const Outline&) const = default;
};

/// What a frame draws on the board. Of two marks on one candidate, the later counts.
struct Drawing {
    /// Where to look; the base of a pattern.
    CellSet shaded;
    /// Mistakes.
    CellSet flagged;
    std::vector<Outline> outlines;
    std::vector<Link> links;
    std::vector<Mark> marks;
    /// Houses that are taken as a whole, within one heavy line.
    CellSet framed{};
    /// Cells that are being worked out, each with a question mark.
    CellSet asked{};
    /// The digits that matter in each cell. Those that are candidates are drawn and the others are
    /// not, whatever the player's notes say.
    Table<Cell, DigitSet> shown{};
    /// The clues that the argument rests on. They are lit in gold.
    std::vector<ClueId> clues{};

    void show(CellSet cells, DigitSet digits);
    void mark(CellSet cells, Digit digit, Role role, std::optional<Hue> hue = {});
    /// Marks those of the digits that the cells have as candidates.
    void mark(const CandidateBoard& board, CellSet cells, DigitSet digits, Role role,
              std::optional<Hue> hue = {});
    /// Links the closest two cells of the two sets.
    void link(CellSet from, CellSet to, Digit digit, Link::Kind kind);

    bool operator==(const Drawing&) const = default;
};

/// One card of a hint, with its picture. The text is plain.
struct Frame {
    QString title;
    QString text;
    Drawing drawing;
    /// Where the drawing takes its candidates from.
    std::optional<CandidateBoard> candidates;
    /// The text names rows or columns, so their numbers are shown.
    bool namesLines = false;
    /// The rows and columns whose numbers stand out, since the text names them or their cells.
    HouseSet namedLines{};
    /// The text calls a cell "r3c5", so those numbers read "r3" and "c5".
    bool hasShortNames = false;
    /// The text for one who cannot see the drawing. Empty where it would be the same.
    QString spoken{};

    bool operator==(const Frame&) const = default;
};

struct Explanation {
    /// Where to look; the technique and its pattern; all that with the reason and the result. Each
    /// can be read alone. A hint with nothing to apply has one frame only.
    std::vector<Frame> stages;
    /// The reasoning link by link, which leads from the second stage to the third. Empty where
    /// the stages say it all; hundreds of frames for the hardest chains.
    std::vector<Frame> links;
    /// For "Learn more". A mistake has none.
    std::optional<Technique> technique;

    /// The stages, with the links before the last.
    [[nodiscard]] std::vector<Frame> inReadingOrder() const;
};

} // namespace ninefold
