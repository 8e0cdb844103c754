#include "logic/finders/clue_locks.h"

#include "logic/clues/fillings.h"
#include "logic/clues/rivals.h"
#include "logic/finders/finders.h"

#include <algorithm>
#include <set>

// Pointing, from a clue that needs a digit, or through what clues let a digit see.

namespace ninefold::finders {

namespace {

bool isNeededIn(const ClueLockPattern& lock, CandidateTable options, const FitTest& fits)
{
    for (const Cell cell : lock.cells) {
        if ((options[cell] = options[cell].without(lock.digit)).empty())
            return true;
    }
    return !fits(options);
}

FitTest plainFitOf(ClueId clue, const Layout& layout)
{
    return [constraints = layout.constraintsOf(clue)](CandidateTable candidates) {
        return narrowFully(constraints, candidates);
    };
}

void tryPlacesOf(Search& search, Digit digit, House house)
{
    const CandidateBoard& board = search.board();
    const CellSet cells = board.places(digit, house);
    if (cells.size() < 2)
        return;
    CandidateSet common = rivalsOf({cells.first(), digit}, board);
    // What the houses alone rule out is plain pointing or claiming.
    common[digit] -= board.layout().seeingAll(cells);
    for (const Cell cell : cells.withoutFirst()) {
        const CandidateSet rivals = rivalsOf({cell, digit}, board);
        CellSet any;
        for (const Digit each : board.layout().digits())
            any |= common[each] &= rivals[each];
        if (any.empty())
            return;
    }
    std::vector<Candidate> eliminations;
    for (const Digit each : board.layout().digits())
        search.addCandidates(eliminations, common[each], {each});
    search.offer(cells.size(), std::move(eliminations), WidePointingPattern{digit, house, cells});
}

void tryLock(Search& search, const CandidateTable& options, ClueLockPattern lock,
             const FitTest& fits)
{
    const CandidateBoard& board = search.board();
    lock.cells &= board.places(lock.digit);
    // A cell with nothing else is a single, whatever the clues say.
    const auto isSettled = [&](Cell cell) { return board.candidates(cell).isSingle(); };
    if (lock.cells.empty() || std::ranges::any_of(lock.cells, isSettled)
        || !isNeededIn(lock, options, fits))
        return;
    if (lock.cells.isSingle())
        search.offerPlacement(1, {lock.cells.first(), lock.digit}, lock);
    else
        search.offer(lock.cells.size(),
                     search.candidatesIn(board.layout().peersOfAll(lock.cells), {lock.digit}),
                     lock);
}

} // namespace

void tryLocks(Search& search, const CandidateTable& options, const std::vector<ClueId>& clues,
              CellSet cells, const FitTest& fits)
{
    const CandidateBoard& board = search.board();
    if (!fits(options))
        return;
    for (const Digit digit : board.candidates(cells)) {
        const CellSet places = board.places(digit) & cells;
        if (!isNeededIn({{}, digit, places}, options, fits))
            continue;
        std::set<CellSet> parts;
        if (places.isSingle())
            parts.insert(places);
        for (const Cell target : board.places(digit) - cells)
            parts.insert(places & board.layout().peersOf(target));
        for (const CellSet part : parts)
            tryLock(search, options, {clues, digit, part}, fits);
    }
}

void findClueLockedDigits(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateTable options = search.board().options();
    for (const ClueId id : layout.clueIds()) {
        // A clue of a whole row needs every digit, which the row says already.
        if (const Clue& clue = layout.clue(id); !clue.cells.empty()
                                                && !layout.constraintsOf(id).empty()
                                                && shapeOf(clue.kind) != ClueShape::Outside)
            tryLocks(search, options, {id}, layout.reachOf(id), plainFitOf(id, layout));
    }
}

void findWidePointing(Search& search)
{
    for (const Digit digit : search.layout().digits()) {
        for (const House house : search.board().housesWithPlaces(digit).twice)
            tryPlacesOf(search, digit, house);
    }
}

void retrace(Search& search, const ClueLockPattern& lock)
{
    const Layout& layout = search.layout();
    const CandidateTable options = search.board().options();
    if (search.technique() == Technique::ClueLockedDigit)
        tryLock(search, options, lock, plainFitOf(lock.clues.front(), layout));
    else if (const auto fillings = Fillings::of(lock.clues, layout, options))
        tryLock(search, options, lock, std::bind_front(&Fillings::fitInto, &*fillings));
}

void retrace(Search& search, const WidePointingPattern& pattern)
{
    tryPlacesOf(search, pattern.digit, pattern.house);
}

} // namespace ninefold::finders
