#include "game/journal.h"

#include "core/fog.h"

#include <span>
#include <utility>

namespace ninefold {

Recording::Recording(const Grid& givens, const Journal& journal) : m_givens(givens)
{
    Position position{m_givens};
    bool hasHint = false;
    for (const JournalEntry& entry : journal) {
        hasHint |= entry.kind == JournalEntry::Kind::HintTaken;
        const Position before = std::exchange(position, applied(position, entry.move));
        if (position != before)
            m_changes.push_back({entry, std::exchange(hasHint, false)});
    }
}

Position Recording::positionAt(std::size_t step) const
{
    Position position{m_givens};
    for (const Change& change : std::span(m_changes).first(step))
        apply(position, change.entry.move);
    return throughFog(position);
}

std::optional<Duration> Recording::timeAt(std::size_t step) const
{
    if (step > 0)
        return changeTo(step).time;
    return m_changes.empty() || changeTo(1).time ? std::optional(Duration()) : std::nullopt;
}

} // namespace ninefold
