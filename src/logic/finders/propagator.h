#pragma once

#include "logic/finders/cover.h"
#include "logic/open_cage.h"

#include <deque>
#include <optional>
#include <span>
#include <vector>

namespace ninefold::finders {

/// Follows singles, cages and clues from an assumption, nearest first, and remembers the cause of
/// each change.
///
/// A caller nests assumptions by copying a `State`. Causes are written only for options that are
/// undecided in the state at hand, so those of the states around it stay valid.
class Propagator {
public:
    enum class Scope : std::uint8_t { OneDigit, AllDigits };

    class State {
    public:
        explicit State(const Cover& cover) : m_open(cover.open()) {}

        [[nodiscard]] unsigned openBits(RequirementId requirement) const
        {
            return m_open[requirement] & (metFlag - 1U);
        }
        [[nodiscard]] bool isMet(RequirementId requirement) const
        {
            return (m_open[requirement] & metFlag) != 0;
        }
        /// The requirement that has run out of options, once there is one.
        [[nodiscard]] std::optional<RequirementId> unmet() const { return m_unmet; }

    private:
        friend Propagator;
        /// Marks the requirements of a placed option, so that it is not placed again.
        static constexpr unsigned metFlag = 1U << largestSide;

        OpenOptions m_open;
        std::optional<RequirementId> m_unmet;
    };

    struct Removal {
        enum class Cause : std::uint8_t {
            /// `by` was placed, and met `requirement`.
            Rival,
            /// `by` put the digit in the cage, or in a distinct set.
            Mate,
            /// With the options that were left before `time`, `constraint` could not be met or,
            /// where there is none, the cage could not reach its sum.
            Demand,
            Refuted,
        };

        Cause cause = Cause::Rival;
        OptionId by = 0;
        RequirementId requirement = 0;
        /// Later removals have no earlier time.
        std::uint64_t time = 0;
        std::optional<ConstraintId> constraint{};
    };

    Propagator(const CandidateBoard& board, Scope scope);

    [[nodiscard]] const Cover& cover() const { return m_cover; }
    /// Not ruled out; it may have been placed.
    [[nodiscard]] bool isOpen(const State& state, OptionId option) const
    {
        const Membership cell = m_cover.membershipsOf(option).front();
        return (state.m_open[cell.requirement] & cell.bit) != 0;
    }

    /// Each stops at the first contradiction.
    void assume(State& state, OptionId option);
    void ruleOut(State& state, OptionId option);

    /// What the last of those calls placed.
    [[nodiscard]] std::span<const OptionId> placed() const
    {
        return std::span(m_queue).first(m_queued);
    }
    [[nodiscard]] Removal removalOf(OptionId option) const { return m_removals[option]; }
    [[nodiscard]] const CandidateBoard& board() const { return m_board; }
    /// The requirement of which a placed option was the last.
    [[nodiscard]] RequirementId lastIn(OptionId option) const { return m_lastIn[option]; }

private:
    [[nodiscard]] std::span<const Membership> membershipsOf(OptionId option) const
    {
        return m_cover.membershipsOf(option).subspan(m_skipped);
    }
    void enqueue(State& state, OptionId option);
    void remove(State& state, OptionId option, Removal cause);
    void propagate(State& state);
    void followPlacement(State& state, OptionId option);
    void followSum(State& state, OpenCage cage);
    void followConstraint(State& state, ConstraintId id);
    void enqueueStaleConstraints();

    const CandidateBoard& m_board;
    Cover m_cover;
    /// Following one digit means ignoring the requirements of the cells.
    std::size_t m_skipped;
    std::size_t m_queued = 0;
    std::vector<OptionId> m_queue;
    std::vector<Removal> m_removals;
    std::vector<RequirementId> m_lastIn;
    std::uint64_t m_time = 0;
    std::vector<OpenCage> m_cages;
    Table<Cell, std::uint8_t> m_cageNumbers;
    /// The cells of `m_cages`, and those of them that have lost a candidate since their sum was
    /// last followed.
    CellSet m_caged;
    CellSet m_changed;
    /// The same for the cells that have constraints.
    CellSet m_constrained;
    CellSet m_stale;
    /// Those that are yet to be followed, each once.
    std::deque<ConstraintId> m_due;
    std::vector<std::uint8_t> m_isDue;
    CandidateTable m_options;
};

/// Whether the claim follows from the candidates by one constraint or, without one, by the sum of
/// its cell's cage.
[[nodiscard]] bool followsFrom(std::optional<ConstraintId> constraint, CandidateTable candidates,
                               Claim claim, const CandidateBoard& board);

/// The outline of a proof that an option is false: assume it, refute the lemmas in turn, and
/// singles lead to a contradiction.
struct Refutation {
    OptionId option = 0;
    std::vector<Refutation> lemmas;
};

/// Replays a refutation that holds on the board, and writes out the inferences that it needs.
[[nodiscard]] Branch writeOut(const Refutation& refutation, Propagator& propagator);

} // namespace ninefold::finders
