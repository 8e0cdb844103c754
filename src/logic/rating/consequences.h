#pragma once

#include "core/candidate.h"
#include "core/classic.h"
#include "logic/candidate_board.h"
#include "logic/forcing_pattern.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ninefold::rating {

inline constexpr std::size_t candidateCount = classic::cellCount * classic::side;

/// A value for each candidate of the classic board: a fifth the size of a `Table`, which counts
/// where one is cleared for every assumption.
template <typename Value>
class PerCandidate {
public:
    Value& operator[](Candidate candidate) { return m_values[slotOf(candidate)]; }
    const Value& operator[](Candidate candidate) const { return m_values[slotOf(candidate)]; }

private:
    static std::size_t slotOf(Candidate candidate)
    {
        return classic::numberOf(candidate.cell) * classic::side + candidate.digit.index();
    }

    std::array<Value, candidateCount> m_values{};
};

/// How far an assumption is followed.
enum class Reach : std::uint8_t {
    /// Within its digit, remembering what has been ruled out.
    OneDigit,
    /// Through the links that the board has already.
    Static,
    /// Through all singles, remembering what has been ruled out.
    Dynamic,
};

/// All that follows from one assumption, up to the first contradiction. A rating counts the claims
/// behind a result as they were first found, so the order here is the scale's: breadth first, and
/// a cell before its box, row and column.
class Consequences {
public:
    struct Node {
        Claim claim;
        /// For a claim that holds: the house that left no other place, or none for the cell.
        std::optional<House> house;
        /// The node that led to this one. The assumption, node 0, has none.
        std::uint16_t trigger = 0;
        /// The nodes from the assumption to here by triggers: a lower bound for `weightOf`.
        std::uint16_t depth = 1;
    };

    Consequences(const CandidateBoard& board, Claim assumption, Reach reach);

    [[nodiscard]] std::span<const Node> nodes() const { return m_nodes; }
    [[nodiscard]] const Node* find(Claim claim) const
    {
        const std::uint16_t number = m_numbers[claim.candidate];
        return number != 0 && m_nodes[number - 1].claim == claim ? &m_nodes[number - 1] : nullptr;
    }

    /// How many claims the node rests on, itself included.
    [[nodiscard]] int weightOf(const Node& node) const;
    /// The weights of the two claims that contradict each other, if there are any.
    [[nodiscard]] std::optional<int> contradictionWeight() const;

private:
    void followPlacement(std::uint16_t index);
    void followElimination(std::uint16_t index, const CandidateBoard& remaining);
    void add(Claim claim, std::uint16_t trigger, std::optional<House> house = {});

    const CandidateBoard& m_board;
    Reach m_reach;
    std::vector<Node> m_nodes;
    /// One more than the index of the node about each candidate, or 0.
    PerCandidate<std::uint16_t> m_numbers;
    /// Denies one of the nodes.
    std::optional<Node> m_contradiction;
};

/// The order in which the scale looks at a cell's houses.
[[nodiscard]] inline std::array<House, 3> boxRowAndColumnOf(const Layout& layout, Cell cell)
{
    return {layout.boxOf(cell), House::rowOf(cell), House::columnOf(cell)};
}

} // namespace ninefold::rating
