#pragma once

#include "core/candidate.h"
#include "game/game.h"

#include <cstdint>
#include <optional>

/// The lesson for a newcomer: a fixed puzzle, and tasks that the player does on it in turn.
namespace ninefold::tutorial {

enum class Task : std::uint8_t {
    FinishRow,
    FinishColumn,
    FinishBox,
    FindOnlyPlace,
    WriteNotes,
    MakeMistake,
    Check,
    EraseMistake,
    TakeHint,
    Done,
};

/// What the player has done that the board does not show.
struct Deeds {
    bool hasChecked = false;
    bool hasAppliedHint = false;
};

[[nodiscard]] Grid puzzle();
/// The lesson is played as a practice game on that puzzle.
[[nodiscard]] bool isLesson(const Game& game);

/// Where the task is done, and the digit that it is about. A hint has no place of its own.
[[nodiscard]] std::optional<Candidate> targetOf(Task task);
/// The two candidates of the cell that gets notes.
[[nodiscard]] DigitSet wantedNotes();

/// The first task that is still open. Undoing a task's move therefore brings it back.
[[nodiscard]] Task currentTask(const Position& position, Deeds deeds);

} // namespace ninefold::tutorial
