#pragma once

#include "logic/candidate_board.h"
#include "logic/finders/houses.h"
#include "logic/patterns.h"

namespace ninefold::finders {

inline constexpr ChainLink strongInCell{LinkKind::Strong, std::nullopt};

[[nodiscard]] constexpr ChainLink strongIn(House house)
{
    return {LinkKind::Strong, house};
}

/// The link between two nodes of one digit, given the cells of both.
[[nodiscard]] constexpr ChainLink weakBetween(CellSet cells)
{
    return {LinkKind::Weak, houseAround(cells)};
}

/// The houses in which the digit has exactly two places.
[[nodiscard]] inline HouseSet conjugateHouses(const CandidateBoard& board, Digit digit)
{
    HouseSet houses;
    for (const House house : board.housesLacking(digit))
        houses.assign(house, isPair(board.places(digit, house)));
    return houses;
}

} // namespace ninefold::finders
