#pragma once

#include "core/position.h"

#include <optional>
#include <vector>

namespace ninefold {

/// Those that a draft can turn on and off.
inline constexpr std::array draftRules{Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku};

/// A puzzle that is being entered. Its regions may be unfinished and its sums impossible, which
/// no `Layout` allows, so the position lies on the nearest board that is one.
class Draft {
public:
    explicit Draft(const Position& position = {});
    /// Empty. The size must have boxes.
    [[nodiscard]] static Draft blank(int side);

    [[nodiscard]] const Position& position() const { return m_position; }
    [[nodiscard]] const Layout& layout() const { return m_position.layout(); }
    /// As chosen, even before any cage or region is drawn.
    [[nodiscard]] PuzzleKind kind() const { return m_kind; }
    [[nodiscard]] bool allows(Rule rule, bool applies) const;
    /// It has no given, and no clue but diagonals and windows.
    [[nodiscard]] bool isEmpty() const;
    /// Why the position's board is not yet the one that was drawn.
    [[nodiscard]] std::optional<LayoutError> fault() const;
    /// Those of the fault, or else the givens that break a rule.
    [[nodiscard]] CellSet wrongCells() const;

    /// Turning a rule off drops its cages or regions.
    void setRule(Rule rule, bool applies);
    /// Keeps the size, and those of its rules that are among `draftRules`.
    void clear();
    /// A digit that replaces an entry is an entry. Any other is a given.
    void setDigit(Cell cell, std::optional<Digit> digit);
    /// Turns a given into an entry, or an entry into a given.
    void switchRole(Cell cell);
    /// Moves the digits from `cell` on by one cell in reading order, or back over `cell`.
    void shiftDigits(Cell cell, bool forward);

    /// In the order drawn.
    [[nodiscard]] std::vector<Cage> cages() const { return m_plan.cages(); }
    [[nodiscard]] CellSet cagedCells() const;
    /// Whether so many different digits exist, and can make its sum.
    [[nodiscard]] bool allows(const Cage& cage) const;
    /// Replaces every cage that it overlaps.
    void addCage(const Cage& cage);
    /// Replaces all of them. These may overlap, as those of a puzzle that was brought may.
    void setCages(const std::vector<Cage>& cages);
    void removeCagesAt(CellSet cells);

    /// For a jigsaw: the number of each cell's region, as a digit.
    [[nodiscard]] const Grid& regionNumbers() const { return m_regionNumbers; }
    /// Those begun, in the order of their numbers.
    [[nodiscard]] std::vector<CellSet> regions() const;
    void setRegion(CellSet cells, std::optional<Digit> number);

    bool operator==(const Draft&) const = default;

private:
    void rebuildLayout();

    Position m_position;
    PuzzleKind m_kind;
    /// Its regions are the last that were whole.
    LayoutPlan m_plan;
    Grid m_regionNumbers;
};

} // namespace ninefold
