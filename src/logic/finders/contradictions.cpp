#include "logic/finders/finders.h"
#include "logic/finders/refutation.h"

#include <algorithm>
#include <bitset>

// Nishio, dynamic and nested forcing chains: a candidate goes because assuming it leads to a
// contradiction. Only contradictions count. An assumption that fills the board proves nothing.

namespace ninefold::finders {

namespace {

using State = Propagator::State;

/// Comparing every nested chain would take seconds, so a hint is the shortest of this many.
constexpr int nestedChainsCompared = 24;

/// The options of the requirements that have two left, or else of all that have a choice. Ruling
/// out one of the first kind places a digit, so they make for short proofs.
std::vector<OptionId> undecidedOptions(const State& state, bool onlyPairs)
{
    std::vector<OptionId> options;
    for (RequirementId cell = 0; cell < Cell::count; ++cell) {
        if (std::has_single_bit(state.openBits(cell)))
            continue;
        forEachOption(cell, state.openBits(cell), [&](OptionId option) {
            const bool inPair =
                std::ranges::any_of(cover.memberships[option], [&](Membership each) {
                    const unsigned others = state.openBits(each.requirement) ^ each.bit;
                    return (others & (others - 1)) == 0;
                });
            if (inPair || !onlyPairs)
                options.push_back(option);
        });
    }
    return options;
}

class Refuter {
public:
    Refuter(Search& search, Propagator::Scope scope)
        : m_search(search), m_board(search.board()), m_propagator(scope)
    {
    }

    /// Offers the options that singles refute.
    void offerDirect()
    {
        for (const OptionId option : undecidedOptions(m_board, false)) {
            if (const Refutation refutation{option}; holds(refutation, m_board))
                offer(refutation);
        }
    }

    /// Offers options that need assumptions within assumptions, as few levels as will do.
    void offerNested()
    {
        const std::vector<OptionId> options = survivorsByReach();
        // More than two levels are slow. They are sure to pay only in a puzzle with one solution,
        // and needed only when nothing simpler is left.
        const bool mayDeepen = m_search.uniquenessProven()
                               && options.size() == undecidedOptions(m_board, false).size();
        const Limits depths = m_search.limits();
        const int wanted = m_search.goal() == Goal::Every ? Candidate::count : nestedChainsCompared;
        bool found = offerAtDepth(options, depths.least, wanted);
        for (int depth = depths.least + 1; !found && mayDeepen && depth <= depths.most; ++depth)
            found = offerAtDepth(options, depth, 1);
    }

private:
    /// The options that singles do not refute. Those with the most consequences come first, since
    /// they are the closest to a contradiction.
    std::vector<OptionId> survivorsByReach()
    {
        std::vector<OptionId> survivors;
        std::array<std::size_t, Candidate::count> reach{};
        for (const OptionId option : undecidedOptions(m_board, false)) {
            if (!holds({option}, m_board))
                survivors.push_back(option);
            reach[option] = m_propagator.placed().size();
        }
        std::ranges::sort(survivors, [&](OptionId left, OptionId right) {
            return std::pair(reach[right], left) < std::pair(reach[left], right);
        });
        return survivors;
    }

    bool offerAtDepth(const std::vector<OptionId>& options, int depth, int wanted)
    {
        int found = 0;
        for (const OptionId option : options) {
            if (const auto refutation = refute(option, m_board, depth)) {
                offer(*refutation);
                if (++found == wanted)
                    break;
            }
        }
        return found > 0;
    }

    void offer(const Refutation& refutation)
    {
        ForcingPattern pattern;
        pattern.branches.push_back(writeOut(refutation, m_board, m_propagator));
        const int length = countInferences(pattern.branches.front());
        m_search.offer(length, {Candidate::fromIndex(refutation.option)}, std::move(pattern));
    }

    /// `depth` counts the levels of assumption allowed, this one included.
    std::optional<Refutation> refute(OptionId option, const State& outer, int depth)
    {
        Refutation refutation{option};
        State state = outer;
        m_propagator.assume(state, option);
        while (!state.unmet()) {
            if (!addLemmas(refutation, state, depth))
                return std::nullopt;
        }
        dropSpareLemmas(refutation, outer);
        return refutation;
    }

    /// Makes one pass with the simplest kind of lemma that there is.
    bool addLemmas(Refutation& refutation, State& state, int depth)
    {
        for (int inner = 1; inner < depth && !m_search.isOver(); ++inner) {
            std::bitset<Candidate::count> survivors;
            for (const bool onlyPairs : {true, false}) {
                const std::size_t known = refutation.lemmas.size();
                sweep(refutation, state, inner, undecidedOptions(state, onlyPairs), survivors);
                if (refutation.lemmas.size() > known)
                    return true;
            }
        }
        return false;
    }

    void sweep(Refutation& refutation, State& state, int depth,
               const std::vector<OptionId>& options, std::bitset<Candidate::count>& survivors)
    {
        for (const OptionId option : options) {
            if (survivors[option] || !state.isOpen(option))
                continue;
            if (auto lemma = refute(option, state, depth)) {
                refutation.lemmas.push_back(std::move(*lemma));
                m_propagator.ruleOut(state, option);
                if (state.unmet() || depth > 1)
                    return;
            } else if (depth > 1) {
                survivors.set(option);
            } else {
                // What follows from an option that survives must survive too.
                for (const OptionId placed : m_propagator.placed())
                    survivors.set(placed);
            }
        }
    }

    /// Whether the refutation works in that state, without the lemma `omitted`.
    bool holds(const Refutation& refutation, State state, const Refutation* omitted = nullptr)
    {
        m_propagator.assume(state, refutation.option);
        for (const Refutation& lemma : refutation.lemmas) {
            if (&lemma == omitted)
                continue;
            if (!holds(lemma, state))
                return false;
            m_propagator.ruleOut(state, lemma.option);
        }
        return state.unmet().has_value();
    }

    void dropSpareLemmas(Refutation& refutation, const State& outer)
    {
        for (auto lemma = refutation.lemmas.end(); lemma != refutation.lemmas.begin();) {
            --lemma;
            if (holds(refutation, outer, &*lemma))
                lemma = refutation.lemmas.erase(lemma);
        }
    }

    Search& m_search;
    State m_board;
    Propagator m_propagator;
};

} // namespace

void findNishios(Search& search)
{
    Refuter(search, Propagator::Scope::OneDigit).offerDirect();
}

void findDynamicChains(Search& search)
{
    Refuter(search, Propagator::Scope::AllDigits).offerDirect();
}

/// The limit is the number of levels. No known puzzle needs more than three.
void findNestedChains(Search& search)
{
    Refuter(search, Propagator::Scope::AllDigits).offerNested();
}

} // namespace ninefold::finders
