#include "solver/general/propagator.h"

#include <utility>

namespace ninefold::general {

struct Propagator::Applier {
    Propagator& propagator;

    void keep(Cell cell, DigitSet digits) const
    {
        const DigitSet candidates = propagator.m_state.candidates[cell];
        if (!digits.containsAll(candidates))
            propagator.narrow(cell, candidates & digits);
    }
    void fail() const { propagator.fail(); }
};

Propagator::Propagator(const Network& network, Trail* trail)
    : m_network(network), m_trail(trail), m_pending(network.all), m_changed(network.layout.cells())
{
    for (const Cell cell : network.cells) {
        m_state.candidates[cell] = network.digits;
        keep(cell, network.allowed[cell]);
    }
    m_state.needs[network.firstHouse()] = network.digits;
}

void Propagator::keep(Cell cell, DigitSet digits, Reason reason)
{
    m_reason = reason;
    Applier{*this}.keep(cell, digits);
}

inline void Propagator::narrow(Cell cell, DigitSet digits)
{
    if (digits.empty())
        return fail(cell, m_state.candidates[cell]);
    if (m_trail != nullptr)
        m_trail->push_back({cell, m_state.candidates[cell] - digits, m_reason});
    m_state.candidates[cell] = digits;
    m_pending |= m_network.watchersOfCell[cell];
    m_changed.insert(cell);
    m_settled[m_settledCount] = cell;
    m_settledCount += digits.isSingle() ? 1 : 0;
}

inline void Propagator::remove(const Cells& cells, DigitSet digits)
{
    for (const Cell cell : cells) {
        if (m_state.candidates[cell].intersects(digits))
            narrow(cell, m_state.candidates[cell] - digits);
    }
}

inline void Propagator::need(Task task, DigitSet digits)
{
    if (!m_state.needs[task].containsAll(digits)) {
        m_state.needs[task] |= digits;
        m_pending |= m_network.watchersOfNeeds[task];
    }
}

void Propagator::fail(Cell cell, DigitSet lastDigits)
{
    if (!std::exchange(m_isBroken, true))
        m_contradiction = {cell, lastDigits, m_reason};
}

inline DigitSet Propagator::candidatesIn(const Cells& cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_state.candidates[cell];
    return digits;
}

/// The calls within are so many and so short that it pays to inline them all.
[[gnu::flatten]] bool Propagator::propagate()
{
    followChanges();
    // In rounds, so that a task sees many changes at a time.
    while (!m_isBroken && !(m_pending | m_pendingConstraints).empty()) {
        reviseConstraints();
        for (const Task task : m_pending) {
            if (m_isBroken)
                break;
            revise(task);
            m_pending.erase(task);
            followChanges();
        }
    }
    m_pending = m_pendingConstraints = {};
    m_changed = {};
    m_settledCount = 0;
    return !std::exchange(m_isBroken, false);
}

void Propagator::clearPeersOfSettledCells()
{
    while (m_settledCount > 0 && !m_isBroken) {
        const Cell cell = m_settled[--m_settledCount];
        m_reason = {.kind = Reason::Kind::Peer, .cell = cell};
        remove(m_network.peers[cell], m_state.candidates[cell]);
    }
}

/// Peers and links cost so little that they go ahead of every task.
inline void Propagator::followChanges()
{
    if (m_settledCount > 0)
        clearPeersOfSettledCells();
    if (m_network.hasClues)
        followLinks();
}

[[gnu::noinline]] void Propagator::followLinks()
{
    while (!m_changed.empty() && !m_isBroken) {
        for (const Cell cell : m_changed) {
            m_changed.erase(cell);
            m_pendingConstraints |= m_network.constraintsOfCell[cell];
            const DigitSet digits = m_state.candidates[cell];
            m_scratch.work += m_network.links.from[cell].size();
            for (const auto [other, partners] : m_network.links.from[cell]) {
                const DigitSet left = m_network.links.partners[partners].of(digits);
                if (!left.containsAll(m_state.candidates[other]))
                    keep(other, left,
                         {.kind = Reason::Kind::Link, .cell = cell, .index = partners});
            }
        }
        clearPeersOfSettledCells();
    }
}

/// A constraint is looked at again after its own changes, since it may not have checked them.
void Propagator::reviseConstraints()
{
    const Applier applier{*this};
    for (const Task task : m_pendingConstraints) {
        m_pendingConstraints.erase(task);
        for (auto index = static_cast<std::uint32_t>(task.index());
             index < m_network.constraints.size() && !m_isBroken; index += Task::capacity) {
            m_reason = {.kind = Reason::Kind::Constraint, .index = index};
            narrowBy(*m_network.constraints[index], m_network, m_state.candidates, m_scratch,
                     applier);
        }
        followChanges();
    }
}

inline void Propagator::revise(Task task)
{
    auto index = static_cast<std::uint32_t>(task.index());
    const auto isAmong = [&](const auto& list, Reason::Kind kind) {
        if (index < list.size()) {
            m_reason = {.kind = kind, .index = index};
            return true;
        }
        index -= static_cast<std::uint32_t>(list.size());
        return false;
    };
    const Applier applier{*this};
    if (isAmong(m_network.combinations, Reason::Kind::Combination))
        reviseCombination(task);
    else if (isAmong(m_network.houses, Reason::Kind::House))
        reviseHouse(task, m_network.houses[index]);
    else if (isAmong(m_network.sums, Reason::Kind::ImpliedSum))
        narrowBy(std::get<Sum>(m_network.sums[index].form), m_network, m_state.candidates,
                 m_scratch, applier);
    else if (isAmong(m_network.overlaps, Reason::Kind::Overlap))
        reviseOverlap(m_network.overlaps[index]);
}

void Propagator::reviseCombination(Task task)
{
    const Applier applier{*this};
    const DigitSet spared = narrowBy(m_network.combinations[task.index()], m_state.needs[task],
                                     m_state.candidates, applier);
    need(task, m_network.digits - spared);
    if (m_network.isThorough && !m_isBroken)
        point(task, m_network.combinations[task.index()].cells, m_network.digits - spared);
}

/// Only for digits with two or three places: few cells see more, and one is a single.
void Propagator::point(Task task, const Cells& cells, DigitSet needed)
{
    // The digits with more than so many places.
    std::array<DigitSet, 4> beyond;
    for (const Cell cell : cells) {
        const DigitSet digits = m_state.candidates[cell];
        beyond[3] |= beyond[2] & digits;
        beyond[2] |= beyond[1] & digits;
        beyond[1] |= beyond[0] & digits;
        beyond[0] |= digits;
    }
    for (const Digit digit : (needed & beyond[1]) - beyond[3]) {
        CellSet seeing = m_network.layout.cells() - m_network.cellsOfTask[task.index()];
        for (const Cell cell : cells) {
            if (m_state.candidates[cell].contains(digit))
                seeing &= m_network.peerSets[cell];
        }
        m_reason = {.kind = Reason::Kind::Pointing,
                    .digit = digit,
                    .index = static_cast<std::uint32_t>(task.index())};
        for (const Cell cell : seeing) {
            if (m_state.candidates[cell].contains(digit))
                narrow(cell, m_state.candidates[cell].without(digit));
        }
    }
}

inline void Propagator::reviseHouse(Task task, const Cells& house)
{
    placeHiddenSingles(house);
    if (m_network.isThorough && !m_isBroken)
        point(task, house, m_network.digits);
}

void Propagator::placeHiddenSingles(const Cells& house)
{
    DigitSet once;
    DigitSet twice;
    DigitSet settled;
    for (const Cell cell : house) {
        const DigitSet digits = m_state.candidates[cell];
        twice |= once & digits;
        once |= digits;
        settled |= digits.withoutFirst().empty() ? digits : DigitSet();
    }
    if (once != m_network.digits) {
        m_reason.digit = (m_network.digits - once).first();
        return fail();
    }
    const DigitSet hidden = once - twice - settled;
    if (hidden.empty())
        return;
    for (const Cell cell : house) {
        const DigitSet digits = m_state.candidates[cell] & hidden;
        if (digits.empty())
            continue;
        m_reason.digit = digits.first();
        narrow(cell, {digits.first()});
        if (!digits.isSingle()) {
            m_reason.digit = digits.last();
            return fail();
        }
    }
}

void Propagator::reviseOverlap(const Overlap& overlap)
{
    const DigitSet inFirst = candidatesIn(overlap.restOfFirst);
    const DigitSet inSecond = candidatesIn(overlap.restOfSecond);
    const DigitSet lockedByFirst = m_state.needs[overlap.first] - inFirst;
    const DigitSet lockedBySecond = m_network.digits - inSecond;
    if (lockedByFirst.intersects(inSecond))
        remove(overlap.restOfSecond, lockedByFirst);
    if (lockedBySecond.intersects(inFirst))
        remove(overlap.restOfFirst, lockedBySecond);
    need(overlap.first, lockedBySecond);
}

} // namespace ninefold::general
