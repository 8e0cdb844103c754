#include "storage/game_rows.h"

#include "core/line.h"
#include "core/rules.h"
#include "storage/database.h"
#include "storage/days.h"
#include "storage/move_text.h"

namespace ninefold::rows {
namespace {

template <typename Value>
Value required(std::optional<Value> value)
{
    if (!value)
        throw StorageFault{StorageFault::Kind::Damaged};
    return std::move(*value);
}

template <typename Enum>
Enum enumFrom(const QVariant& value, Enum last)
{
    const unsigned number = value.toUInt();
    return required(number <= static_cast<unsigned>(last) ? std::optional(static_cast<Enum>(number))
                                                          : std::nullopt);
}

template <typename Number>
QVariant integer(Number number)
{
    return static_cast<qlonglong>(number);
}

QVariant textOf(Day day)
{
    return toDate(day).toString(Qt::ISODate);
}

QVariant textOf(std::optional<Level> level)
{
    return level ? QString::fromUtf8(idOf(*level)) : QVariant();
}

Day dayFrom(const QVariant& value)
{
    return toDay(QDate::fromString(value.toString(), Qt::ISODate));
}

std::optional<Level> levelFrom(const QVariant& value)
{
    return levelFromId(value.toString().toStdString());
}

Grid gridFrom(const QVariant& value)
{
    const auto grid = parseLine(value.toString().toStdString());
    return required(grid ? std::optional(*grid) : std::nullopt);
}

std::optional<Win> winFrom(const QSqlQuery& row)
{
    if (row.isNull("won_ms"))
        return std::nullopt;
    return Win{Duration(row.value("won_ms").toLongLong()), dayFrom(row.value("won_on")),
               row.value("won_assisted").toBool()};
}

std::optional<GameId> idFrom(const QVariant& value)
{
    return value.isValid() ? std::optional(GameId{value.toLongLong()}) : std::nullopt;
}

std::vector<Move> readMoves(Database& database, GameId id)
{
    std::vector<Move> moves;
    QSqlQuery row = database.run("SELECT kind, changes FROM moves WHERE game = ? ORDER BY number",
                                 {integer(id)});
    while (Database::next(row)) {
        moves.push_back({enumFrom(row.value(0), Move::Kind::ShowSolution),
                         required(changesFromText(row.value(1).toString()))});
    }
    return moves;
}

void eraseMoves(Database& database, GameId id, std::size_t from)
{
    database.run("DELETE FROM moves WHERE game = ? AND number >= ?", {integer(id), integer(from)});
}

} // namespace

std::optional<StoredGame> read(Database& database, GameId id)
{
    // This query stays open while the moves are read, so both see the same moment.
    QSqlQuery row =
        database.run("SELECT * FROM games WHERE id = ? AND state != 'deleted'", {integer(id)});
    if (!Database::next(row))
        return std::nullopt;
    Game game{.id = id,
              .givens = gridFrom(row.value("givens")),
              .origin = enumFrom(row.value("origin"), Origin::Practice),
              .title = row.value("title").toString().toStdString(),
              .level = levelFrom(row.value("level")),
              .startedOn = dayFrom(row.value("started_on")),
              .moves = readMoves(database, id),
              .movesMade = row.value("moves_made").toUInt(),
              .elapsed = Duration(row.value("elapsed_ms").toLongLong()),
              .assisted = row.value("assisted").toBool(),
              .win = winFrom(row)};
    if (game.movesMade > game.moves.size() || !Judge::of(game.givens))
        throw StorageFault{StorageFault::Kind::Damaged};
    return StoredGame{std::move(game), Revision{row.value("revision").toLongLong()}};
}

std::optional<Revision> revisionOf(Database& database, GameId id)
{
    const QVariant value = database.value("SELECT revision FROM games WHERE id = ?", {integer(id)});
    return value.isValid() ? std::optional(Revision{value.toLongLong()}) : std::nullopt;
}

void write(Database& database, const Game& game, Revision revision, std::size_t movesStored)
{
    const bool complete = isValidSolution(game.position().digits());
    database.run(
        "INSERT OR REPLACE INTO games (recency, id, revision, state, givens, origin, title, level, "
        "started_on, played, moves_made, elapsed_ms, assisted, won_ms, won_on, won_assisted) "
        "VALUES ((SELECT ifnull(max(recency), 0) + 1 FROM games), "
        "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {integer(game.id), integer(revision), complete ? "complete" : "unfinished",
         QString::fromStdString(toLine(game.givens)), integer(game.origin),
         QString::fromStdString(game.title), textOf(game.level), textOf(game.startedOn),
         !game.moves.empty(), integer(game.movesMade), integer(game.elapsed.count()), game.assisted,
         game.win ? integer(game.win->time.count()) : QVariant(),
         game.win ? textOf(game.win->day) : QVariant(),
         game.win ? game.win->assisted : QVariant()});

    eraseMoves(database, game.id, movesStored);
    for (std::size_t number = movesStored; number < game.moves.size(); ++number) {
        const Move& move = game.moves[number];
        database.run(
            "INSERT INTO moves (game, number, kind, changes) VALUES (?, ?, ?, ?)",
            {integer(game.id), integer(number), integer(move.kind), changesToText(move.changes)});
    }
}

void retire(Database& database, GameId id)
{
    database.run("UPDATE games SET state = 'deleted', title = NULL, moves_made = 0, "
                 "revision = revision + 1 WHERE id = ?",
                 {integer(id)});
    eraseMoves(database, id, 0);
}

void erase(Database& database, GameId id)
{
    database.run("DELETE FROM games WHERE id = ?", {integer(id)});
    eraseMoves(database, id, 0);
}

std::optional<GameId> latest(Database& database)
{
    return idFrom(database.value(
        "SELECT id FROM games WHERE state != 'deleted' ORDER BY recency DESC LIMIT 1"));
}

std::optional<GameId> daily(Database& database, Level level, Day day)
{
    return idFrom(database.value("SELECT id FROM games WHERE state != 'deleted' AND origin = ? "
                                 "AND level = ? AND started_on = ? ORDER BY recency DESC LIMIT 1",
                                 {integer(Origin::Daily), textOf(level), textOf(day)}));
}

std::vector<GameId> unfinished(Database& database)
{
    std::vector<GameId> ids;
    QSqlQuery row =
        database.run("SELECT id FROM games WHERE state = 'unfinished' ORDER BY recency DESC");
    while (Database::next(row))
        ids.push_back(GameId{row.value(0).toLongLong()});
    return ids;
}

std::vector<Play> plays(Database& database)
{
    std::vector<Play> found;
    QSqlQuery row = database.run("SELECT level, won_ms, won_on, won_assisted FROM games "
                                 "WHERE played AND origin != ? ORDER BY won_on, recency",
                                 {integer(Origin::Practice)});
    while (Database::next(row)) {
        if (const auto level = levelFrom(row.value("level")))
            found.push_back({*level, winFrom(row)});
    }
    return found;
}

std::set<Grid> solvedPuzzles(Database& database)
{
    std::set<Grid> puzzles;
    QSqlQuery row = database.run("SELECT givens FROM games WHERE won_ms IS NOT NULL");
    while (Database::next(row))
        puzzles.insert(gridFrom(row.value(0)));
    return puzzles;
}

} // namespace ninefold::rows
