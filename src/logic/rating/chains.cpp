#include "core/areas.h"
#include "logic/rating/consequences.h"
#include "logic/rating/deduction.h"

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

// Assume a candidate, and follow weak and strong links in turn, breadth first. A chain ends by
// ruling the candidate out; a cycle, by forcing it again.

namespace ninefold::rating {
namespace {

/// Which strong links may be followed, and what a cycle or chain of them is worth.
struct Family {
    bool inHouses = false;
    bool inCells = false;
    int cycleTenths = 0;
    /// A chain through cells alone counts as mixed.
    std::optional<int> chainTenths;
};

constexpr std::array families{Family{true, false, 65, 66}, Family{false, true, 65, std::nullopt},
                              Family{true, true, 70, 70}};

/// The lowest rank is the step to take.
struct Rank {
    int tenths = std::numeric_limits<int>::max();
    int nodes = 0;
    std::size_t family = 0;
    Candidate start;
    bool isChain = false;

    auto operator<=>(const Rank&) const = default;
};

class StrongLinks {
public:
    StrongLinks(const CandidateBoard& board, const Family& family)
    {
        const Layout& layout = board.layout();
        for (const Cell cell : family.inCells ? board.bivalueCells() : CellSet()) {
            const DigitSet digits = board.candidates(cell);
            link({cell, digits.first()}, {cell, digits.withoutFirst().first()});
        }
        for (const Digit digit : family.inHouses ? layout.digits() : DigitSet()) {
            for (const House house : boxesFirst(layout.houses())) {
                if (const CellSet places = board.places(digit, house); places.isPair())
                    link({places.first(), digit}, {places.withoutFirst().first(), digit});
            }
        }
    }

    [[nodiscard]] std::span<const Candidate> partnersOf(Candidate candidate) const
    {
        return {m_partners[candidate].data(), m_counts[candidate]};
    }
    [[nodiscard]] bool areLinked(Candidate first, Candidate second) const
    {
        return std::ranges::count(partnersOf(first), second) > 0;
    }
    [[nodiscard]] const CandidateSet& linked() const { return m_linked; }
    [[nodiscard]] DigitSet linkedIn(Cell cell) const { return m_linkedDigits[cell]; }

private:
    void link(Candidate first, Candidate second)
    {
        if (areLinked(first, second))
            return;
        for (const auto& [from, to] : {std::pair(first, second), std::pair(second, first)}) {
            m_partners[from][m_counts[from]++] = to;
            m_linked[from.digit].insert(from.cell);
            m_linkedDigits[from.cell].insert(from.digit);
        }
    }

    /// At most one in the cell, and one in each of its houses.
    PerCandidate<std::array<Candidate, 4>> m_partners;
    PerCandidate<std::uint8_t> m_counts;
    CandidateSet m_linked;
    Table<Cell, DigitSet> m_linkedDigits;
};

struct Best {
    Rank rank;
    std::optional<Deduction> deduction;
};

class FamilySearch {
public:
    FamilySearch(const CandidateBoard& board, std::size_t family, Best& best)
        : m_board(board), m_familyIndex(family), m_family(families[family]),
          m_links(board, m_family), m_best(best)
    {
    }

    void run()
    {
        for (const Cell cell :
             m_family.chainTenths ? m_board.blankCells() : m_board.bivalueCells()) {
            for (const Digit digit : m_board.candidates(cell))
                searchFrom({cell, digit});
        }
    }

private:
    /// A candidate that the start makes true, by ruling out `via`.
    struct Node {
        Candidate candidate;
        Candidate via;
        std::uint16_t parent = 0;
    };

    void searchFrom(Candidate start)
    {
        m_start = start;
        m_nodes.assign(1, {start, start});
        m_reached = {};
        m_reached[start.digit].insert(start.cell);
        m_unused = m_links.linked();

        std::size_t next = 0;
        for (int length = 4; next < m_nodes.size() && canImprove(length); length += 2) {
            const std::size_t end = m_nodes.size();
            while (next < end)
                expand(next++);
            for (std::size_t index = end; index < m_nodes.size(); ++index)
                tryToClose(index, length);
        }
    }

    [[nodiscard]] Rank rankOf(int tenths, int length, Candidate start, bool isChain) const
    {
        return {tenths + lengthTenths(length), length, m_familyIndex, start, isChain};
    }

    [[nodiscard]] bool canImprove(int length) const
    {
        const auto partners = m_links.partnersOf(m_start);
        if (partners.empty())
            return rankOf(*m_family.chainTenths, length, m_start, true) < m_best.rank;
        const Candidate earliest = std::min(m_start, std::ranges::min(partners));
        return rankOf(m_family.cycleTenths, length, earliest, false) < m_best.rank;
    }

    void expand(std::size_t index)
    {
        const auto [cell, digit] = m_nodes[index].candidate;
        if (m_family.inCells) {
            for (const Digit other : m_links.linkedIn(cell).without(digit)) {
                if (m_unused[other].contains(cell))
                    ruleOut({cell, other}, index);
            }
        }
        for (const Cell peer : m_unused[digit] & m_board.layout().housePeersOf(cell))
            ruleOut({peer, digit}, index);
    }

    void ruleOut(Candidate via, std::size_t parent)
    {
        m_unused[via.digit].erase(via.cell);
        for (const Candidate forced : m_links.partnersOf(via)) {
            if (m_reached[forced.digit].contains(forced.cell))
                continue;
            m_reached[forced.digit].insert(forced.cell);
            m_nodes.push_back({forced, via, static_cast<std::uint16_t>(parent)});
        }
    }

    [[nodiscard]] bool conflict(Candidate first, Candidate second) const
    {
        return first.digit == second.digit
                   ? m_board.layout().housePeersOf(first.cell).contains(second.cell)
                   : first.cell == second.cell;
    }

    void tryToClose(std::size_t index, int length)
    {
        const Candidate last = m_nodes[index].candidate;
        for (const Candidate partner : m_links.partnersOf(m_start)) {
            if (conflict(last, partner))
                offerCycle(index, partner, length);
        }
        if (m_family.chainTenths && conflict(last, m_start))
            offerChain(last, length);
    }

    void offerChain(Candidate last, int length)
    {
        // Closed by a strong link, it is also the chain that starts by denying `last`.
        const Candidate start =
            m_links.areLinked(m_start, last) ? std::min(m_start, last) : m_start;
        const Rank rank = rankOf(*m_family.chainTenths, length, start, true);
        if (rank >= m_best.rank)
            return;
        m_best = {rank, Deduction{rank.tenths}};
        m_best.deduction->add(m_board, {m_start.cell}, {m_start.digit});
    }

    /// Either the true or the false nodes of a cycle hold, so a cell that sees a digit among both
    /// loses it.
    void offerCycle(std::size_t last, Candidate closing, int length)
    {
        const Layout& layout = m_board.layout();
        for (std::size_t index = last; index != 0; index = m_nodes[index].parent) {
            if (m_nodes[index].via == closing)
                return;
        }
        const Rank rank = rankOf(m_family.cycleTenths, length, m_start, false);
        if (rank >= m_best.rank)
            return;

        CandidateSet seesTrue;
        CandidateSet seesFalse;
        CellSet cells;
        for (Node node{m_start, closing, static_cast<std::uint16_t>(last)};;
             node = m_nodes[node.parent]) {
            seesTrue[node.candidate.digit] |= layout.housePeersOf(node.candidate.cell);
            seesFalse[node.via.digit] |= layout.housePeersOf(node.via.cell);
            cells |= {node.candidate.cell, node.via.cell};
            if (node.parent == 0)
                break;
        }
        Deduction deduction{rank.tenths};
        for (const Digit digit : layout.digits())
            deduction.add(m_board, (seesTrue[digit] & seesFalse[digit]) - cells, {digit});
        if (!deduction.isEmpty())
            m_best = {rank, deduction};
    }

    const CandidateBoard& m_board;
    std::size_t m_familyIndex;
    const Family& m_family;
    StrongLinks m_links;
    Best& m_best;

    Candidate m_start;
    std::vector<Node> m_nodes;
    CandidateSet m_reached;
    /// The candidates with a strong link that have not been ruled out yet.
    CandidateSet m_unused;
};

} // namespace

std::optional<Deduction> findChainOrCycle(const CandidateBoard& board)
{
    Best best;
    for (std::size_t family = 0; family < families.size(); ++family) {
        if (families[family].cycleTenths <= best.rank.tenths)
            FamilySearch(board, family, best).run();
    }
    return best.deduction;
}

} // namespace ninefold::rating
