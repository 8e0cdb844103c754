#include "game/hint/hint.h"

#include "game/answer_key.h"
#include "game/sums.h"
#include "logic/steps.h"
#include "solver/solver.h"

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
    if (twins.empty())
        return std::nullopt;
    return Clash{std::nullopt, digit, cell, twins.first()};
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
    const CellSet clashing = wrong & clashingCells(digits);
    const Cell cell = (clashing.empty() ? wrong : clashing).first();
    const std::optional<Clash> clash = clashAt(digits, cell);
    return WrongDigit{.entry = {cell, digits.digitAt(cell)},
                      .clash = clash,
                      .fitsAlone = fitsAlone,
                      .others = wrong.size() - 1,
                      .missesSum = !clash && clashing.contains(cell),
                      .layout = digits.sharedLayout()};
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

Hint stepOn(const CandidateBoard& board, const AnswerKey& key, const std::stop_token& stop)
{
    if (board.isFull())
        return NoStep::Solved;
    if (auto step = nextStep(board, {.uniquenessProven = key.isUnique(), .stop = stop}))
        return NextStep{std::move(*step), board};
    const bool isOpen = !key.isUnique() && solve(board.digits(), stop).verdict == Verdict::Several;
    return isOpen ? NoStep::SeveralSolutions : NoStep::BeyondTechniques;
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
        for (const Digit digit : board.candidates(cell) - marks.allNotes())
            board.eliminate({cell, digit});
    }
    return board;
}

std::optional<Hint> mistakeIn(const Position& position, const AnswerKey& key,
                              const std::stop_token& stop)
{
    if (const auto wrong = wrongDigitIn(position.digits(), key, stop))
        return *wrong;
    const CandidateBoard board = candidatesOf(position);
    // With several solutions, ruling some out is a choice. Only ruling out all is a mistake.
    const Grid solution = key.solutionNear(board.digits(), stop);
    const auto missing = firstMissing(board, solution);
    const bool isMistake = key.isUnique() || (missing && !allowsASolution(board, stop));
    if (const auto struck = wronglyStruckSet(position, solution); struck && isMistake) {
        const Cell cell = (board.layout().cageOf(struck->cell)->cells & board.blankCells()).first();
        return MissingCandidate{{cell, solution.digitAt(cell)}, solution.sharedLayout(), struck};
    }
    if (missing && isMistake)
        return MissingCandidate{*missing, position.givens.sharedLayout()};
    return std::nullopt;
}

std::optional<Hint> hintFor(const Position& position, LazyAnswerKey& lazyKey,
                            const std::stop_token& stop)
{
    const AnswerKey* key = lazyKey.get(stop);
    const NoStep withoutKey = lazyKey.isGivenUp() ? NoStep::TooHardToCheck : NoStep::NoSolution;
    std::optional<Hint> hint = key ? mistakeIn(position, *key, stop) : withoutKey;
    if (!hint && !stop.stop_requested())
        hint = stepOn(candidatesOf(position), *key, stop);
    if (stop.stop_requested())
        return std::nullopt;
    return hint;
}

std::optional<Hint> hintFor(const Position& position, const std::stop_token& stop)
{
    LazyAnswerKey lazyKey(position.givens);
    return hintFor(position, lazyKey, stop);
}

Position withHint(Position position, const Hint& hint, PeerNotes peerNotes)
{
    if (const auto* next = std::get_if<NextStep>(&hint))
        return withStep(position, next->step, peerNotes);
    if (const auto* wrong = std::get_if<WrongDigit>(&hint))
        return withErased(position, {wrong->entry.cell}, InputMode::Digit);
    if (const auto* missing = std::get_if<MissingCandidate>(&hint)) {
        if (missing->struckSet)
            return withSetToggled(position, *missing->struckSet);
        CellMarks& marks = position.marks[missing->candidate.cell];
        marks.excluded.erase(missing->candidate.digit);
        // A lone note in a cell without any would read as the answer.
        if (marks.notesAreComplete || !marks.notes.empty())
            marks.notes.insert(missing->candidate.digit);
    }
    return position;
}

std::vector<Waypoint> walkFrom(Position position, LazyAnswerKey& lazyKey,
                               const std::stop_token& stop)
{
    std::vector<Waypoint> walk;
    while (std::optional<Hint> hint = hintFor(position, lazyKey, stop)) {
        const Waypoint& last = walk.emplace_back(Waypoint{position, std::move(*hint)});
        if (!canApply(last.hint))
            return walk;
        position = withHint(position, last.hint);
    }
    return {};
}

std::vector<Waypoint> walkFrom(const Position& position, const std::stop_token& stop)
{
    LazyAnswerKey lazyKey(position.givens);
    return walkFrom(position, lazyKey, stop);
}

} // namespace ninefold
