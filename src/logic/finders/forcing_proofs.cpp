#include "logic/finders/finders.h"
#include "logic/finders/propagator.h"

#include <algorithm>

// Whether a forcing chain that is written out also holds on a board with other candidates.

namespace ninefold::finders {

namespace {

/// The claims are on the board, so they are all the options if they are as many.
bool hasOptions(const CandidateBoard& board, const Requirement& requirement, std::size_t count)
{
    const int options = requirement.house
                            ? board.places(requirement.digit, *requirement.house).size()
                            : board.candidates(requirement.cell).size();
    return std::cmp_equal(options, count);
}

bool followsFromPremises(const CandidateBoard& board, const Inference& inference)
{
    CandidateTable known = board.options();
    for (const auto [premise, holds] : inference.premises) {
        DigitSet& digits = known[premise.cell];
        digits = holds ? DigitSet{premise.digit} : digits.without(premise.digit);
    }
    return followsFrom(inference.constraint, known, inference.claim, board);
}

bool holdsOn(const CandidateBoard& board, const Branch& branch);

bool holdsOn(const CandidateBoard& board, const Inference& inference)
{
    using enum Inference::Reason;
    const auto [cell, digit] = inference.claim.candidate;
    if (!board.has({cell, digit}))
        return false;
    if (inference.reason == LastInCell || inference.reason == LastInHouse)
        return hasOptions(board, {inference.house, digit, cell}, inference.premises.size() + 1);
    if (inference.reason == CageSum || inference.reason == ClueDemand)
        return followsFromPremises(board, inference);
    return inference.reason != Refuted || holdsOn(board, inference.refutation.front());
}

bool holdsOn(const CandidateBoard& board, const Branch& branch)
{
    const auto& end = branch.contradiction;
    return (!end || hasOptions(board, end->unmet, end->premises.size()))
           && std::ranges::all_of(branch.inferences, [&](const Inference& inference) {
                  return holdsOn(board, inference);
              });
}

} // namespace

void retrace(Search& search, const ForcingPattern& forcing)
{
    const CandidateBoard& board = search.board();
    const auto holds = [&](const Branch& branch) { return holdsOn(board, branch); };
    if ((forcing.cases && !hasOptions(board, *forcing.cases, forcing.branches.size()))
        || !std::ranges::all_of(forcing.branches, holds))
        return;
    const std::vector<Inference>& inferences = forcing.branches.front().inferences;
    const Claim result =
        forcing.cases ? inferences.back().claim : Claim{inferences.front().claim.candidate, false};
    if (result.holds)
        search.reportPlacement(result.candidate, forcing);
    else
        search.report({result.candidate}, forcing);
}

} // namespace ninefold::finders
