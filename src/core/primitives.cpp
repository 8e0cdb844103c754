#include "core/primitives.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

struct Narrowing {
    const Cells& cells;
    CandidateTable& candidates;

    bool operator()(const Allowed& allowed) const { return keep(cells.front(), allowed.digits); }

    bool operator()(const Pairing& pairing) const
    {
        return keep(cells.back(), unionOver(pairing.seconds, candidates[cells.front()]))
               && keep(cells.front(), unionOver(pairing.firsts, candidates[cells.back()]));
    }

    bool operator()(const Sum& sum) const
    {
        Leeway leeway(sum);
        for (const auto& [members, coefficient] : sum.terms)
            leeway.add(boundsOf(members, candidates), coefficient);
        if (leeway.toNearerBound() < 0)
            return false;
        for (const auto& [members, coefficient] : sum.terms) {
            const DigitSet within = leeway.digitsFor(boundsOf(members, candidates), coefficient);
            if (!std::ranges::all_of(members, [&](Cell cell) { return keep(cell, within); }))
                return false;
        }
        return true;
    }

    bool operator()(const Group& group) const
    {
        std::array<DigitSet, mostCellsOfClue> digits;
        for (std::size_t index = 0; index < cells.size(); ++index)
            digits[index] = candidates[cells[index]];
        if (!group.narrow(std::span(digits).first(cells.size())))
            return false;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            if (!keep(cells[index], digits[index]))
                return false;
        }
        return true;
    }

    [[nodiscard]] bool keep(Cell cell, DigitSet digits) const
    {
        return !(candidates[cell] &= digits).empty();
    }
};

} // namespace

bool Constraint::narrow(CandidateTable& candidates) const
{
    return std::ranges::none_of(cells, [&](Cell cell) { return candidates[cell].empty(); })
           && std::visit(Narrowing{cells, candidates}, form);
}

Constraint plainSumOf(const std::map<Cell, int>& coefficients, int total)
{
    std::map<int, Cells> alike;
    for (const auto& [cell, coefficient] : coefficients) {
        if (coefficient != 0)
            alike[coefficient].push_back(cell);
    }
    Sum form{.total = total};
    Cells members;
    for (const auto& [coefficient, list] : alike) {
        form.terms.push_back({list, coefficient});
        members.insert(members.end(), list.begin(), list.end());
    }
    return {.cells = std::move(members), .form = std::move(form)};
}

bool narrowFully(std::span<const Constraint> constraints, CandidateTable& candidates)
{
    // Candidates only ever go, so their bits add up to less after any change.
    const auto weightOf = [&candidates](const Cells& cells) {
        unsigned weight = 0;
        for (const Cell cell : cells)
            weight += candidates[cell].bits();
        return weight;
    };
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (const Constraint& constraint : constraints) {
            const unsigned before = weightOf(constraint.cells);
            if (!constraint.narrow(candidates))
                return false;
            hasChanged |= weightOf(constraint.cells) != before;
        }
    }
    return true;
}

} // namespace ninefold
