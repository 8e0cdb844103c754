#include "storage/game_rows.h"

#include "core/line.h"
#include "storage/database.h"
#include "storage/history_rows.h"
#include "storage/layout_text.h"
#include "storage/row_values.h"

#include <limits>

namespace ninefold {

QString PuzzleSet::keyOf(const Grid& givens)
{
    return QString::fromStdString(toLine(givens)) + layoutToText(givens.layout());
}

namespace rows {
namespace {

Score scoreFrom(const RowCursor& row)
{
    return {.id = idFrom(row["id"]),
            .elapsed = Duration(numberFrom(row["elapsed_ms"])),
            .assisted = valueUpTo(row["assisted"], true),
            .hints = valueUpTo(row["hints"], std::numeric_limits<int>::max()),
            .mistakes = valueUpTo(row["mistakes"], std::numeric_limits<int>::max()),
            .win = winFrom(row)};
}

/// All but the givens and the moves. Every column is checked, since a save writes them all anew.
Game summaryFrom(const RowCursor& row)
{
    static const QStringList states{"unfinished", "complete", "deleted"};
    if (!states.contains(row["state"].toString()))
        throw BadRow{};
    numberFrom(row["recency"]);
    numberFrom(row["played"]);
    Game game{.origin = valueUpTo(row["origin"], Origin::Practice),
              .title = row["title"].toString().toStdString(),
              .author = row["author"].toString().toStdString(),
              .startedOn = dayFrom(row["started_on"])};
    if (!row["level"].isNull())
        game.level = required(levelFromId(row["level"].toString().toStdString()));
    if (!row["auto_notes"].isNull())
        game.autoNotes = valueUpTo(row["auto_notes"], true);
    game.practiced = techniqueFrom(row["practiced"]);
    if (game.practiced)
        game.exercise = valueUpTo(row["exercise"], Exercise::Test);
    game.setScore(scoreFrom(row));
    return game;
}

/// The row's statement stays open while the moves are read, so both see the same moment.
StoredGame gameFrom(Database& database, const RowCursor& row)
{
    Game game = summaryFrom(row);
    game.givens = givensFrom(row);
    game.position = {game.givens};
    readMoves(database, game);
    game.goTo(valueUpTo(row["moves_made"], game.moves.size()));
    const bool hasWholeJournal = readJournal(database, game);
    return {std::move(game), Revision{numberFrom(row["revision"])}, hasWholeJournal};
}

std::optional<StoredGame> mostRecent(Database& database, const QString& condition,
                                     const QVariantList& values, SkippedGames& skipped)
{
    RowCursor row = database.run("SELECT * FROM games WHERE state != 'deleted' AND " + condition
                                     + " ORDER BY recency DESC",
                                 values);
    std::optional<StoredGame> found;
    while (!found && row.next()) {
        if (!unlessBad([&] { found = gameFrom(database, row); }))
            skipped.insert(idFrom(row["id"]));
    }
    return found;
}

std::optional<GameId> idIfFound(const std::optional<StoredGame>& stored)
{
    return stored ? std::optional(stored->game.id) : std::nullopt;
}

/// Each move saves the same layout again, and a setter's drawings take long to write out.
QString textOfLatest(const SharedLayout& layout)
{
    thread_local SharedLayout latest = Layout::classic();
    thread_local QString text;
    if (std::exchange(latest, layout) != layout)
        text = layoutToText(*layout);
    return text;
}

QVariant ancestorOf(Database& database, GameId id)
{
    return database.value("SELECT ifnull((SELECT forked_from FROM games WHERE id = ?), ?)",
                          {integer(id), integer(id)});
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

std::vector<Score> family(Database& database, GameId id)
{
    const QVariant ancestor = ancestorOf(database, id);
    std::vector<Score> scores;
    RowCursor row =
        database.run("SELECT * FROM games WHERE id = ? OR forked_from = ?", {ancestor, ancestor});
    while (row.next())
        unlessBad([&] { scores.push_back(scoreFrom(row)); });
    return scores;
}

void write(Database& database, const Game& game, const Score& score, Revision revision)
{
    const Layout& layout = game.givens.layout();
    const std::optional<Win>& win = score.win;
    const QVariantMap columns{{"id", integer(score.id)},
                              {"revision", integer(revision)},
                              {"state", game.isComplete() ? "complete" : "unfinished"},
                              {"givens", textOf(game.givens)},
                              {"kind", kindToText(layout.kind())},
                              {"layout", textOfLatest(game.givens.sharedLayout())},
                              {"origin", integer(game.origin)},
                              {"title", QString::fromStdString(game.title)},
                              {"author", QString::fromStdString(game.author)},
                              {"level", textOf(game.level)},
                              {"started_on", textOf(game.startedOn)},
                              {"auto_notes", game.autoNotes ? *game.autoNotes : QVariant()},
                              {"practiced", textOf(game.practiced)},
                              {"exercise", game.practiced ? integer(game.exercise) : QVariant()},
                              {"played", !game.moves.empty()},
                              {"moves_made", integer(game.movesMade)},
                              {"elapsed_ms", integer(score.elapsed.count())},
                              {"assisted", score.assisted},
                              {"hints", score.hints},
                              {"mistakes", score.mistakes},
                              {"won_ms", win ? integer(win->time.count()) : QVariant()},
                              {"won_on", win ? textOf(win->day) : QVariant()},
                              {"won_assisted", win ? win->assisted : QVariant()}};
    database.run(QString("INSERT INTO games (recency, %1) VALUES (0%2) ON CONFLICT (id) DO UPDATE "
                         "SET (%1) = (excluded.%3)")
                     .arg(columns.keys().join(", "), QString(", ?").repeated(columns.size()),
                          columns.keys().join(", excluded.")),
                 columns.values());
}

void makeLatest(Database& database, GameId id)
{
    // The bounds pass over rescued games, and over a row whose recency is no number.
    database.run("UPDATE games SET recency = (SELECT ifnull(max(recency), 0) + 1 FROM games "
                 "WHERE recency BETWEEN 0 AND 1e15) WHERE id = ?",
                 {integer(id)});
}

void writeHelp(Database& database, const Score& score)
{
    database.run("UPDATE games SET assisted = ?, hints = ?, mistakes = ? WHERE id = ?",
                 {score.assisted, score.hints, score.mistakes, integer(score.id)});
}

void markAsFork(Database& database, GameId fork, GameId parent)
{
    database.run("UPDATE games SET forked_from = ? WHERE id = ?",
                 {ancestorOf(database, parent), integer(fork)});
}

void retire(Database& database, GameId id)
{
    database.run("UPDATE games SET state = 'deleted', title = NULL, author = NULL, "
                 "moves_made = 0, revision = revision + 1 WHERE id = ?",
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

std::optional<GameId> unfinishedWith(Database& database, const Grid& givens, SkippedGames& skipped)
{
    return idIfFound(mostRecent(database, "state = 'unfinished' AND givens = ? AND layout IS ?",
                                {textOf(givens), layoutToText(givens.layout())}, skipped));
}

std::optional<GameId> unfinishedExercise(Database& database, Exercise exercise, Technique technique,
                                         SkippedGames& skipped)
{
    return idIfFound(mostRecent(database, "state = 'unfinished' AND exercise = ? AND practiced = ?",
                                {integer(exercise), textOf(technique)}, skipped));
}

std::vector<ShelfEntry> unfinished(Database& database)
{
    std::vector<ShelfEntry> entries;
    RowCursor row = database.run("SELECT id, kind FROM games WHERE state NOT IN ('complete', "
                                 "'deleted') ORDER BY recency DESC");
    while (row.next())
        entries.push_back(
            {idFrom(row["id"]), kindFromText(row["kind"].toString()).value_or(PuzzleKind{})});
    return entries;
}

std::map<GameId, StoredPlay> plays(Database& database, SkippedGames& skipped,
                                   std::optional<GameId> only)
{
    std::map<GameId, StoredPlay> found;
    const QString all = "SELECT * FROM games WHERE played != 0";
    RowCursor row = only ? database.run(all + " AND id = ?", {integer(*only)}) : database.run(all);
    while (row.next()) {
        const bool isRead = unlessBad([&] {
            const auto play = playOf(summaryFrom(row), kindFrom(row));
            const QVariant ancestor = row["forked_from"];
            if (play)
                found[play->id] = {*play, ancestor.isNull() ? play->id : idFrom(ancestor),
                                   numberFrom(row["recency"])};
        });
        if (!isRead)
            skipped.insert(idFrom(row["id"]));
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

} // namespace rows
} // namespace ninefold
