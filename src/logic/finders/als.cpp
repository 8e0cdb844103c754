#include "logic/finders/als_index.h"
#include "logic/finders/finders.h"

#include <algorithm>

namespace ninefold::finders {

namespace {

using Set = AlsIndex::Set;
using SetId = AlsIndex::SetId;

/// Fewer sets make a simpler step, and then fewer cells.
constexpr int lengthOf(int sets, int cells)
{
    return sets * Cell::capacity + cells;
}

/// The candidates that see all places of one of the digits in both sets.
std::vector<Candidate> seenByBoth(const Search& search, const Set& first, const Set& last,
                                  DigitSet digits)
{
    std::vector<Candidate> candidates;
    for (const Digit digit : digits& first.digits & last.digits)
        search.addCandidates(candidates, first.seen[digit] & last.seen[digit], {digit});
    return candidates;
}

/// Whether the digit can be in only one of the sets.
bool isRestricted(const Search& search, const Set& first, const Set& second, Digit digit)
{
    return first.seen[digit].containsAll(second.cells & search.board().places(digit));
}

void tryAlsXz(Search& search, const Set& first, const Set& second, Digit link)
{
    DigitSet restricted;
    for (const Digit digit : first.digits & second.digits)
        restricted.assign(digit, isRestricted(search, first, second, digit));
    if (restricted.first() != link)
        return;

    std::vector<Candidate> eliminations;
    std::optional<Digit> secondLink;
    if (restricted.isSingle()) {
        eliminations = seenByBoth(search, first, second, search.layout().digits() - restricted);
    } else {
        secondLink = restricted.withoutFirst().first();
        const DigitSet links{link, *secondLink};
        eliminations = seenByBoth(search, first, second, links);
        for (const Set* set : {&first, &second}) {
            for (const Digit digit : set->digits - links)
                search.addCandidates(eliminations, set->seen[digit], {digit});
        }
    }
    if (!eliminations.empty())
        search.offer(lengthOf(2, first.size + second.size), std::move(eliminations),
                     AlsChainPattern{{first, second}, {link}, secondLink});
}

void offerAlsChain(Search& search, int length, const Set& first, const Set& last,
                   AlsChainPattern chain)
{
    const DigitSet digits =
        search.layout().digits() - DigitSet{chain.restricted.front(), chain.restricted.back()};
    search.offer(length, seenByBoth(search, first, last, digits), std::move(chain));
}

/// A breadth-first search: a set that loses a digit holds its others, which its neighbors lose.
class AlsChainFinder {
public:
    explicit AlsChainFinder(Search& search) : m_search(search), m_sets(search.board()) {}

    void run()
    {
        for (const Digit digit : m_search.layout().digits()) {
            // One search for each candidate finds the shortest chain against it. To list all
            // results, it takes one for each set.
            if (m_search.goal() == Goal::Simplest) {
                for (const Cell cell : m_search.board().places(digit))
                    searchFrom(m_sets.setsSeenBy({cell, digit}), digit);
            } else {
                for (SetId set = 0; set < m_sets.size(); ++set) {
                    if (!m_sets[set].seen[digit].empty())
                        searchFrom(std::span(&set, 1), digit);
                }
            }
        }
    }

private:
    struct Hop {
        SetId set = 0;
        SetId origin = 0;
        Digit lost;
        int sets = 0;
        int cells = 0;
        std::size_t previous = 0;
    };

    /// The digits that a set has lost, and has passed on.
    struct Progress {
        DigitSet lost;
        DigitSet passed;
    };

    /// Chains too short to count are kept apart by length, so that they hide no longer one.
    Progress& progressOf(SetId set, int sets)
    {
        const auto layer = static_cast<std::size_t>(std::min(sets, m_search.limits().least) - 1);
        return m_progress[layer * m_sets.size() + set];
    }

    void searchFrom(std::span<const SetId> origins, Digit digit)
    {
        if (m_search.isOver())
            return;
        m_progress.assign(m_sets.size() * static_cast<std::size_t>(m_search.limits().least), {});
        m_hops.clear();
        for (const SetId set : origins)
            m_hops.push_back({set, set, digit, 1, m_sets[set].size, 0});
        for (std::size_t index = 0; index < m_hops.size(); ++index) {
            const Hop hop = m_hops[index];
            if (hop.sets >= m_search.limits().least && hop.lost != digit
                && m_sets[hop.set].seen[digit].intersects(m_sets[hop.origin].seen[digit])
                && m_search.admits(lengthOf(hop.sets, hop.cells)))
                conclude(hop);
            if (hop.sets < m_search.limits().most
                && m_search.admits(lengthOf(hop.sets + 1, hop.cells + 1)))
                extend(hop, index);
        }
    }

    void extend(const Hop& hop, std::size_t index)
    {
        DigitSet& passed = progressOf(hop.set, hop.sets).passed;
        const DigitSet held = m_sets[hop.set].digits.without(hop.lost) - passed;
        passed |= held;
        for (const Digit digit : held) {
            for (const SetId next : m_sets.restrictedWith(hop.set, digit)) {
                DigitSet& lost = progressOf(next, hop.sets + 1).lost;
                if (lost.contains(digit) || passesThrough(hop, next))
                    continue;
                lost.insert(digit);
                m_hops.push_back(
                    {next, hop.origin, digit, hop.sets + 1, hop.cells + m_sets[next].size, index});
            }
        }
    }

    [[nodiscard]] bool passesThrough(const Hop& hop, SetId set) const
    {
        return hop.set == set || (hop.sets > 1 && passesThrough(m_hops[hop.previous], set));
    }

    void conclude(const Hop& last)
    {
        AlsChainPattern chain;
        for (const Hop* hop = &last; hop->sets > 1; hop = &m_hops[hop->previous]) {
            chain.sets.push_back(m_sets[hop->set]);
            chain.restricted.push_back(hop->lost);
        }
        chain.sets.push_back(m_sets[last.origin]);
        offerAlsChain(m_search, lengthOf(last.sets, last.cells), m_sets[last.set],
                      m_sets[last.origin], std::move(chain));
    }

    Search& m_search;
    AlsIndex m_sets;
    std::vector<Hop> m_hops;
    std::vector<Progress> m_progress;
};

/// There is a petal for each candidate of the stem, in their order.
void offerBlossom(Search& search, Cell stem, std::span<const Set> petals)
{
    const Layout& layout = search.layout();
    DeathBlossomPattern blossom{stem, {}};
    CandidateSet targets;
    targets.fill(layout.cells());
    int cells = 0;
    for (const Digit stemDigit : search.board().candidates(stem)) {
        const Set& petal = petals[blossom.petals.size()];
        blossom.petals.push_back({stemDigit, petal});
        cells += petal.size;
        for (const Digit digit : layout.digits())
            targets[digit] &= petal.seen[digit];
    }
    std::vector<Candidate> eliminations;
    for (const Digit digit : layout.digits() - search.board().candidates(stem))
        search.addCandidates(eliminations, targets[digit], {digit});
    const int length = lengthOf(static_cast<int>(blossom.petals.size()), cells);
    search.offer(length, std::move(eliminations), std::move(blossom));
}

/// The smallest petals that make a blossom against one candidate.
std::vector<Set> petalsAgainst(Candidate target, const AlsIndex& sets, Cell stem,
                               DigitSet stemDigits)
{
    std::vector<Set> petals;
    for (const Digit stemDigit : stemDigits) {
        petals.push_back(
            sets[*std::ranges::find_if(sets.setsSeenBy({stem, stemDigit}), [&](SetId set) {
                return sets[set].seen[target.digit].contains(target.cell);
            })]);
    }
    return petals;
}

} // namespace

void findAlsXz(Search& search)
{
    AlsIndex sets(search.board());
    for (SetId first = 0; first < sets.size() && !search.isOver(); ++first) {
        for (const Digit link : sets[first].digits) {
            for (const SetId second : sets.restrictedWith(first, link)) {
                if (first < second
                    && search.admits(lengthOf(2, sets[first].size + sets[second].size)))
                    tryAlsXz(search, sets[first], sets[second], link);
            }
        }
    }
}

void findAlsChains(Search& search)
{
    AlsChainFinder(search).run();
}

void findDeathBlossoms(Search& search)
{
    const CandidateBoard& board = search.board();
    const AlsIndex sets(board);
    for (const Cell stem : board.blankCells()) {
        if (board.candidates(stem).size() < search.limits().least || search.isOver())
            continue;
        for (const Digit digit : search.layout().digits() - board.candidates(stem)) {
            CellSet targets = board.places(digit);
            for (const Digit stemDigit : board.candidates(stem)) {
                CellSet reached;
                for (const SetId set : sets.setsSeenBy({stem, stemDigit}))
                    reached |= sets[set].seen[digit];
                targets &= reached;
            }
            for (const Cell cell : targets)
                offerBlossom(search, stem,
                             petalsAgainst({cell, digit}, sets, stem, board.candidates(stem)));
        }
    }
}

void retrace(Search& search, const AlsChainPattern& chain)
{
    std::vector<Set> sets;
    for (const AlmostLockedSet& set : chain.sets) {
        if (search.board().candidates(set.cells) != set.digits)
            return;
        sets.emplace_back(set, search.board());
    }
    for (std::size_t index = 0; index < chain.restricted.size(); ++index) {
        if (!isRestricted(search, sets[index], sets[index + 1], chain.restricted[index]))
            return;
    }
    if (search.technique() == Technique::AlsXz)
        tryAlsXz(search, sets.front(), sets.back(), chain.restricted.front());
    else
        offerAlsChain(search, 0, sets.front(), sets.back(), chain);
}

void retrace(Search& search, const DeathBlossomPattern& blossom)
{
    const CandidateBoard& board = search.board();
    std::vector<Set> petals;
    for (const auto& [stemDigit, set] : blossom.petals) {
        if (board.candidates(set.cells) != set.digits
            || !petals.emplace_back(set, board).seen[stemDigit].contains(blossom.stem))
            return;
    }
    if (board.candidates(blossom.stem).size() == std::ssize(petals))
        offerBlossom(search, blossom.stem, petals);
}

} // namespace ninefold::finders
