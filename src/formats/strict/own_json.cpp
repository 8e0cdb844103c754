
#include "formats/stages/record.h"
#include "formats/strict/json.h"
#include "formats/writer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace ninefold::formats {
namespace {

/// A link is listed under its first end.
void insertCandidateMarks(QJsonObject& object, const Position& position, Cell cell)
{
    QJsonArray colors;
    for (const Digit digit : position.layout().digits()) {
        if (const auto color = position.marks[cell].noteColors[digit])
            colors.append(QJsonObject{{"digit", digit.value()}, {"color", color->value()}});
    }
    if (!colors.isEmpty())
        object.insert(u"noteColors", colors);

    QJsonArray links;
    for (const auto& [from, to, strength] : position.links) {
        if (from.cell == cell)
            links.append(QJsonObject{{"from", from.digit.value()},
                                     {"to", to.digit.value()},
                                     {"row", to.cell.row() + 1},
                                     {"column", to.cell.column() + 1},
                                     {"strong", strength == NoteLink::Strength::Strong}});
    }
    if (!links.isEmpty())
        object.insert(u"links", links);
}

/// They are listed under the first cell of their cage.
void insertStruckSets(QJsonObject& object, const Position& position, Cell cell)
{
    QJsonArray sets;
    for (const StruckSet& struck : position.struckSets) {
        if (struck.cell != cell)
            continue;
        QJsonArray digits;
        for (const Digit digit : struck.digits)
            digits.append(digit.value());
        sets.append(digits);
    }
    if (!sets.isEmpty())
        object.insert(u"struckSets", sets);
}

/// Empty where the cell has no marks.
QJsonObject jsonOf(const Position& position, Cell cell)
{
    const CellMarks& marks = position.marks[cell];
    QJsonObject object;
    insertCandidateMarks(object, position, cell);
    insertStruckSets(object, position, cell);
    insertDigits(object, u"notes", marks.notes);
    insertDigits(object, u"cornerNotes", marks.cornerNotes);
    insertDigits(object, u"excluded", marks.excluded);
    if (marks.entry)
        object.insert(u"entry", marks.entry->value());
    if (marks.color)
        object.insert(u"color", marks.color->value());
    if (marks.notesAreComplete)
        object.insert(u"notesAreComplete", true);
    if (!object.isEmpty()) {
        object.insert(u"row", cell.row() + 1);
        object.insert(u"column", cell.column() + 1);
    }
    return object;
}

/// Reads what `jsonOf` writes. False if it is damaged.
bool addMarks(Position& position, const QJsonValue& object)
{
    bool isSound = true;
    const auto demand = [&]<typename Value>(std::optional<Value> value) {
        isSound = isSound && value;
        return value.value_or(Value());
    };
    const auto digitIn = [&](const QJsonValue& value) {
        return demand(position.layout().digitFrom(value.toInt()));
    };
    const auto colorIn = [&](const QJsonValue& value) {
        return demand(Color::tryFrom(value.toInt()));
    };
    const auto cellIn = [&](const QJsonValue& place) {
        return Cell::at(digitIn(place[u"row"]).index(), digitIn(place[u"column"]).index());
    };
    const auto digitsIn = [&](const QJsonValue& list) {
        DigitSet digits;
        for (const QJsonValue digit : list.toArray())
            digits.insert(digitIn(digit));
        return digits;
    };
    const Cell cell = cellIn(object);
    CellMarks& marks = position.marks[cell];
    marks.notes |= digitsIn(object[u"notes"]);
    marks.cornerNotes |= digitsIn(object[u"cornerNotes"]);
    marks.excluded |= digitsIn(object[u"excluded"]);
    marks.notesAreComplete = object[u"notesAreComplete"].toBool();
    if (!object[u"entry"].isUndefined())
        marks.entry = digitIn(object[u"entry"]);
    if (!object[u"color"].isUndefined())
        marks.color = colorIn(object[u"color"]);
    for (const QJsonValue note : object[u"noteColors"].toArray())
        marks.noteColors.set(digitIn(note[u"digit"]), colorIn(note[u"color"]));
    for (const QJsonValue link : object[u"links"].toArray()) {
        using enum NoteLink::Strength;
        const Candidate from{cell, digitIn(link[u"from"])};
        const Candidate to{cellIn(link), digitIn(link[u"to"])};
        isSound = isSound && from != to;
        position.links.insert(
            NoteLink::between(from, to, link[u"strong"].toBool() ? Strong : Weak));
    }
    for (const QJsonValue set : object[u"struckSets"].toArray())
        position.struckSets.insert(demand(StruckSet::at(position.layout(), cell, digitsIn(set))));
    return isSound && (!position.isGiven(cell) || (!marks.entry && marks.allNotes().empty()));
}

} // namespace

std::optional<Find> readOwnJson(const QJsonObject& object)
{
    QStringList others = object.keys();
    others.removeIf(
        [](const QString& key) { return key == u"puzzle" || key == u"title" || key == u"author"; });
    const bool hasMarks = object[u"marks"][0][u"row"].isDouble() && others.removeOne(u"marks");
    Finds finds = hasMarks || others.isEmpty()
                      ? findInString(object[u"puzzle"].toString(), QStringLiteral("puzzle"), 0)
                      : Finds();
    if (finds.size() != 1)
        return std::nullopt;
    Find& find = finds[0];
    Position position = find.puzzle.position();
    const QJsonArray marks = object[u"marks"].toArray();
    if (std::all_of(marks.begin(), marks.end(),
                    [&](const QJsonValue& cell) { return addMarks(position, cell); }))
        find.puzzle = find.puzzle.with(position);
    else if (!find.fault)
        find.fail({.code = Code::BadProgress, .draft = position.givens});
    if (object.contains(u"title"))
        find.puzzle.setTitle(object[u"title"].toString());
    if (object.contains(u"author"))
        find.puzzle.setAuthor(object[u"author"].toString());
    for (const QString& key : others)
        find.beside.add(Surroundings::ofField(key, object[key].isString() ? object[key].toString()
                                                                          : QStringLiteral("[1]")));
    return find;
}

std::string toOwnJson(const Puzzle& puzzle)
{
    const Position position = puzzle.position();
    QJsonObject object{{"puzzle", QString::fromStdString(puzzleLine(position.givens))}};
    if (!puzzle.title().isEmpty())
        object.insert(u"title", puzzle.title());
    if (!puzzle.author().isEmpty())
        object.insert(u"author", puzzle.author());
    QJsonArray marks;
    for (const Cell cell : position.layout().cells()) {
        if (const QJsonObject marked = jsonOf(position, cell); !marked.isEmpty())
            marks.append(marked);
    }
    if (!marks.isEmpty())
        object.insert(u"marks", marks);
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace ninefold::formats
