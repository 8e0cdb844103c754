#include "render/scene.h"

#include "core/fog.h"
#include "render/art/clue_art.h"

#include <algorithm>

namespace ninefold {
namespace {

CellFill::Tint tintOf(const Scene& scene, Cell cell)
{
    using enum CellFill::Tint;
    if (scene.flagged.contains(cell))
        return Error;
    if (scene.spotlit.contains(cell))
        return Spotlit;
    if (scene.shaded.contains(cell))
        return Shaded;
    if (!scene.position.marks[cell].colors.empty())
        return Player;
    if (scene.filtered.contains(cell))
        return Filtered;
    // A cage has its outline, and with the stronger tint it would look selected.
    const Cage* cage = scene.position.layout().cageOf(cell);
    const bool isInCage = cage && cage->cells == scene.emphasized;
    if ((scene.emphasized.contains(cell) && !isInCage)
        || (scene.highlightedDigit && scene.highlightedDigit == scene.position.digitAt(cell)))
        return SameDigit;
    return isInCage || scene.related.contains(cell) ? Peer : None;
}

bool isInExtraHouse(const Layout& layout, Cell cell)
{
    return !layout.isDrawnBySetter()
           && std::ranges::any_of(layout.housesOf(cell), [&](House house) {
                  return house.kind() == HouseKind::Diagonal
                         || (house.kind() == HouseKind::Extra
                             && layout.clueOf(house).kind == ClueKind::Windows);
              });
}

std::optional<RegionTint> regionTintIn(const Scene& scene, Cell cell)
{
    const Layout& layout = scene.position.layout();
    if (!scene.tintsRegions || layout.isDrawnBySetter()
        || (layout.boxShape() && !scene.draftRegions))
        return std::nullopt;
    return regionTintOf(scene.draftRegions ? *scene.draftRegions : layout.plan().regions, cell);
}

CellNotes notesOf(const Scene& scene, Cell cell)
{
    CellNotes notes{.grid = NoteGrid::of(scene.position.layout())};
    if (scene.position.digitAt(cell))
        return notes;

    const CellMarks& marks = scene.position.marks[cell];
    notes.areOverClues = !marks.allNotes().empty() && crowdingOf(scene.position.layout()).middle;
    if (scene.noteStyle == NoteStyle::FixedPlaces) {
        notes.placed = marks.allNotes();
    } else {
        notes.corner = marks.cornerNotes;
        notes.center = marks.notes;
    }
    if (scene.highlightedDigit && notes.all().contains(*scene.highlightedDigit))
        notes.highlighted = scene.highlightedDigit;
    for (const Digit digit : notes.all())
        notes.colors.set(digit, marks.noteColors[digit]);
    return notes;
}

} // namespace

Position inView(const Position& position)
{
    return position.layout().foggedCells().empty() ? throughFog(position) : position;
}

CellLook lookOf(const Scene& scene, Cell cell)
{
    return {.fill = {.tint = tintOf(scene, cell),
                     .colors = scene.position.marks[cell].colors,
                     .isInExtraHouse = isInExtraHouse(scene.position.layout(), cell),
                     .isFiltered = scene.filtered.contains(cell),
                     .regionTint = regionTintIn(scene, cell),
                     .isInMargin =
                         !gridRectOf(scene.position.layout()).contains(cell.column(), cell.row())},
            .digit = scene.position.digitAt(cell),
            .isGiven = scene.position.isGiven(cell),
            .isTried = scene.tried.contains(cell),
            .notes = notesOf(scene, cell),
            .symbols = scene.position.layout().symbols()};
}

} // namespace ninefold
