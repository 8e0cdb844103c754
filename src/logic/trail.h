#pragma once

#include "logic/effort.h"
#include "logic/steps.h"

#include <span>

namespace ninefold {

/// Steps that only remove candidates, and then one that places a digit. Each holds on the board
/// that those before it leave.
using Way = std::vector<Step>;

[[nodiscard]] inline bool endsInDigit(const Way& way)
{
    return !way.empty() && !way.back().placements.empty();
}

/// The steps as they are on that board, without every one that fails there or that the last can do
/// without. Nothing if the last one fails.
[[nodiscard]] std::optional<Way> shortened(std::span<const Step> steps,
                                           const CandidateBoard& board);

/// The way without the targets of its steps that its digit does not need, and with the
/// digits that one cage locks into one house as one step.
[[nodiscard]] Way focused(Way way, const CandidateBoard& board);

/// Steps that remove candidates, taken one after another with no aim. Most lead nowhere.
class Trail {
public:
    explicit Trail(const CandidateBoard& start) : m_boards{start} {}

    [[nodiscard]] std::size_t length() const { return m_steps.size(); }
    [[nodiscard]] const CandidateBoard& end() const { return m_boards.back(); }

    /// Takes the step if it still holds at the end, and removes something there.
    void extend(const Step& step);

    /// The way to `last`, which holds after `length` steps, by the earliest steps that will do.
    /// Nothing once it is plain that the way would take `tooMuch`.
    [[nodiscard]] std::optional<Way> wayTo(const Step& last, std::size_t length,
                                           Effort tooMuch) const;

private:
    std::vector<Step> m_steps;
    /// Before each step, and after the last.
    std::vector<CandidateBoard> m_boards;
};

} // namespace ninefold
