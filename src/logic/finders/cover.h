#pragma once

#include "logic/candidate_board.h"
#include "logic/forcing_pattern.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ninefold::finders {

/// Numbers the candidates of a board, in order.
using OptionId = std::uint16_t;
/// The blank cells come first, then each house with each digit that has a place in it.
using RequirementId = std::uint16_t;

struct Membership {
    RequirementId requirement = 0;
    /// The option's bit among those of the requirement. In a cell, it is that of its digit.
    std::uint16_t bit = 0;
};

/// For each requirement, the bits of the options that are still open.
using OpenOptions = std::vector<unsigned>;

/// A board as an exact cover, which is how the forcing finders see it: each requirement is met by
/// exactly one of its options, and each candidate is an option of its cell and of its houses.
class Cover {
public:
    explicit Cover(const CandidateBoard& board);

    [[nodiscard]] OptionId optionCount() const { return static_cast<OptionId>(m_options.size()); }
    [[nodiscard]] Candidate candidateOf(OptionId option) const
    {
        return m_options[option].candidate;
    }
    /// The candidate must be on the board.
    [[nodiscard]] OptionId optionOf(Candidate candidate) const
    {
        return m_requirements[requirementOf(candidate.cell)].options[candidate.digit.index()];
    }
    /// The cell's requirement comes first.
    [[nodiscard]] std::span<const Membership> membershipsOf(OptionId option) const
    {
        return std::span(m_options[option].memberships).first(m_options[option].membershipCount);
    }

    /// The requirements before this one are those of the cells.
    [[nodiscard]] RequirementId firstOfHouses() const { return m_firstOfHouses; }
    /// The cell must be blank.
    [[nodiscard]] RequirementId requirementOf(Cell cell) const { return m_cells[cell]; }
    [[nodiscard]] const Requirement& operator[](RequirementId requirement) const
    {
        return m_requirements[requirement].meaning;
    }
    [[nodiscard]] const OpenOptions& open() const { return m_open; }

    /// The option of the lowest of `bits`.
    [[nodiscard]] OptionId firstOption(RequirementId requirement, unsigned bits) const
    {
        return m_requirements[requirement].options[std::countr_zero(bits)];
    }
    template <typename Visitor>
    void forEachOption(RequirementId requirement, unsigned bits, const Visitor& visit) const
    {
        for (; bits != 0; bits &= bits - 1)
            visit(firstOption(requirement, bits));
    }

    /// That an option holds as the last of a requirement, or does not since another has met it.
    [[nodiscard]] Inference inferenceBy(RequirementId requirement, Claim claim,
                                        std::vector<Claim> premises) const;

private:
    struct Option {
        Candidate candidate;
        std::uint16_t membershipCount = 0;
        std::array<Membership, 1 + mostHousesOfCell> memberships{};
    };
    struct Options {
        Requirement meaning;
        std::array<OptionId, largestSide> options{};
    };

    RequirementId addRequirement(const Requirement& meaning);
    void join(OptionId option, RequirementId requirement, int slot);

    std::vector<Option> m_options;
    std::vector<Options> m_requirements;
    OpenOptions m_open;
    Table<Cell, RequirementId> m_cells;
    RequirementId m_firstOfHouses = 0;
};

} // namespace ninefold::finders
