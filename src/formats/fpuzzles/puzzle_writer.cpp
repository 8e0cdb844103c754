#include "formats/fpuzzles/clue_writer.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/keys.h"
#include "formats/fpuzzles/twins.h"
#include "formats/fpuzzles/words.h"
#include "formats/strict/boards.h"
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

/// A cell has room for one list, so several become the digits that they share.
std::optional<std::vector<Digit>> pencilMarksAt(Cell cell, const Layout& layout)
{
    std::optional<std::vector<Digit>> digits;
    for (const ClueId id : layout.cluesAt(cell)) {
        const Clue& clue = layout.clue(id);
        if (clue.kind != ClueKind::PencilMarks)
            continue;
        if (!digits)
            digits = clue.digits;
        std::erase_if(*digits,
                      [&](Digit digit) { return std::ranges::count(clue.digits, digit) == 0; });
    }
    return digits;
}

bool hasPencilMarksUnderGivens(const Grid& givens)
{
    return std::ranges::any_of(givens.layout().clues(), [&](const Clue& clue) {
        return clue.kind == ClueKind::PencilMarks && !givens.isBlank(clue.cells.front());
    });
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
        if (regions[cell] != usualRegionOf(cell, side))
            object.insert(u"region", regions[cell]);
        if (const auto digits = pencilMarksAt(cell, position.layout())) {
            object.insert(keyOf(ClueKind::PencilMarks).name, valuesOf(*digits));
            addTwinOfPencilMarks(object);
        }
        insertProgress(object, position, cell);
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
    // Unless the file is signed, the reader takes marks under a given for an editor's leftovers.
    return hasPencilMarksUnderGivens(position.givens) ? withSignature(object) : object;
}

/// The setter's file, if it is one of f-puzzles with the cells of this board.
std::optional<QJsonObject> ownSourceOf(const Layout& layout)
{
    const QJsonObject source = fPuzzlesSourceOf(layout);
    return source[u"grid"].toArray().size() == layout.side() ? std::optional(source) : std::nullopt;
}

} // namespace

QJsonObject fPuzzlesSourceOf(const Layout& layout)
{
    const Publication* publication = layout.publication();
    if (!publication || publication->format != Publication::Format::FPuzzles)
        return {};
    return QJsonDocument::fromJson(QByteArray::fromStdString(publication->source)).object();
}

bool isImprinted(const Layout& layout)
{
    return isSigned(fPuzzlesSourceOf(layout));
}

/// Without this, words and twins would fit no clue that is read back, and pass for a setter's.
Puzzle asFPuzzlesStatesIt(const Puzzle& puzzle)
{
    const LayoutPlan& given = puzzle.givens().layout().plan();
    LayoutPlan plan = withNamedHouses(given);
    std::erase_if(plan.clues, [](const Clue& clue) {
        return shapeOf(clue.kind) == ClueShape::Line && clue.cells.size() == 1;
    });
    if (plan == given)
        return puzzle;
    const PositionResult moved = movedTo(plan, puzzle.position());
    return moved ? puzzle.with(*moved) : puzzle;
}

QJsonObject toFPuzzlesObject(const Puzzle& puzzle)
{
    const Layout& layout = puzzle.givens().layout();
    QJsonObject object = objectOf(puzzle.position());
    object.insert(u"title", puzzle.title().isEmpty() ? titleFor(layout.kind()) : puzzle.title());
    if (!puzzle.author().isEmpty())
        object.insert(u"author", puzzle.author());
    object.insert(u"ruleset", rulesetFor(layout.plan()));
    return object;
}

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
    return QJsonDocument(toFPuzzlesObject(asFPuzzlesStatesIt(puzzle)))
        .toJson(QJsonDocument::Compact);
}

QString toBareFPuzzles(const Grid& givens)
{
    const Position position = asFPuzzlesStatesIt(Puzzle(givens)).position();
    QJsonObject object = objectOf(position);
    if (const QStringList rules = sentencesForUnseenRules(position.layout().plan());
        !rules.isEmpty())
        object.insert(u"ruleset", rules.join(u' '));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace ninefold::formats
