#include "formats/fpuzzles/clue_writer.h"

#include "core/ray.h"
#include "formats/fpuzzles/keys.h"
#include "formats/fpuzzles/twins.h"
#include "formats/strict/json.h"

namespace ninefold::formats::fpuzzles {
namespace {

QJsonObject placeKeysOf(const Clue& clue)
{
    const QJsonArray cells = namesOf(clue.cells);
    switch (shapeOf(clue.kind)) {
    case ClueShape::Cell:
        if (ruleOf(clue.kind) == Rule::Indexer)
            break;
        return {{"cell", cells.first()}};
    case ClueShape::TwinAreas:
        return {{"cells", cells}, {"cloneCells", namesOf(clue.partners)}};
    case ClueShape::Line:
        return {{"lines", QJsonArray{QJsonValue(cells)}}};
    case ClueShape::Arrow:
        return {{"lines", QJsonArray{QJsonValue(cells)}}, {"cells", namesOf(clue.partners)}};
    case ClueShape::Outside:
        return {{"cell", nameOfPlaceBefore(clue.cells)}};
    case ClueShape::OutsideDiagonal:
        return {{"cell", nameOfPlaceBefore(clue.cells)},
                {"cells", cells},
                {"direction", nameOfDirection(stepAlong(clue.cells))}};
    default:
        break;
    }
    return {{"cells", cells}};
}

QJsonObject entryFor(const Clue& clue, int side)
{
    QJsonObject entry = placeKeysOf(clue);
    if (clue.kind == ClueKind::Xv)
        entry.insert(u"value", clue.value == 10 ? "X" : "V");
    else if (clue.value && clue.value != usualValueOf(clue.kind, side))
        entry.insert(u"value", QString::number(*clue.value));
    if (takesDigits(clue.kind))
        entry.insert(u"values", valuesOf(clue.digits));
    return entry;
}

} // namespace

QJsonObject keysFor(const Layout& layout)
{
    QJsonObject keys;
    Lists lists;
    for (const Clue& clue : layout.clues()) {
        const Key& key = keyOf(clue.kind);
        if (key.home == Home::Negative) {
            lists["negative"].append(key.name);
        } else if (key.home == Home::ExtraRegions) {
            for (const House house : layout.housesMadeBy(clue.kind))
                lists[keyOf(ClueKind::ExtraRegion).name].append(
                    QJsonObject{{"cells", namesOf(listOf(layout.cellsOf(house)))}});
        } else if (shapeOf(clue.kind) == ClueShape::Board) {
            keys.insert(key.name, true);
        } else if (key.home == Home::Puzzle) {
            lists[key.name].append(entryFor(clue, layout.side()));
        }
    }
    addTwins(lists, layout.plan());
    for (const auto& [name, list] : lists.asKeyValueRange())
        keys.insert(name, list);
    return keys;
}

} // namespace ninefold::formats::fpuzzles
