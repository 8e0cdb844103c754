#include "game/hint/known.h"

#include "game/hint/hint.h"
#include "logic/steps.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A lone note, like a corner mark, says where a digit may go, and nothing of the other digits.
bool listsCandidates(const CellMarks& marks)
{
    return marks.notes.size() > 1;
}

CandidateBoard narrowedWithoutPlacing(CandidateBoard board, const std::stop_token& stop)
{
    const SearchOptions options{.techniques = TechniqueSet::upTo(Level::Hard), .stop = stop};
    for (std::optional<CandidateBoard> before; before != board;) {
        before = board;
        for (const Technique technique : allTechniques) {
            for (const Step& step : allSteps(board, technique, options)) {
                if (step.placements.empty())
                    board.apply(step);
            }
        }
    }
    return board;
}

} // namespace

CandidateBoard knownCandidatesOf(const Position& position, const std::stop_token& stop)
{
    CandidateBoard board = candidatesOf(position);
    std::optional<CandidateBoard> proven;
    for (const Cell cell : board.blankCells()) {
        const DigitSet notes = position.marks[cell].allNotes();
        if (!listsCandidates(position.marks[cell]) || notes.containsAll(board.candidates(cell)))
            continue;
        if (!proven)
            proven = narrowedWithoutPlacing(board, stop);
        if (!notes.containsAll(proven->candidates(cell)))
            continue;
        for (const Digit digit : board.candidates(cell) - notes)
            board.eliminate({cell, digit});
    }
    return board;
}

bool notesShow(const Position& position, const Step& step)
{
    return step.placements.empty() && std::ranges::all_of(step.eliminations, [&](Candidate gone) {
               const CellMarks& marks = position.marks[gone.cell];
               return listsCandidates(marks) && !marks.allNotes().contains(gone.digit);
           });
}

} // namespace ninefold
