#pragma once

#include "core/primitives.h"
#include "core/result.h"

#include <map>

/// One short file for each kind of clue, which says what it means.
namespace ninefold::clues {

/// The plan must be normalized.
[[nodiscard]] Result<Primitives, LayoutError> reduced(const LayoutPlan& plan);

/// What the file of a kind is given: the board, and a way to state each primitive.
class Reduction {
public:
    /// Whether two values go together.
    using Test = std::function<bool(int first, int second)>;

    explicit Reduction(const LayoutPlan& plan) : m_plan(plan) {}

    [[nodiscard]] const LayoutPlan& plan() const { return m_plan; }
    [[nodiscard]] int side() const { return m_plan.side; }
    [[nodiscard]] CellSet cells() const { return blockAt(Cell(), {side(), side()}); }
    /// Every two cells that are one of the steps apart. No step may be the reverse of another.
    [[nodiscard]] std::vector<Cells> pairsApart(std::initializer_list<Offset> steps) const;
    /// Every two cells that share a side, and that no clue of those kinds joins.
    [[nodiscard]] std::vector<Cells> neighborsWithout(std::initializer_list<ClueKind> kinds) const;

    void house(CellSet cells);
    void hiddenHouse(CellSet cells);
    void distinct(CellSet cells);
    void cage(const Cage& cage);
    void allow(Cell cell, DigitSet digits);
    void pair(Cell first, Cell second, const Test& test);
    /// Pairs each cell of a line with the one that comes so many later.
    void pairAlong(const Cells& line, const Test& test, std::size_t distance = 1);
    /// A cell counts as often as it is listed.
    void balance(const Cells& left, const Cells& right);
    void addUp(CellSet cells, int total);
    void sum(const std::map<Cell, int>& coefficients, int total);
    void group(Cells cells, Group::Narrower narrow);

    /// Says that the clue's value makes no sense.
    void refuseValue() { m_refusal = LayoutError::Code::WrongValue; }
    /// Says that no digits can fill the clue, where its primitives alone would not show that.
    void refuseClue() { m_refusal = LayoutError::Code::ImpossibleClue; }

private:
    friend Result<Primitives, LayoutError> reduced(const LayoutPlan& plan);

    const LayoutPlan& m_plan;
    Primitives m_primitives;
    ClueId m_clue{};
    CellSet m_caged;
    std::optional<LayoutError::Code> m_refusal;
};

} // namespace ninefold::clues
