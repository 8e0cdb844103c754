#pragma once

#include "solver/general/network.h"
#include "solver/general/short_sum.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

// What a combination, a sum or a group leaves of some candidates. Propagation acts on it, and the
// search for the cause of a contradiction asks what would have been left of others.

namespace ninefold::general {

/// Is told which digits each cell may keep, or that there is no filling.
template <typename T>
concept Listener = requires(T& listener, Cell cell, DigitSet digits) {
    listener.keep(cell, digits);
    listener.fail();
};

/// Room to work in, which would be slow to clear for each use, and a tally of the work done in it.
struct Scratch {
    Work work = 0;
    std::array<Bounds, mostCellsOfClue> bounds;
    std::array<DigitSet, mostCellsOfClue> digits;
};

/// Tries eight of the sets that have the `needed` digits at a time, each with one round of naked
/// and hidden singles. Returns the digits that some workable set lacks.
DigitSet narrowBy(const Combination& combination, DigitSet needed, const CandidateTable& candidates,
                  Listener auto& listener)
{
    const std::size_t size = combination.cells.size();
    std::array<Lanes, largestSide> options;
    std::array<Lanes, largestSide> supported;
    Lanes anyWorkable{};
    Lanes spared{};
    for (std::size_t index = 0; index < size; ++index)
        supported[index] = Lanes{};

    for (const Lanes sets : combination.sets) {
        Lanes faults = needed.words().front() & ~sets;
        Lanes once{};
        Lanes twice{};
        Lanes naked{};
        for (std::size_t index = 0; index < size; ++index) {
            const Lanes digits = sets & candidates[combination.cells[index]].words().front();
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
        listener.fail();
    } else {
        for (std::size_t index = 0; index < size; ++index)
            listener.keep(combination.cells[index], unionOf(supported[index]));
    }
    return unionOf(spared);
}

void narrowByBounds(const Sum& sum, int side, const CandidateTable& candidates, Scratch& scratch,
                    Listener auto& listener)
{
    Leeway leeway(sum);
    for (std::size_t index = 0; const auto& [cells, coefficient] : sum.terms)
        leeway.add(scratch.bounds[index++] = boundsOf(cells, candidates), coefficient);
    if (leeway.toNearerBound() < 0)
        return listener.fail();
    for (std::size_t index = 0; const auto& [cells, coefficient] : sum.terms) {
        const Bounds& term = scratch.bounds[index++];
        // Most terms of most sums have room for any digit.
        if (leeway.toNearerBound() >= std::abs(coefficient) * (side - 1))
            continue;
        const DigitSet within = leeway.digitsFor(term, coefficient);
        if (within.containsAll(DigitSet::lowest(side)))
            continue;
        for (const Cell cell : cells)
            listener.keep(cell, within);
    }
}

void narrowBy(const Sum& sum, const Network& network, const CandidateTable& candidates,
              Scratch& scratch, Listener auto& listener)
{
    std::optional<ShortSum> rest = network.hasClues ? ShortSum::of(sum, candidates) : std::nullopt;
    if (!rest)
        return narrowByBounds(sum, network.layout.side(), candidates, scratch, listener);
    rest->narrow(network.layout);
    for (const ShortSum::Part& part : std::span(rest->parts).first(rest->size))
        listener.keep(part.cell, part.digits);
}

/// It must be a sum or a group.
void narrowBy(const Constraint& constraint, const Network& network,
              const CandidateTable& candidates, Scratch& scratch, Listener auto& listener)
{
    const Cells& cells = constraint.cells;
    if (const auto* sum = std::get_if<Sum>(&constraint.form)) {
        scratch.work += cells.size();
        return narrowBy(*sum, network, candidates, scratch, listener);
    }
    // A group may try many of the sets of digits that fit in it.
    scratch.work += cells.size() << std::min<std::size_t>(cells.size(), network.layout.side()) / 2;
    for (std::size_t index = 0; const Cell cell : cells)
        scratch.digits[index++] = candidates[cell];
    if (!std::get<Group>(constraint.form).narrow(std::span(scratch.digits).first(cells.size())))
        return listener.fail();
    for (std::size_t index = 0; const Cell cell : cells)
        listener.keep(cell, scratch.digits[index++]);
}

} // namespace ninefold::general
