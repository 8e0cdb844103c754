#include "logic/finders/cover.h"

namespace ninefold::finders {

Cover::Cover(const CandidateBoard& board)
{
    for (const Cell cell : board.blankCells()) {
        m_cells[cell] = addRequirement({.cell = cell});
        for (const Digit digit : board.candidates(cell)) {
            m_options.push_back({{cell, digit}});
            join(static_cast<OptionId>(m_options.size() - 1), m_cells[cell], digit.index());
        }
    }
    m_firstOfHouses = static_cast<RequirementId>(m_requirements.size());
    for (const House house : board.layout().houses()) {
        for (const Digit digit : board.candidates(board.layout().cellsOf(house))) {
            const RequirementId requirement = addRequirement({.house = house, .digit = digit});
            for (int slot = 0; const Cell cell : board.places(digit, house))
                join(optionOf({cell, digit}), requirement, slot++);
        }
    }
}

RequirementId Cover::addRequirement(const Requirement& meaning)
{
    m_requirements.push_back({meaning});
    m_open.push_back(0);
    return static_cast<RequirementId>(m_requirements.size() - 1);
}

void Cover::join(OptionId option, RequirementId requirement, int slot)
{
    const auto bit = static_cast<std::uint16_t>(1U << slot);
    Option& member = m_options[option];
    member.memberships[member.membershipCount++] = {requirement, bit};
    m_requirements[requirement].options[slot] = option;
    m_open[requirement] |= bit;
}

Inference Cover::inferenceBy(RequirementId requirement, Claim claim,
                             std::vector<Claim> premises) const
{
    using enum Inference::Reason;
    const std::optional<House> house = (*this)[requirement].house;
    const auto inHouse = claim.holds ? LastInHouse : HouseTaken;
    const auto inCell = claim.holds ? LastInCell : CellTaken;
    return {claim, house ? inHouse : inCell, house, std::move(premises), {}};
}

} // namespace ninefold::finders
