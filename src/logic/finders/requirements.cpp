#include "logic/finders/requirements.h"

namespace ninefold::finders {

OpenOptions openOptionsOf(const CandidateBoard& board)
{
    OpenOptions open{};
    for (const Cell cell : board.blankCells()) {
        for (const Digit digit : board.candidates(cell)) {
            for (const auto [requirement, bit] : cover.memberships[Candidate{cell, digit}.index()])
                open[requirement] |= bit;
        }
    }
    return open;
}

Requirement requirementOf(RequirementId requirement)
{
    if (requirement < Cell::count)
        return {.cell = Cell::fromIndex(requirement)};
    const int index = requirement - Cell::count;
    return {.house = House::fromIndex(index / Digit::count),
            .digit = Digit::fromIndex(index % Digit::count)};
}

Inference inferenceBy(RequirementId requirement, Claim claim, std::vector<Claim> premises)
{
    using enum Inference::Reason;
    const std::optional<House> house = requirementOf(requirement).house;
    const auto inHouse = claim.holds ? LastInHouse : HouseTaken;
    const auto inCell = claim.holds ? LastInCell : CellTaken;
    return {claim, house ? inHouse : inCell, house, std::move(premises), {}};
}

} // namespace ninefold::finders
