#include "core/neighbors.h"
#include "formats/recognition/color_names.h"
#include "formats/recognition/readers.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

/// The windows of a Windoku become one rule, from which five more houses follow. Under fog they
/// stay extra regions, since a rule of the whole board is always in view.
Clues extraRegionsOn(const std::vector<CellSet>& areas, const Reading& reading)
{
    std::vector<CellSet> windows;
    for (const Cell corner : {Cell::at(1, 1), Cell::at(1, 5), Cell::at(5, 1), Cell::at(5, 5)})
        windows.push_back(blockAt(corner, {3, 3}));
    if (reading.plan.side == 9 && !reading.hasFog && std::ranges::is_permutation(areas, windows))
        return {{ClueKind::Windows}};
    Clues clues;
    for (const CellSet area : areas)
        clues.push_back({ClueKind::ExtraRegion, listOf(area)});
    return clues;
}

/// Nothing unless there are just two areas, of which one is the other moved.
std::optional<Clues> clonesOn(const std::vector<CellSet>& areas)
{
    if (areas.size() != 2)
        return std::nullopt;
    const Cells one = listOf(areas[0]);
    const Cells other = listOf(areas[1]);
    const auto match = [&](Cell first, Cell second) {
        return first.offsetTo(second) == one.front().offsetTo(other.front());
    };
    if (!std::ranges::equal(one, other, match))
        return std::nullopt;
    return Clues{{ClueKind::Clone, one, {}, other}};
}

std::optional<Clues> cluesOfShade(CellSet cells, ClueKind kind, const Reading& reading)
{
    const int side = reading.plan.side;
    if (kind == ClueKind::Clone)
        return clonesOn(connectedPartsOf(cells));
    if (kind == ClueKind::ExtraRegion) {
        const std::vector<CellSet> areas =
            cells.size() == side ? std::vector{cells} : connectedPartsOf(cells);
        if (std::ranges::any_of(areas, [side](CellSet area) { return area.size() != side; }))
            return std::nullopt;
        return extraRegionsOn(areas, reading);
    }
    Clues clues;
    for (const Cell cell : cells)
        clues.push_back({kind, {cell}});
    return clues;
}

/// Reads the areas that the file itself calls extra regions.
void readShadedAreas(Reading& reading)
{
    const RulesText& text = reading.text;
    if (text.speaksOf(Figure::Shade) && !text.states(Figure::Shade, ClueKind::ExtraRegion))
        return;
    std::vector<CellSet> areas;
    for (Patch& patch : reading.sketch.patches) {
        if (!patch.isRead && patch.area->style == drawn::Area::Style::Shaded
            && patch.area->isDistinct && patch.area->label.empty()) {
            areas.push_back(patch.cells);
            patch.isRead = true;
        }
    }
    std::ranges::copy(extraRegionsOn(areas, reading), std::back_inserter(reading.plan.clues));
}

/// SudokuPad frames the cells that index their rows in green, and those that index columns in red.
void readIndexers(Reading& reading)
{
    ColorClasses<Patch> frames;
    for (Patch& patch : reading.sketch.patches) {
        if (!patch.isRead && patch.area->style == drawn::Area::Style::Framed)
            frames.classes[patch.area->color].push_back(&patch);
    }
    frames.readAs(Figure::Frame, reading,
                  [](const std::vector<Patch*>& patches, const Meaning& meaning) {
                      Clues clues;
                      for (const Patch* patch : patches) {
                          for (const Cell cell : patch->cells)
                              clues.push_back({meaning.kind, {cell}});
                      }
                      return std::optional(clues);
                  });
}

} // namespace

void readShading(Reading& reading)
{
    readIndexers(reading);
    readShadedAreas(reading);
    ColorClasses<Shape> shades;
    for (Shape& shape : reading.sketch.shapes) {
        if (!shape.isRead && shape.isShade())
            shades.classes[shape.fill].push_back(&shape);
    }
    shades.readAs(Figure::Shade, reading,
                  [&](const std::vector<Shape*>& shapes, const Meaning& meaning) {
                      CellSet cells;
                      for (const Shape* shape : shapes)
                          cells |= shape->cells;
                      return cluesOfShade(cells, meaning.kind, reading);
                  });
    // Where the words explain the clues, and say nothing of colored cells, those are ornament.
    if (reading.basis == Reading::Basis::Convention && reading.text.speaksOfClues()) {
        for (Shape& shape : reading.sketch.shapes)
            shape.isRead |= shape.isShade();
    }
}

} // namespace ninefold::formats::recognition
