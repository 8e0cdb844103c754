#include "game/hint/hint.h"

#include "game/judge.h"
#include "logic/steps.h"
#include "solver/solver.h"

namespace ninefold {
namespace {

std::optional<Clash> clashAt(const Grid& digits, Cell cell)
{
    const Digit digit = digits.digitAt(cell);
    for (const House house : housesOf(cell)) {
        const CellSet twins = (digits.cellsWith(digit) & cellsOf(house)).without(cell);
        if (!twins.empty())
            return Clash{house, digit, cell, twins.first()};
    }
    return std::nullopt;
}

std::optional<WrongDigit> wrongDigitIn(const Grid& digits, const Judge& judge)
{
    if (judge.canBeCompleted(digits))
        return std::nullopt;

    CellSet wrong = judge.wrongCells(digits);
    const bool fitsAlone = wrong.empty();
    if (fitsAlone) {
        const Grid solution = judge.solutionNear(digits);
        for (const Cell cell : digits.filledCells())
            wrong.assign(cell, digits[cell] != solution[cell]);
    }
    // A clash comes first, since the player can see it for themselves.
    const CellSet clashing = wrong & clashingCells(digits);
    const Cell cell = (clashing.empty() ? wrong : clashing).first();
    return WrongDigit{.entry = {cell, digits.digitAt(cell)},
                      .clash = clashAt(digits, cell),
                      .fitsAlone = fitsAlone,
                      .others = wrong.size() - 1};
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
    const std::optional<Grid> solution = findSolution(board.digits());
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

Hint hintOnSoundDigits(const CandidateBoard& board, const Judge& judge, const std::stop_token& stop)
{
    if (board.isFull())
        return NoStep::Solved;
    // With several solutions, ruling some out is a choice. Only ruling out all is a mistake.
    const auto missing = firstMissing(board, judge.solutionNear(board.digits()));
    if (missing && !allowsASolution(board, stop))
        return MissingCandidate{*missing};
    if (auto step = nextStep(board, {.uniquenessProven = judge.isUnique(), .stop = stop}))
        return NextStep{std::move(*step), board};
    return solve(board.digits()).verdict == Verdict::Several ? NoStep::SeveralSolutions
                                                             : NoStep::BeyondTechniques;
}

Position withStep(Position position, const Step& step, PeerNotes peerNotes)
{
    for (const auto [cell, digit] : step.eliminations) {
        CellMarks& marks = position.marks[cell];
        marks.excluded.insert(digit);
        marks.notes.erase(digit);
        marks.cornerNotes.erase(digit);
    }
    for (const auto [cell, digit] : step.placements)
        position = withInput(position, {cell}, digit, InputMode::Digit, peerNotes);
    return position;
}

} // namespace

CandidateBoard candidatesOf(const Position& position)
{
    CandidateBoard board(position);
    for (const Cell cell : board.blankCells()) {
        const CellMarks& marks = position.marks[cell];
        if (!marks.notesAreComplete)
            continue;
        for (const Digit digit : ~(marks.notes | marks.cornerNotes))
            board.eliminate({cell, digit});
    }
    return board;
}

std::optional<Hint> hintFor(const Position& position, const std::stop_token& stop)
{
    const std::optional<Judge> judge = Judge::of(position.givens);
    if (!judge)
        return NoStep::NoSolution;
    if (const auto wrong = wrongDigitIn(position.digits(), *judge))
        return *wrong;
    Hint hint = hintOnSoundDigits(candidatesOf(position), *judge, stop);
    if (stop.stop_requested())
        return std::nullopt;
    return hint;
}

Position withHint(Position position, const Hint& hint, PeerNotes peerNotes)
{
    if (const auto* next = std::get_if<NextStep>(&hint))
        return withStep(position, next->step, peerNotes);
    if (const auto* wrong = std::get_if<WrongDigit>(&hint))
        return withErased(position, {wrong->entry.cell}, InputMode::Digit);
    if (const auto* missing = std::get_if<MissingCandidate>(&hint)) {
        CellMarks& marks = position.marks[missing->candidate.cell];
        marks.excluded.erase(missing->candidate.digit);
        // A lone note in a cell without any would read as the answer.
        if (marks.notesAreComplete || !marks.notes.empty())
            marks.notes.insert(missing->candidate.digit);
    }
    return position;
}

std::vector<Waypoint> walkFrom(Position position, const std::stop_token& stop)
{
    std::vector<Waypoint> walk;
    while (std::optional<Hint> hint = hintFor(position, stop)) {
        const Waypoint& last = walk.emplace_back(Waypoint{position, std::move(*hint)});
        if (!canApply(last.hint))
            return walk;
        position = withHint(position, last.hint);
    }
    return {};
}

} // namespace ninefold
