#include "logic/clues/rivals.h"

#include <algorithm>

namespace ninefold {

bool isPairing(const Constraint& constraint)
{
    return std::holds_alternative<Pairing>(constraint.form);
}

Cell otherCellOf(const Constraint& pairing, Cell cell)
{
    return pairing.cells.front() == cell ? pairing.cells.back() : pairing.cells.front();
}

DigitSet partnersOf(const Constraint& pairing, Candidate candidate)
{
    const auto& [seconds, firsts] = std::get<Pairing>(pairing.form);
    return (pairing.cells.front() == candidate.cell ? seconds : firsts)[candidate.digit];
}

bool cluesMakeRivals(const Layout& layout)
{
    return !layout.distinctSets().empty() || std::ranges::any_of(layout.constraints(), isPairing);
}

std::optional<ClueId> clueAgainst(const Layout& layout, Candidate one, Candidate other)
{
    if (one.cell == other.cell)
        return std::nullopt;
    if (one.digit == other.digit) {
        if (layout.housePeersOf(one.cell).contains(other.cell))
            return std::nullopt;
        if (const auto clue = layout.clueParting(one.cell, other.cell))
            return clue;
    }
    for (const ConstraintId id : layout.constraintsAt(one.cell)) {
        const Constraint& each = layout.constraint(id);
        if (isPairing(each) && otherCellOf(each, one.cell) == other.cell
            && !partnersOf(each, one).contains(other.digit))
            return each.clue;
    }
    return std::nullopt;
}

CandidateSet rivalsOf(Candidate candidate, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    const auto [cell, digit] = candidate;
    CandidateSet rivals;
    rivals[digit] = board.places(digit) & (layout.housePeersOf(cell) | layout.cluePeersOf(cell));
    for (const Digit other : board.candidates(cell).without(digit))
        rivals[other].insert(cell);
    for (const ConstraintId id : layout.constraintsAt(cell)) {
        const Constraint& each = layout.constraint(id);
        if (!isPairing(each))
            continue;
        const Cell neighbor = otherCellOf(each, cell);
        for (const Digit other : board.candidates(neighbor) - partnersOf(each, candidate))
            rivals[other].insert(neighbor);
    }
    return rivals;
}

} // namespace ninefold
