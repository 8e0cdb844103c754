#include "logic/finders/propagator.h"

namespace ninefold::finders {

void Propagator::assume(State& state, OptionId option)
{
    m_queued = 0;
    enqueue(state, option);
    propagate(state);
}

void Propagator::ruleOut(State& state, OptionId option)
{
    m_queued = 0;
    remove(state, option, {option, 0});
    propagate(state);
}

inline void Propagator::enqueue(State& state, OptionId option)
{
    m_queue[m_queued++] = option;
    for (const Membership membership : cover.memberships[option])
        state.m_open[membership.requirement] |= State::metFlag;
}

inline void Propagator::remove(State& state, OptionId option, Removal cause)
{
    m_removals[option] = cause;
    for (const auto [requirement, bit] : cover.memberships[option])
        state.m_open[requirement] ^= bit;
    for (const Membership membership : membershipsOf(option)) {
        const unsigned left = state.m_open[membership.requirement];
        if ((left & (left - 1)) != 0)
            continue;
        if (state.openBits(membership.requirement) == 0) {
            state.m_unmet = membership.requirement;
            return;
        }
        const OptionId last = firstOption(membership.requirement, left);
        m_lastIn[last] = membership.requirement;
        enqueue(state, last);
    }
}

void Propagator::propagate(State& state)
{
    for (std::size_t done = 0; done < m_queued && !state.m_unmet; ++done) {
        const OptionId option = m_queue[done];
        for (const auto [requirement, bit] : membershipsOf(option)) {
            unsigned rivals = state.openBits(requirement) ^ bit;
            for (; rivals != 0 && !state.m_unmet; rivals &= rivals - 1)
                remove(state, firstOption(requirement, rivals), {option, requirement});
        }
    }
}

} // namespace ninefold::finders
