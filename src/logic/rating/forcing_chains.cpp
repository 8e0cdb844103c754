#include "logic/rating/consequences.h"
#include "logic/rating/deduction.h"

#include <limits>
#include <utility>

namespace ninefold::rating {
namespace {

/// In the order of preference between two of the same weight.
enum class Argument : std::uint8_t { TrueOrFalse, EveryDigit, EveryPlace, Contradiction };

/// Finds the lightest argument: the one that rests on the fewest claims.
class ForcingSearch {
public:
    ForcingSearch(const CandidateBoard& board, Reach reach) : m_board(board), m_reach(reach)
    {
        // Room for all, so that pointers to them stay valid.
        m_followed.reserve(candidateCount);
    }

    std::optional<Deduction> run(int baseTenths)
    {
        for (const Cell cell : m_board.blankCells())
            searchCell(cell);
        if (!m_result)
            return std::nullopt;
        const auto [cell, digit] = m_result->candidate;
        Deduction deduction{baseTenths + lengthTenths(m_rank.first)};
        deduction.add(m_board, {cell},
                      m_result->holds ? m_board.layout().digits() - DigitSet{digit}
                                      : DigitSet{digit});
        return deduction;
    }

private:
    using Cases = std::vector<const Consequences*>;

    void searchCell(Cell cell)
    {
        const DigitSet digits = m_board.candidates(cell);
        if (m_reach == Reach::Static && digits.size() == 2)
            return;
        Cases everyDigit;
        for (const Digit digit : digits) {
            if (m_reach == Reach::OneDigit) {
                tryContradiction({m_board, {{cell, digit}, true}, m_reach});
                tryContradiction({m_board, {{cell, digit}, false}, m_reach});
                continue;
            }
            if (m_reach == Reach::Dynamic)
                tryTrueAndFalse({cell, digit});
            tryHousesStartingAt({cell, digit});
            everyDigit.push_back(&assuming({cell, digit}));
        }
        if (!everyDigit.empty())
            tryCases(everyDigit, Argument::EveryDigit);
    }

    void tryTrueAndFalse(Candidate candidate)
    {
        const Consequences& ifTrue = assuming(candidate);
        const Consequences ifFalse(m_board, {candidate, false}, m_reach);
        tryContradiction(ifTrue);
        tryContradiction(ifFalse);
        if (m_board.candidates(candidate.cell).size() > 2)
            tryCases({&ifTrue, &ifFalse}, Argument::TrueOrFalse);
    }

    void tryHousesStartingAt(Candidate candidate)
    {
        for (const House house : boxRowAndColumnOf(m_board.layout(), candidate.cell)) {
            const CellSet places = m_board.places(candidate.digit, house);
            if (places.first() != candidate.cell)
                continue;
            Cases everyPlace;
            for (const Cell cell : places)
                everyPlace.push_back(&assuming({cell, candidate.digit}));
            tryCases(everyPlace, Argument::EveryPlace);
        }
    }

    void tryContradiction(const Consequences& consequences)
    {
        const auto [candidate, holds] = consequences.nodes().front().claim;
        if (const auto weight = consequences.contradictionWeight())
            offer({candidate, !holds}, *weight, Argument::Contradiction);
    }

    /// One of the cases is true, and so is whatever follows from them all.
    void tryCases(const Cases& cases, Argument argument)
    {
        for (const bool holds : {true, false}) {
            for (const Consequences::Node& node : cases.front()->nodes()) {
                if (node.claim.holds != holds || !mayBeLightest(cases, node.claim))
                    continue;
                int weight = 0;
                for (const Consequences* consequences : cases)
                    weight += consequences->weightOf(*consequences->find(node.claim));
                offer(node.claim, weight, argument);
            }
        }
    }

    [[nodiscard]] bool mayBeLightest(const Cases& cases, Claim claim) const
    {
        int depths = 0;
        for (const Consequences* consequences : cases) {
            const Consequences::Node* node = consequences->find(claim);
            if (!node)
                return false;
            depths += node->depth;
        }
        return depths <= m_rank.first;
    }

    void offer(Claim result, int weight, Argument argument)
    {
        if (const std::pair rank(weight, argument); rank < m_rank) {
            m_rank = rank;
            m_result = result;
        }
    }

    const Consequences& assuming(Candidate candidate)
    {
        const Consequences*& known = m_ifTrue[candidate];
        if (!known)
            known = &m_followed.emplace_back(m_board, Claim{candidate, true}, m_reach);
        return *known;
    }

    const CandidateBoard& m_board;
    Reach m_reach;
    std::vector<Consequences> m_followed;
    PerCandidate<const Consequences*> m_ifTrue;
    std::pair<int, Argument> m_rank{std::numeric_limits<int>::max(), Argument::Contradiction};
    std::optional<Claim> m_result;
};

} // namespace

std::optional<Deduction> findNishio(const CandidateBoard& board)
{
    return ForcingSearch(board, Reach::OneDigit).run(75);
}

std::optional<Deduction> findMultipleChains(const CandidateBoard& board)
{
    return ForcingSearch(board, Reach::Static).run(80);
}

std::optional<Deduction> findDynamicChains(const CandidateBoard& board)
{
    return ForcingSearch(board, Reach::Dynamic).run(85);
}

} // namespace ninefold::rating
