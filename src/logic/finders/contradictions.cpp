#include "logic/finders/finders.h"
#include "logic/finders/propagator.h"

#include <algorithm>

// Nishio, dynamic and nested forcing chains: a candidate goes because assuming it leads to a
// contradiction. Only contradictions count. An assumption that fills the board proves nothing.

namespace ninefold::finders {

namespace {

using State = Propagator::State;

/// Comparing every nested chain would take seconds, so a hint is the shortest of this many.
/// On other boards than the classic one, even the first may take that long.
constexpr int nestedChainsCompared = 24;

/// Some killers would keep the search busy for hours, so on other boards than the classic one it
/// gives up after this many suppositions. A count, unlike a clock, ends alike on every machine.
constexpr std::int64_t mostSuppositions = 50'000;
/// Most clues are quicker to follow than a board full of cages.
constexpr std::int64_t mostSuppositionsAmongClues = 400'000;

/// The options of the cells that still have a choice. `onlyPairs` keeps those that are one of the
/// last two in a requirement. Ruling such an option out places a digit, so proofs stay short.
std::vector<OptionId> undecidedOptions(const Cover& cover, const State& state, bool onlyPairs)
{
    std::vector<OptionId> options;
    for (RequirementId cell = 0; cell < cover.firstOfHouses(); ++cell) {
        if (std::has_single_bit(state.openBits(cell)))
            continue;
        cover.forEachOption(cell, state.openBits(cell), [&](OptionId option) {
            const bool inPair =
                std::ranges::any_of(cover.membershipsOf(option), [&](Membership each) {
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
        : m_search(search), m_propagator(search.board(), scope), m_cover(m_propagator.cover()),
          m_board(m_cover)
    {
    }

    /// Offers the options that singles refute.
    void offerDirect()
    {
        for (const OptionId option : undecidedOptions(m_cover, m_board, false)) {
            if (const Refutation refutation{option};
                !m_search.isOver() && holds(refutation, m_board))
                offer(refutation);
        }
    }

    /// Offers options that need assumptions within assumptions, as few levels as will do.
    void offerNested()
    {
        const std::vector<OptionId> options = survivorsByReach();
        // More than two levels are slow. They are sure to pay only in a puzzle with one solution,
        // and needed only when nothing simpler is left.
        const bool mayDeepen =
            m_search.uniquenessProven()
            && options.size() == undecidedOptions(m_cover, m_board, false).size();
        const Limits depths = m_search.limits();

        bool found = offerAtDepth(options, depths.least, nestedChainsWanted());
        for (int depth = depths.least + 1; !found && mayDeepen && depth <= depths.most; ++depth)
            found = offerAtDepth(options, depth, 1);
    }

private:
    [[nodiscard]] bool mustEnd() const
    {
        const Layout& layout = m_search.layout();
        const std::int64_t most =
            layout.constraints().empty() ? mostSuppositions : mostSuppositionsAmongClues;
        return m_search.isOver() || (m_suppositions > most && !layout.isClassic());
    }

    [[nodiscard]] int nestedChainsWanted() const
    {
        if (m_search.goal() == Goal::Every)
            return m_cover.optionCount();
        return m_search.goal() == Goal::Simplest && m_search.layout().isClassic()
                   ? nestedChainsCompared
                   : 1;
    }

    /// The options that singles do not refute. Those with the most consequences come first, since
    /// they are the closest to a contradiction.
    std::vector<OptionId> survivorsByReach()
    {
        std::vector<OptionId> survivors;
        std::vector<std::size_t> reach(m_cover.optionCount());
        for (const OptionId option : undecidedOptions(m_cover, m_board, false)) {
            if (m_search.isOver())
                return {};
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
            if (m_search.isOver())
                break;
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
        if (m_search.goal() == Goal::Results) {
            m_search.report({m_cover.candidateOf(refutation.option)}, ForcingPattern());
            return;
        }
        ForcingPattern pattern;
        pattern.branches.push_back(writeOut(refutation, m_propagator));
        const int length = countInferences(pattern.branches.front());
        m_search.offer(length, {m_cover.candidateOf(refutation.option)}, std::move(pattern));
    }

    /// `depth` counts the levels of assumption allowed, this one included.
    std::optional<Refutation> refute(OptionId option, const State& outer, int depth)
    {
        ++m_suppositions;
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
        for (int inner = 1; inner < depth && !mustEnd(); ++inner) {
            std::vector<bool> survivors(m_cover.optionCount());
            for (const bool onlyPairs : {true, false}) {
                const std::size_t known = refutation.lemmas.size();
                sweep(refutation, state, inner, undecidedOptions(m_cover, state, onlyPairs),
                      survivors);
                if (refutation.lemmas.size() > known)
                    return true;
            }
        }
        return false;
    }

    void sweep(Refutation& refutation, State& state, int depth,
               const std::vector<OptionId>& options, std::vector<bool>& survivors)
    {
        for (const OptionId option : options) {
            if (survivors[option] || !m_propagator.isOpen(state, option) || mustEnd())
                continue;
            if (auto lemma = refute(option, state, depth)) {
                refutation.lemmas.push_back(std::move(*lemma));
                m_propagator.ruleOut(state, option);
                if (state.unmet() || depth > 1)
                    return;
            } else if (depth > 1) {
                survivors[option] = true;
            } else {
                // What follows from an option that survives must survive too.
                for (const OptionId placed : m_propagator.placed())
                    survivors[placed] = true;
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
    Propagator m_propagator;
    const Cover& m_cover;
    State m_board;
    std::int64_t m_suppositions = 0;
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
