#include "storage/play_cache.h"

#include <algorithm>

namespace ninefold {

std::vector<Play> PlayCache::plays(Database& database, SkippedGames& skipped)
{
    refresh(database, skipped);
    std::vector<const StoredPlay*> ordered;
    ordered.reserve(m_stored.size());
    for (const auto& [id, stored] : m_stored)
        ordered.push_back(&stored);
    std::ranges::stable_sort(ordered, {}, [](const StoredPlay* stored) {
        const std::optional<Win>& win = stored->play.win;
        return std::pair(win ? win->day : Day::max(), stored->recency);
    });

    std::vector<Play> plays;
    std::set<GameId> families;
    for (const StoredPlay* stored : ordered) {
        if (families.insert(stored->ancestor).second)
            plays.push_back(stored->play);
    }
    return plays;
}

void PlayCache::refresh(Database& database, SkippedGames& skipped)
{
    // The version is read first, so that a write which comes in between is seen the next time.
    if (DataVersion version = database.dataVersion(); version != m_version) {
        m_stored = rows::plays(database, skipped);
        m_version = std::move(version);
    } else {
        for (const GameId id : m_changed) {
            m_stored.erase(id);
            m_stored.merge(rows::plays(database, skipped, id));
        }
    }
    m_changed.clear();
}

} // namespace ninefold
