#include "storage/history_rows.h"

#include "game/scoring.h"
#include "storage/database.h"
#include "storage/days.h"
#include "storage/move_text.h"
#include "storage/row_values.h"

namespace ninefold::rows {
namespace {

RowCursor rowsOf(Database& database, const QString& table, GameId id)
{
    return database.run("SELECT * FROM " + table + " WHERE game = ? ORDER BY number",
                        {integer(id)});
}

Move moveFrom(const RowCursor& row, const Layout& layout)
{
    return required(moveFromText(valueUpTo(row["kind"], Move::Kind::ShowSolution),
                                 row["changes"].toString(), layout));
}

} // namespace

void readMoves(Database& database, Game& game)
{
    for (RowCursor row = rowsOf(database, "moves", game.id); row.next();) {
        if (numberFrom(row["number"]) != std::ssize(game.moves))
            throw BadRow{};
        game.moves.push_back(moveFrom(row, game.givens.layout()));
    }
}

bool readJournal(Database& database, Game& game)
{
    Journal& journal = game.journal;
    Position position{game.givens};
    bool isWhole = true;
    for (RowCursor row = rowsOf(database, "journal", game.id); row.next();) {
        const bool isRead = unlessBad([&] {
            isWhole &= numberFrom(row["number"]) == std::ssize(journal);
            const QVariant time = row["time_ms"];
            journal.push_back(
                {valueUpTo(row["event"], JournalEntry::Kind::HintTaken),
                 time.isNull() ? std::nullopt : std::optional(Duration(numberFrom(time))),
                 moveFrom(row, position.layout()), techniqueFrom(row["technique"])});
            apply(position, journal.back().move);
        });
        isWhole &= isRead;
    }
    if (throughFog(position) == game.position)
        return isWhole;
    journal.push_back({.time = journal.empty() ? std::nullopt : journal.back().time,
                       .move = moveBetween(position, game.position, Move::Kind::Edit)});
    return false;
}

void appendHistory(Database& database, GameId id, const Game& game,
                   std::span<const JournalEntry> news)
{
    const Layout& layout = game.givens.layout();
    std::size_t number = news.size() == game.journal.size() ? 0 : movesOlderThan(news, game);
    database.run("DELETE FROM moves WHERE game = ? AND number >= ?",
                 {integer(id), integer(number)});
    for (const Move& move : std::span(game.moves).subspan(number)) {
        database.run(
            "INSERT INTO moves (game, number, kind, changes) VALUES (?, ?, ?, ?)",
            {integer(id), integer(number++), integer(move.kind), changesToText(move, layout)});
    }

    // The bound passes over a row whose number is no number.
    qlonglong next =
        database
            .value("SELECT max(number) + 1 FROM journal WHERE game = ? AND number < 1e15",
                   {integer(id)})
            .toLongLong();
    for (const auto& [event, time, move, technique] : news) {
        database.run("INSERT INTO journal (game, number, event, time_ms, kind, changes, technique) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {integer(id), next++, integer(event),
                      time ? integer(time->count()) : QVariant(), integer(move.kind),
                      changesToText(move, layout), textOf(technique)});
    }
}

void eraseHistory(Database& database, GameId id)
{
    database.run("DELETE FROM main.moves WHERE game = ?", {integer(id)});
    database.run("DELETE FROM main.journal WHERE game = ?", {integer(id)});
}

void writeHints(Database& database, GameId id, std::span<const JournalEntry> entries)
{
    for (const JournalEntry& entry : entries) {
        if (entry.technique)
            writeEncounter(database, {id, *entry.technique, Encounter::Kind::Hinted, today()});
    }
}

void writeEncounter(Database& database, const Encounter& encounter)
{
    database.run(
        "INSERT OR IGNORE INTO encounters (game, technique, kind, day) VALUES (?, ?, ?, ?)",
        {integer(encounter.game), textOf(encounter.technique), integer(encounter.kind),
         encounter.day ? textOf(*encounter.day) : QVariant()});
}

std::vector<Encounter> encounters(Database& database, std::set<GameId>& gapped)
{
    std::vector<Encounter> found;
    for (RowCursor row = database.run("SELECT * FROM encounters ORDER BY rowid"); row.next();) {
        const bool isRead = unlessBad([&] {
            found.push_back(
                {GameId{numberFrom(row["game"])}, required(techniqueFrom(row["technique"])),
                 valueUpTo(row["kind"], Encounter::Kind::TestPassed),
                 row["day"].isNull() ? std::nullopt : std::optional(dayFrom(row["day"]))});
        });
        if (!isRead)
            gapped.insert(GameId{row["game"].toLongLong()});
    }
    return found;
}

} // namespace ninefold::rows
