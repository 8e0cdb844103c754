#pragma once

#include "solver/general/nogoods.h"

#include <algorithm>
#include <vector>

namespace ninefold::general {

/// Finds the earlier removals from which one follows, in a thorough network. Those whose digits
/// the table `unblamed` lacks need no mention.
class Causes {
public:
    Causes(const Network& network, const Nogoods& nogoods) : m_network(network), m_nogoods(nogoods)
    {
    }

    /// For any removal but a guess. `before` has the candidates just before it.
    [[nodiscard]] const std::vector<Option>&
    of(const Removal& removal, const CandidateTable& before, const CandidateTable& unblamed);

    /// Whether it plainly has no other causes.
    [[nodiscard]] bool followsFrom(const Removal& removal, const CandidateTable& unblamed) const
    {
        return visitPlain(removal, unblamed, [&unblamed](Cell cell, DigitSet digits) {
            return !digits.intersects(unblamed[cell]);
        });
    }

    [[nodiscard]] Work work() const { return m_scratch.work; }

private:
    struct Question;

    /// Tells `visit` each cell and digits that had to be gone, until it returns false. The answer
    /// is whether it never did, and false where some causes take work to find.
    template <typename Visit>
    bool visitPlain(const Removal& removal, const CandidateTable& unblamed, Visit visit) const;

    void blame(Cell cell, DigitSet digits, const CandidateTable& unblamed);
    template <typename Narrow>
    void blameWhatMatters(const Cells& cells, const Question& question, const Narrow& narrow);

    const Network& m_network;
    const Nogoods& m_nogoods;
    std::vector<Option> m_found;
    /// Candidates with which the constraint in question cannot be met.
    CandidateTable m_refuted;
    Scratch m_scratch;
};

template <typename Visit>
bool Causes::visitPlain(const Removal& removal, const CandidateTable& unblamed, Visit visit) const
{
    const Reason& reason = removal.reason;
    const auto isItsCell = [&removal](Cell cell) {
        return cell == removal.cell && !removal.digits.empty();
    };
    switch (reason.kind) {
    case Reason::Kind::Peer:
        return visit(reason.cell, m_network.digits - removal.digits);
    case Reason::Kind::Link: {
        const Partners& partners = m_network.links.partners[reason.index];
        DigitSet supporters;
        for (const Digit digit : unblamed[reason.cell])
            supporters |=
                partners.of({digit}).intersects(removal.digits) ? DigitSet{digit} : DigitSet();
        return visit(reason.cell, supporters);
    }
    case Reason::Kind::House:
        return std::ranges::all_of(m_network.houses[reason.index], [&](Cell cell) {
            return isItsCell(cell) || visit(cell, DigitSet{reason.digit});
        });
    case Reason::Kind::Nogood:
        return std::ranges::all_of(m_nogoods.optionsOf(reason), [&](Option option) {
            return isItsCell(option.cell) || visit(option.cell, option.digits);
        });
    case Reason::Kind::Overlap: {
        const auto& [first, one, other] = m_network.overlaps[reason.index];
        return std::ranges::all_of(std::ranges::count(one, removal.cell) > 0 ? other : one,
                                   [&](Cell cell) { return visit(cell, removal.digits); });
    }
    case Reason::Kind::Pointing: {
        const bool isHouse = reason.index >= m_network.combinations.size();
        const Cells& area = isHouse ? m_network.houses[reason.index - m_network.combinations.size()]
                                    : m_network.combinations[reason.index].cells;
        const auto visitUnseen = [&](Cell cell) {
            return m_network.peerSets[removal.cell].contains(cell) || visit(cell, removal.digits);
        };
        return std::ranges::all_of(area, visitUnseen) && isHouse;
    }
    default:
        return false;
    }
}

} // namespace ninefold::general
