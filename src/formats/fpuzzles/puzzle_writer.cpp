#include "formats/fpuzzles/clue_writer.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/keys.h"
#include "formats/fpuzzles/words.h"
#include "formats/strict/json.h"

#include <QJsonDocument>

#include <algorithm>
#include <numeric>
#include <utility>

namespace ninefold::formats {
namespace {

using namespace fpuzzles;

/// Numbers each region like the usual box that it shares most cells with, so that few cells
/// need to state theirs, and the link is short.
Table<Cell, int> regionNumbers(const Layout& layout)
{
    Table<Cell, int> numbers;
    std::vector<int> free(layout.plan().regions.size());
    std::iota(free.begin(), free.end(), 0);
    for (const CellSet region : layout.plan().regions) {
        const auto best = std::ranges::max_element(free, {}, [&](int number) {
            return std::ranges::count(
                region, number, [&](Cell cell) { return usualRegionOf(cell, layout.side()); });
        });
        for (const Cell cell : region)
            numbers[cell] = *best;
        free.erase(best);
    }
    return numbers;
}

void insertProgress(QJsonObject& object, const Position& position, Cell cell)
{
    const CellMarks& marks = position.marks[cell];
    if (marks.entry && !position.isGiven(cell)) {
        object.insert(u"value", marks.entry->number(position.layout().symbols()));
        object.insert(u"given", false);
    }
    insertDigits(object, u"centerPencilMarks", marks.notes);
    insertDigits(object, u"cornerPencilMarks", marks.cornerNotes);
}

QJsonArray gridOf(const Position& position)
{
    const int side = position.layout().side();
    const Table<Cell, int> regions = regionNumbers(position.layout());
    QJsonArray rows;
    QJsonArray row;
    for (const Cell cell : position.layout().cells()) {
        QJsonObject object;
        if (const std::optional<Digit> given = position.givens[cell])
            object = {{"value", given->value()}, {"given", true}};
        insertProgress(object, position, cell);
        if (regions[cell] != usualRegionOf(cell, side))
            object.insert(u"region", regions[cell]);
        for (const ClueId id : position.layout().cluesAt(cell)) {
            const Clue& clue = position.layout().clue(id);
            if (keyOf(clue.kind).home == Home::Cell)
                object.insert(keyOf(clue.kind).name, valuesOf(clue.digits));
        }
        row.append(object);
        if (row.size() == side)
            rows.append(std::exchange(row, {}));
    }
    return rows;
}

QJsonObject objectOf(const Position& position)
{
    QJsonObject object = keysFor(position.layout());
    object.insert(u"size", position.layout().side());
    object.insert(u"grid", gridOf(position));
    return object;
}

/// The setter's file, if it is one of f-puzzles with the cells of this board.
std::optional<QJsonObject> ownSourceOf(const Layout& layout)
{
    const Publication* publication = layout.publication();
    if (!publication || publication->format != Publication::Format::FPuzzles)
        return std::nullopt;
    const QJsonObject source =
        QJsonDocument::fromJson(QByteArray::fromStdString(publication->source)).object();
    return source[u"grid"].toArray().size() == layout.side() ? std::optional(source) : std::nullopt;
}

} // namespace

bool canWriteFPuzzles(const Layout& layout)
{
    return !layout.needsItsPublication() || ownSourceOf(layout);
}

QString toFPuzzles(const Puzzle& puzzle)
{
    const Layout& layout = puzzle.givens().layout();
    if (const std::optional<QJsonObject> source = ownSourceOf(layout)) {
        const Position position = puzzle.position();
        const auto addProgress = [&](QJsonObject& object, Cell cell) {
            insertProgress(object, position, cell);
        };
        return QJsonDocument(withCellsChanged(*source, addProgress)).toJson(QJsonDocument::Compact);
    }
    QJsonObject object = objectOf(puzzle.position());
    object.insert(u"title", puzzle.title().isEmpty() ? titleFor(layout.kind()) : puzzle.title());
    if (!puzzle.author().isEmpty())
        object.insert(u"author", puzzle.author());
    object.insert(u"ruleset", sentencesFor(layout.plan()).join(u' '));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString toBareFPuzzles(const Grid& givens)
{
    QJsonObject object = objectOf({.givens = givens});
    if (const QStringList rules = sentencesForUnseenRules(givens.layout().plan()); !rules.isEmpty())
        object.insert(u"ruleset", rules.join(u' '));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace ninefold::formats
