#include "storage/game_store.h"

#include "core/rules.h"

#include <algorithm>

namespace ninefold {
namespace {

Revision after(Revision revision)
{
    return Revision{static_cast<std::int64_t>(revision) + 1};
}

/// Writes what differs from `baseline`, and returns the new baseline.
StoredGame writeChanges(Database& database, Game game, const StoredGame* baseline)
{
    const auto current = rows::revisionOf(database, game.id);
    const bool played = !baseline || baseline->game.moves != game.moves
                        || baseline->game.movesMade != game.movesMade;

    if (baseline && current == baseline->revision) {
        const auto firstNew = std::ranges::mismatch(game.moves, baseline->game.moves).in1;
        const Revision revision = played ? after(*current) : *current;
        rows::write(database, game, revision,
                    static_cast<std::size_t>(firstNew - game.moves.begin()));
        return {std::move(game), revision};
    }
    if (current) {
        // Another window owns the row now. A ticking clock is no reason for a second copy.
        if (!played)
            return *baseline;
        game.id = freshGameId();
    }
    rows::write(database, game, Revision{}, 0);
    return {std::move(game), Revision{}};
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

GameId GameStore::save(const Game& game)
{
    std::ignore = takeWaiting(game.id);
    m_waiting.push_back(game);
    GameId id = game.id;
    while (const auto written = m_waiting.empty() ? std::nullopt : commit(m_waiting.front())) {
        if (m_waiting.front().id == game.id)
            id = *written;
        else
            m_baselines.erase(*written);
        m_waiting.erase(m_waiting.begin());
    }
    return id;
}

std::optional<GameId> GameStore::commit(const Game& game)
{
    const auto found = m_baselines.find(game.id);
    const StoredGame* baseline = found == m_baselines.end() ? nullptr : &found->second;
    StoredGame written;
    m_fault = m_file.run([&](Database& database) {
        database.transact([&] { written = writeChanges(database, game, baseline); });
    });
    if (m_fault)
        return std::nullopt;
    const GameId id = written.game.id;
    m_baselines.erase(game.id);
    m_baselines[id] = std::move(written);
    return id;
}

std::optional<Game> GameStore::takeWaiting(GameId id)
{
    const auto found = std::ranges::find(m_waiting, id, &Game::id);
    if (found == m_waiting.end())
        return std::nullopt;
    Game game = std::move(*found);
    m_waiting.erase(found);
    return game;
}

std::optional<Game> GameStore::resume(GameId id)
{
    if (const auto waiting = std::ranges::find(m_waiting, id, &Game::id);
        waiting != m_waiting.end())
        return *waiting;
    const auto stored = ask([&](Database& database) { return rows::read(database, id); });
    if (!stored)
        return std::nullopt;
    m_baselines[id] = *stored;
    return stored->game;
}

void GameStore::release(const Game& game)
{
    const auto baseline = m_baselines.find(game.id);
    if (!game.isWorthKeeping()) {
        std::ignore = takeWaiting(game.id);
        m_file.run([&](Database& database) {
            database.transact([&] {
                if (baseline != m_baselines.end()
                    && rows::revisionOf(database, game.id) == baseline->second.revision)
                    rows::erase(database, game.id);
            });
        });
    }
    if (std::ranges::count(m_waiting, game.id, &Game::id) == 0)
        m_baselines.erase(game.id);
}

bool GameStore::remove(GameId id)
{
    const bool onlyInMemory = takeWaiting(id) && m_baselines.erase(id) == 0;
    return onlyInMemory || !m_file.run([&](Database& database) {
        database.transact([&] { rows::retire(database, id); });
    });
}

std::optional<GameId> GameStore::latest()
{
    return ask(rows::latest);
}

std::optional<GameId> GameStore::daily(Level level, Day day)
{
    for (const Game& game : m_waiting) {
        if (game.origin == Origin::Daily && game.level == level && game.startedOn == day)
            return game.id;
    }
    return ask([&](Database& database) { return rows::daily(database, level, day); });
}

std::vector<Game> GameStore::unfinished()
{
    std::vector<Game> games = ask([](Database& database) {
        std::vector<Game> stored;
        for (const GameId id : rows::unfinished(database)) {
            if (auto found = rows::read(database, id))
                stored.push_back(std::move(found->game));
        }
        return stored;
    });
    for (const Game& waiting : m_waiting) {
        std::erase_if(games, [&](const Game& game) { return game.id == waiting.id; });
        if (!isValidSolution(waiting.position().digits()))
            games.insert(games.begin(), waiting);
    }
    return games;
}

std::vector<Play> GameStore::plays()
{
    return ask(rows::plays);
}

std::set<Grid> GameStore::solvedPuzzles()
{
    return ask(rows::solvedPuzzles);
}

} // namespace ninefold
