#include "logic/clues/rivals.h"
#include "logic/finders/finders.h"
#include "logic/finders/link_graph.h"

#include <algorithm>

// Alternating chains. From each node in turn, assumed false, a breadth-first search finds the
// shortest way to every node that must then be true.

namespace ninefold::finders {

namespace {

using Node = LinkGraph::Node;
using NodeId = LinkGraph::NodeId;

LinkRules rulesOf(const Search& search)
{
    const Technique technique = search.technique();
    return {.strongInCells = technique != Technique::XChain,
            .strongInHouses = technique != Technique::XyChain,
            .weakInCells = technique >= Technique::Aic,
            .groups = technique == Technique::GroupedAic,
            .weakInClues = technique >= Technique::Aic && cluesMakeRivals(search.layout())};
}

ChainLink weakLink(const Layout& layout, const Node& first, const Node& second)
{
    if (first.digit == second.digit && first.houses.intersects(second.houses))
        return {LinkKind::Weak, (first.houses & second.houses).first()};
    return {LinkKind::Weak, std::nullopt,
            clueAgainst(layout, {first.cells.first(), first.digit},
                        {second.cells.first(), second.digit})};
}

void addSharedRivals(const Search& search, std::vector<Candidate>& list, Candidate first,
                     Candidate second)
{
    const CandidateSet ofFirst = rivalsOf(first, search.board());
    const CandidateSet ofSecond = rivalsOf(second, search.board());
    for (const Digit digit : search.layout().digits())
        search.addCandidates(list, ofFirst[digit] & ofSecond[digit], {digit});
}

/// Adds the candidates that conflict with both nodes.
void addConflicts(const Search& search, LinkRules rules, std::vector<Candidate>& list,
                  const Node& first, const Node& second)
{
    if (rules.weakInClues && !first.isGroup && !second.isGroup) {
        addSharedRivals(search, list, {first.cells.first(), first.digit},
                        {second.cells.first(), second.digit});
    } else if (first.digit == second.digit) {
        if (first.seen.intersects(second.seen))
            search.addCandidates(list, first.seen & second.seen, {first.digit});
    } else if (!rules.weakInCells) {
        return;
    } else if (!first.isGroup && first.cells == second.cells) {
        search.addCandidates(list, first.cells,
                             search.layout().digits() - DigitSet{first.digit, second.digit});
    } else {
        if (!second.isGroup && first.seen.intersects(second.cells))
            list.push_back({second.cells.first(), first.digit});
        if (!first.isGroup && second.seen.intersects(first.cells))
            list.push_back({first.cells.first(), second.digit});
    }
}

class ChainFinder {
public:
    explicit ChainFinder(Search& search)
        : m_search(search), m_rules(rulesOf(search)), m_graph(search.board(), m_rules)
    {
    }

    void run()
    {
        for (NodeId start = 0; start < m_graph.size() && !m_search.isOver(); ++start)
            searchFrom(start);
    }

private:
    /// A strong link at the end of a chain: `off` is false, so `on` is true.
    struct Hop {
        NodeId off = 0;
        NodeId on = 0;
        std::optional<House> house;
        bool hasGroup = false;
        int links = 0;
        std::size_t previous = 0;
    };

    /// A chain that qualifies for the technique must not be hidden by a shorter one that does not,
    /// so a node may be reached once by each.
    [[nodiscard]] bool qualifies(const Hop& hop) const
    {
        return hop.links >= m_search.limits().least && hop.hasGroup == m_rules.groups;
    }

    void searchFrom(NodeId start)
    {
        m_hops.clear();
        m_reached.assign(std::size_t{2} * m_graph.size(), 0);
        addHops(start, Hop{.links = -1}, 0);
        for (std::size_t index = 0; index < m_hops.size(); ++index) {
            const Hop hop = m_hops[index];
            if (!m_search.admits(hop.links))
                return;
            if (qualifies(hop))
                conclude(start, index);
            if (hop.on == start || !m_search.admits(hop.links + 2))
                continue;
            for (const NodeId off : m_graph.weakLinks(hop.on))
                addHops(off, hop, index);
        }
    }

    void addHops(NodeId off, const Hop& last, std::size_t lastIndex)
    {
        for (const auto [on, house] : m_graph.strongLinks(off)) {
            const bool hasGroup = last.hasGroup || m_graph[off].isGroup || m_graph[on].isGroup;
            const Hop hop{off, on, house, hasGroup, last.links + 2, lastIndex};
            std::uint8_t& reached = m_reached[2U * on + (qualifies(hop) ? 1U : 0U)];
            if (reached != 0 || (hop.links > 1 && repeatsNode(hop)))
                continue;
            reached = 1;
            m_hops.push_back(hop);
        }
    }

    /// Only the first node may come again, as the last.
    [[nodiscard]] bool repeatsNode(const Hop& hop) const
    {
        for (const Hop* earlier = &m_hops[hop.previous];; earlier = &m_hops[earlier->previous]) {
            if (earlier->on == hop.on || earlier->on == hop.off || earlier->off == hop.off)
                return true;
            if (earlier->links == 1)
                return false;
            if (earlier->off == hop.on)
                return true;
        }
    }

    void conclude(NodeId start, std::size_t lastIndex)
    {
        const Hop& last = m_hops[lastIndex];
        const Node& first = m_graph[start];
        if (last.on == start && !first.isGroup && m_rules.weakInCells) {
            m_search.offerPlacement(last.links, {first.cells.first(), first.digit},
                                    chainTo(lastIndex));
            return;
        }
        std::vector<Candidate> eliminations;
        addConflicts(m_search, m_rules, eliminations, first, m_graph[last.on]);
        if (eliminations.empty())
            return;

        ChainPattern chain = chainTo(lastIndex);
        if (m_rules.weakInCells && std::ranges::count(m_graph.weakLinks(last.on), start) > 0) {
            chain.links.push_back(weakLink(m_search.layout(), m_graph[last.on], first));
            for (const Hop* hop = &last; hop->links > 1; hop = &m_hops[hop->previous])
                addConflicts(m_search, m_rules, eliminations, m_graph[m_hops[hop->previous].on],
                             m_graph[hop->off]);
        }
        m_search.offer(last.links, std::move(eliminations), std::move(chain));
    }

    [[nodiscard]] ChainPattern chainTo(std::size_t index) const
    {
        const Hop& hop = m_hops[index];
        ChainPattern chain;
        if (hop.links > 1) {
            chain = chainTo(hop.previous);
            chain.links.push_back(
                weakLink(m_search.layout(), m_graph[m_hops[hop.previous].on], m_graph[hop.off]));
        }
        for (const NodeId node : {hop.off, hop.on})
            chain.nodes.push_back({m_graph[node].cells, m_graph[node].digit});
        chain.links.push_back({LinkKind::Strong, hop.house});
        return chain;
    }

    Search& m_search;
    LinkRules m_rules;
    LinkGraph m_graph;
    std::vector<Hop> m_hops;
    std::vector<std::uint8_t> m_reached;
};

/// Whether the link's cell or house has no third choice.
bool isStrong(const CandidateBoard& board, const Node& from, const ChainLink& link, const Node& to)
{
    return link.house ? board.places(from.digit, *link.house) == (from.cells | to.cells)
                      : board.candidates(from.cells) == DigitSet{from.digit, to.digit};
}

} // namespace

void findChains(Search& search)
{
    ChainFinder(search).run();
}

void retrace(Search& search, const ChainPattern& chain)
{
    // The short chains that have names of their own also have quick finders.
    if (const auto find = entryOf(search.technique()).find; find != findChains) {
        find(search);
        return;
    }
    std::vector<Node> nodes;
    nodes.reserve(chain.nodes.size());
    for (const ChainNode& node : chain.nodes)
        nodes.push_back(Node::of(node, search.board()));
    for (std::size_t index = 0; index < nodes.size(); index += 2) {
        if (!isStrong(search.board(), nodes[index], chain.links[index], nodes[index + 1]))
            return;
    }
    const LinkRules rules = rulesOf(search);
    const Node& first = nodes.front();
    if (chain.nodes.front() == chain.nodes.back() && !first.isGroup && rules.weakInCells) {
        search.reportPlacement({first.cells.first(), first.digit}, chain);
        return;
    }
    std::vector<Candidate> eliminations;
    addConflicts(search, rules, eliminations, first, nodes.back());
    for (std::size_t index = 2; chain.isLoop() && index < nodes.size(); index += 2)
        addConflicts(search, rules, eliminations, nodes[index - 1], nodes[index]);
    search.report(std::move(eliminations), chain);
}

} // namespace ninefold::finders
