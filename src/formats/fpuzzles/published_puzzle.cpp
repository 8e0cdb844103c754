#include "formats/fpuzzles/published_puzzle.h"

#include "formats/fpuzzles/to_scl.h"
#include "formats/fpuzzles/twins.h"
#include "formats/fpuzzles/words.h"
#include "formats/recognition/color_names.h"
#include "formats/scl/contents.h"
#include "formats/scl/published.h"
#include "formats/strict/json.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>
#include <tuple>

namespace ninefold::formats::fpuzzles {
namespace {

QJsonObject withoutNotes(const QJsonObject& puzzle)
{
    return withCellsChanged(puzzle, [](QJsonObject& cell, Cell /*place*/) {
        if (!hasTwinOfPencilMarks(cell))
            cell.remove(u"centerPencilMarks");
        cell.remove(u"cornerPencilMarks");
    });
}

/// Only the user script draws its own clues, and SudokuPad shows those that lack a twin not at all.
QJsonObject withMissingTwins(QJsonObject puzzle, const std::vector<Clue>& clues, int side)
{
    Lists twins;
    for (const ClueKind kind : allClueKinds) {
        LayoutPlan ofKind{.side = side};
        std::ranges::copy_if(clues, std::back_inserter(ofKind.clues),
                             [kind](const Clue& clue) { return clue.kind == kind; });
        if (!ofKind.clues.empty() && withoutTwins(puzzle, ofKind) == puzzle)
            addTwins(twins, ofKind);
    }
    for (const auto& [name, added] : twins.asKeyValueRange())
        puzzle.insert(name, QJsonArray::fromVariantList(puzzle.value(name).toArray().toVariantList()
                                                        + added.toVariantList()));
    return puzzle;
}

/// What Ninefold does not draw by itself.
QJsonObject decorationOf(const QJsonObject& puzzle, const LayoutPlan& plan)
{
    QJsonObject rest = withCellsChanged(withoutTwins(withoutNotes(puzzle), plan),
                                        [](QJsonObject& cell, Cell /*place*/) {
                                            cell.remove(keyOf(ClueKind::PencilMarks).name);
                                            cell.remove(u"centerPencilMarks");
                                        });
    for (const ClueKind kind : allClueKinds)
        rest.remove(keyOf(kind).name);
    QJsonObject scl = toScl(rest);
    scl.remove(u"regions");
    return scl;
}

/// Such words are about the setter's drawing, and Ninefold's own may have other colors. Its gray,
/// black and white clues are those of f-puzzles, but for areas.
bool namesAColor(const QJsonObject& puzzle, const LayoutPlan& plan)
{
    static const QRegularExpression gap(R"(\W+)");
    const bool hasAreas = plan.has(ClueKind::ExtraRegion) || plan.has(ClueKind::Clone);
    return std::ranges::any_of(
        puzzle[u"ruleset"].toString().toLower().split(gap), [hasAreas](const QString& word) {
            if (word == "gray" || word == "grey")
                return hasAreas;
            return word != "black" && word != "white" && recognition::isColorName(word);
        });
}

/// A setter states a rule for every stretch of a long line by many short ones that overlap.
/// Ninefold would draw those side by side.
bool hasRunOnLines(const LayoutPlan& plan)
{
    std::set<std::tuple<ClueKind, Cell, Cell>> steps;
    for (const Clue& clue : plan.clues) {
        if (shapeOf(clue.kind) != ClueShape::Line || clue.kind == ClueKind::Thermometer)
            continue;
        for (std::size_t index = 1; index < clue.cells.size(); ++index) {
            const auto [from, to] = std::minmax(clue.cells[index - 1], clue.cells[index]);
            if (!steps.emplace(clue.kind, from, to).second)
                return true;
        }
    }
    return false;
}

} // namespace

Find readPublishedPuzzle(const QJsonObject& document, QJsonObject object, const StatedClues& stated,
                         const std::optional<Position>& keyed)
{
    const int side = static_cast<int>(object.value(u"grid").toArray().size());
    scl::PublishedFile file{.format = Publication::Format::FPuzzles, .stated = stated.clues};
    QJsonArray values;
    file.source = withCellsChanged(document, [&](QJsonObject& cell, Cell place) {
        if (isSet(cell.value(u"value")))
            values.append(cell.value(u"value"));
        if (isSet(cell.value(u"value")) && !isGiven(cell)) {
            file.entries.emplace_back(place, numberIn(cell.take(u"value"), -1));
            cell.remove(u"given");
        }
    });
    // Setters leave their solution in the cells, which is then no progress.
    if (values.size() == qsizetype{side} * side && !(keyed && keyed->digits().isFull())) {
        if (!isSet(object.value(u"solution"))) {
            object.insert(u"solution", values);
            file.source.insert(u"solution", values);
        }
        file.entries.clear();
    }
    const QJsonObject drawn = withMissingTwins(object, stated.clues, side);
    file.scl = toScl(drawn);
    if (keyed) {
        const QJsonObject decoration = decorationOf(object, keyed->layout().plan());
        // A clue that is half under fog, or that was left out, has only the setter's drawing.
        const bool drawsAll = scl::Contents(decoration).litAtFirst || !stated.labels.isEmpty()
                              || stated.senseless
                              || (!isSigned(object)
                                  && (namesAColor(object, keyed->layout().plan())
                                      || hasRunOnLines(keyed->layout().plan())));
        file.keyed = {*keyed, withoutNotes(file.source),
                      drawsAll ? toScl(withoutNotes(drawn)) : decoration, drawsAll,
                      isSigned(object)};
    }
    return scl::readPublished(file);
}

} // namespace ninefold::formats::fpuzzles
