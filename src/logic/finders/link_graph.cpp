#include "logic/finders/link_graph.h"

#include "logic/clues/rivals.h"

#include <algorithm>

namespace ninefold::finders {

namespace {

/// Whether the cells lie where two houses cross.
bool formNode(const Layout& layout, CellSet cells)
{
    return !cells.empty() && !layout.housesAround(cells).withoutFirst().empty();
}

} // namespace

LinkGraph::Node LinkGraph::Node::of(ChainNode node, const CandidateBoard& board)
{
    const auto [cells, digit] = node;
    return {cells, board.places(digit) & board.layout().seeingAll(cells),
            board.layout().housesAround(cells), digit, !cells.isSingle()};
}

LinkGraph::LinkGraph(const CandidateBoard& board, LinkRules rules) : m_board(board)
{
    for (const Cell cell : rules.strongInCells ? board.bivalueCells() : CellSet()) {
        const DigitSet pair = board.candidates(cell);
        const NodeId first = nodeFor({cell}, pair.first());
        addStrongLink(first, nodeFor({cell}, pair.withoutFirst().first()), std::nullopt);
    }
    for (const Digit digit : rules.strongInHouses ? board.layout().digits() : DigitSet()) {
        for (const House house : board.housesLacking(digit))
            addHouseLinks(digit, house, rules.groups);
    }
    addWeakLinks(rules);
}

LinkGraph::NodeId LinkGraph::nodeFor(CellSet cells, Digit digit)
{
    const auto next = static_cast<NodeId>(m_nodes.size());
    if (cells.isSingle()) {
        std::optional<NodeId>& known = m_singleNodes[{cells.first(), digit}];
        if (known)
            return *known;
        known = next;
    } else {
        for (const NodeId node : m_nodesOfDigit[digit]) {
            if (m_nodes[node].cells == cells)
                return node;
        }
    }
    m_nodes.push_back(Node::of({cells, digit}, m_board));
    m_strong.emplace_back();
    m_nodesOfDigit[digit].push_back(next);
    return next;
}

void LinkGraph::addStrongLink(NodeId first, NodeId second, std::optional<House> house)
{
    if (std::ranges::any_of(strongLinks(first), [=](StrongLink link) { return link.to == second; }))
        return;
    m_strong[first].links[m_strong[first].count++] = {second, house};
    m_strong[second].links[m_strong[second].count++] = {first, house};
}

void LinkGraph::addHouseLinks(Digit digit, House house, bool groups)
{
    const Layout& layout = m_board.layout();
    const CellSet places = m_board.places(digit, house);
    const auto linkWithRest = [&](CellSet part) {
        const NodeId first = nodeFor(part, digit);
        addStrongLink(first, nodeFor(places - part, digit), house);
    };
    if (places.isPair()) {
        linkWithRest({places.first()});
    } else if (groups) {
        const HouseSet crossing =
            layout.houses().without(house) - (allLines.contains(house) ? allLines : HouseSet());
        for (const House cut : layout.housesTouching(places) & crossing) {
            if (formNode(layout, places - layout.cellsOf(cut)))
                linkWithRest(places & layout.cellsOf(cut));
        }
    }
}

void LinkGraph::addWeakLinks(LinkRules rules)
{
    for (const Node& node : m_nodes) {
        m_weakStart.push_back(m_weak.size());
        for (const NodeId other : m_nodesOfDigit[node.digit]) {
            if (node.houses.intersects(m_nodes[other].houses)
                && !node.cells.intersects(m_nodes[other].cells))
                m_weak.push_back(other);
        }
        if (!rules.weakInCells || node.isGroup)
            continue;
        const Cell cell = node.cells.first();
        for (const Digit digit : m_board.candidates(cell).without(node.digit)) {
            if (const auto other = m_singleNodes[{cell, digit}])
                m_weak.push_back(*other);
        }
        if (rules.weakInClues)
            addLinksByClues({cell, node.digit});
    }
    m_weakStart.push_back(m_weak.size());
}

void LinkGraph::addLinksByClues(Candidate candidate)
{
    CandidateSet rivals = rivalsOf(candidate, m_board);
    rivals[candidate.digit] -= m_board.layout().housePeersOf(candidate.cell);
    for (const Digit digit : m_board.layout().digits()) {
        for (const Cell cell : rivals[digit].without(candidate.cell)) {
            if (const auto other = m_singleNodes[{cell, digit}])
                m_weak.push_back(*other);
        }
    }
}

} // namespace ninefold::finders
