#include "formats/stages/record.h"
#include "formats/strict/json.h"
#include "formats/writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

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
        if (struck.cell == cell)
            sets.append(valuesOf(struck.digits));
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
    QJsonArray colors;
    for (const Color color : marks.colors)
        colors.append(color.value());
    if (!colors.isEmpty())
        object.insert(u"color", colors.size() == 1 ? colors.first() : QJsonValue(colors));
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
        const auto line = [&](QStringView key) { return std::max(place[key].toInt(), 0) - 1; };
        const Cell cell = demand(Cell().moved({line(u"row"), line(u"column")}, largestSide));
        isSound = isSound && position.layout().cells().contains(cell);
        return cell;
    };
    const auto strictDigitsIn = [&](const QJsonValue& list) {
        DigitSet digits;
        for (const QJsonValue digit : list.toArray())
            digits.insert(digitIn(digit));
        return digits;
    };
    const Cell cell = cellIn(object);
    CellMarks& marks = position.marks[cell];
    marks.notes |= strictDigitsIn(object[u"notes"]);
    marks.cornerNotes |= strictDigitsIn(object[u"cornerNotes"]);
    marks.excluded |= strictDigitsIn(object[u"excluded"]);
    marks.notesAreComplete = object[u"notesAreComplete"].toBool();
    if (!object[u"entry"].isUndefined())
        marks.entry = digitIn(object[u"entry"]);
    if (const QJsonValue colors = object[u"color"]; !colors.isUndefined()) {
        for (const QJsonValue color : colors.isArray() ? colors.toArray() : QJsonArray{colors})
            marks.colors.insert(colorIn(color));
    }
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
        position.struckSets.insert(
            demand(StruckSet::at(position.layout(), cell, strictDigitsIn(set))));
    const bool isWritable = !position.isGiven(cell) || position.layout().hasFog();
    return isSound && (isWritable || (!marks.entry && marks.allNotes().empty()));
}

constexpr std::array penForms{"line", "cross", "ring"};

QJsonObject jsonOf(const PenMark& mark)
{
    const auto pointOf = [](PenPoint point) {
        return QJsonArray{point.row / 2., point.column / 2.};
    };
    return {{"form", penForms.at(static_cast<std::size_t>(mark.form))},
            {"from", pointOf(mark.first)},
            {"to", pointOf(mark.second)},
            {"color", mark.color.value()}};
}

bool addPenMark(Position& position, const QJsonValue& object)
{
    const auto pointIn = [](const QJsonValue& point) {
        const auto halves = [&](int index) {
            return qRound(2 * std::clamp<double>(point[index].toDouble(), -1, largestSide + 1));
        };
        return PenPoint{halves(0), halves(1)};
    };
    PenMark mark = PenMark::between(pointIn(object[u"from"]), pointIn(object[u"to"]),
                                    Color::tryFrom(object[u"color"].toInt()).value_or(Color()));
    for (const PenMark::Form form : {PenMark::Form::Cross, PenMark::Form::Ring}) {
        if (object[u"form"].toString() == penForms.at(static_cast<std::size_t>(form)))
            mark.form = form;
    }
    position.penMarks.insert(mark);
    return jsonOf(mark) == object.toObject()
           && mark.fits(position.layout().rowCount(), position.layout().columnCount());
}

void addProgress(Find& find, const QJsonObject& object)
{
    Position position = find.puzzle.position();
    bool isSound = true;
    for (const QJsonValue cell : object[u"marks"].toArray())
        isSound = isSound && addMarks(position, cell);
    for (const QJsonValue mark : object[u"pen"].toArray())
        isSound = isSound && addPenMark(position, mark);
    if (isSound)
        find.puzzle = find.puzzle.with(position);
    else if (position.layout().publication())
        find.fail({.code = Code::BadProgress});
    else if (!find.fault)
        find.fail({.code = Code::BadProgress, .draft = position.givens});
}

} // namespace

std::optional<Find> readOwnJson(const QJsonObject& object)
{
    QStringList others = object.keys();
    others.removeIf(
        [](const QString& key) { return key == u"puzzle" || key == u"title" || key == u"author"; });
    const bool hasPen = isSet(object[u"pen"][0][u"form"]) && others.removeOne(u"pen");
    const bool hasMarks = object[u"marks"][0][u"row"].isDouble() && others.removeOne(u"marks");
    Finds finds = hasMarks || hasPen || others.isEmpty()
                      ? findInString(object[u"puzzle"].toString(), QStringLiteral("puzzle"), 0)
                      : Finds();
    if (finds.size() != 1)
        return std::nullopt;
    Find& find = finds[0];
    if (find.interpret) {
        // The marks are of the board that the puzzle turns out to have.
        find.interpret = [interpret = find.interpret, object](Find& found,
                                                              const JudgeOptions& options) {
            interpret(found, options);
            addProgress(found, object);
        };
    } else {
        addProgress(find, object);
    }
    if (object.contains(u"title"))
        find.puzzle.setTitle(object[u"title"].toString());
    if (object.contains(u"author"))
        find.puzzle.setAuthor(object[u"author"].toString());
    for (const QString& key : others)
        find.beside.add(Surroundings::ofField(key, object[key].isString() ? object[key].toString()
                                                                          : QStringLiteral("[1]")));
    return find;
}

bool looksLikeOwnProgress(const QString& text)
{
    static const QRegularExpression list(R"re("(?:marks|pen)"\s*:\s*\[\s*\{)re");
    return text.contains(u"\"puzzle\"") && text.contains(list)
           && (text.contains(u"\"column\"") || text.contains(u"\"form\""));
}

std::string toOwnJson(const Puzzle& puzzle)
{
    const Position position = puzzle.position();
    const std::string text =
        isPassedOn(position.layout()) ? puzzleLink(puzzle) : puzzleLine(position.givens);
    QJsonObject object{{"puzzle", QString::fromStdString(text)}};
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
    QJsonArray pen;
    for (const PenMark& mark : position.penMarks)
        pen.append(jsonOf(mark));
    if (!pen.isEmpty())
        object.insert(u"pen", pen);
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace ninefold::formats
