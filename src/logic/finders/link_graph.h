#pragma once

#include "logic/candidate_board.h"
#include "logic/patterns.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ninefold::finders {

/// Which links a kind of chain may use. A weak link in a house is always allowed.
struct LinkRules {
    bool strongInCells = false;
    bool strongInHouses = false;
    bool weakInCells = false;
    bool groups = false;
    bool weakInClues = false;
};

/// The candidates and groups that have a strong link, and the links between them.
class LinkGraph {
public:
    using NodeId = std::uint16_t;

    struct Node {
        CellSet cells;
        /// The places of the digit that see all of `cells`.
        CellSet seen;
        /// The houses that hold all of `cells`.
        HouseSet houses;
        Digit digit;
        bool isGroup = false;

        [[nodiscard]] static Node of(ChainNode node, const CandidateBoard& board);
    };

    struct StrongLink {
        NodeId to = 0;
        std::optional<House> house;
    };

    LinkGraph(const CandidateBoard& board, LinkRules rules);

    [[nodiscard]] NodeId size() const { return static_cast<NodeId>(m_nodes.size()); }
    [[nodiscard]] const Node& operator[](NodeId node) const { return m_nodes[node]; }
    [[nodiscard]] std::span<const StrongLink> strongLinks(NodeId node) const
    {
        return std::span(m_strong[node].links).first(m_strong[node].count);
    }
    [[nodiscard]] std::span<const NodeId> weakLinks(NodeId node) const
    {
        return std::span(m_weak).subspan(m_weakStart[node],
                                         m_weakStart[node + 1U] - m_weakStart[node]);
    }

private:
    /// At most one for the cell, and one for each house.
    struct StrongLinks {
        std::array<StrongLink, 1 + mostHousesOfCell> links;
        std::size_t count = 0;
    };

    NodeId nodeFor(CellSet cells, Digit digit);
    void addStrongLink(NodeId first, NodeId second, std::optional<House> house);
    void addHouseLinks(Digit digit, House house, bool groups);
    void addWeakLinks(LinkRules rules);
    void addLinksByClues(Candidate candidate);

    const CandidateBoard& m_board;
    std::vector<Node> m_nodes;
    std::vector<StrongLinks> m_strong;
    std::vector<NodeId> m_weak;
    std::vector<std::size_t> m_weakStart;
    Table<Digit, std::vector<NodeId>> m_nodesOfDigit;
    Table<Candidate, std::optional<NodeId>> m_singleNodes;
};

} // namespace ninefold::finders
