#pragma once

#include "core/puzzle_kind.h"
#include "core/sets.h"

#include <optional>
#include <string_view>
#include <vector>

// What a setter wrote. The engines never read it: they get the primitives that it reduces to.

namespace ninefold {

using Cells = std::vector<Cell>;

[[nodiscard]] Cells listOf(CellSet cells);
[[nodiscard]] CellSet setOf(const Cells& cells);

/// Saved games store the id of a kind, never its number.
enum class ClueKind : std::uint8_t {
    Cage,
    /// From the top left corner.
    FallingDiagonal,
    /// From the bottom left corner.
    RisingDiagonal,
    Windows,
    DisjointGroups,
    ExtraRegion,
    AntiKnight,
    AntiKing,
    Thermometer,
    SlowThermometer,
    Arrow,
    DoubleArrow,
    WhiteDot,
    BlackDot,
    NonConsecutive,
    /// Neighbors without a dot are in no ratio that a black dot has.
    NegativeRatio,
    /// Its value is 10 for an X, and 5 for a V.
    Xv,
    NegativeXv,
    Whispers,
    Renban,
    Sandwich,
    Odd,
    Even,
    PencilMarks,
    Minimum,
    Maximum,
    Palindrome,
    Clone,
    BetweenLine,
    Lockout,
    Quadruple,
    LittleKiller,
    RegionSumLine,
    EntropicLine,
    ModularLine,
    ZipperLine,
    XSum,
    Skyscraper,
    RowIndexer,
    ColumnIndexer,
    Nabner,
};

inline constexpr auto allClueKinds = enumeratorsUpTo<ClueKind::Nabner>();

/// How a clue lies on the board, and so what its `cells` are.
enum class ClueShape : std::uint8_t {
    /// None: it holds everywhere.
    Board,
    Cell,
    /// Two that share a side.
    Edge,
    /// The four around a corner.
    Corner,
    /// Any, in no order.
    Area,
    /// Any, each matched with one of the `partners`.
    TwinAreas,
    /// A path from its start. A closed one ends with its first cell again.
    Line,
    /// A path that starts in one of the `partners`, which are the bulb in reading order.
    Arrow,
    /// A whole row or column, from the edge where the clue stands.
    Outside,
    /// A whole diagonal, from the edge where the clue stands.
    OutsideDiagonal,
};

/// An arrow's bulb is a number of up to so many digits.
inline constexpr int mostCellsOfBulb = 3;

struct Clue {
    ClueKind kind = ClueKind::Cage;
    Cells cells{};
    /// A sum, a difference or a count. In a layout, a kind with a usual value always has one.
    std::optional<int> value{};
    Cells partners{};
    /// Those of a quadruple, or pencil marks.
    std::vector<Digit> digits{};

    /// Its cells and their partners.
    [[nodiscard]] CellSet area() const { return setOf(cells) | setOf(partners); }

    auto operator<=>(const Clue&) const = default;
};

/// A clue's place among those of its layout.
enum class ClueId : std::uint16_t {};

/// The keyword of saved games and of the library's text. Never translated.
[[nodiscard]] std::string_view idOf(ClueKind kind);
[[nodiscard]] std::optional<ClueKind> clueKindFromId(std::string_view id);
[[nodiscard]] Rule ruleOf(ClueKind kind);
[[nodiscard]] ClueShape shapeOf(ClueKind kind);
/// Whether its number is written outside the board.
[[nodiscard]] bool standsOutside(ClueKind kind);
[[nodiscard]] bool takesValue(ClueKind kind);
[[nodiscard]] bool takesDigits(ClueKind kind);
/// What its value is where a setter states none.
[[nodiscard]] std::optional<int> usualValueOf(ClueKind kind, int side);
/// Whether the rule says nothing until something is drawn on the board, unlike anti-knight.
[[nodiscard]] bool needsClues(Rule rule);

} // namespace ninefold
