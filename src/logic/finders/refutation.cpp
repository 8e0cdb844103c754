#include "logic/finders/propagator.h"

#include <algorithm>
#include <utility>

namespace ninefold::finders {

namespace {

using State = Propagator::State;
using Cause = Propagator::Removal::Cause;

bool followsFromSum(const OpenCage& cage, Claim claim)
{
    const auto [cell, digit] = claim.candidate;
    const DigitSet left = cage.narrowed().digitsAt(cell);
    return claim.holds ? left.without(digit).empty() : !left.contains(digit);
}

/// Gives each cell back as many of the candidates that it has in `board` as the claim can bear:
/// first whole cells, starting with its own, and then one at a time unless the cell is settled.
OpenCage loosened(OpenCage cage, const OpenCage& board, Claim claim)
{
    const auto tryAdding = [&](OpenCage::Blank& blank, DigitSet digits) {
        const DigitSet before = std::exchange(blank.digits, blank.digits | digits);
        if (blank.digits != before && !followsFromSum(cage, claim))
            blank.digits = before;
    };
    for (const bool isOwn : {true, false}) {
        for (OpenCage::Blank& blank : cage.blanks()) {
            if (isOwn == (blank.cell == claim.candidate.cell))
                tryAdding(blank, board.digitsAt(blank.cell));
        }
    }
    for (OpenCage::Blank& blank : cage.blanks()) {
        for (const Digit digit : blank.digits.isSingle() ? DigitSet() : board.digitsAt(blank.cell))
            tryAdding(blank, {digit});
    }
    return cage;
}

/// Writes one branch. It works back from the contradiction, and puts each inference straight after
/// those that it needs, so the reader follows one thread at a time.
class BranchWriter {
public:
    /// `outer` is the state in which the assumption is made.
    BranchWriter(const State& outer, Propagator& propagator)
        : m_cover(propagator.cover()), m_outer(outer), m_state(outer), m_propagator(propagator),
          m_placed(m_cover.optionCount()), m_removed(m_cover.optionCount())
    {
    }

    /// The inference that the refuted option does not hold.
    Inference write(const Refutation& refutation)
    {

        m_propagator.assume(m_state, refutation.option);
        for (const Refutation& lemma : refutation.lemmas) {
            m_lemmas.push_back(BranchWriter(m_state, m_propagator).write(lemma));
            m_propagator.ruleOut(m_state, lemma.option);
        }
        const RequirementId unmet = m_state.unmet().value();

        m_placed[refutation.option] = true;
        m_branch.inferences.push_back({claimOf(refutation.option, true)});
        m_branch.contradiction = {m_cover[unmet], explainOthers(unmet, std::nullopt)};
        Inference refuted{claimOf(refutation.option, false), Inference::Reason::Refuted,
                          std::nullopt, std::move(m_borrowed)};
        refuted.refutation.push_back(std::move(m_branch));
        return refuted;
    }

private:
    [[nodiscard]] Claim claimOf(OptionId option, bool holds) const
    {
        return {m_cover.candidateOf(option), holds};
    }

    /// Explains why each option that the requirement has on the board is gone, but for `kept`.
    std::vector<Claim> explainOthers(RequirementId requirement, std::optional<OptionId> kept)
    {
        std::vector<Claim> premises;
        m_cover.forEachOption(requirement, m_cover.open()[requirement], [&](OptionId option) {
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
        m_removed[option] = true;
        const Claim claim = claimOf(option, false);
        if (!m_propagator.isOpen(m_outer, option)) {
            m_borrowed.push_back(claim);
            return;
        }
        const auto [cause, by, requirement, time] = m_propagator.removalOf(option);
        if (cause == Cause::Refuted) {
            explainLemma(claim);
        } else if (cause == Cause::CageSum) {
            explainBySum(claim, time);
        } else {
            explainPlacement(by);
            const std::vector premises{claimOf(by, true)};
            m_branch.inferences.push_back(
                cause == Cause::Rival
                    ? m_cover.inferenceBy(requirement, claim, premises)
                    : Inference{claim, Inference::Reason::CageTaken, std::nullopt, premises});
        }
    }

    void explainLemma(Claim claim)
    {
        Inference& lemma = *std::ranges::find(m_lemmas, claim, &Inference::claim);
        for (const Claim premise : lemma.premises)
            explainRemoval(m_cover.optionOf(premise.candidate));
        m_branch.inferences.push_back(std::move(lemma));
    }

    /// Names as few facts about the cage as will do, of those known before `time`.
    void explainBySum(Claim claim, std::uint64_t time)
    {
        const OpenCage& board = m_propagator.cageOf(claim.candidate.cell);
        OpenCage known = board;
        for (auto& [cell, digits] : known.blanks()) {
            for (const Digit digit : DigitSet(digits)) {
                const OptionId option = m_cover.optionOf({cell, digit});
                digits.assign(digit, m_propagator.isOpen(m_state, option)
                                         || m_propagator.removalOf(option).time >= time);
            }
        }
        const OpenCage needed = loosened(known, board, claim);
        std::vector<Claim> premises;
        for (const auto [cell, digits] : needed.blanks()) {
            const DigitSet gone = board.digitsAt(cell) - digits;
            if (digits.isSingle() && !gone.empty() && !m_outer.isMet(m_cover.requirementOf(cell))) {
                explainPlacement(m_cover.optionOf({cell, digits.first()}));
                premises.push_back({{cell, digits.first()}, true});
                continue;
            }
            for (const Digit digit : gone) {
                explainRemoval(m_cover.optionOf({cell, digit}));
                premises.push_back({{cell, digit}, false});
            }
        }
        m_branch.inferences.push_back(
            {claim, Inference::Reason::CageSum, std::nullopt, std::move(premises)});
    }

    /// The removal that left the option alone in the requirement.
    [[nodiscard]] Propagator::Removal lastRemovalIn(RequirementId requirement, OptionId kept) const
    {
        Propagator::Removal last;
        m_cover.forEachOption(requirement, m_cover.open()[requirement], [&](OptionId option) {
            if (option != kept && m_propagator.removalOf(option).time > last.time)
                last = m_propagator.removalOf(option);
        });
        return last;
    }

    void explainPlacement(OptionId option)
    {
        if (m_placed[option])
            return;
        m_placed[option] = true;
        const RequirementId requirement = m_propagator.lastIn(option);
        // One inference says what would take one for each digit that the sum rules out.
        if (const auto last = lastRemovalIn(requirement, option);
            last.cause == Cause::CageSum && !m_cover[requirement].house) {
            explainBySum(claimOf(option, true), last.time);
            return;
        }
        std::vector<Claim> premises = explainOthers(requirement, option);
        m_branch.inferences.push_back(
            m_cover.inferenceBy(requirement, claimOf(option, true), std::move(premises)));
    }

    const Cover& m_cover;
    const State& m_outer;
    State m_state;
    Propagator& m_propagator;
    std::vector<Inference> m_lemmas;
    std::vector<bool> m_placed;
    std::vector<bool> m_removed;
    std::vector<Claim> m_borrowed;
    Branch m_branch;
};

} // namespace

Branch writeOut(const Refutation& refutation, Propagator& propagator)
{
    const State board(propagator.cover());
    return std::move(BranchWriter(board, propagator).write(refutation).refutation.front());
}

} // namespace ninefold::finders
