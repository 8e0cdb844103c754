#pragma once

#include "storage/database.h"
#include "storage/game_rows.h"

#include <map>

namespace ninefold {

/// Spares reading every game whenever the statistics are asked for. It sees by itself that another
/// connection has written, but must be told of what its own writes.
class PlayCache {
public:
    /// One for each family, with the wins in their order.
    [[nodiscard]] std::vector<Play> plays(Database& database, SkippedGames& skipped);
    void markChanged(GameId id) { m_changed.insert(id); }

private:
    void refresh(Database& database, SkippedGames& skipped);

    std::optional<DataVersion> m_version;
    std::map<GameId, StoredPlay> m_stored;
    std::set<GameId> m_changed;
};

} // namespace ninefold
