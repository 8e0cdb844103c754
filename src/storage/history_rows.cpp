#include "storage/history_rows.h"

#include "storage/database.h"
#include "storage/move_text.h"
#include "storage/row_values.h"

#include <algorithm>

namespace ninefold::rows {
namespace {

QVariant textOf(std::optional<Technique> technique)
{
    return technique ? QString::fromUtf8(idOf(*technique)) : QVariant();
}

std::optional<Technique> techniqueFrom(const QVariant& value)
{
    const std::string id = value.toString().toStdString();
    const auto found =
        std::ranges::find(allTechniques, id, [](Technique one) { return idOf(one); });
    return found == allTechniques.end() ? std::nullopt : std::optional(*found);
}

RowCursor rowsOf(Database& database, const QString& table, GameId id)
{
    return database.run("SELECT * FROM " + table + " WHERE game = ? ORDER BY number",
                        {integer(id)});
}

void eraseFrom(Database& database, const QString& table, GameId id, std::size_t first)
{
    database.run("DELETE FROM " + table + " WHERE game = ? AND number >= ?",
                 {integer(id), integer(first)});
}

Move moveFrom(const RowCursor& row, std::size_t number, const Layout& layout)
{
    if (row["number"].toULongLong() != number)
        throw BadRow{};
    return required(moveFromText(enumFrom(row["kind"], Move::Kind::ShowSolution),
                                 row["changes"].toString(), layout));
}

template <typename Item>
std::size_t sharedLength(const std::vector<Item>& one, const std::vector<Item>& other)
{
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

} // namespace

void readMoves(Database& database, Game& game)
{
    for (RowCursor row = rowsOf(database, "moves", game.id); row.next();)
        game.moves.push_back(moveFrom(row, game.moves.size(), game.givens.layout()));
}

void readJournal(Database& database, Game& game)
{
    Position position{game.givens};
    try {
        for (RowCursor row = rowsOf(database, "journal", game.id); row.next();) {
            const QVariant time = row["time_ms"];
            game.journal.push_back(
                {enumFrom(row["event"], JournalEntry::Kind::HintTaken),
                 time.isNull() ? std::nullopt : std::optional(Duration(time.toLongLong())),
                 moveFrom(row, game.journal.size(), game.givens.layout()),
                 techniqueFrom(row["technique"])});
            position = applied(position, game.journal.back().move);
        }
    } catch (const BadRow&) {
        game.journal.clear();
    }
    if (position != game.position())
        game.journal.clear();
}

void writeHistory(Database& database, const Game& game, const Game* stored)
{
    const Layout& layout = game.givens.layout();
    std::size_t number = stored ? sharedLength(game.moves, stored->moves) : 0;
    for (eraseFrom(database, "moves", game.id, number); number < game.moves.size(); ++number) {
        const Move& move = game.moves[number];
        database.run(
            "INSERT INTO moves (game, number, kind, changes) VALUES (?, ?, ?, ?)",
            {integer(game.id), integer(number), integer(move.kind), changesToText(move, layout)});
    }

    number = stored ? sharedLength(game.journal, stored->journal) : 0;
    for (eraseFrom(database, "journal", game.id, number); number < game.journal.size(); ++number) {
        const auto& [event, time, move, technique] = game.journal[number];
        database.run("INSERT INTO journal (game, number, event, time_ms, kind, changes, technique) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {integer(game.id), integer(number), integer(event),
                      time ? integer(time->count()) : QVariant(), integer(move.kind),
                      changesToText(move, layout), textOf(technique)});
        if (technique)
            writeEncounter(database, {game.id, *technique, Encounter::Kind::Hinted});
    }
}

void eraseHistory(Database& database, GameId id)
{
    for (const char* table : {"moves", "journal"})
        eraseFrom(database, table, id, 0);
}

void writeEncounter(Database& database, const Encounter& encounter)
{
    database.run("INSERT OR IGNORE INTO encounters (game, technique, kind) VALUES (?, ?, ?)",
                 {integer(encounter.game), textOf(encounter.technique), integer(encounter.kind)});
}

std::vector<Encounter> encounters(Database& database)
{
    std::vector<Encounter> found;
    RowCursor row =
        database.run("SELECT * FROM encounters WHERE kind BETWEEN 0 AND ? ORDER BY rowid",
                     {integer(Encounter::Kind::PracticeMissed)});
    while (row.next()) {
        if (const auto technique = techniqueFrom(row["technique"]))
            found.push_back({GameId{row["game"].toLongLong()}, *technique,
                             static_cast<Encounter::Kind>(row["kind"].toInt())});
    }
    return found;
}

} // namespace ninefold::rows
