#include "storage/game_store.h"

#include "core/rules.h"
#include "storage/history_rows.h"
#include "storage/merge.h"
#include "storage/rescue.h"

#include <algorithm>

namespace ninefold {
namespace {

bool isUnfinished(const Game& game)
{
    return !isValidSolution(game.position().digits());
}

} // namespace

GameStore::GameStore(const QString& path) : m_file(path) {}

template <typename Query>
auto GameStore::ask(Query query)
{
    std::invoke_result_t<Query, Database&> answer{};
    m_file.read([&](Database& database) { answer = query(database); });
    return answer;
}

template <typename Test>
const Game* GameStore::findWaiting(Test fits) const
{
    const auto found = std::find_if(m_waiting.rbegin(), m_waiting.rend(), fits);
    return found == m_waiting.rend() ? nullptr : &*found;
}

const Game* GameStore::waiting(GameId id) const
{
    return findWaiting([id](const Game& game) { return game.id == id; });
}

void GameStore::stopWaiting(GameId id)
{
    std::erase_if(m_waiting, [id](const Game& game) { return game.id == id; });
}

const StoredGame* GameStore::baselineOf(GameId id) const
{
    const auto found = m_baselines.find(id);
    return found == m_baselines.end() ? nullptr : &found->second;
}

Game GameStore::save(const Game& game)
{
    stopWaiting(game.id);
    if (auto written = commitWaiting() ? commit(game) : std::nullopt) {
        writeEncounters();
        return std::move(*written);
    }
    m_waiting.push_back(game);
    return game;
}

bool GameStore::commitWaiting()
{
    while (!m_waiting.empty()) {
        const auto written = commit(m_waiting.front());
        if (!written)
            return false;
        m_waiting.erase(m_waiting.begin());
        m_baselines.erase(written->id);
    }
    return true;
}

std::optional<Game> GameStore::commit(const Game& game)
{
    StoredGame written;
    m_fault = m_file.write([&](Database& database) {
        database.transact([&] { written = mergeGame(database, game, baselineOf(game.id)); });
    });
    if (m_fault)
        return std::nullopt;
    if (written.game.id != game.id)
        m_baselines.erase(game.id);
    // Copied over the old baseline, so that a long journal is not allocated anew for each key.
    m_baselines[written.game.id] = written;
    return std::move(written.game);
}

bool GameStore::hasUnsavedMoves() const
{
    return findWaiting([this](const Game& game) {
        const StoredGame* baseline = baselineOf(game.id);
        return baseline ? wasPlayedSince(game, *baseline) : !game.moves.empty();
    });
}

std::optional<Game> GameStore::find(GameId id)
{
    if (const Game* game = waiting(id))
        return *game;
    auto stored = ask([&](Database& database) { return rows::read(database, id, m_skipped); });
    return stored ? std::optional(std::move(stored->game)) : std::nullopt;
}

std::optional<Game> GameStore::resume(GameId id)
{
    if (const Game* game = waiting(id))
        return *game;
    const auto stored =
        ask([&](Database& database) { return rows::read(database, id, m_skipped); });
    if (!stored)
        return std::nullopt;
    m_baselines[id] = *stored;
    return stored->game;
}

void GameStore::release(const Game& game)
{
    if (!game.isWorthKeeping()) {
        stopWaiting(game.id);
        const StoredGame* baseline = baselineOf(game.id);
        m_file.write([&](Database& database) {
            database.transact([&] {
                if (baseline && rows::revisionOf(database, game.id) == baseline->revision)
                    rows::erase(database, game.id);
            });
        });
    }
    if (!waiting(game.id))
        m_baselines.erase(game.id);
}

bool GameStore::remove(const std::vector<GameId>& ids)
{
    const bool written = !m_file.write([&](Database& database) {
        database.transact([&] {
            for (const GameId id : ids)
                rows::retire(database, id);
        });
    });
    bool allAreGone = true;
    for (const GameId id : ids) {
        const bool onlyInMemory = waiting(id) && !baselineOf(id);
        if (written || onlyInMemory) {
            stopWaiting(id);
            m_baselines.erase(id);
            m_skipped.erase(id);
        } else {
            allAreGone = false;
        }
    }
    return allAreGone;
}

std::optional<GameId> GameStore::latest()
{
    return ask([&](Database& database) { return rows::latest(database, m_skipped); });
}

std::optional<GameId> GameStore::daily(Level level, Day day)
{
    const Game* begun = findWaiting([&](const Game& game) {
        return game.origin == Origin::Daily && game.level == level && game.startedOn == day;
    });
    if (begun)
        return begun->id;
    return ask([&](Database& database) { return rows::daily(database, level, day, m_skipped); });
}

std::vector<ShelfEntry> GameStore::unfinished()
{
    std::vector<ShelfEntry> entries = ask(rows::unfinished);
    for (const Game& game : m_waiting) {
        std::erase_if(entries, [&](const ShelfEntry& entry) { return entry.id == game.id; });
        if (isUnfinished(game))
            entries.insert(entries.begin(), {game.id, game.givens.layout().kind()});
    }
    return entries;
}

int GameStore::unfinishedCount(GameId atBoard)
{
    return static_cast<int>(std::ranges::count_if(
        unfinished(), [atBoard](GameId id) { return id != atBoard; }, &ShelfEntry::id));
}

std::optional<GameId> GameStore::unfinishedWith(const Grid& givens)
{
    if (const Game* begun = findWaiting(
            [&](const Game& game) { return game.givens == givens && isUnfinished(game); }))
        return begun->id;
    const auto stored =
        ask([&](Database& database) { return rows::unfinishedWith(database, givens, m_skipped); });
    return stored && waiting(*stored) ? std::nullopt : stored;
}

std::vector<Play> GameStore::plays()
{
    std::vector<Play> plays =
        ask([&](Database& database) { return rows::plays(database, m_skipped); });
    for (const Game& game : m_waiting) {
        std::erase_if(plays, [&](const Play& play) { return play.id == game.id; });
        const auto play = playOf(game, game.givens.layout().kind());
        if (play && !game.moves.empty())
            plays.push_back(*play);
    }
    return plays;
}

PuzzleSet GameStore::solvedPuzzles()
{
    PuzzleSet puzzles = ask(rows::solvedPuzzles);
    for (const Game& game : m_waiting) {
        if (game.win)
            puzzles.insert(game.givens);
    }
    return puzzles;
}

void GameStore::note(const Encounter& encounter)
{
    m_waitingEncounters.push_back(encounter);
    writeEncounters();
}

void GameStore::writeEncounters()
{
    const auto writeAll = [&](Database& database) {
        for (const Encounter& encounter : m_waitingEncounters)
            rows::writeEncounter(database, encounter);
    };
    if (!m_waitingEncounters.empty() && !m_file.write(writeAll))
        m_waitingEncounters.clear();
}

std::vector<Encounter> GameStore::encounters()
{
    std::vector<Encounter> all = ask(rows::encounters);
    for (const Encounter& encounter : m_waitingEncounters) {
        if (std::ranges::count(all, encounter) == 0)
            all.push_back(encounter);
    }
    return all;
}

int GameStore::setAsideCount()
{
    return ask([&](Database& database) { return countSetAsideGames(database, m_file.path()); });
}

std::optional<int> GameStore::bringBackSetAside()
{
    std::optional<int> count;
    m_file.write([&](Database& database) { count = rescueAllGames(database, m_file.path()); });
    return count;
}

void GameStore::leaveSetAside()
{
    m_file.write([&](Database& database) { leaveSetAsideGames(database, m_file.path()); });
}

} // namespace ninefold
