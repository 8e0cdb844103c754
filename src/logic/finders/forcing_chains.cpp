#include "logic/finders/finders.h"
#include "logic/finders/requirements.h"

#include <algorithm>

// Cell and house forcing chains: each option of a requirement leads, by a plain chain, to the same
// claim.

namespace ninefold::finders {

namespace {

/// Twice the option, plus one if it holds.
using ClaimId = std::uint16_t;
constexpr ClaimId claimCount = 2 * Candidate::count;

constexpr ClaimId claimIdOf(OptionId option, bool holds)
{
    return static_cast<ClaimId>(2 * option + (holds ? 1 : 0));
}

constexpr Claim claimOf(ClaimId claim)
{
    return {Candidate::fromIndex(claim / 2), claim % 2 == 1};
}

/// The shortest chains from one option, assumed to hold, to all that follows from it.
class Consequences {
public:
    Consequences(const OpenOptions& open, OptionId option) : m_arrivals(claimCount)
    {
        m_claims.push_back(claimIdOf(option, true));
        m_arrivals[m_claims.front()].length = 1;
        for (std::size_t done = 0; done < m_claims.size();)
            follow(open, m_claims[done++]);
    }

    [[nodiscard]] const std::vector<ClaimId>& claims() const { return m_claims; }
    /// In claims, the assumption included; 0 for one that does not follow.
    [[nodiscard]] int lengthTo(ClaimId claim) const { return m_arrivals[claim].length; }

    [[nodiscard]] Branch branchTo(ClaimId claim) const
    {
        const Arrival& arrival = m_arrivals[claim];
        if (arrival.length == 1)
            return {{Inference{claimOf(claim)}}, std::nullopt};
        Branch branch = branchTo(arrival.from);
        branch.inferences.push_back(
            inferenceBy(arrival.through, claimOf(claim), {claimOf(arrival.from)}));
        return branch;
    }

private:
    struct Arrival {
        std::uint16_t length = 0;
        ClaimId from = 0;
        RequirementId through = 0;
    };

    void follow(const OpenOptions& open, ClaimId claim)
    {
        const bool holds = claim % 2 == 1;
        const auto length = static_cast<std::uint16_t>(m_arrivals[claim].length + 1);
        for (const Membership membership : cover.memberships[claim / 2]) {
            const unsigned others = open[membership.requirement] ^ membership.bit;
            if (!holds && (others & (others - 1)) != 0)
                continue;
            forEachOption(membership.requirement, others, [&](OptionId other) {
                const ClaimId next = claimIdOf(other, !holds);
                if (m_arrivals[next].length == 0) {
                    m_arrivals[next] = {length, claim, membership.requirement};
                    m_claims.push_back(next);
                }
            });
        }
    }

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

void tryCases(Search& search, RequirementId requirement, const Cases& cases)
{
    for (const ClaimId claim : cases.front()->claims()) {
        const int length = lengthTo(cases, claim);
        if (length == 0 || !search.admits(length))
            continue;
        ForcingPattern pattern{requirementOf(requirement), {}};
        for (const Consequences* each : cases)
            pattern.branches.push_back(each->branchTo(claim));
        const auto [candidate, holds] = claimOf(claim);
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
    const OpenOptions open = openOptionsOf(search.board());
    const bool fromCells = search.technique() == Technique::CellForcingChain;
    std::vector<std::optional<Consequences>> known(Candidate::count);
    for (RequirementId requirement = 0; requirement < requirementCount; ++requirement) {
        if ((requirement < Cell::count) != fromCells
            || std::popcount(open[requirement]) < search.limits().least || search.isOver())
            continue;
        Cases cases;
        forEachOption(requirement, open[requirement], [&](OptionId option) {
            auto& consequences = known[option];
            cases.push_back(consequences ? &*consequences : &consequences.emplace(open, option));
        });
        tryCases(search, requirement, cases);
    }
}

} // namespace ninefold::finders
