#include "logic/finders/cover.h"
#include "logic/finders/finders.h"

#include <algorithm>

// Cell and house forcing chains: each option of a requirement leads, by a plain chain, to the same
// claim.

namespace ninefold::finders {

namespace {

/// Twice the option, plus one if it holds.
using ClaimId = std::uint16_t;

constexpr ClaimId claimIdOf(OptionId option, bool holds)
{
    return static_cast<ClaimId>(2 * option + (holds ? 1 : 0));
}

Claim claimOf(const Cover& cover, ClaimId claim)
{
    return {cover.candidateOf(claim / 2), claim % 2 == 1};
}

/// The shortest chains from one option, assumed to hold, to all that follows from it.
class Consequences {
public:
    Consequences(const Cover& cover, OptionId option)
        : m_cover(cover), m_arrivals(std::size_t{2} * cover.optionCount())
    {
        m_claims.push_back(claimIdOf(option, true));
        m_arrivals[m_claims.front()].length = 1;
        for (std::size_t done = 0; done < m_claims.size();)
            follow(m_claims[done++]);
    }

    [[nodiscard]] const std::vector<ClaimId>& claims() const { return m_claims; }
    /// In claims, the assumption included; 0 for one that does not follow.
    [[nodiscard]] int lengthTo(ClaimId claim) const { return m_arrivals[claim].length; }

    [[nodiscard]] Branch branchTo(ClaimId claim) const
    {
        const Arrival& arrival = m_arrivals[claim];
        if (arrival.length == 1)
            return {{Inference{claimOf(m_cover, claim)}}, std::nullopt};
        Branch branch = branchTo(arrival.from);
        branch.inferences.push_back(m_cover.inferenceBy(arrival.through, claimOf(m_cover, claim),
                                                        {claimOf(m_cover, arrival.from)}));
        return branch;
    }

private:
    struct Arrival {
        std::uint16_t length = 0;
        ClaimId from = 0;
        RequirementId through = 0;
    };

    void follow(ClaimId claim)
    {
        const bool holds = claim % 2 == 1;
        const auto length = static_cast<std::uint16_t>(m_arrivals[claim].length + 1);
        for (const Membership membership :
             m_cover.membershipsOf(static_cast<OptionId>(claim / 2))) {
            const unsigned others = m_cover.open()[membership.requirement] ^ membership.bit;
            if (!holds && (others & (others - 1)) != 0)
                continue;
            m_cover.forEachOption(membership.requirement, others, [&](OptionId other) {
                const ClaimId next = claimIdOf(other, !holds);
                if (m_arrivals[next].length == 0) {
                    m_arrivals[next] = {length, claim, membership.requirement};
                    m_claims.push_back(next);
                }
            });
        }
    }

    const Cover& m_cover;
    std::vector<Arrival> m_arrivals;
    std::vector<ClaimId> m_claims;
};

using Cases = std::vector<const Consequences*>;

/// The length of all branches together, or 0 if one does not reach the claim. A claim about one of
/// the cases themselves is left to simpler techniques.
int lengthTo(const Cases& cases, ClaimId claim)
{
    int total = 0;
    for (const Consequences* each : cases) {
        if (each->lengthTo(claim) == 0 || each->claims().front() / 2 == claim / 2)
            return 0;
        total += each->lengthTo(claim);
    }
    return total;
}

void tryCases(Search& search, const Cover& cover, RequirementId requirement, const Cases& cases)
{
    for (const ClaimId claim : cases.front()->claims()) {
        const int length = lengthTo(cases, claim);
        if (length == 0 || !search.admits(length))
            continue;
        ForcingPattern pattern{cover[requirement], {}};
        for (const Consequences* each : cases)
            pattern.branches.push_back(each->branchTo(claim));
        const auto [candidate, holds] = claimOf(cover, claim);
        if (holds)
            search.offerPlacement(length, candidate, std::move(pattern));
        else
            search.offer(length, {candidate}, std::move(pattern));
    }
}

} // namespace

/// The limit is the number of branches.
void findForcingChains(Search& search)
{
    const Cover cover(search.board());
    const OpenOptions& open = cover.open();
    const bool fromCells = search.technique() == Technique::CellForcingChain;
    std::vector<std::optional<Consequences>> known(cover.optionCount());
    const auto requirements = static_cast<RequirementId>(open.size());
    for (RequirementId requirement = 0; requirement < requirements; ++requirement) {
        if ((requirement < cover.firstOfHouses()) != fromCells
            || std::popcount(open[requirement]) < search.limits().least || search.isOver())
            continue;
        Cases cases;
        cover.forEachOption(requirement, open[requirement], [&](OptionId option) {
            auto& consequences = known[option];
            cases.push_back(consequences ? &*consequences : &consequences.emplace(cover, option));
        });
        tryCases(search, cover, requirement, cases);
    }
}

} // namespace ninefold::finders
