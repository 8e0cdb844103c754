#include "gui/activities/change_words.h"

#include "game/pen_marks.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

/// Empty where fog has closed over it again.
CellSet cageAround(const StruckSet& set, const Position& position)
{
    const Cage* cage = position.layout().cageOf(set.cell);
    return cage ? cage->cells : CellSet();
}

} // namespace

QString ChangeWords::of(const JournalEntry& change, const Position& before)
{
    QString what = difference(before, applied(before, change.move));
    if (change.kind == JournalEntry::Kind::Undo)
        return tr("Undo: %1").arg(what);
    if (change.kind == JournalEntry::Kind::Redo)
        return tr("Redo: %1").arg(what);
    switch (change.move.kind) {
    case Move::Kind::Import:
        return tr("The progress that came with the puzzle.");
    case Move::Kind::Advice:
        return tr("From a hint: %1").arg(what);
    case Move::Kind::Restart:
        return tr("You started over.");
    case Move::Kind::ShowSolution:
        return tr("The solution was shown.");
    default:
        return what;
    }
}

CellSet ChangeWords::subjectOf(const Position& before, const Position& after)
{
    CellSet digits;
    CellSet marks;
    for (const Cell cell : before.layout().cells()) {
        digits.assign(cell, before.marks[cell].entry != after.marks[cell].entry);
        marks.assign(cell, before.marks[cell] != after.marks[cell]);
    }
    const Move move = moveBetween(before, after, Move::Kind::Edit);
    marks |= cellsUnder(move.toggledPenMarks, before.layout());
    for (const StruckSet& set : move.toggledSets)
        marks |= cageAround(set, before);
    return digits.empty() ? marks : digits;
}

std::optional<StruckSet> ChangeWords::toggledSet(const Position& before, const Position& after)
{
    const std::vector<StruckSet> sets = moveBetween(before, after, Move::Kind::Edit).toggledSets;
    if (sets.size() != 1 || cageAround(sets[0], after).empty()
        || subjectOf(before, after) != cageAround(sets[0], after)
        || before.digits() != after.digits())
        return std::nullopt;
    return sets[0];
}

QString ChangeWords::difference(const Position& before, const Position& after)
{
    const CellSet cells = subjectOf(before, after);
    if (before.isBookmarked != after.isBookmarked) {
        if (after.isBookmarked)
            return tr("Bookmark set.");
        return cells.empty() ? tr("Bookmark dropped.") : tr("Back to the bookmark.");
    }
    if (before.isMarkedFinished != after.isMarkedFinished)
        return after.isMarkedFinished ? tr("Marked as finished.")
                                      : tr("No longer marked as finished.");
    if (const auto set = toggledSet(before, after))
        return (after.struckSets.contains(*set) ? tr("Set %1 struck in the cage at %2.")
                                                : tr("Set %1 brought back in the cage at %2."))
            .arg(Names::spelled(after.layout(), set->digits), Names::cell(set->cell));
    if (cells.empty())
        return after.links.size() < before.links.size() ? tr("Link removed.") : tr("Link drawn.");
    const Cell first = cells.first();
    const QString where =
        cells.isSingle() ? Names::cell(first) : tr("%n cell(s)", nullptr, cells.size());

    if (const auto digit = after.digitAt(first); digit != before.digitAt(first)) {
        if (!cells.isSingle())
            return tr("Digits changed in %1.").arg(where);
        return digit ? tr("%1 entered in %2.").arg(Names::digit(after.layout(), *digit), where)
                     : tr("%1 erased from %2.")
                           .arg(Names::digit(after.layout(), before.digitAt(first).value()), where);
    }
    if (before.marks == after.marks && before.penMarks != after.penMarks)
        return ofPen(moveBetween(before, after, Move::Kind::Edit).toggledPenMarks, after, where);
    return ofNotes(cells, before, after, where);
}

QString ChangeWords::ofNotes(CellSet cells, const Position& before, const Position& after,
                             const QString& where)
{
    DigitSet added;
    DigitSet removed;
    for (const Cell cell : cells) {
        const CellMarks& was = before.marks[cell];
        const CellMarks& is = after.marks[cell];
        added |= (is.notes - was.notes) | (is.cornerNotes - was.cornerNotes)
                 | (was.excluded - is.excluded);
        removed |= (was.notes - is.notes) | (was.cornerNotes - is.cornerNotes)
                   | (is.excluded - was.excluded);
    }
    if (added.isSingle() && removed.empty())
        return tr("Note %1 written in %2.").arg(Names::spelled(after.layout(), added), where);
    if (removed.isSingle() && added.empty())
        return tr("Note %1 removed from %2.").arg(Names::spelled(after.layout(), removed), where);
    const bool keepsNotes = (added | removed).empty() && before.struckSets == after.struckSets;
    return (keepsNotes ? tr("Colors changed in %1.") : tr("Notes changed in %1.")).arg(where);
}

QString ChangeWords::ofPen(const std::vector<PenMark>& toggled, const Position& after,
                           const QString& where)
{
    const auto drawn = std::ranges::find_if(
        toggled, [&](const PenMark& mark) { return after.penMarks.contains(mark); });
    if (drawn == toggled.end())
        return tr("Pen marks erased at %1.").arg(where);
    const QString words = drawn->form == PenMark::Form::Line ? tr("Line drawn at %1, in color %2.")
                          : drawn->form == PenMark::Form::Ring
                              ? tr("Ring drawn at %1, in color %2.")
                              : tr("Cross drawn at %1, in color %2.");
    return words.arg(where).arg(drawn->color.value());
}

} // namespace ninefold
