#include "logic/finders/finders.h"
#include "logic/finders/links.h"

// Chains of one digit with two strong links. Their names depend on where the links lie.

namespace ninefold::finders {

namespace {

/// The houses whose weak link between two strong ones makes the technique.
HouseSet joiningHouses(Technique technique, House first, House second)
{
    const bool bothLines = lines.containsAll({first, second});
    const bool parallel = first.kind() == second.kind();
    if (technique == Technique::Skyscraper)
        return bothLines && parallel ? lines : HouseSet();
    if (technique == Technique::TwoStringKite)
        return bothLines && !parallel ? boxes : HouseSet();
    return HouseSet::all();
}

void tryTurbot(Search& search, Digit digit, House first, House second)
{
    const HouseSet joining = joiningHouses(search.technique(), first, second);
    const CellSet firstCells = search.board().places(digit, first);
    const CellSet secondCells = search.board().places(digit, second);
    if (joining.empty() || firstCells.intersects(secondCells))
        return;
    for (const Cell left : firstCells) {
        for (const Cell right : secondCells& peersOf(left)) {
            const HouseSet joints = housesAround({left, right}) & joining;
            const Cell start = firstCells.without(left).first();
            const Cell end = secondCells.without(right).first();
            const CellSet targets = (search.board().places(digit) & peersOf(start) & peersOf(end))
                                    - CellSet{left, right};
            // With its tops in one line too, a skyscraper is an X-wing.
            const bool isLevel = joining == lines && housesAround({start, end}).intersects(lines);
            if (joints.empty() || targets.empty() || isLevel)
                continue;
            search.report(
                search.candidatesIn(targets, {digit}),
                ChainPattern{
                    {{{start}, digit}, {{left}, digit}, {{right}, digit}, {{end}, digit}},
                    {strongIn(first), {LinkKind::Weak, joints.first()}, strongIn(second)}});
        }
    }
}

/// In the box the digit lies in `entry` or in `exit`. A conjugate pair leads into the first.
void tryEmptyRectangle(Search& search, Digit digit, House box, House entry, House exit)
{
    const CandidateBoard& board = search.board();
    const CellSet entryArm = board.places(digit, box) & cellsOf(entry);
    const CellSet exitArm = board.places(digit, box) - entryArm;
    for (const Cell near : board.places(digit, entry) - cellsOf(box)) {
        const House line =
            exit.kind() == HouseKind::Row ? House::rowOf(near) : House::columnOf(near);
        const CellSet far = board.places(digit, line).without(near);
        if (!far.isSingle())
            continue;
        const CellSet targets = (board.places(digit, exit) - cellsOf(box)) & peersOf(far.first());
        if (!targets.empty())
            search.report(
                search.candidatesIn(targets, {digit}),
                ChainPattern{{{far, digit}, {{near}, digit}, {entryArm, digit}, {exitArm, digit}},
                             {strongIn(line), {LinkKind::Weak, entry}, strongIn(box)}});
    }
}

} // namespace

void findTurbotFish(Search& search)
{
    for (const Digit digit : every<Digit>) {
        HouseSet rest = conjugateHouses(search.board(), digit);
        for (; !rest.empty() && !search.isOver(); rest = rest.withoutFirst()) {
            for (const House second : rest.withoutFirst())
                tryTurbot(search, digit, rest.first(), second);
        }
    }
}

void findEmptyRectangles(Search& search)
{
    for (const Digit digit : every<Digit>) {
        for (const House box : search.board().housesLacking(digit) & boxes) {
            const CellSet places = search.board().places(digit, box);
            if (housesAround(places).intersects(lines))
                continue;
            for (const House row : housesTouching(places) & rows) {
                for (const House column : housesAround(places - cellsOf(row)) & columns) {
                    tryEmptyRectangle(search, digit, box, row, column);
                    tryEmptyRectangle(search, digit, box, column, row);
                }
            }
        }
        if (search.isOver())
            return;
    }
}

} // namespace ninefold::finders
