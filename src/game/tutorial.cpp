#include "game/tutorial.h"

#include "core/line.h"
#include "core/rules.h"
#include "solver/solver.h"

namespace ninefold::tutorial {
namespace {

const Grid& solution()
{
    static const Grid solved = solve(puzzle()).solution;
    return solved;
}

std::optional<Candidate> firstMistake(const Position& position)
{
    for (const Cell cell : position.enteredCells()) {
        if (position.digitAt(cell) != solution()[cell])
            return Candidate{cell, position.digitAt(cell).value()};
    }
    return std::nullopt;
}

/// A wrong digit that breaks no rule, so that only Check can tell, in a cell with two candidates.
std::optional<Candidate> temptingMistake(const Position& position)
{
    const Grid digits = position.digits();
    const auto wrongDigitsOf = [&digits](Cell cell) {
        return legalDigits(digits, cell).without(solution()[cell].value());
    };
    CellSet doubtful;
    for (const Cell cell : digits.blankCells())
        doubtful.assign(cell, legalDigits(digits, cell).isPair() && wrongDigitsOf(cell).isSingle());
    if (doubtful.empty())
        return std::nullopt;
    constexpr Cell usual = Cell::at(7, 3);
    const Cell cell = doubtful.contains(usual) ? usual : doubtful.first();
    return Candidate{cell, wrongDigitsOf(cell).first()};
}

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

bool isTutorial(const Game& game)
{
    return game.origin == Origin::Practice && !game.isTrial && game.givens == puzzle();
}

bool isRight(Candidate entry)
{
    return solution()[entry.cell] == entry.digit;
}

std::optional<Candidate> targetOf(Task task, const Position& position)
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
        return temptingMistake(position);
    case Task::Check:
    case Task::EraseMistake:
        return firstMistake(position);
    case Task::TakeHint:
    case Task::Done:
        break;
    }
    return std::nullopt;
}

DigitSet wantedNotes(const Position& position)
{
    const auto target = temptingMistake(position);
    return target ? legalDigits(position.digits(), target->cell) : DigitSet();
}

bool hasWantedNotes(const Position& position)
{
    const auto target = temptingMistake(position);
    return target && position.marks[target->cell].allNotes().containsAll(wantedNotes(position));
}

Task currentTask(const Position& position, Deeds deeds)
{
    using enum Task;
    for (const Task task : {FinishRow, FinishColumn, FinishBox, FindOnlyPlace}) {
        if (const auto [cell, digit] = targetOf(task, position).value();
            position.digitAt(cell) != digit)
            return task;
    }
    if (firstMistake(position))
        return deeds.hasChecked ? EraseMistake : Check;
    if (!deeds.hasChecked && temptingMistake(position))
        return deeds.hasNoted ? MakeMistake : WriteNotes;
    return deeds.hasAppliedHint ? Done : TakeHint;
}

} // namespace ninefold::tutorial
