#include "storage/daily_rows.h"

#include "storage/database.h"
#include "storage/layout_text.h"
#include "storage/row_values.h"

namespace ninefold::rows {
namespace {

QVariantList keyOf(Daily daily)
{
    return {textOf(daily.day), QString::fromUtf8(idOf(daily.slot))};
}

} // namespace

std::optional<DealtDaily> readDaily(Database& database, Daily daily)
{
    std::optional<DealtDaily> puzzle;
    RowCursor row = database.run("SELECT * FROM dailies WHERE day = ? AND slot = ?", keyOf(daily));
    if (row.next()) {
        unlessBad([&] {
            puzzle = {givensFrom(row),
                      required(levelFromId(row["level"].toString().toStdString()))};
        });
    }
    return puzzle;
}

void writeDaily(Database& database, Daily daily, const DealtDaily& puzzle)
{
    if (readDaily(database, daily))
        return;
    const Layout& layout = puzzle.givens.layout();
    database.run("INSERT OR REPLACE INTO dailies (day, slot, givens, kind, layout, level) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 keyOf(daily) << textOf(puzzle.givens) << kindToText(layout.kind())
                              << layoutToText(layout) << textOf(puzzle.level));
}

void addGamesTo(DailyRecord& record, Database& database, Day day, SkippedGames& skipped)
{
    const Grid& givens = record.puzzle.givens;
    RowCursor row = database.run(
        "SELECT id, won_ms, won_on, won_assisted FROM games WHERE origin = ? AND started_on = ? "
        "AND givens = ? AND layout IS ? ORDER BY recency DESC",
        {integer(Origin::Daily), textOf(day), textOf(givens), layoutToText(givens.layout())});
    while (row.next()) {
        if (auto stored = record.game ? std::nullopt : read(database, idFrom(row["id"]), skipped))
            record.game = std::move(stored->game);
        if (!record.win)
            unlessBad([&] { record.win = winFrom(row); });
    }
}

std::set<Day> solvedDays(Database& database)
{
    std::set<Day> days;
    RowCursor row = database.run(
        "SELECT DISTINCT started_on FROM games WHERE origin = ? AND won_on IS NOT NULL",
        {integer(Origin::Daily)});
    while (row.next())
        unlessBad([&] { days.insert(dayFrom(row.first())); });
    return days;
}

} // namespace ninefold::rows
