#include "game/move.h"

#include <algorithm>
#include <iterator>

namespace ninefold {
namespace {

template <typename Mark>
void toggleEach(std::set<Mark>& marks, const std::vector<Mark>& toggled)
{
    for (const Mark& mark : toggled) {
        if (marks.erase(mark) == 0)
            marks.insert(mark);
    }
}

void applyToggles(Position& position, const Move& move)
{
    toggleEach(position.links, move.toggledLinks);
    toggleEach(position.struckSets, move.toggledSets);
    toggleEach(position.penMarks, move.toggledPenMarks);
    position.isBookmarked ^= move.togglesBookmark;
    position.isMarkedFinished ^= move.togglesFinish;
}

} // namespace

Move moveBetween(const Position& before, const Position& after, Move::Kind kind)
{
    Move move{.kind = kind};
    for (const Cell cell : before.layout().cells()) {
        if (before.marks[cell] != after.marks[cell])
            move.changes.push_back({cell, before.marks[cell], after.marks[cell]});
    }
    std::ranges::set_symmetric_difference(before.links, after.links,
                                          std::back_inserter(move.toggledLinks));
    std::ranges::set_symmetric_difference(before.struckSets, after.struckSets,
                                          std::back_inserter(move.toggledSets));
    std::ranges::set_symmetric_difference(before.penMarks, after.penMarks,
                                          std::back_inserter(move.toggledPenMarks));
    move.togglesBookmark = before.isBookmarked != after.isBookmarked;
    move.togglesFinish = before.isMarkedFinished != after.isMarkedFinished;
    return move;
}

void apply(Position& position, const Move& move)
{
    for (const Move::Change& change : move.changes)
        position.marks[change.cell] = change.after;
    applyToggles(position, move);
}

void revert(Position& position, const Move& move)
{
    for (const Move::Change& change : move.changes)
        position.marks[change.cell] = change.before;
    applyToggles(position, move);
}

Position applied(Position position, const Move& move)
{
    apply(position, move);
    return position;
}

} // namespace ninefold
