#pragma once

#include "logic/candidate_board.h"
#include "logic/forcing_pattern.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

// Sudoku as an exact cover, which is how the forcing finders see it: each of 324 requirements is
// met by exactly one of its nine options, and each candidate is an option of four requirements.

namespace ninefold::finders {

/// A candidate's index.
using OptionId = std::uint16_t;
/// The cells come first, then each house with each digit.
using RequirementId = std::uint16_t;

inline constexpr std::size_t requirementCount = Cell::count + House::count * Digit::count;

struct Membership {
    RequirementId requirement = 0;
    /// The option's bit among those of the requirement.
    std::uint16_t bit = 0;
};

struct CoverTables {
    std::array<std::array<OptionId, boardSide>, requirementCount> options{};
    /// The cell's requirement comes first.
    std::array<std::array<Membership, 4>, Candidate::count> memberships{};
};

[[nodiscard]] constexpr RequirementId requirementIdOf(House house, Digit digit)
{
    return static_cast<RequirementId>(Cell::count + house.index() * Digit::count + digit.index());
}

inline constexpr CoverTables cover = [] {
    CoverTables tables;
    std::array<std::size_t, requirementCount> filled{};
    for (const Candidate candidate : every<Candidate>) {
        const auto option = static_cast<OptionId>(candidate.index());
        auto membership = tables.memberships[option].begin();
        const auto join = [&](RequirementId requirement) {
            const std::size_t slot = filled[requirement]++;
            tables.options[requirement][slot] = option;
            *membership++ = {requirement, static_cast<std::uint16_t>(1U << slot)};
        };
        join(static_cast<RequirementId>(candidate.cell.index()));
        for (const House house : housesOf(candidate.cell))
            join(requirementIdOf(house, candidate.digit));
    }
    return tables;
}();

/// For each requirement, the bits of the options that are still open.
using OpenOptions = std::array<std::uint16_t, requirementCount>;

[[nodiscard]] OpenOptions openOptionsOf(const CandidateBoard& board);

/// The option of the lowest of `bits`.
[[nodiscard]] inline OptionId firstOption(RequirementId requirement, unsigned bits)
{
    return cover.options[requirement][static_cast<std::size_t>(std::countr_zero(bits))];
}

template <typename Visitor>
void forEachOption(RequirementId requirement, unsigned bits, const Visitor& visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(firstOption(requirement, bits));
}

[[nodiscard]] Requirement requirementOf(RequirementId requirement);

/// That an option holds as the last of a requirement, or does not since another has met it.
[[nodiscard]] Inference inferenceBy(RequirementId requirement, Claim claim,
                                    std::vector<Claim> premises);

} // namespace ninefold::finders
