#pragma once

#include "storage/game_rows.h"
#include "storage/guarded_database.h"

#include <map>

namespace ninefold {

/// Keeps every game. What cannot be written now waits in memory, is listed with the rest, and
/// goes out with the next save that works.
class GameStore {
public:
    explicit GameStore(const QString& path);

    /// Commits the game. If another window has played on it meanwhile, both lines of play are
    /// kept, and the id returned is a new one, for this line.
    GameId save(const Game& game);
    /// A game to play on. Its id comes from one of the queries below.
    [[nodiscard]] std::optional<Game> resume(GameId id);
    /// Play on this game has ended for now. One that is not worth keeping is erased.
    void release(const Game& game);
    /// Takes a game off the shelf for good; the statistics still count it.
    bool remove(GameId id);

    [[nodiscard]] std::optional<GameId> latest();
    [[nodiscard]] std::optional<GameId> daily(Level level, Day day);
    /// The most recent first.
    [[nodiscard]] std::vector<Game> unfinished();
    [[nodiscard]] std::vector<Play> plays();
    [[nodiscard]] std::set<Grid> solvedPuzzles();

    /// Why the last save failed, if it did.
    [[nodiscard]] const std::optional<StorageFault>& fault() const { return m_fault; }
    [[nodiscard]] const GuardedDatabase& file() const { return m_file; }

private:
    /// Returns the id that it was written under.
    std::optional<GameId> commit(const Game& game);
    [[nodiscard]] std::optional<Game> takeWaiting(GameId id);
    template <typename Query>
    auto ask(Query query);

    GuardedDatabase m_file;
    /// Games in play, as this window last read or wrote them.
    std::map<GameId, StoredGame> m_baselines;
    /// Not yet written; the oldest first.
    std::vector<Game> m_waiting;
    std::optional<StorageFault> m_fault;
};

} // namespace ninefold
