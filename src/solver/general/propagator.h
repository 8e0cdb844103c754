#pragma once

#include "solver/general/narrowing.h"
#include "solver/general/trail.h"

#include <array>
#include <cstddef>

namespace ninefold::general {

/// What is known at one point of a search.
struct State {
    CandidateTable candidates;
    /// The digits that a combination or house is known to hold.
    Table<Task, DigitSet> needs;
};

/// Narrows a state by the constraints of a network.
class Propagator {
public:
    /// Each removal is added to the trail, if there is one. The network must then be thorough.
    explicit Propagator(const Network& network, Trail* trail = nullptr);

    [[nodiscard]] const State& state() const { return m_state; }
    /// Goes back to a state that `propagate` has left.
    void restore(const State& state) { m_state = state; }

    /// Leaves the cell only those of its candidates that are in `digits`.
    void keep(Cell cell, DigitSet digits, Reason reason = {});

    /// Draws every conclusion. False on a contradiction, after which the state must be restored.
    [[nodiscard]] bool propagate();
    [[nodiscard]] const Removal& contradiction() const { return m_contradiction; }
    /// What clues have cost so far.
    [[nodiscard]] Work work() const { return m_scratch.work; }

private:
    /// Does what a constraint says.
    struct Applier;

    void narrow(Cell cell, DigitSet digits);
    void remove(const Cells& cells, DigitSet digits);
    void need(Task task, DigitSet digits);
    void fail(Cell cell = {}, DigitSet lastDigits = {});
    [[nodiscard]] DigitSet candidatesIn(const Cells& cells) const;

    void clearPeersOfSettledCells();
    void followChanges();
    void followLinks();
    void reviseConstraints();
    void revise(Task task);
    void reviseCombination(Task task);
    void reviseHouse(Task task, const Cells& house);
    void placeHiddenSingles(const Cells& house);
    void point(Task task, const Cells& cells, DigitSet needed);
    void reviseOverlap(const Overlap& overlap);

    const Network& m_network;
    Trail* m_trail;
    State m_state;
    TaskSet m_pending;
    TaskSet m_pendingConstraints;
    /// Cells whose links and constraints have yet to hear of it.
    CellSet m_changed;
    /// Cells with one candidate, which their peers may still have.
    std::array<Cell, Cell::capacity + 1> m_settled;
    std::size_t m_settledCount = 0;
    /// The reason of the removals that are being made.
    Reason m_reason;
    bool m_isBroken = false;
    Removal m_contradiction;
    Scratch m_scratch;
};

} // namespace ninefold::general
