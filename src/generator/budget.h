#pragma once

#include "core/layout.h"

#include <chrono>
#include <cstdint>
#include <stop_token>

namespace ninefold {

/// A bound on work that is made of many searches. It counts what each step usually takes and never
/// looks at a clock, so the work ends at the same point on every machine.
class Budget {
public:
    using Cost = std::chrono::nanoseconds;

    explicit Budget(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// What was left before is forgotten.
    void allow(Cost cost) { m_left = cost; }
    void spend(Cost cost) { m_left -= cost; }
    /// A guess costs more on a larger board, and more again with clues.
    void spendGuesses(std::uint64_t guesses, const Layout& layout)
    {
        const Cost forEachCell{layout.treatsDigitsAlike() ? 50 : 80};
        spend(forEachCell * layout.cellCount() * static_cast<Cost::rep>(guesses));
    }

    /// Used up, or stopped.
    [[nodiscard]] bool isOver() const { return m_left <= Cost::zero() || m_stop.stop_requested(); }

private:
    std::stop_token m_stop;
    Cost m_left{};
};

} // namespace ninefold
