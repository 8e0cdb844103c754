#include "storage/game_store.h"

#include "game/scoring.h"
#include "storage/history_rows.h"

#include <algorithm>
#include <functional>

namespace ninefold {
namespace {

/// Brings a copy up to date at the cost of what is new, however long the game is.
void catchUp(Game& copy, const Game& game)
{
    const auto news = std::span(game.journal).subspan(copy.journal.size());
    const std::size_t kept = movesOlderThan(news, game);
    copy.goTo(std::min(kept, copy.movesMade));
    copy.moves.resize(kept);
    std::ranges::copy(std::span(game.moves).subspan(kept), std::back_inserter(copy.moves));
    std::ranges::copy(news, std::back_inserter(copy.journal));
    copy.goTo(game.movesMade);
    copy.setScore(game.score());
    copy.level = game.level;
    copy.autoNotes = game.autoNotes;
}

} // namespace

GameStore::GameStore(const QString& path) : m_file(path) {}

template <typename Query, typename... Arguments>
auto GameStore::ask(Query query, Arguments&&... arguments)
{
    std::invoke_result_t<Query, Database&, Arguments&...> answer{};
    m_file.read([&](Database& database) { answer = query(database, arguments...); });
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

Baseline GameStore::baselineOf(GameId id) const
{
    const auto found = m_baselines.find(id);
    return found == m_baselines.end() ? Baseline() : found->second;
}

Score GameStore::save(const Game& game)
{
    const bool isWaiting = !m_waiting.empty() && m_waiting.back().id == game.id;
    if (!isWaiting)
        stopWaiting(game.id);
    if (const auto written = commitWaitingBefore(game.id) ? commit(game) : std::nullopt) {
        m_waiting.clear();
        saveWaiting();
        return *written;
    }
    if (isWaiting)
        catchUp(m_waiting.back(), game);
    else
        m_waiting.push_back(game);
    return game.score();
}

void GameStore::saveWaiting()
{
    if (!commitWaitingBefore(std::nullopt))
        return;
    writeEncounters();
    writeDailies();
    writeDrafts();
}

bool GameStore::transact(const GuardedDatabase::Work& work)
{
    const std::optional<StorageFault> fault =
        m_file.write([&](Database& database) { database.transact([&] { work(database); }); });
    if (fault)
        m_lastFault = fault;
    return !fault;
}

std::optional<StorageFault> GameStore::fault() const
{
    const bool isAllWritten = m_waiting.empty() && m_waitingEncounters.empty()
                              && m_waitingDailies.empty() && m_waitingDrafts.empty();
    return isAllWritten ? std::nullopt : m_lastFault;
}

bool GameStore::commitWaitingBefore(std::optional<GameId> id)
{
    while (!m_waiting.empty() && m_waiting.front().id != id) {
        const auto written = commit(m_waiting.front());
        if (!written)
            return false;
        m_waiting.erase(m_waiting.begin());
        m_baselines.erase(written->id);
    }
    return true;
}

std::optional<Score> GameStore::commit(const Game& game)
{
    Merged merged;
    if (!transact(
            [&](Database& database) { merged = mergeGame(database, game, baselineOf(game.id)); }))
        return std::nullopt;
    m_plays.markChanged(merged.score.id);
    m_baselines.erase(game.id);
    m_baselines[merged.score.id] = merged.baseline;
    return merged.score;
}

bool GameStore::hasUnsavedMoves() const
{
    return !m_waitingDrafts.empty() || findWaiting([this](const Game& game) {
        return wasPlayedSince(game, baselineOf(game.id));
    });
}

std::optional<StoredGame> GameStore::read(GameId id)
{
    auto stored = ask(rows::read, id, m_skipped);
    if (stored && !stored->hasWholeJournal)
        m_gapped.insert(id);
    return stored;
}

std::optional<Game> GameStore::find(GameId id)
{
    if (const Game* game = waiting(id))
        return *game;
    auto stored = read(id);
    return stored ? std::optional(std::move(stored->game)) : std::nullopt;
}

std::optional<Game> GameStore::resume(GameId id)
{
    if (const Game* game = waiting(id))
        return *game;
    auto stored = read(id);
    if (!stored)
        return std::nullopt;
    m_baselines[id] = {stored->revision, stored->game.journal.size()};
    return std::move(stored->game);
}

void GameStore::release(const Game& game)
{
    if (!game.isWorthKeeping()) {
        stopWaiting(game.id);
        m_plays.markChanged(game.id);
        const std::optional<Revision> known = baselineOf(game.id).revision;
        transact([&](Database& database) {
            if (known && rows::revisionOf(database, game.id) == known)
                rows::erase(database, game.id);
        });
    }
    if (!waiting(game.id))
        m_baselines.erase(game.id);
}

bool GameStore::remove(const std::vector<GameId>& ids)
{
    const bool written = transact([&](Database& database) {
        for (const GameId id : ids)
            rows::retire(database, id);
    });
    bool allAreGone = true;
    for (const GameId id : ids) {
        m_plays.markChanged(id);
        const bool onlyInMemory = waiting(id) && !m_baselines.contains(id);
        if (written || onlyInMemory) {
            stopWaiting(id);
            m_baselines.erase(id);
            m_skipped.erase(id);
            m_gapped.erase(id);
        } else {
            allAreGone = false;
        }
    }
    return allAreGone;
}

std::optional<GameId> GameStore::latest()
{
    return ask(rows::latest, m_skipped);
}

std::vector<ShelfEntry> GameStore::unfinished()
{
    std::vector<ShelfEntry> entries = ask(rows::unfinished);
    for (const Game& game : m_waiting) {
        std::erase_if(entries, [&](const ShelfEntry& entry) { return entry.id == game.id; });
        if (!game.isComplete())
            entries.insert(entries.begin(), {game.id, game.givens.layout().kind()});
    }
    return entries;
}

std::vector<ShelfEntry> GameStore::shelf(GameId atBoard)
{
    std::vector<ShelfEntry> entries = unfinished();
    std::erase_if(entries, [atBoard](const ShelfEntry& entry) { return entry.id == atBoard; });
    return entries;
}

std::optional<GameId> GameStore::unfinishedWith(const Grid& givens)
{
    if (const Game* begun = findWaiting(
            [&](const Game& game) { return game.givens == givens && !game.isComplete(); }))
        return begun->id;
    const auto stored = ask(rows::unfinishedWith, givens, m_skipped);
    return stored && waiting(*stored) ? std::nullopt : stored;
}

std::optional<GameId> GameStore::unfinishedExercise(Exercise exercise, Technique technique)
{
    if (const Game* begun = findWaiting([&](const Game& game) {
            return game.practiced == technique && game.exercise == exercise && !game.isComplete();
        }))
        return begun->id;
    const auto stored = ask(rows::unfinishedExercise, exercise, technique, m_skipped);
    return stored && waiting(*stored) ? std::nullopt : stored;
}

std::vector<Play> GameStore::plays()
{
    std::vector<Play> plays =
        ask([this](Database& database) { return m_plays.plays(database, m_skipped); });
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

void GameStore::keep(Daily daily, const DealtDaily& puzzle)
{
    m_waitingDailies.try_emplace(daily, puzzle);
    writeDailies();
}

void GameStore::writeDailies()
{
    const auto writeAll = [&](Database& database) {
        for (const auto& [daily, puzzle] : m_waitingDailies)
            rows::writeDaily(database, daily, puzzle);
    };
    if (!m_waitingDailies.empty() && transact(writeAll))
        m_waitingDailies.clear();
}

std::optional<DailyRecord> GameStore::daily(Daily daily)
{
    std::optional<DealtDaily> puzzle = ask(rows::readDaily, daily);
    if (!puzzle && m_waitingDailies.contains(daily))
        puzzle = m_waitingDailies.at(daily);
    if (!puzzle)
        return std::nullopt;

    DailyRecord record{*puzzle};
    m_file.read(
        [&](Database& database) { rows::addGamesTo(record, database, daily.day, m_skipped); });
    for (const Game& game : m_waiting) {
        if (game.origin != Origin::Daily || game.startedOn != daily.day
            || game.givens != puzzle->givens)
            continue;
        record.game = game;
        if (!record.win)
            record.win = game.win;
    }
    return record;
}

DailyCalendar GameStore::dailyCalendar()
{
    std::set<Day> days = ask(rows::solvedDays);
    for (const Game& game : m_waiting) {
        if (game.origin == Origin::Daily && game.win)
            days.insert(game.startedOn);
    }
    return DailyCalendar(std::move(days));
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
    if (!m_waitingEncounters.empty() && transact(writeAll))
        m_waitingEncounters.clear();
}

std::vector<Encounter> GameStore::encounters()
{
    std::vector<Encounter> all = ask(rows::encounters, m_gapped);
    for (const Encounter& encounter : m_waitingEncounters) {
        if (std::ranges::none_of(all, std::bind_front(&Encounter::repeats, encounter)))
            all.push_back(encounter);
    }
    return all;
}

std::vector<StoredDraft> GameStore::drafts()
{
    std::vector<StoredDraft> all = ask(rows::drafts);
    for (const DraftChange& change : m_waitingDrafts) {
        std::erase_if(all, [&](const StoredDraft& draft) {
            return draft.id == change.draft.id && draft.text == change.baseline;
        });
        all.insert(all.begin(), change.draft);
    }
    return all;
}

StoredDraft GameStore::saveDraft(const QString& text, const std::optional<StoredDraft>& earlier)
{
    // Nothing but an edit is a reason for a second copy, or for another order.
    if (earlier && earlier->text == text) {
        writeDrafts();
        return *earlier;
    }
    DraftChange change = earlier ? takeChangeOf(*earlier) : DraftChange{{freshDraftId()}};
    change.draft.changed = QDateTime::currentDateTime();
    change.draft.text = text;
    m_waitingDrafts.push_back(change);
    change.draft.id = writeDrafts().value_or(change.draft.id);
    return change.draft;
}

bool GameStore::removeDraft(const StoredDraft& draft)
{
    const std::vector<DraftChange> before = m_waitingDrafts;
    const std::optional<QString> stored = takeChangeOf(draft).baseline;
    const auto retire = [&](Database& database) { rows::retireDraft(database, draft.id, *stored); };
    if (!stored || transact(retire))
        return true;
    m_waitingDrafts = before;
    return false;
}

DraftChange GameStore::takeChangeOf(const StoredDraft& draft)
{
    const auto found = std::ranges::find(m_waitingDrafts, draft, &DraftChange::draft);
    if (found == m_waitingDrafts.end())
        return {draft, draft.text};
    DraftChange change = std::move(*found);
    m_waitingDrafts.erase(found);
    return change;
}

std::optional<DraftId> GameStore::writeDrafts()
{
    if (m_waitingDrafts.empty())
        return std::nullopt;
    DraftId last{};
    const auto writeAll = [&](Database& database) {
        for (const DraftChange& change : m_waitingDrafts)
            last = rows::writeDraft(database, change);
    };
    if (!transact(writeAll))
        return std::nullopt;
    m_waitingDrafts.clear();
    return last;
}

} // namespace ninefold
