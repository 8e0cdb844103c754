#include "game/tutorial.h"

#include "core/line.h"

namespace ninefold::tutorial {
namespace {

/// Either digit obeys the rules in this cell, so only Check can tell which is wrong.
constexpr Cell doubtfulCell = Cell::at(7, 3);
constexpr Digit rightDigit(9);
constexpr Digit wrongDigit(6);

} // namespace

Grid puzzle()
{
    return *parseLine("76.235418"
                      "8..4..372"
                      "4...7..5."
                      "1..569..."
                      "...8.2.61"
                      "..8713549"
                      "2...5.19."
                      ".1..2..37"
                      ".4.3.1.25");
}

bool isLesson(const Game& game)
{
    return game.origin == Origin::Practice && game.givens == puzzle();
}

std::optional<Candidate> targetOf(Task task)
{
    switch (task) {
    case Task::FinishRow:
        return Candidate{Cell::at(0, 2), Digit(9)};
    case Task::FinishColumn:
        return Candidate{Cell::at(3, 7), Digit(8)};
    case Task::FinishBox:
        return Candidate{Cell::at(4, 4), Digit(4)};
    case Task::FindOnlyPlace:
        return Candidate{Cell::at(6, 1), Digit(8)};
    case Task::WriteNotes:
    case Task::MakeMistake:
    case Task::Check:
    case Task::EraseMistake:
        return Candidate{doubtfulCell, wrongDigit};
    case Task::TakeHint:
    case Task::Done:
        break;
    }
    return std::nullopt;
}

DigitSet wantedNotes()
{
    return {rightDigit, wrongDigit};
}

Task currentTask(const Position& position, Deeds deeds)
{
    using enum Task;
    for (const Task task : {FinishRow, FinishColumn, FinishBox, FindOnlyPlace}) {
        if (const auto [cell, digit] = targetOf(task).value(); position.digitAt(cell) != digit)
            return task;
    }
    const CellMarks& marks = position.marks[doubtfulCell];
    const bool isWrong = marks.entry && marks.entry != rightDigit;
    if (deeds.hasChecked && isWrong)
        return EraseMistake;
    if (deeds.hasChecked)
        return deeds.hasAppliedHint ? Done : TakeHint;
    if (!marks.allNotes().containsAll(wantedNotes()))
        return WriteNotes;
    return isWrong ? Check : MakeMistake;
}

} // namespace ninefold::tutorial
