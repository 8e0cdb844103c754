#pragma once

#include "game/statistics.h"

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

/// Games as rows of the table `games`.
namespace ninefold {

class Database;

/// Rises with each move, undo and redo, so a window can tell that another has played on the game.
enum class Revision : std::int64_t {};

struct StoredGame {
    Game game;
    Revision revision{};
    bool hasWholeJournal = true;
};

struct StoredPlay {
    Play play;
    /// The game that it forked from, or else its own id.
    GameId ancestor{};
    std::int64_t recency = 0;
};

/// Games whose rows make no sense. A reader leaves the rows alone, adds the id here and goes on.
using SkippedGames = std::set<GameId>;

struct ShelfEntry {
    GameId id{};
    PuzzleKind kind;

    bool operator==(const ShelfEntry&) const = default;
};

/// Puzzles by their givens and layout. It keeps them as they are stored, since a `Layout` is large.
class PuzzleSet {
public:
    void insert(const Grid& givens) { m_texts.insert(keyOf(givens)); }
    void insert(const QString& givens, const QString& layout) { m_texts.insert(givens + layout); }
    [[nodiscard]] bool contains(const Grid& givens) const
    {
        return m_texts.contains(keyOf(givens));
    }

private:
    [[nodiscard]] static QString keyOf(const Grid& givens);

    std::set<QString> m_texts;
};

namespace rows {

[[nodiscard]] std::optional<StoredGame> read(Database& database, GameId id, SkippedGames& skipped);
[[nodiscard]] std::optional<Revision> revisionOf(Database& database, GameId id);
/// The scores of the game, and of those that it forked from or into.
[[nodiscard]] std::vector<Score> family(Database& database, GameId id);

/// Writes the row of `score.id`, without the history. A new row must then be made the latest.
void write(Database& database, const Game& game, const Score& score, Revision revision);
/// Makes it the game that is resumed at the next start.
void makeLatest(Database& database, GameId id);
/// Writes only whether help was taken, and how much.
void writeHelp(Database& database, const Score& score);
void markAsFork(Database& database, GameId fork, GameId parent);
/// Removes the moves and the title, and keeps what the statistics count.
void retire(Database& database, GameId id);
void erase(Database& database, GameId id);

// Each of these three finds the most recent game that can be read.
[[nodiscard]] std::optional<GameId> latest(Database& database, SkippedGames& skipped);
[[nodiscard]] std::optional<GameId> unfinishedWith(Database& database, const Grid& givens,
                                                   SkippedGames& skipped);
[[nodiscard]] std::optional<GameId> unfinishedExercise(Database& database, Exercise exercise,
                                                       Technique technique, SkippedGames& skipped);

/// The most recent first.
[[nodiscard]] std::vector<ShelfEntry> unfinished(Database& database);
/// The plays of every game that the statistics count, or of only one.
[[nodiscard]] std::map<GameId, StoredPlay> plays(Database& database, SkippedGames& skipped,
                                                 std::optional<GameId> only = {});
[[nodiscard]] PuzzleSet solvedPuzzles(Database& database);

} // namespace rows
} // namespace ninefold
