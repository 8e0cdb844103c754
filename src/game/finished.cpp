#include "game/finished.h"

#include "core/rules.h"

namespace ninefold {
namespace {

CellSet cellsWrittenByLastMove(const Game& game)
{
    // A return to the bookmark takes moves back, as an undo does.
    if (game.movesMade == 0 || game.bookmark == game.position)
        return {};
    const Move& move = game.moves[game.movesMade - 1];
    if (move.kind != Move::Kind::Edit && move.kind != Move::Kind::Advice)
        return {};
    CellSet written;
    for (const Move::Change& change : move.changes)
        written.assign(change.cell,
                       change.after.entry && change.after.entry != change.before.entry);
    return written;
}

} // namespace

CellSet finishedByLastMove(const Game& game)
{
    const CellSet written = cellsWrittenByLastMove(game);
    if (written.empty())
        return {};
    const Grid digits = game.position.digits();
    const Layout& layout = digits.layout();
    if (game.isComplete())
        return layout.cells();
    // A house that is full may well be wrong by rules that are not known.
    if (layout.isAsDrawn())
        return {};

    const CellSet sound = digits.filledCells() - clashingCells(digits);
    CellSet finished;
    const auto addIfFinished = [&](CellSet cells) {
        if (cells.size() == layout.side() && sound.containsAll(cells))
            finished |= cells;
    };
    for (const House house : layout.housesTouching(written))
        addIfFinished(layout.cellsOf(house));
    for (const Cell cell : written)
        addIfFinished(digits.cellsWith(digits.digitAt(cell)));
    return finished;
}

CellSet cellsToGo(const Position& position)
{
    return position.digits().blankCells() & position.layout().cellsToFill();
}

} // namespace ninefold
