#pragma once

#include "core/clue.h"
#include "core/layout_error.h"
#include "core/publication.h"

#include <optional>
#include <vector>

namespace ninefold {

/// Cells that hold no digit twice. They need not touch.
struct Cage {
    CellSet cells;
    std::optional<int> sum;

    auto operator<=>(const Cage&) const = default;
};

struct BoxShape {
    int width = 0;
    int height = 0;

    bool operator==(const BoxShape&) const = default;
};

/// Far more than any published puzzle has. They keep a search's every step quick.
inline constexpr int mostCluesOfPuzzle = 1000;
inline constexpr int mostCellsOfClue = Cell::capacity;

/// The board of a puzzle that is played as it is drawn. Its rules are not all known, so no engine
/// may be given it. Its houses hold no digit twice, but need not hold every one.
struct DrawnBoard {
    int rows = 9;
    int columns = 9;
    int digitCount = 9;
    /// The cells that get a digit, as far as can be told. Any others are a margin for clues.
    CellSet grid{};
    /// Whether the rows and columns of that grid are houses.
    bool hasLineHouses = true;

    auto operator<=>(const DrawnBoard&) const = default;
};

/// The only clues of such a board, which must then be square. A setter's words may give any other
/// clue a new meaning.
inline constexpr std::array kindsKnownAsDrawn{ClueKind::FallingDiagonal, ClueKind::RisingDiagonal,
                                              ClueKind::AntiKnight, ClueKind::AntiKing};

/// What a board is, as a file or a player states it. `Layout::make` checks it.
struct LayoutPlan {
    int side = 9;
    /// Left empty, the usual boxes of the size.
    std::vector<CellSet> regions{};
    std::vector<Clue> clues{};
    /// Changes no rule. It is ignored where the values of digits matter, which count from one.
    Symbols symbols = Symbols::FromOne;
    SharedPublication publication{};
    /// With it, `side` is the longer one, and there may be any regions or none.
    std::optional<DrawnBoard> asDrawn{};
    /// Whatever these cells hide has been left out. Only `throughFog` sets them.
    CellSet fogged{};

    [[nodiscard]] bool has(ClueKind kind) const;
    /// Whether one of `regions` has both cells.
    [[nodiscard]] bool inOneRegion(Cell first, Cell second) const;
    /// Adds a clue that holds on the whole board, or removes all the clues of any kind.
    [[nodiscard]] LayoutPlan with(ClueKind kind, bool applies = true) const;
    /// The same for a rule. It can be added only if it needs no clues.
    [[nodiscard]] LayoutPlan with(Rule rule, bool applies = true) const;

    [[nodiscard]] std::vector<Cage> cages() const;
    void addCage(const Cage& cage);

    auto operator<=>(const LayoutPlan&) const = default;
};

/// As square as can be, and wider than high. Nothing for a prime side.
[[nodiscard]] std::optional<BoxShape> usualBoxShape(int side);
/// The boxes of a board, in reading order. Its side is the area of one box.
[[nodiscard]] std::vector<CellSet> boxesOf(BoxShape shape);
/// The cells of a rectangle.
[[nodiscard]] CellSet blockAt(Cell topLeft, BoxShape shape);

/// The diagonal, row or column that starts at `first`, up to the edge of the board.
[[nodiscard]] Cells rayFrom(Cell first, Offset step, int side);

/// Why `Layout::make` would refuse the plan, if it would.
[[nodiscard]] std::optional<LayoutError> faultOf(const LayoutPlan& plan);

} // namespace ninefold
