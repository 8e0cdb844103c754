#include "render/scene.h"

#include "core/geometry.h"

namespace ninefold {
namespace {

CellLook::Tint tintOf(const Scene& scene, Cell cell)
{
    using enum CellLook::Tint;
    if (scene.flagged.contains(cell))
        return Error;
    if (scene.shaded.contains(cell))
        return Shaded;
    if (scene.position.marks[cell].color)
        return Player;
    if (scene.selection.contains(cell) || scene.cursor == cell
        || (scene.highlightedDigit && scene.highlightedDigit == scene.position.digitAt(cell)))
        return SameDigit;
    return scene.cursor && peersOf(*scene.cursor).contains(cell) ? Peer : None;
}

} // namespace

CellLook lookOf(const Scene& scene, Cell cell)
{
    const CellMarks& marks = scene.position.marks[cell];
    CellLook look{.tint = tintOf(scene, cell),
                  .color = marks.color,
                  .digit = scene.position.digitAt(cell),
                  .isGiven = scene.position.isGiven(cell),
                  .isCursor = scene.cursor == cell,
                  .isSelected = scene.selection.contains(cell)};
    if (look.digit)
        return look;

    if (scene.noteStyle == NoteStyle::FixedPlaces) {
        look.placedNotes = marks.notes | marks.cornerNotes;
    } else {
        look.cornerNotes = marks.cornerNotes;
        look.centerNotes = marks.notes;
    }
    if (scene.highlightedDigit && look.notes().contains(*scene.highlightedDigit))
        look.highlightedNote = scene.highlightedDigit;
    return look;
}

} // namespace ninefold
