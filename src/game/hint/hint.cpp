#include "game/hint/hint.h"

#include "game/answer_key.h"
#include "game/sums.h"
#include "logic/open_cage.h"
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

/// Those that `board` has, less what the position rules out.
void noteCandidates(Position& position, CellSet cells, const CandidateBoard& board)
{
    const Position shown = withAutoNotes(position);
    for (const Cell cell : cells) {
        CellMarks& marks = position.marks[cell];
        marks.excluded |= shown.marks[cell].notes - board.candidates(cell);
        marks.notes = shown.marks[cell].notes & board.candidates(cell);
        marks.cornerNotes &= marks.notes;
        marks.notesAreComplete = true;
    }
}

/// What a player would pencil in of the step's own finding, where nothing is noted yet.
void noteFinding(Position& position, const NextStep& next)
{
    CandidateBoard board = next.board;
    CellSet cells;
    if (const auto* subset = std::get_if<SubsetPattern>(&next.step.pattern))
        cells = subset->cells;
    if (const auto* lock = std::get_if<CageLockPattern>(&next.step.pattern);
        lock && lock->cageNeedsIt) {
        const OpenCage cage = OpenCage::of(board, lock->cage).value();
        DigitSet used;
        for (const DigitSet set : cage.workableSets())
            used |= set;
        cells = cage.cells();
        for (const Digit digit : board.layout().digits() - used)
            board.eliminate(digit, cells);
    }
    for (const Cell cell : CellSet(cells))
        cells.assign(cell, position.marks[cell].allNotes().empty());
    noteCandidates(position, cells, board);
}

} // namespace

CandidateBoard candidatesOf(const Position& position)
{
    return narrowedToNotes(CandidateBoard(position), position);
}

CandidateBoard narrowedToNotes(CandidateBoard board, const Position& position)
{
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

Position withHint(Position position, const Hint& hint, PeerNotes peerNotes)
{
    if (const auto* wrong = std::get_if<WrongDigit>(&hint))
        return withErased(position, {wrong->entry.cell}, InputMode::Digit);
    if (const auto* missing = std::get_if<MissingCandidate>(&hint)) {
        if (missing->struckSet)
            return withSetToggled(position, *missing->struckSet);
        const auto [cell, digit] = missing->candidate;
        position.marks[cell].excluded.erase(digit);
        position.marks[cell].notes.insert(digit);
        noteCandidates(position, {cell}, candidatesOf(position));
    }
    if (const auto* next = std::get_if<NextStep>(&hint)) {
        CellSet unnoted;
        for (const auto [cell, digit] : next->step.eliminations) {
            if (!position.marks[cell].allNotes().contains(digit))
                unnoted.insert(cell);
        }
        position = withStep(position, next->step, peerNotes);
        noteCandidates(position, unnoted & position.digits().blankCells(), next->board);
        noteFinding(position, *next);
    }
    return position;
}

} // namespace ninefold
