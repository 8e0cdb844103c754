#include "logic/finders/propagator.h"

#include <algorithm>
#include <utility>

namespace ninefold::finders {

namespace {

using State = Propagator::State;
using Cause = Propagator::Removal::Cause;

/// Gives each cell back as many of the candidates that it has on the board as the claim can bear:
/// first whole cells, starting with its own, and then one at a time unless the cell is settled.
CandidateTable loosened(CandidateTable known, CellSet cells, std::optional<ConstraintId> constraint,
                        Claim claim, const CandidateBoard& board)
{
    const auto tryAdding = [&](Cell cell, DigitSet digits) {
        const DigitSet before = std::exchange(known[cell], known[cell] | digits);
        if (known[cell] != before && !followsFrom(constraint, known, claim, board))
            known[cell] = before;
    };
    tryAdding(claim.candidate.cell, board.candidates(claim.candidate.cell));
    for (const Cell cell : cells.without(claim.candidate.cell))
        tryAdding(cell, board.candidates(cell));
    for (const Cell cell : cells) {
        for (const Digit digit : known[cell].isSingle() ? DigitSet() : board.candidates(cell))
            tryAdding(cell, {digit});
    }
    return known;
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
        const Propagator::Removal removal = m_propagator.removalOf(option);
        if (removal.cause == Cause::Refuted) {
            explainLemma(claim);
        } else if (removal.cause == Cause::Demand) {
            explainByDemand(claim, removal);
        } else {
            explainPlacement(removal.by);
            const std::vector premises{claimOf(removal.by, true)};
            const Cage* cage = m_propagator.board().layout().cageOf(claim.candidate.cell);
            const auto byMate = cage && cage->cells.contains(premises.front().candidate.cell)
                                    ? Inference::Reason::CageTaken
                                    : Inference::Reason::ClueTaken;
            m_branch.inferences.push_back(
                removal.cause == Cause::Rival
                    ? m_cover.inferenceBy(removal.requirement, claim, premises)
                    : Inference{claim, byMate, std::nullopt, premises});
        }
    }

    void explainLemma(Claim claim)
    {
        Inference& lemma = *std::ranges::find(m_lemmas, claim, &Inference::claim);
        for (const Claim premise : lemma.premises)
            explainRemoval(m_cover.optionOf(premise.candidate));
        m_branch.inferences.push_back(std::move(lemma));
    }

    /// Names as few facts about the cage or constraint as will do, of those known before the
    /// removal.
    void explainByDemand(Claim claim, const Propagator::Removal& removal)
    {
        const CandidateBoard& board = m_propagator.board();
        const Layout& layout = board.layout();
        const CellSet cells =
            board.blankCells()
            & (removal.constraint ? setOf(layout.constraint(*removal.constraint).cells)
                                  : layout.cageOf(claim.candidate.cell)->cells);
        CandidateTable known = board.options();
        for (const Cell cell : cells) {
            for (const Digit digit : board.candidates(cell)) {
                const OptionId option = m_cover.optionOf({cell, digit});
                known[cell].assign(digit,
                                   m_propagator.isOpen(m_state, option)
                                       || m_propagator.removalOf(option).time >= removal.time);
            }
        }
        const CandidateTable needed = loosened(known, cells, removal.constraint, claim, board);
        std::vector<Claim> premises;
        for (const Cell cell : cells) {
            const DigitSet digits = needed[cell];
            const DigitSet gone = board.candidates(cell) - digits;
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
        using enum Inference::Reason;
        m_branch.inferences.push_back({.claim = claim,
                                       .reason = removal.constraint ? ClueDemand : CageSum,
                                       .premises = std::move(premises),
                                       .constraint = removal.constraint});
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
        // One inference says what would take one for each digit that the sum or the clue rules out.
        if (const auto last = lastRemovalIn(requirement, option);
            last.cause == Cause::Demand && !m_cover[requirement].house) {
            explainByDemand(claimOf(option, true), last);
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
