#pragma once

#include "game/encounter.h"
#include "storage/daily_rows.h"
#include "storage/draft_rows.h"
#include "storage/guarded_database.h"
#include "storage/merge.h"
#include "storage/play_cache.h"

#include <map>

namespace ninefold {

/// Keeps every game and draft. What cannot be written now waits in memory, is listed with the rest,
/// and goes out with the next save that works.
class GameStore {
public:
    explicit GameStore(const QString& path);

    /// Commits what is new in the game. Returns its score as it was kept: with the time, help and
    /// win that other windows have stored for it, and under a new id if both have made moves in it.
    Score save(const Game& game);
    /// Tries again to write all that waits, as each save of a game does. It is for when no game
    /// that is saved is in play, since a game may come to have a new id.
    void saveWaiting();
    /// A game to look at. Nothing where it is gone or cannot be read.
    [[nodiscard]] std::optional<Game> find(GameId id);
    /// A game to play on. Its givens are not known to have a solution.
    [[nodiscard]] std::optional<Game> resume(GameId id);
    /// Play on this game has ended for now. One that is not worth keeping is erased.
    void release(const Game& game);
    /// Takes games off the shelf for good; the statistics still count them.
    bool remove(const std::vector<GameId>& ids);

    [[nodiscard]] std::optional<GameId> latest();
    /// The most recent first.
    [[nodiscard]] std::vector<ShelfEntry> unfinished();
    /// The same without the game at the board.
    [[nodiscard]] std::vector<ShelfEntry> shelf(GameId atBoard);
    /// The most recent unfinished game of this puzzle.
    [[nodiscard]] std::optional<GameId> unfinishedWith(const Grid& givens);
    /// The most recent unfinished whole puzzle or test of that technique.
    [[nodiscard]] std::optional<GameId> unfinishedExercise(Exercise exercise, Technique technique);
    [[nodiscard]] std::vector<Play> plays();
    [[nodiscard]] PuzzleSet solvedPuzzles();

    /// Fixes a daily puzzle for good, unless one was kept for that day and slot before.
    void keep(Daily daily, const DealtDaily& puzzle);
    /// Nothing until it has been kept.
    [[nodiscard]] std::optional<DailyRecord> daily(Daily daily);
    [[nodiscard]] DailyCalendar dailyCalendar();

    /// The same encounter counts once. Hints need no note: they are taken from the journal.
    void note(const Encounter& encounter);
    /// The oldest first.
    [[nodiscard]] std::vector<Encounter> encounters();

    /// The last changed first.
    [[nodiscard]] std::vector<StoredDraft> drafts();
    /// Commits the text as a new draft, or in the place of `earlier`, which is what this function
    /// or drafts() last gave for it. Returns it as it was kept: under a new id if another window
    /// has changed or deleted it since.
    StoredDraft saveDraft(const QString& text, const std::optional<StoredDraft>& earlier = {});
    /// One that another window has changed since stays. False where the file cannot be written.
    bool removeDraft(const StoredDraft& draft);

    /// Why something still waits to be written, if anything does.
    [[nodiscard]] std::optional<StorageFault> fault() const;
    /// Whether quitting now would lose a move, or an edit of a draft.
    [[nodiscard]] bool hasUnsavedMoves() const;
    [[nodiscard]] const SkippedGames& skipped() const { return m_skipped; }
    /// Games that could be read, but for part of their journal or their encounters.
    [[nodiscard]] const std::set<GameId>& gapped() const { return m_gapped; }
    [[nodiscard]] const GuardedDatabase& file() const { return m_file; }
    [[nodiscard]] GuardedDatabase& file() { return m_file; }

private:
    std::optional<StoredGame> read(GameId id);
    std::optional<Score> commit(const Game& game);
    /// Commits the waiting games up to that one, or all of them. Returns whether it could.
    bool commitWaitingBefore(std::optional<GameId> id);
    /// Writes all of the work or none of it, and returns whether it did.
    bool transact(const GuardedDatabase::Work& work);
    void writeEncounters();
    void writeDailies();
    /// The id under which the last of those that wait was written, if all were.
    std::optional<DraftId> writeDrafts();
    /// Takes it out of those that wait, if it is among them.
    DraftChange takeChangeOf(const StoredDraft& draft);
    [[nodiscard]] Baseline baselineOf(GameId id) const;
    /// The most recent of the waiting games that fit, or null.
    template <typename Test>
    const Game* findWaiting(Test fits) const;
    [[nodiscard]] const Game* waiting(GameId id) const;
    void stopWaiting(GameId id);
    template <typename Query, typename... Arguments>
    auto ask(Query query, Arguments&&... arguments);

    GuardedDatabase m_file;
    PlayCache m_plays;
    /// Those of the games that are in play, or that wait.
    std::map<GameId, Baseline> m_baselines;
    /// Not yet written; the oldest first.
    std::vector<Game> m_waiting;
    std::vector<Encounter> m_waitingEncounters;
    std::map<Daily, DealtDaily> m_waitingDailies;
    std::vector<DraftChange> m_waitingDrafts;
    std::optional<StorageFault> m_lastFault;
    SkippedGames m_skipped;
    std::set<GameId> m_gapped;
};

} // namespace ninefold
