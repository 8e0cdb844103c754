#pragma once

#include "core/candidate.h"
#include "core/color.h"
#include "core/grid.h"
#include "core/pen.h"
#include "core/table.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>

namespace ninefold {

/// The colors of one cell's candidates. Four bits each, since every position has 256 of these.
class NoteColors {
public:
    [[nodiscard]] constexpr std::optional<Color> operator[](Digit digit) const
    {
        return Color::tryFrom(static_cast<int>((m_bits >> shiftOf(digit)) & mask));
    }
    constexpr void set(Digit digit, std::optional<Color> color)
    {
        m_bits &= ~(mask << shiftOf(digit));
        m_bits |= static_cast<std::uint64_t>(color ? color->value() : 0) << shiftOf(digit);
    }
    [[nodiscard]] constexpr bool empty() const { return m_bits == 0; }

    constexpr bool operator==(const NoteColors&) const = default;

private:
    static constexpr std::uint64_t mask = 0xf;
    static constexpr int shiftOf(Digit digit) { return 4 * digit.index(); }

    std::uint64_t m_bits = 0;
};

/// A line that the player drew between two candidates. It has no direction.
struct NoteLink {
    /// Strong says that at least one end is true, and weak that at most one is.
    enum class Strength : std::uint8_t { Strong, Weak };

    Candidate first;
    /// Comes after `first`, so that a link has one spelling.
    Candidate second;
    Strength strength = Strength::Strong;

    [[nodiscard]] static constexpr NoteLink between(Candidate one, Candidate other,
                                                    Strength strength)
    {
        return {std::min(one, other), std::max(one, other), strength};
    }

    constexpr auto operator<=>(const NoteLink&) const = default;
};

/// A set of digits that makes a cage's sum, and that the player has ruled out by hand.
struct StruckSet {
    /// The first of the cage.
    Cell cell;
    DigitSet digits;

    /// Nothing unless the digits fill the cell's cage and make its sum.
    [[nodiscard]] static std::optional<StruckSet> at(const Layout& layout, Cell cell,
                                                     DigitSet digits);

    constexpr auto operator<=>(const StruckSet&) const = default;
};

/// All that a player can put in one cell.
struct CellMarks {
    std::optional<Digit> entry;
    /// The ordinary notes, which the corner-and-center style shows in the center.
    DigitSet notes;
    DigitSet cornerNotes;
    /// Candidates ruled out by a hint or a file, or struck from complete notes.
    DigitSet excluded;
    /// The notes began as every candidate, so one that is missing was removed on purpose.
    bool notesAreComplete = false;
    ColorSet colors{};
    /// Like a link, such a color shows only while its candidate does.
    NoteColors noteColors{};

    [[nodiscard]] DigitSet allNotes() const { return notes | cornerNotes; }

    bool operator==(const CellMarks&) const = default;
};

/// A puzzle and a player's progress on it. A given cell has no entry and no notes, unless they
/// were written while fog hid it.
struct Position {
    Grid givens;
    Table<Cell, CellMarks> marks{};
    std::set<NoteLink> links{};
    std::set<StruckSet> struckSets{};
    std::set<PenMark> penMarks{};
    /// The player is trying a line, from the position in which this was set.
    bool isBookmarked = false;
    /// The player says that it is solved, which counts where nothing else can tell.
    bool isMarkedFinished = false;

    [[nodiscard]] const Layout& layout() const { return givens.layout(); }
    [[nodiscard]] bool isGiven(Cell cell) const { return !givens.isBlank(cell); }
    [[nodiscard]] std::optional<Digit> digitAt(Cell cell) const
    {
        return isGiven(cell) ? givens[cell] : marks[cell].entry;
    }
    /// Givens and entries together.
    [[nodiscard]] Grid digits() const;
    [[nodiscard]] CellSet enteredCells() const;
    [[nodiscard]] bool hasProgress() const;
    /// By the rules or, if it is played as drawn, by the setter's solution or the player's word.
    [[nodiscard]] bool isSolved() const;

    bool operator==(const Position&) const = default;
};

} // namespace ninefold
