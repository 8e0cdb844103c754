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
    bool hasNoted = false;
    bool hasChecked = false;
    bool hasAppliedHint = false;
};

[[nodiscard]] Grid puzzle();
/// The lesson is played as a practice game on that puzzle.
[[nodiscard]] bool isTutorial(const Game& game);

[[nodiscard]] bool isRight(Candidate entry);

/// Where the task is done, and the digit that it is about. The cell for the notes and the mistake
/// is one that two digits still fit, wherever the player has written. A hint has no place.
[[nodiscard]] std::optional<Candidate> targetOf(Task task, const Position& position);
/// The two candidates of the cell that gets notes, if there is such a cell.
[[nodiscard]] DigitSet wantedNotes(const Position& position);
[[nodiscard]] bool hasWantedNotes(const Position& position);
/// The first task that is still open. Undoing a task's digit therefore brings it back.
[[nodiscard]] Task currentTask(const Position& position, Deeds deeds);

} // namespace ninefold::tutorial
