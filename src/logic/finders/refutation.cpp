#include "logic/finders/refutation.h"

#include <algorithm>
#include <bitset>

namespace ninefold::finders {

namespace {

using State = Propagator::State;

Claim claimOf(OptionId option, bool holds)
{
    return {Candidate::fromIndex(option), holds};
}

/// Writes one branch. It works back from the contradiction, and puts each inference straight after
/// those that it needs, so the reader follows one thread at a time.
class BranchWriter {
public:
    /// `outer` is the state in which the assumption is made.
    BranchWriter(const State& board, const State& outer, Propagator& propagator)
        : m_board(board), m_outer(outer), m_propagator(propagator)
    {
    }

    /// The inference that the refuted option does not hold.
    Inference write(const Refutation& refutation)
    {
        State state = m_outer;
        m_propagator.assume(state, refutation.option);
        for (const Refutation& lemma : refutation.lemmas) {
            m_lemmas.push_back(BranchWriter(m_board, state, m_propagator).write(lemma));
            m_propagator.ruleOut(state, lemma.option);
        }
        const RequirementId unmet = state.unmet().value();

        m_placed.set(refutation.option);
        m_branch.inferences.push_back({claimOf(refutation.option, true)});
        m_branch.contradiction = {requirementOf(unmet), explainOthers(unmet, std::nullopt)};
        Inference refuted{claimOf(refutation.option, false), Inference::Reason::Refuted,
                          std::nullopt, std::move(m_borrowed)};
        refuted.refutation.push_back(std::move(m_branch));
        return refuted;
    }

private:
    /// Explains why each option that the requirement has on the board is gone, but for `kept`.
    std::vector<Claim> explainOthers(RequirementId requirement, std::optional<OptionId> kept)
    {
        std::vector<Claim> premises;
        forEachOption(requirement, m_board.openBits(requirement), [&](OptionId option) {
            if (option == kept)
                return;
            explainRemoval(option);
            premises.push_back(claimOf(option, false));
        });
        return premises;
    }

    void explainRemoval(OptionId option)
    {
        if (m_removed[option])
            return;
        m_removed.set(option);
        const Claim claim = claimOf(option, false);
        if (!m_outer.isOpen(option)) {
            m_borrowed.push_back(claim);
            return;
        }
        const auto [by, requirement] = m_propagator.removalOf(option);
        if (by != option) {
            explainPlacement(by);
            m_branch.inferences.push_back(inferenceBy(requirement, claim, {claimOf(by, true)}));
            return;
        }
        Inference& lemma = *std::ranges::find(m_lemmas, claim, &Inference::claim);
        for (const Claim premise : lemma.premises)
            explainRemoval(static_cast<OptionId>(premise.candidate.index()));
        m_branch.inferences.push_back(std::move(lemma));
    }

    void explainPlacement(OptionId option)
    {
        if (m_placed[option])
            return;
        m_placed.set(option);
        const RequirementId requirement = m_propagator.lastIn(option);
        std::vector<Claim> premises = explainOthers(requirement, option);
        m_branch.inferences.push_back(
            inferenceBy(requirement, claimOf(option, true), std::move(premises)));
    }

    const State& m_board;
    const State& m_outer;
    Propagator& m_propagator;
    std::vector<Inference> m_lemmas;
    std::bitset<Candidate::count> m_placed;
    std::bitset<Candidate::count> m_removed;
    std::vector<Claim> m_borrowed;
    Branch m_branch;
};

} // namespace

Branch writeOut(const Refutation& refutation, const State& board, Propagator& propagator)
{
    return std::move(BranchWriter(board, board, propagator).write(refutation).refutation.front());
}

int countInferences(const Branch& branch)
{
    int count = 0;
    for (const Inference& inference : branch.inferences) {
        ++count;
        for (const Branch& nested : inference.refutation)
            count += countInferences(nested);
    }
    return count;
}

} // namespace ninefold::finders
