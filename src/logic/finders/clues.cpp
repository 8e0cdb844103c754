#include "logic/clues/rivals.h"
#include "logic/clues/views.h"
#include "logic/finders/finders.h"

#include <algorithm>

// The techniques that look at one clue, or at two that meet in a cell.

namespace ninefold::finders {

namespace {

void tryConstraints(Search& search, const CandidateTable& options, CluePattern pattern)
{
    CandidateTable narrowed = options;
    if (!pattern.targets.intersects(search.board().blankCells())
        || !narrowAs(search.technique(), pattern.constraints, search.layout(), narrowed))
        return;
    // The fewer candidates its cells have left, the sooner a player sees it.
    int length = 0;
    for (const Cell cell : pattern.targets)
        length += narrowed[cell].size() - 1;
    search.offerNarrowing(length, narrowed, std::move(pattern));
}

} // namespace

void findClueSingles(Search& search)
{
    const CandidateBoard& board = search.board();
    for (const Cell cell : board.blankCells() & search.layout().constrainedCells()) {
        if (board.candidates(cell).isSingle())
            search.reportPlacement({cell, board.candidates(cell).first()}, SinglePattern{});
    }
}

void findByViews(Search& search)
{
    const CandidateTable options = search.board().options();
    for (ClueView& view : clueViewsOf(search.layout())) {
        if (view.technique == search.technique())
            tryConstraints(search, options, {std::move(view.constraints), view.cells});
    }
}

void findTwoNeighbors(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateTable options = search.board().options();
    const CellSet blanks = search.board().blankCells();
    for (const Cell middle : blanks) {
        std::vector<ConstraintId> pairings;
        for (const ConstraintId id : layout.constraintsAt(middle)) {
            if (!isPairing(layout.constraint(id)))
                continue;
            const Cell outer = otherCellOf(layout.constraint(id), middle);
            if (!blanks.contains(outer))
                continue;
            for (const ConstraintId earlier : pairings) {
                const Cell other = otherCellOf(layout.constraint(earlier), middle);
                if (layout.peersOf(outer).contains(other))
                    tryConstraints(search, options, {{earlier, id}, {other, middle, outer}});
            }
            pairings.push_back(id);
        }
    }
}

void findClueCombinations(Search& search)
{
    const CandidateTable options = search.board().options();
    for (const ClueView& view : clueViewsOf(search.layout())) {
        // The Easy techniques leave nothing to find in the other constraints.
        using enum Technique;
        if (TechniqueSet{ArrowSum, ClueSum, RenbanRun, SandwichCrusts}.contains(view.technique))
            tryConstraints(search, options, {view.constraints, view.cells});
    }
}

void retrace(Search& search, const CluePattern& pattern)
{
    tryConstraints(search, search.board().options(), pattern);
}

} // namespace ninefold::finders
