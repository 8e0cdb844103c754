#pragma once

#include "solver/general/network.h"

#include <array>
#include <cstddef>

namespace ninefold::general {

/// What is known at one point of a search.
struct State {
    Table<Cell, DigitSet> candidates;
    /// The digits that a group or house is known to hold.
    Table<Task, DigitSet> needs;
};

/// Narrows a state by the constraints of a network.
class Propagator {
public:
    explicit Propagator(const Network& network);

    [[nodiscard]] const State& state() const { return m_state; }
    /// Goes back to a state that `propagate` has left.
    void restore(const State& state) { m_state = state; }

    /// Leaves the cell only those of its candidates that are in `digits`.
    void keep(Cell cell, DigitSet digits);

    /// Draws every conclusion. False on a contradiction, after which the state must be restored.
    [[nodiscard]] bool propagate();

private:
    void narrow(Cell cell, DigitSet digits);
    void remove(const Cells& cells, DigitSet digits);
    void need(Task id, DigitSet digits);
    [[nodiscard]] DigitSet candidatesIn(const Cells& cells) const;

    void clearPeersOfSettledCells();
    void revise(Task id);
    void reviseGroup(Task id, const Group& group);
    void reviseHouse(const Cells& house);
    void reviseBalance(const Balance& balance);
    void reviseOverlap(const Overlap& overlap);

    const Network& m_network;
    State m_state;
    TaskSet m_pending;
    /// Cells with one candidate, which their peers may still have.
    std::array<Cell, Cell::capacity + 1> m_settled;
    std::size_t m_settledCount = 0;
    bool m_isBroken = false;
};

} // namespace ninefold::general
