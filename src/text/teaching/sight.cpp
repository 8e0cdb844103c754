#include "text/teaching/sight.h"

#include "logic/clues/rivals.h"
#include "text/teaching/words.h"

#include <map>

namespace ninefold {
namespace {

/// One house that has all the digits is quicker to check than several.
std::optional<Lack> lackByOneHouse(Cell cell, DigitSet digits, const Grid& grid)
{
    const Layout& layout = grid.layout();
    for (const House house : layout.housesOf(cell)) {
        std::vector<Mark> witnesses;
        CellSet holders;
        for (const Digit digit : digits) {
            for (const Cell holder : grid.cellsWith(digit) & layout.cellsOf(house).without(cell)) {
                holders.insert(holder);
                witnesses.push_back({{holder, digit}, Role::Witness});
            }
        }
        if (holders.size() == digits.size())
            return Lack{say(layout, Words::tr("its %1 already has %2"),
                            Words::kindShared(layout, cell, holders), digits),
                        std::move(witnesses)};
    }
    return std::nullopt;
}

} // namespace

std::optional<ClueId> moveRuleBetween(Cell one, Cell other, const Layout& layout)
{
    const Cage* cage = layout.cageOf(one);
    if (layout.housePeersOf(one).contains(other) || (cage && cage->cells.contains(other)))
        return std::nullopt;
    std::optional<ClueId> move;
    for (const auto& [clue, area] : layout.distinctSets()) {
        if (!area.containsAll({one, other}))
            continue;
        if (!Words::isMove(layout.clue(clue)))
            return std::nullopt;
        move = clue;
    }
    return move;
}

QString howItSees(Candidate candidate, Candidate rival, const Layout& layout)
{
    if (candidate.digit != rival.digit || !layout.peersOf(candidate.cell).contains(rival.cell))
        //: %1 is a kind of clue.
        return say(Words::tr("by the %1"),
                   Words::nounOf(layout.clue(clueAgainst(layout, candidate, rival).value())));
    if (const auto move = moveRuleBetween(candidate.cell, rival.cell, layout))
        //: %1 is "knight’s move" or "king’s move".
        return say(Words::tr("by a %1"), Words::nounOf(layout.clue(*move)));
    //: %1 is "row", "box" or the like.
    return say(Words::tr("by its %1"), Words::kindShared(layout, candidate.cell, {rival.cell}));
}

std::optional<Cell> witnessFor(Candidate candidate, const Grid& grid)
{
    const CellSet seen = grid.cellsWith(candidate.digit) & grid.layout().peersOf(candidate.cell);
    for (const Cell witness : seen) {
        if (!moveRuleBetween(candidate.cell, witness, grid.layout()))
            return witness;
    }
    return seen.empty() ? std::nullopt : std::optional(seen.first());
}

Lack lackOf(Cell cell, DigitSet digits, const Grid& grid)
{
    if (auto lack = digits.size() > 1 ? lackByOneHouse(cell, digits, grid) : std::nullopt)
        return std::move(*lack);
    const Layout& layout = grid.layout();
    Lack lack;
    QStringList kinds;
    DigitSet shared;
    std::map<ClueId, DigitSet> seenByMove;
    DigitSet unseen;
    for (const Digit digit : digits) {
        const std::optional<Cell> witness = witnessFor({cell, digit}, grid);
        unseen.assign(digit, !witness);
        if (!witness)
            continue;
        const std::optional<ClueId> move = moveRuleBetween(cell, *witness, layout);
        (move ? seenByMove[*move] : shared).insert(digit);
        if (!move)
            kinds << Words::kindShared(layout, cell, {*witness});
        lack.witnesses.push_back({{*witness, digit}, Role::Witness});
    }
    QStringList clauses;
    if (!kinds.empty())
        clauses << say(layout, Words::tr("its %1 already has %2"), Words::anyKindOf(kinds), shared);
    for (const auto& [move, seen] : seenByMove)
        clauses << say(layout, Words::tr("it sees %1 by a %2"), seen,
                       Words::nounOf(layout.clue(move)));
    if (!unseen.empty())
        clauses << say(Words::tr("it has no candidate %1"), Words::anyOf(layout, unseen));
    lack.clauses = clauses.join(Words::tr(", and "));
    return lack;
}

} // namespace ninefold
