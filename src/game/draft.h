#pragma once

#include "core/position.h"

#include <functional>
#include <optional>
#include <vector>

namespace ninefold {

/// A puzzle that is being made. Its regions may be unfinished and its clues impossible, which no
/// `Layout` allows, so the position lies on the nearest board that is one.
class Draft {
public:
    /// The board must have no publication.
    explicit Draft(const Position& position = {});
    /// Empty. If the size has no boxes, no region is drawn yet.
    [[nodiscard]] static Draft blank(int side);

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const Layout& layout() const { return m_position.layout(); }
    /// It has no given, and no clue but rules of the whole board.
    [[nodiscard]] bool isEmpty() const;
    /// Why the position's board is not yet the one that was drawn.
    [[nodiscard]] std::optional<LayoutError> fault() const;
    /// Those of the fault, or else the givens that break a rule.
    [[nodiscard]] CellSet wrongCells() const;

    /// A digit that replaces an entry is an entry. Any other is a given.
    void setDigit(Cell cell, std::optional<Digit> digit);
    /// Turns a given into an entry, or an entry into a given.
    void switchRole(Cell cell);
    /// Moves the digits from `cell` on by one cell in reading order, or back over `cell`.
    void shiftDigits(Cell cell, bool forward);

    /// In the order drawn.
    [[nodiscard]] const std::vector<Clue>& clues() const { return m_plan.clues; }
    /// Those that the layout lacks, since no digits could meet them.
    [[nodiscard]] const std::vector<Clue>& faultyClues() const { return m_faultyClues; }
    [[nodiscard]] bool has(ClueKind kind) const { return m_plan.has(kind); }
    /// Whether a board of this size can have that rule of the whole board.
    [[nodiscard]] bool allows(ClueKind rule) const;
    [[nodiscard]] CellSet cagedCells() const;
    void setRule(ClueKind rule, bool applies);
    /// It becomes the last, and replaces every clue that has its place.
    void addClue(const Clue& clue);
    /// Of equal clues, only the last goes.
    void removeClue(const Clue& clue);
    void removeClues(const std::function<bool(const Clue&)>& isUnwanted);
    /// Replaces all of them. These may overlap, as those of a puzzle that was brought may.
    void setClues(std::vector<Clue> clues);

    /// Some cell has a region's number, or the size has no boxes.
    [[nodiscard]] bool isJigsaw() const;
    /// For a jigsaw: the number of each cell's region, as a digit.
    [[nodiscard]] const Grid& regionNumbers() const { return m_regionNumbers; }
    /// Those begun, in the order of their numbers.
    [[nodiscard]] std::vector<CellSet> regions() const;
    /// Once no cell has a number, the boxes are back.
    void setRegion(CellSet cells, std::optional<Digit> number);

    bool operator==(const Draft&) const = default;

private:
    void rebuildLayout();

    Position m_position;
    /// Its regions are the last that were whole.
    LayoutPlan m_plan;
    Grid m_regionNumbers;
    std::vector<Clue> m_faultyClues;
    /// That of the first faulty clue.
    std::optional<LayoutError> m_clueFault;
};

} // namespace ninefold
