#pragma once

#include "core/position.h"
#include "solver/solver.h"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>

namespace ninefold {

/// Tells a player's right digits from wrong ones. Where a puzzle has several solutions, none is
/// preferred.
class AnswerKey {
public:
    /// Nothing where the givens clash or have no solution.
    [[nodiscard]] static std::optional<AnswerKey> of(const Grid& givens, const Outcome& outcome);
    /// For a puzzle that is played as drawn. Nothing unless its setter stored a solution.
    [[nodiscard]] static std::optional<AnswerKey> ofSetter(const Grid& givens);

    [[nodiscard]] const Grid& givens() const { return m_givens; }
    [[nodiscard]] bool isUnique() const { return m_isUnique; }
    /// Whether a step may rest on that. Under fog, a hidden clue may be all that rules out a second
    /// solution.
    [[nodiscard]] bool provesUnique(const Position& position) const
    {
        return m_isUnique && position.layout().foggedCells().empty();
    }
    [[nodiscard]] Verdict verdict() const
    {
        return m_isUnique ? Verdict::Unique : Verdict::Several;
    }

    /// Whether the one solution that the key holds has room for the digit.
    [[nodiscard]] bool allows(Candidate entry) const
    {
        return m_solution[entry.cell] == entry.digit || m_unjudged.contains(entry.cell);
    }

    /// The empty cells in which that solution has a digit.
    [[nodiscard]] CellSet cellsStillWanted(const Grid& digits) const
    {
        return m_solution.filledCells() & digits.blankCells();
    }

    // Below, `digits` is the givens with a player's entries. Under fog it lacks some givens and
    // clues, and may have an entry in the place of a given, so it is judged on the whole puzzle.
    // Only a puzzle with several solutions needs a search, and once that is stopped the answer
    // means nothing.

    /// The entries that fit no solution, as far as `most` guesses for each can prove it.
    [[nodiscard]] CellSet wrongCells(const Grid& digits, const std::stop_token& stop = {},
                                     Guesses most = unlimitedGuesses) const;
    /// Whether one solution has all the entries. With several solutions this can be false
    /// although no single entry is wrong.
    [[nodiscard]] bool canBeCompleted(const Grid& digits, const std::stop_token& stop = {}) const;
    /// A solution that keeps each entry that it can, in cell order.
    [[nodiscard]] Grid solutionNear(const Grid& digits, const std::stop_token& stop = {}) const;

private:
    AnswerKey(const Grid& givens, const Grid& solution, bool isUnique);

    Grid m_givens;
    Grid m_solution;
    bool m_isUnique;
    /// The cells of which a setter's solution says nothing.
    CellSet m_unjudged;
};

/// A puzzle's answer key, made once, by the first thread that asks. Making it can take seconds.
class LazyAnswerKey {
public:
    explicit LazyAnswerKey(const Grid& givens, Guesses most = unlimitedGuesses);

    /// Null where there is no solution or none is stored, where the search ran out of guesses, or
    /// once stopped. After a stop, the next caller starts again.
    [[nodiscard]] const AnswerKey* get(const std::stop_token& stop);

    // These never wait.

    [[nodiscard]] const AnswerKey* ifMade() const
    {
        return isSettled() && m_key ? &*m_key : nullptr;
    }
    /// No more searching will be done.
    [[nodiscard]] bool isSettled() const { return m_isSettled; }
    [[nodiscard]] bool isGivenUp() const { return isSettled() && m_isGivenUp; }

private:
    Grid m_givens;
    Guesses m_most;
    std::mutex m_mutex;
    std::condition_variable_any m_searchEnded;
    bool m_isSearching = false;
    /// The members below it are written once, before it is set.
    std::atomic<bool> m_isSettled = false;
    bool m_isGivenUp = false;
    std::optional<AnswerKey> m_key;
};

} // namespace ninefold
