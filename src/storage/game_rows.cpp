#include "storage/game_rows.h"

#include "core/line.h"
#include "core/rules.h"
#include "storage/database.h"
#include "storage/days.h"
#include "storage/history_rows.h"
#include "storage/layout_text.h"
#include "storage/row_values.h"

namespace ninefold::rows {
namespace {

QVariant textOf(Day day)
{
    return toDate(day).toString(Qt::ISODate);
}

QVariant textOf(std::optional<Level> level)
{
    return level ? QString::fromUtf8(idOf(*level)) : QVariant();
}

QVariant textOf(const Grid& givens)
{
    return QString::fromStdString(toLine(givens));
}

GameId idFrom(const QVariant& value)
{
    return GameId{value.toLongLong()};
}

Day dayFrom(const QVariant& value)
{
    return toDay(QDate::fromString(value.toString(), Qt::ISODate));
}

Grid givensFrom(const RowCursor& row)
{
    const auto grid = parseLine(row["givens"].toString().toStdString(),
                                required(layoutFromText(row["layout"].toString())));
    if (!grid || firstClash(*grid))
        throw BadRow{};
    return *grid;
}

std::optional<Win> winFrom(const RowCursor& row)
{
    if (row["won_ms"].isNull())
        return std::nullopt;
    return Win{Duration(row["won_ms"].toLongLong()), dayFrom(row["won_on"]),
               row["won_assisted"].toBool()};
}

/// What a player has done, as far as any value makes sense: the clock, the help and the win.
Game recordFrom(const RowCursor& row)
{
    return {.id = idFrom(row["id"]),
            .elapsed = Duration(row["elapsed_ms"].toLongLong()),
            .assisted = row["assisted"].toBool(),
            .hints = row["hints"].toInt(),
            .mistakes = row["mistakes"].toInt(),
            .win = winFrom(row)};
}

/// All but the givens and the moves.
Game summaryFrom(const RowCursor& row)
{
    Game game = recordFrom(row);
    game.origin = enumFrom(row["origin"], Origin::Practice);
    game.title = row["title"].toString().toStdString();
    game.level = levelFromId(row["level"].toString().toStdString());
    game.startedOn = dayFrom(row["started_on"]);
    return game;
}

/// The row's statement stays open while the moves are read, so both see the same moment.
StoredGame gameFrom(Database& database, const RowCursor& row)
{
    Game game = summaryFrom(row);
    game.givens = givensFrom(row);
    readMoves(database, game);
    game.movesMade = row["moves_made"].toUInt();
    if (game.movesMade > game.moves.size())
        throw BadRow{};
    // A read-only file of version 1 has neither this column nor a journal.
    if (row["hints"].isValid())
        readJournal(database, game);
    return {std::move(game), Revision{row["revision"].toLongLong()}};
}

template <typename Work>
void skipIfBad(const RowCursor& row, SkippedGames& skipped, Work work)
{
    try {
        work();
    } catch (const BadRow&) {
        skipped.insert(idFrom(row["id"]));
    }
}

/// With `layout`, only games on that one count. A file of version 1 has no such column to ask for.
std::optional<StoredGame> mostRecent(Database& database, const QString& condition,
                                     const QVariantList& values, SkippedGames& skipped,
                                     const std::optional<QString>& layout = std::nullopt)
{
    RowCursor row = database.run("SELECT * FROM games WHERE state != 'deleted' AND " + condition
                                     + " ORDER BY recency DESC",
                                 values);
    std::optional<StoredGame> found;
    while (!found && row.next()) {
        if (!layout || row["layout"].toString() == *layout)
            skipIfBad(row, skipped, [&] { found = gameFrom(database, row); });
    }
    return found;
}

std::optional<GameId> idIfFound(const std::optional<StoredGame>& stored)
{
    return stored ? std::optional(stored->game.id) : std::nullopt;
}

GameId ancestorOf(Database& database, GameId id)
{
    const QVariant first =
        database.value("SELECT forked_from FROM games WHERE id = ?", {integer(id)});
    return first.isNull() ? id : idFrom(first);
}

QVariant recencyFor(Database& database, GameId id, Revision revision)
{
    // A solved game that is only looked at keeps its place in the history.
    return database.value("SELECT ifnull((SELECT recency FROM games WHERE id = ? AND revision = ? "
                          "AND state = 'complete'), "
                          "(SELECT max(ifnull(max(recency), 0), 0) + 1 FROM games))",
                          {integer(id), integer(revision)});
}

} // namespace

std::optional<StoredGame> read(Database& database, GameId id, SkippedGames& skipped)
{
    return mostRecent(database, "id = ?", {integer(id)}, skipped);
}

std::optional<Revision> revisionOf(Database& database, GameId id)
{
    const QVariant value = database.value("SELECT revision FROM games WHERE id = ?", {integer(id)});
    return value.isValid() ? std::optional(Revision{value.toLongLong()}) : std::nullopt;
}

std::vector<Game> family(Database& database, GameId id)
{
    const QVariant ancestor = integer(ancestorOf(database, id));
    std::vector<Game> games;
    RowCursor row =
        database.run("SELECT * FROM games WHERE id = ? OR forked_from = ?", {ancestor, ancestor});
    while (row.next())
        games.push_back(recordFrom(row));
    return games;
}

void write(Database& database, const Game& game, Revision revision, const Game* stored)
{
    const Layout& layout = game.givens.layout();
    const std::optional<Win>& win = game.win;
    const QVariantMap columns{
        {"id", integer(game.id)},
        {"revision", integer(revision)},
        {"state", isValidSolution(game.position().digits()) ? "complete" : "unfinished"},
        {"givens", textOf(game.givens)},
        {"kind", kindToText(layout.kind())},
        {"layout", layoutToText(layout)},
        {"origin", integer(game.origin)},
        {"title", QString::fromStdString(game.title)},
        {"level", textOf(game.level)},
        {"started_on", textOf(game.startedOn)},
        {"played", !game.moves.empty()},
        {"moves_made", integer(game.movesMade)},
        {"elapsed_ms", integer(game.elapsed.count())},
        {"assisted", game.assisted},
        {"hints", game.hints},
        {"mistakes", game.mistakes},
        {"won_ms", win ? integer(win->time.count()) : QVariant()},
        {"won_on", win ? textOf(win->day) : QVariant()},
        {"won_assisted", win ? win->assisted : QVariant()},
        {"recency", recencyFor(database, game.id, revision)},
        {"forked_from",
         database.value("SELECT forked_from FROM games WHERE id = ?", {integer(game.id)})}};
    database.run(QString("INSERT OR REPLACE INTO games (%1) VALUES (?%2)")
                     .arg(columns.keys().join(", "), QString(", ?").repeated(columns.size() - 1)),
                 columns.values());
    writeHistory(database, game, stored);
}

void writeHelp(Database& database, const Game& game)
{
    database.run("UPDATE games SET assisted = ?, hints = ?, mistakes = ? WHERE id = ?",
                 {game.assisted, game.hints, game.mistakes, integer(game.id)});
}

void markAsFork(Database& database, GameId fork, GameId parent)
{
    database.run("UPDATE games SET forked_from = ? WHERE id = ?",
                 {integer(ancestorOf(database, parent)), integer(fork)});
}

void retire(Database& database, GameId id)
{
    database.run("UPDATE games SET state = 'deleted', title = NULL, moves_made = 0, "
                 "revision = revision + 1 WHERE id = ?",
                 {integer(id)});
    eraseHistory(database, id);
}

void erase(Database& database, GameId id)
{
    database.run("DELETE FROM games WHERE id = ?", {integer(id)});
    eraseHistory(database, id);
}

std::optional<GameId> latest(Database& database, SkippedGames& skipped)
{
    return idIfFound(mostRecent(database, "TRUE", {}, skipped));
}

std::optional<GameId> daily(Database& database, Level level, Day day, SkippedGames& skipped)
{
    return idIfFound(mostRecent(database, "origin = ? AND level = ? AND started_on = ?",
                                {integer(Origin::Daily), textOf(level), textOf(day)}, skipped));
}

std::optional<GameId> unfinishedWith(Database& database, const Grid& givens, SkippedGames& skipped)
{
    return idIfFound(mostRecent(database, "state = 'unfinished' AND givens = ?", {textOf(givens)},
                                skipped, layoutToText(givens.layout())));
}

std::vector<ShelfEntry> unfinished(Database& database)
{
    std::vector<ShelfEntry> entries;
    RowCursor row =
        database.run("SELECT * FROM games WHERE state = 'unfinished' ORDER BY recency DESC");
    while (row.next())
        entries.push_back(
            {idFrom(row["id"]), kindFromText(row["kind"].toString()).value_or(PuzzleKind{})});
    return entries;
}

std::vector<Play> plays(Database& database, SkippedGames& skipped)
{
    std::vector<Play> found;
    std::set<GameId> families;
    RowCursor row =
        database.run("SELECT * FROM games WHERE played ORDER BY won_on NULLS LAST, recency");
    while (row.next()) {
        skipIfBad(row, skipped, [&] {
            const auto play =
                playOf(summaryFrom(row), required(kindFromText(row["kind"].toString())));
            const QVariant ancestor = row["forked_from"];
            if (play && families.insert(ancestor.isNull() ? play->id : idFrom(ancestor)).second)
                found.push_back(*play);
        });
    }
    return found;
}

PuzzleSet solvedPuzzles(Database& database)
{
    PuzzleSet puzzles;
    for (RowCursor row = database.run("SELECT * FROM games WHERE won_ms IS NOT NULL"); row.next();)
        puzzles.insert(row["givens"].toString(), row["layout"].toString());
    return puzzles;
}

} // namespace ninefold::rows
