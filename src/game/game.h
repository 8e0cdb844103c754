#pragma once

#include "core/fog.h"
#include "game/answer_key.h"
#include "game/journal.h"
#include "logic/level.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ninefold {

/// A date in the player's own time zone.
using Day = std::chrono::sys_days;

enum class GameId : long long {};

/// Saved games store these numbers.
enum class Origin : std::uint8_t { Generated = 0, Daily = 1, Brought = 2, Practice = 3 };

/// What a game of the course is for. Saved games store these numbers.
enum class Exercise : std::uint8_t {
    /// A position that needs the technique, as often as the player likes.
    Practice = 0,
    // The parts of a lesson.
    Example = 1,
    Drill = 2,
    Puzzle = 3,
    Refresher = 4,
    /// A whole puzzle that passes a chapter.
    Test = 5,
};

/// The first time a game was solved. Undoing and finishing again does not change it.
struct Win {
    Duration time{};
    Day day;
    bool assisted = false;

    bool operator==(const Win&) const = default;
};

/// The part of a game that every window which shows it adds to.
struct Score {
    GameId id{};
    Duration elapsed{};
    bool assisted = false;
    int hints = 0;
    int mistakes = 0;
    std::optional<Win> win;
};

/// A puzzle and all that has happened to it.
struct Game {
    GameId id{};
    Grid givens;
    Origin origin = Origin::Generated;
    /// UTF-8, from the puzzle's file; either may be empty.
    std::string title;
    std::string author;
    /// Unknown until the puzzle has been graded, and for one with several solutions.
    std::optional<Level> level;
    /// For a daily puzzle, the day that it belongs to.
    Day startedOn;
    /// The technique of an exercise. That of a test is the hardest in its chapter.
    std::optional<Technique> practiced;
    Exercise exercise = Exercise::Practice;
    /// A setter is testing a draft. Its origin is practice, and it is never saved.
    bool isTrial = false;
    /// Whether the board shows the legal candidates. Unset until a window has opened the game.
    std::optional<bool> autoNotes;

    std::vector<Move> moves;
    /// How many of `moves` are made; the rest can be redone. Only `goTo` changes it and the next
    /// two, which follow from it, so that no key has to replay the game.
    std::size_t movesMade = 0;
    /// It lacks the givens and clues that fog still hides.
    Position position = throughFog({givens});
    /// The position in which the bookmark was set, while one is set. Moves set and drop it, so it
    /// is undone and saved with them.
    std::optional<Position> bookmark;
    Journal journal;
    Duration elapsed{};
    bool assisted = false;
    /// Hints asked for, and wrong digits entered. Undo takes back neither.
    int hints = 0;
    int mistakes = 0;
    std::optional<Win> win;

    /// Undoes or redoes until so many moves are made. It adds nothing to the journal.
    void goTo(std::size_t made);
    [[nodiscard]] bool isComplete() const { return position.isSolved(); }
    [[nodiscard]] Score score() const { return {id, elapsed, assisted, hints, mistakes, win}; }
    void setScore(const Score& score);
    /// An exercise that is about one step of a puzzle. Such a game is never saved.
    [[nodiscard]] bool isOneStep() const;
    /// A generated puzzle that was passed over with a glance is not worth a place on the shelf.
    /// Nor is the newcomer's tutorial.
    [[nodiscard]] bool isWorthKeeping() const;

    bool operator==(const Game&) const = default;
};

[[nodiscard]] GameId freshGameId();

/// Progress in `start` becomes the first move, and makes the game an assisted one.
[[nodiscard]] Game newGame(const Position& start, Origin origin, Day today);

/// How many moves to keep so that the puzzle can be completed again, undoing as few as possible.
[[nodiscard]] std::size_t movesBeforeMistake(const Game& game, const AnswerKey& key,
                                             const std::stop_token& stop = {});

/// The cells whose entries were made since the bookmark.
[[nodiscard]] CellSet triedCells(const Position& bookmark, const Position& position);

/// The entry that began the line which is being tried from the bookmark.
[[nodiscard]] std::optional<Candidate> firstTried(const Game& game);

} // namespace ninefold
