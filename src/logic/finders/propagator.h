#pragma once

#include "logic/finders/requirements.h"

#include <array>
#include <optional>
#include <span>

namespace ninefold::finders {

/// Follows singles from an assumption, nearest first, and remembers the cause of each change.
///
/// A caller nests assumptions by copying a `State`. Causes are written only for options that are
/// undecided in the state at hand, so those of the states around it stay valid.
class Propagator {
public:
    enum class Scope : std::uint8_t { OneDigit, AllDigits };

    class State {
    public:
        explicit State(const CandidateBoard& board) : m_open(openOptionsOf(board)) {}

        /// Not ruled out; it may have been placed.
        [[nodiscard]] bool isOpen(OptionId option) const
        {
            const Membership cell = cover.memberships[option].front();
            return (m_open[cell.requirement] & cell.bit) != 0;
        }
        [[nodiscard]] unsigned openBits(RequirementId requirement) const
        {
            return m_open[requirement] & (metFlag - 1U);
        }
        /// The requirement that has run out of options, once there is one.
        [[nodiscard]] std::optional<RequirementId> unmet() const { return m_unmet; }

    private:
        friend Propagator;
        /// Marks the requirements of a placed option, so that it is not placed again.
        static constexpr std::uint16_t metFlag = 1U << boardSide;

        OpenOptions m_open;
        std::optional<RequirementId> m_unmet;
    };

    /// `by` was placed, and met the requirement. An option that was refuted is its own `by`.
    struct Removal {
        OptionId by = 0;
        RequirementId requirement = 0;
    };

    explicit Propagator(Scope scope) : m_skipped(scope == Scope::OneDigit ? 1 : 0) {}

    /// Each stops at the first contradiction.
    void assume(State& state, OptionId option);
    void ruleOut(State& state, OptionId option);

    /// What the last of those calls placed.
    [[nodiscard]] std::span<const OptionId> placed() const
    {
        return std::span(m_queue).first(m_queued);
    }
    [[nodiscard]] Removal removalOf(OptionId option) const { return m_removals[option]; }
    /// The requirement of which a placed option was the last.
    [[nodiscard]] RequirementId lastIn(OptionId option) const { return m_lastIn[option]; }

private:
    [[nodiscard]] std::span<const Membership> membershipsOf(OptionId option) const
    {
        return std::span(cover.memberships[option]).subspan(m_skipped);
    }
    void enqueue(State& state, OptionId option);
    void remove(State& state, OptionId option, Removal cause);
    void propagate(State& state);

    /// Following one digit means ignoring the requirements of the cells.
    std::size_t m_skipped;
    std::size_t m_queued = 0;
    std::array<OptionId, requirementCount> m_queue{};
    std::array<Removal, Candidate::count> m_removals{};
    std::array<RequirementId, Candidate::count> m_lastIn{};
};

} // namespace ninefold::finders
