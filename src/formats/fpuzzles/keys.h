#pragma once

#include "core/layout_plan.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QString>

#include <functional>

/// What f-puzzles calls each kind of clue, and how it names cells.
namespace ninefold::formats::fpuzzles {

/// Where a puzzle states its clues of one kind.
enum class Home : std::uint8_t {
    /// Under the key: `true`, or a list of entries in the form of the kind's shape.
    Puzzle,
    /// The key is a word in the list `negative`.
    Negative,
    /// The key is in a cell of the grid.
    Cell,
    /// It has no key, and is spelled out as extra regions.
    ExtraRegions,
};

struct Key {
    ClueKind kind;
    QLatin1StringView name;
    Home home = Home::Puzzle;
};

/// The entries of a puzzle, by their key.
using Lists = QMap<QString, QJsonArray>;

[[nodiscard]] const Key& keyOf(ClueKind kind);
[[nodiscard]] bool isKey(const QString& name, Home home);
/// Whether f-puzzles, its user scripts or SudokuPad give this key to a rule that Ninefold lacks.
[[nodiscard]] bool isKeyOfOtherRule(const QString& name);

/// A row and a column from 0, which may lie outside the board.
using Place = Offset;

[[nodiscard]] constexpr Place placeOf(Cell cell)
{
    return Cell().offsetTo(cell);
}
/// From a name such as `R3C7`.
[[nodiscard]] std::optional<Place> placeNamed(const QString& name);
[[nodiscard]] QString nameOf(Place place);
[[nodiscard]] QJsonArray namesOf(const Cells& cells);

/// Where an outside clue stands.
[[nodiscard]] QString nameOfPlaceBefore(const Cells& ray);
/// `UL`, `UR`, `DL` or `DR`.
[[nodiscard]] QString nameOfDirection(Offset step);

/// The puzzle, whose grid must be no larger than a board, after `change` has seen each cell.
[[nodiscard]] QJsonObject withCellsChanged(QJsonObject puzzle,
                                           const std::function<void(QJsonObject&, Cell)>& change);

/// A cell's region where it states none: its usual box, or its row where there are no boxes.
[[nodiscard]] int usualRegionOf(Cell cell, int side);
/// The region that a cell's object states, or else its usual one. It is -1 for a cell in no region.
[[nodiscard]] int regionIn(const QJsonObject& object, Cell cell, int side);

} // namespace ninefold::formats::fpuzzles
