#include "solver/general/propagator.h"

#include "solver/general/implied.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace ninefold::general {
namespace {

/// All ones in each lane that is 0.
Lanes whereEmpty(Lanes lanes)
{
    return std::bit_cast<Lanes>(lanes == 0);
}

Lanes withoutLowest(Lanes lanes)
{
    return lanes & (lanes - 1);
}

DigitSet unionOf(Lanes lanes)
{
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
    std::uint64_t bits = halves[0] | halves[1];
    bits |= bits >> 32U;
    return DigitSet::fromBits(static_cast<unsigned>(bits | bits >> 16U));
}

} // namespace

Propagator::Propagator(const Network& network) : m_network(network), m_pending(network.all)
{
    for (const Cell cell : network.cells) {
        m_state.candidates[cell] = network.digits;
        keep(cell, network.allowed[cell]);
    }
    const auto firstHouse = Task::fromIndex(static_cast<int>(network.groups.size()));
    m_state.needs[firstHouse] = network.digits;
}

void Propagator::keep(Cell cell, DigitSet digits)
{
    if (!digits.containsAll(m_state.candidates[cell]))
        narrow(cell, m_state.candidates[cell] & digits);
}

inline void Propagator::narrow(Cell cell, DigitSet digits)
{
    if (digits.empty()) {
        m_isBroken = true;
        return;
    }
    m_state.candidates[cell] = digits;
    m_pending |= m_network.watchersOfCell[cell];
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

inline void Propagator::need(Task id, DigitSet digits)
{
    if (!m_state.needs[id].containsAll(digits)) {
        m_state.needs[id] |= digits;
        m_pending |= m_network.watchersOfNeeds[id];
    }
}

inline DigitSet Propagator::candidatesIn(const Cells& cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_state.candidates[cell];
    return digits;
}

bool Propagator::propagate()
{
    clearPeersOfSettledCells();
    // In rounds, so that a constraint sees many changes at a time.
    while (!m_pending.empty() && !m_isBroken) {
        for (const Task id : m_pending) {
            revise(id);
            m_pending.erase(id);
            clearPeersOfSettledCells();
            if (m_isBroken)
                break;
        }
        if (m_pending.empty() && !m_isBroken && !m_network.constraints.empty()) {
            CandidateTable narrowed = m_state.candidates;
            m_isBroken = !narrowFully(m_network.constraints, narrowed);
            for (const Cell cell : m_network.cells)
                keep(cell, narrowed[cell]);
            clearPeersOfSettledCells();
        }
    }
    m_pending = {};
    m_settledCount = 0;
    return !std::exchange(m_isBroken, false);
}

inline void Propagator::clearPeersOfSettledCells()
{
    while (m_settledCount > 0 && !m_isBroken) {
        const Cell cell = m_settled[--m_settledCount];
        remove(m_network.peers[cell], m_state.candidates[cell]);
    }
}

inline void Propagator::revise(Task id)
{
    auto index = static_cast<std::size_t>(id.index());
    if (index < m_network.groups.size())
        return reviseGroup(id, m_network.groups[index]);
    index -= m_network.groups.size();
    if (index < m_network.houses.size())
        return reviseHouse(m_network.houses[index]);
    index -= m_network.houses.size();
    if (index < m_network.balances.size())
        return reviseBalance(m_network.balances[index]);
    reviseOverlap(m_network.overlaps[index - m_network.balances.size()]);
}

/// Tries eight of the group's sets at a time, each with one round of naked and hidden singles.
void Propagator::reviseGroup(Task id, const Group& group)
{
    const std::size_t size = group.cells.size();
    const std::uint16_t needed = m_state.needs[id].words().front();
    std::array<Lanes, largestSide> options;
    std::array<Lanes, largestSide> supported;
    Lanes anyWorkable{};
    Lanes spared{};
    for (std::size_t index = 0; index < size; ++index)
        supported[index] = Lanes{};

    for (const Lanes sets : group.sets) {
        Lanes faults = needed & ~sets;
        Lanes once{};
        Lanes twice{};
        Lanes naked{};
        for (std::size_t index = 0; index < size; ++index) {
            const Lanes digits = sets & m_state.candidates[group.cells[index]].words().front();
            const Lanes single = digits & whereEmpty(withoutLowest(digits));
            faults |= naked & single;
            naked |= single;
            twice |= once & digits;
            once |= digits;
            options[index] = digits;
        }
        faults |= sets & ~once;
        for (std::size_t index = 0; index < size; ++index) {
            Lanes& digits = options[index];
            const Lanes hidden = digits & ~twice;
            digits &= ~naked | whereEmpty(withoutLowest(digits));
            digits = hidden | (digits & whereEmpty(hidden));
            faults |= withoutLowest(hidden) | whereEmpty(digits);
        }
        const Lanes workable = whereEmpty(faults);
        for (std::size_t index = 0; index < size; ++index)
            supported[index] |= options[index] & workable;
        anyWorkable |= workable;
        spared |= ~sets & workable;
    }

    if (unionOf(anyWorkable).empty()) {
        m_isBroken = true;
        return;
    }
    for (std::size_t index = 0; index < size; ++index)
        keep(group.cells[index], unionOf(supported[index]));
    need(id, m_network.digits - unionOf(spared));
}

void Propagator::reviseHouse(const Cells& house)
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
    m_isBroken |= once != m_network.digits;
    const DigitSet hidden = once - twice - settled;
    if (hidden.empty())
        return;
    for (const Cell cell : house) {
        const DigitSet digits = m_state.candidates[cell] & hidden;
        if (!digits.empty())
            narrow(cell, digits.isSingle() ? digits : DigitSet());
    }
}

void Propagator::reviseBalance(const Balance& balance)
{
    std::array<Bounds, longestImpliedSum> bounds;
    // How far the left side may rise above its least value, and fall below its greatest.
    int rise = balance.total;
    int fall = -balance.total;
    for (std::size_t index = 0; const auto& [cells, isSubtracted] : balance.terms) {
        const Bounds& term = bounds[index++] = boundsOf(cells, m_state.candidates);
        rise -= isSubtracted ? -term.most : term.least;
        fall += isSubtracted ? -term.least : term.most;
    }
    if (rise < 0 || fall < 0) {
        m_isBroken = true;
        return;
    }
    for (std::size_t index = 0; const auto& [cells, isSubtracted] : balance.terms) {
        const Bounds& term = bounds[index++];
        const DigitSet within =
            term.digitsWithin(isSubtracted ? fall : rise, isSubtracted ? rise : fall);
        if (!within.containsAll(m_network.digits))
            remove(cells, m_network.digits - within);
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
