#include "game/hint/mistakes.h"

#include "game/answer_key.h"
#include "game/sums.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold {
namespace {

std::optional<Clash> clashAt(const Grid& digits, Cell cell)
{
    const Digit digit = digits.digitAt(cell);
    const Layout& layout = digits.layout();
    const CellSet twins = digits.cellsWith(digit) & layout.peersOf(cell);
    for (const House house : layout.housesOf(cell)) {
        if (const CellSet inHouse = twins & layout.cellsOf(house); !inHouse.empty())
            return Clash{house, digit, cell, inHouse.first()};
    }
    const Cage* cage = layout.cageOf(cell);
    if (!cage || !twins.intersects(cage->cells))
        return std::nullopt;
    return Clash{std::nullopt, digit, cell, (twins & cage->cells).first()};
}

std::optional<Breach> breachAt(const Grid& digits, Cell cell)
{
    const Layout& layout = digits.layout();
    for (const Cell twin : digits.cellsWith(digits.digitAt(cell)).without(cell)) {
        if (const std::optional<ClueId> clue = layout.clueParting(cell, twin))
            return Breach{*clue, {cell, twin}};
    }
    for (Breach breach : breachesOf(digits)) {
        if (!breach.cells.contains(cell))
            continue;
        // A rule of the whole board may be broken elsewhere too.
        for (const Cell other : breach.cells.without(cell)) {
            const Grid fewer = without(digits, digits.filledCells() - breach.cells.without(other));
            breach.cells.assign(other, std::ranges::none_of(breachesOf(fewer), [&](Breach each) {
                                    return each.clue == breach.clue && each.cells.contains(cell);
                                }));
        }
        return breach;
    }
    return std::nullopt;
}

std::optional<WrongDigit> wrongDigitIn(const Grid& digits, const AnswerKey& key,
                                       const std::stop_token& stop)
{
    if (key.canBeCompleted(digits, stop))
        return std::nullopt;

    CellSet wrong = key.wrongCells(digits, stop);
    const bool fitsAlone = wrong.empty();
    if (fitsAlone) {
        const Grid solution = key.solutionNear(digits, stop);
        for (const Cell cell : digits.filledCells())
            wrong.assign(cell, digits[cell] != solution[cell]);
    }
    if (stop.stop_requested())
        return std::nullopt;
    // A clash comes first, since the player can see it for themselves.
    WrongDigit found =
        ruleBreakerAmong(digits, wrong)
            .value_or(WrongDigit{.entry = {wrong.first(), digits.digitAt(wrong.first())},
                                 .layout = digits.sharedLayout()});
    found.fitsAlone = fitsAlone;
    found.others = wrong.size() - 1;
    return found;
}

std::optional<Candidate> firstMissing(const CandidateBoard& board, const Grid& solution)
{
    for (const Cell cell : board.blankCells()) {
        if (const Candidate needed{cell, solution.digitAt(cell)}; !board.has(needed))
            return needed;
    }
    return std::nullopt;
}

/// The solver knows nothing of eliminations, so this branches wherever its answer defies one.
bool allowsASolution(const CandidateBoard& board, const std::stop_token& stop)
{
    if (board.isBroken() || stop.stop_requested())
        return false;
    const std::optional<Grid> solution = findSolution(board.digits(), stop);
    if (!solution)
        return false;
    const std::optional<Candidate> missing = firstMissing(board, *solution);
    if (!missing)
        return true;
    for (const Digit digit : board.candidates(missing->cell)) {
        CandidateBoard branch = board;
        branch.place({missing->cell, digit});
        if (allowsASolution(branch, stop))
            return true;
    }
    return false;
}

} // namespace

std::optional<WrongDigit> ruleBreakerAmong(const Grid& digits, CellSet cells)
{
    if (!cells.empty())
        cells &= clashingCells(digits);
    if (cells.empty())
        return std::nullopt;
    const Cell cell = cells.first();
    const std::optional<Clash> clash = clashAt(digits, cell);
    const std::optional<Breach> breach = clash ? std::nullopt : breachAt(digits, cell);
    return WrongDigit{.entry = {cell, digits.digitAt(cell)},
                      .clash = clash,
                      .missesSum = !clash && !breach,
                      .layout = digits.sharedLayout(),
                      .breach = breach};
}

std::optional<Cell> wrongCenterMarksIn(const Position& position, const AnswerKey& key)
{
    if (position.layout().isAsDrawn() || !key.isUnique())
        return std::nullopt;
    for (const Cell cell : position.digits().blankCells()) {
        const CellMarks& marks = position.marks[cell];
        const auto isRight = [&](Digit digit) { return key.allows({cell, digit}); };
        if (marks.notes.size() > 1 && std::ranges::none_of(marks.allNotes(), isRight))
            return cell;
    }
    return std::nullopt;
}

std::optional<Hint> mistakeIn(const Position& position, const AnswerKey& key,
                              const std::stop_token& stop)
{
    if (const auto wrong = wrongDigitIn(position.digits(), key, stop))
        return *wrong;
    // Notes may stand for anything under rules that are not known.
    if (position.layout().isAsDrawn())
        return std::nullopt;
    const CandidateBoard board = candidatesOf(position);
    // With several solutions, ruling some out is a choice. Only ruling out all is a mistake.
    const Grid solution = key.solutionNear(board.digits(), stop);
    const auto missing = firstMissing(board, solution);
    const bool isMistake = key.isUnique() || (missing && !allowsASolution(board, stop));
    if (const auto struck = wronglyStruckSet(position, solution); struck && isMistake) {
        const Cell cell = (board.layout().cageOf(struck->cell)->cells & board.blankCells()).first();
        return MissingCandidate{
            {cell, solution.digitAt(cell)}, position.givens.sharedLayout(), struck};
    }
    if (missing && isMistake)
        return MissingCandidate{*missing, position.givens.sharedLayout()};
    return std::nullopt;
}

} // namespace ninefold
