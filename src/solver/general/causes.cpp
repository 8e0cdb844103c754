#include "solver/general/causes.h"

namespace ninefold::general {
namespace {

/// Hears what a constraint leaves to one cell, which is nothing if it cannot be met.
struct Survivors {
    const CandidateTable& candidates;
    Cell watched;
    DigitSet digits = candidates[watched];

    void keep(Cell cell, DigitSet kept)
    {
        if (cell == watched)
            digits &= kept;
        else if (!kept.intersects(candidates[cell]))
            fail();
    }
    void fail() { digits = {}; }
};

} // namespace

/// Why a constraint could not be met.
struct Causes::Question {
    const CandidateTable& before;
    const CandidateTable& unblamed;
    /// Had this cell held one of these digits, if there are any.
    Option supposed{};
    /// Had none of its cells held these.
    DigitSet barred{};
};

const std::vector<Option>& Causes::of(const Removal& removal, const CandidateTable& before,
                                      const CandidateTable& unblamed)
{
    m_found.clear();
    if (visitPlain(removal, unblamed, [&](Cell cell, DigitSet digits) {
            blame(cell, digits, unblamed);
            return true;
        }))
        return m_found;

    const Reason::Kind kind = removal.reason.kind;
    const std::uint32_t index = removal.reason.index;
    const Question question = kind == Reason::Kind::Pointing
                                  ? Question{before, unblamed, {}, removal.digits}
                                  : Question{before, unblamed, {removal.cell, removal.digits}};
    if (kind == Reason::Kind::Combination || kind == Reason::Kind::Pointing) {
        const Combination& combination = m_network.combinations[index];
        blameWhatMatters(combination.cells, question, [&](Survivors& survivors) {
            narrowBy(combination, {}, m_refuted, survivors);
        });
    } else {
        const Constraint& constraint = kind == Reason::Kind::ImpliedSum
                                           ? m_network.sums[index]
                                           : *m_network.constraints[index];
        blameWhatMatters(constraint.cells, question, [&](Survivors& survivors) {
            narrowBy(constraint, m_network, m_refuted, m_scratch, survivors);
        });
    }
    return m_found;
}

void Causes::blame(Cell cell, DigitSet digits, const CandidateTable& unblamed)
{
    if (digits.intersects(unblamed[cell]))
        m_found.push_back({cell, digits & unblamed[cell]});
}

/// Gives each cell in turn the digits that it has lost, and blames those with which the constraint
/// might then be met. The others stay, as if they had never gone. So any narrowing explains itself.
template <typename Narrow>
void Causes::blameWhatMatters(const Cells& cells, const Question& question, const Narrow& narrow)
{
    const auto& [before, unblamed, supposed, barred] = question;
    for (const Cell cell : cells)
        m_refuted[cell] = before[cell] - barred;
    if (!supposed.digits.empty())
        m_refuted[supposed.cell] = supposed.digits;

    for (const Cell cell : cells) {
        const DigitSet lost = unblamed[cell] - before[cell] - barred;
        if (lost.empty() || (cell == supposed.cell && !supposed.digits.empty()))
            continue;
        m_refuted[cell] = lost;
        Survivors survivors{m_refuted, cell};
        narrow(survivors);
        blame(cell, survivors.digits, unblamed);
        m_refuted[cell] = unblamed[cell] - survivors.digits - barred;
    }
}

} // namespace ninefold::general
