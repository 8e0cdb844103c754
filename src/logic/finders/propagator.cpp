#include "logic/finders/propagator.h"

#include <utility>

namespace ninefold::finders {

using Cause = Propagator::Removal::Cause;

Propagator::Propagator(const CandidateBoard& board, Scope scope)
    : m_board(board), m_cover(board), m_skipped(scope == Scope::OneDigit ? 1 : 0),
      m_queue(m_cover.optionCount()), m_removals(m_cover.optionCount()),
      m_lastIn(m_cover.optionCount())
{
    if (scope == Scope::OneDigit)
        return;
    m_constrained = board.layout().constrainedCells();
    m_isDue.resize(board.layout().constraints().size());
    m_cages = OpenCage::allOf(board);
    for (std::size_t number = 0; number < m_cages.size(); ++number) {
        m_caged |= m_cages[number].cells();
        for (const Cell cell : m_cages[number].cells())
            m_cageNumbers[cell] = static_cast<std::uint8_t>(number);
    }
}

void Propagator::assume(State& state, OptionId option)
{
    m_queued = 0;
    m_changed = m_stale = {};
    enqueue(state, option);
    propagate(state);
}

void Propagator::ruleOut(State& state, OptionId option)
{
    m_queued = 0;
    m_changed = m_stale = {};
    remove(state, option, {.cause = Cause::Refuted, .time = ++m_time});
    propagate(state);
}

inline void Propagator::enqueue(State& state, OptionId option)
{
    m_queue[m_queued++] = option;
    for (const Membership membership : m_cover.membershipsOf(option))
        state.m_open[membership.requirement] |= State::metFlag;
}

inline void Propagator::remove(State& state, OptionId option, Removal cause)
{
    m_removals[option] = cause;
    m_changed.insert(m_cover.candidateOf(option).cell);
    m_stale.insert(m_cover.candidateOf(option).cell);
    for (const auto [requirement, bit] : m_cover.membershipsOf(option))
        state.m_open[requirement] ^= bit;
    for (const Membership membership : membershipsOf(option)) {
        const unsigned left = state.m_open[membership.requirement];
        if ((left & (left - 1)) != 0)
            continue;
        if (state.openBits(membership.requirement) == 0) {
            state.m_unmet = membership.requirement;
            return;
        }
        const OptionId last = m_cover.firstOption(membership.requirement, left);
        m_lastIn[last] = membership.requirement;
        enqueue(state, last);
    }
}

inline void Propagator::followPlacement(State& state, OptionId option)
{
    const std::uint64_t time = ++m_time;
    for (const auto [requirement, bit] : membershipsOf(option)) {
        unsigned rivals = state.openBits(requirement) ^ bit;
        for (; rivals != 0 && !state.m_unmet; rivals &= rivals - 1)
            remove(state, m_cover.firstOption(requirement, rivals),
                   {Cause::Rival, option, requirement, time});
    }
    const auto [cell, digit] = m_cover.candidateOf(option);
    const Layout& layout = m_board.layout();
    if (layout.isClassic())
        return;
    for (const Cell mate :
         (layout.peersOf(cell) - layout.housePeersOf(cell)) & m_board.places(digit)) {
        if (const OptionId rival = m_cover.optionOf({mate, digit});
            !state.m_unmet && isOpen(state, rival))
            remove(state, rival, {.cause = Cause::Mate, .by = option, .time = time});
    }
}

void Propagator::followSum(State& state, OpenCage cage)
{
    const std::uint64_t time = ++m_time;
    for (auto& [cell, digits] : cage.blanks())
        digits = DigitSet::fromBits(state.openBits(m_cover.requirementOf(cell)));
    const OpenCage narrowed = cage.narrowed();
    for (const auto [cell, digits] : cage.blanks()) {
        for (const Digit digit : digits - narrowed.digitsAt(cell)) {
            if (!state.m_unmet)
                remove(state, m_cover.optionOf({cell, digit}),
                       {.cause = Cause::Demand, .time = time});
        }
    }
    m_changed -= cage.cells();
}

void Propagator::followConstraint(State& state, ConstraintId id)
{
    const Constraint& constraint = m_board.layout().constraint(id);
    const CellSet blanks = m_board.blankCells();
    const auto openAt = [&](Cell cell) {
        return blanks.contains(cell)
                   ? DigitSet::fromBits(state.openBits(m_cover.requirementOf(cell)))
                   : DigitSet{m_board.digits().digitAt(cell)};
    };
    for (const Cell cell : constraint.cells)
        m_options[cell] = openAt(cell);
    const bool isMet = constraint.narrow(m_options);
    const std::uint64_t time = ++m_time;
    for (const Cell cell : constraint.cells) {
        const DigitSet lost = openAt(cell) - (isMet ? m_options[cell] : DigitSet());
        for (const Digit digit : blanks.contains(cell) ? lost : DigitSet()) {
            if (!state.m_unmet)
                remove(state, m_cover.optionOf({cell, digit}),
                       {.cause = Cause::Demand, .time = time, .constraint = id});
        }
    }
}

void Propagator::enqueueStaleConstraints()
{
    for (const Cell cell : std::exchange(m_stale, {}) & m_constrained) {
        for (const ConstraintId id : m_board.layout().constraintsAt(cell)) {
            if (std::exchange(m_isDue[static_cast<std::size_t>(id)], 1) == 0)
                m_due.push_back(id);
        }
    }
}

void Propagator::propagate(State& state)
{
    const auto dropFirstDue = [this] {
        m_isDue[static_cast<std::size_t>(m_due.front())] = 0;
        m_due.pop_front();
    };
    for (std::size_t done = 0; !state.m_unmet;) {
        if (done < m_queued) {
            followPlacement(state, m_queue[done++]);
        } else if (const CellSet changed = m_changed & m_caged; !changed.empty()) {
            followSum(state, m_cages[m_cageNumbers[changed.first()]]);
        } else if (enqueueStaleConstraints(); !m_due.empty()) {
            const ConstraintId id = m_due.front();
            dropFirstDue();
            followConstraint(state, id);
        } else {
            return;
        }
    }
    while (!m_due.empty())
        dropFirstDue();
}

bool followsFrom(std::optional<ConstraintId> constraint, CandidateTable candidates, Claim claim,
                 const CandidateBoard& board)
{
    const auto [cell, digit] = claim.candidate;
    DigitSet left;
    if (!constraint) {
        OpenCage cage = OpenCage::of(board, *board.layout().cageOf(cell)).value();
        for (OpenCage::Blank& blank : cage.blanks())
            blank.digits = candidates[blank.cell];
        left = cage.narrowed().digitsAt(cell);
    } else if (board.layout().constraint(*constraint).narrow(candidates)) {
        left = candidates[cell];
    }
    return claim.holds ? left.without(digit).empty() : !left.contains(digit);
}

} // namespace ninefold::finders
