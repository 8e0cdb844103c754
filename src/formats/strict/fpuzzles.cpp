#include "formats/strict/fpuzzles.h"

#include "formats/stages/named_rules.h"
#include "formats/strict/boards.h"
#include "formats/strict/json.h"
#include "formats/strict/lz_string.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>
#include <utility>

namespace ninefold::formats {
namespace {

const ReadError rulesInWords{.code = Code::RulesInWords};

bool isSet(const QJsonValue& value)
{
    return value.toBool() || value.isDouble() || !value.toString().isEmpty()
           || !value.toArray().isEmpty() || !value.toObject().isEmpty();
}

/// Any key that is not known to be harmless may be a rule.
QStringList unknownKeys(const QJsonObject& object, const QRegularExpression& known)
{
    QStringList keys = object.keys();
    keys.removeIf([&](const QString& key) { return key.contains(known) || !isSet(object[key]); });
    return keys;
}

std::optional<ReadError> refuseOtherRules(const QJsonObject& object)
{
    static const QRegularExpression ofPuzzle(
        "^(?:size|grid|title|author|ruleset|solution|diagonal[-+]|extraregion|killercage"
        "|highlightConflicts|disabledlogic|truecandidatesoptions)$");
    static const QRegularExpression ofCell(
        "^(?:value|given|region|c|cArray|highlight|candidates|(?:center|corner)PencilMarks)$");
    static const QRegularExpression drawing("^(?:line|text|circle|rectangle|cage)$");
    QStringList rules = unknownKeys(object, ofPuzzle);
    for (const QJsonValue row : object[u"grid"].toArray()) {
        for (const QJsonValue cell : row.toArray())
            rules += unknownKeys(cell.toObject(), ofCell);
    }
    const bool hasDrawings =
        rules.removeIf([](const QString& key) { return key.contains(drawing); }) > 0;
    if (rules.isEmpty()) {
        rules = rulesNamedIn(object[u"ruleset"].toString());
        rules.removeIf([](const QString& name) { return ruleCalled(name).has_value(); });
    }
    rules.removeDuplicates();
    if (!rules.isEmpty())
        return ReadError{.code = Code::Variant, .detail = rules.join(u", ").left(200)};
    return hasDrawings ? std::optional(rulesInWords) : std::nullopt;
}

/// The first sentence that is not about a rule that the board has.
QString furtherRuleIn(const QString& ruleset, const PuzzleKind& kind)
{
    static const QRegularExpression end(R"([.!\n])");
    QString topics = QStringLiteral(
        "^.{0,16}$|^(?=.{0,40}$).*(?:normal|standard|classic|usual)|^(?=.{0,110}$).*row.+column");
    topics += kind.has(Rule::Killer) ? "|cage" : "";
    topics += kind.has(Rule::Jigsaw) || kind.has(Rule::Windoku) ? "|region|window" : "";
    topics += kind.has(Rule::Diagonal) ? "|diagonal" : "";
    const QRegularExpression known(topics, QRegularExpression::CaseInsensitiveOption);
    QStringList sentences = ruleset.split(end);
    sentences.removeIf([&](const QString& sentence) { return sentence.contains(known); });
    return sentences.value(0).trimmed().left(200);
}

/// Nothing if one of them is no name such as `R3C7`.
std::optional<CellSet> cellsIn(const QJsonValue& group)
{
    static const QRegularExpression form(R"(^[Rr](1[0-6]|[1-9])[Cc](1[0-6]|[1-9])$)");
    CellSet cells;
    for (const QJsonValue name : group[u"cells"].toArray()) {
        const QRegularExpressionMatch match = form.match(name.toString());
        if (!match.hasMatch())
            return std::nullopt;
        cells.insert(Cell::at(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1));
    }
    return cells;
}

/// A cell's region where it states none: its usual box, or its row where there are no boxes.
int usualRegionOf(Cell cell, int side)
{
    const BoxShape box = usualBoxShape(side).value_or(BoxShape{side, 1});
    return cell.row() / box.height * box.height + cell.column() / box.width;
}

Result<LayoutPlan, ReadError> planOf(const QJsonObject& object, const QList<QJsonObject>& cells)
{
    LayoutPlan plan{.side = numberIn(object[u"size"]),
                    .hasFallingDiagonal = isSet(object[u"diagonal-"]),
                    .hasRisingDiagonal = isSet(object[u"diagonal+"])};
    Numbers regions;
    for (int number = 0; const QJsonObject& cell : cells) {
        const int usual = usualRegionOf(cellAt(number++, plan.side), plan.side);
        regions.push_back(cell.contains(u"region") ? numberIn(cell[u"region"], -1) : usual);
    }
    plan.regions = groupsByLabel(regions, plan.side);
    if (plan.regions.empty())
        return ReadError{.code = Code::Variant, .detail = QStringLiteral("Latin square")};

    for (const QJsonValue cage : object[u"killercage"].toArray()) {
        const std::optional<CellSet> members = cellsIn(cage);
        const QJsonValue clue = cage[u"value"];
        const int sum = numberIn(clue);
        if (!members)
            return damagedCode;
        if (sum == 0 && !QStringLiteral("0?").contains(clue.toString().trimmed()))
            return rulesInWords;
        plan.cages.push_back({*members, sum == 0 ? std::nullopt : std::optional(sum)});
    }
    std::vector<CellSet> houses;
    for (const QJsonValue house : object[u"extraregion"].toArray())
        houses.push_back(cellsIn(house).value_or(CellSet()));
    if (!addExtraHouses(plan, houses))
        return ReadError{.code = Code::Variant, .detail = QStringLiteral("extraregion")};
    return plan;
}

PositionResult positionIn(const QJsonObject& object)
{
    const int side = numberIn(object[u"size"]);
    if (std::optional<ReadError> refusal = refuseSide(side))
        return *refusal;
    QList<QJsonObject> cells;
    for (const QJsonValue row : object[u"grid"].toArray()) {
        if (row.toArray().size() != side)
            return damagedCode;
        for (const QJsonValue cell : row.toArray())
            cells.append(cell.toObject());
    }
    if (cells.size() != qsizetype{side} * side)
        return damagedCode;
    if (std::optional<ReadError> refusal = refuseOtherRules(object))
        return *refusal;
    const auto plan = planOf(object, cells);
    if (!plan)
        return plan.error();

    // With no cell marked either way, the values may be another program's givens.
    const auto has = [&](QStringView key) {
        return std::ranges::any_of(cells,
                                   [&](const QJsonObject& cell) { return cell.contains(key); });
    };
    if (has(u"value") && !has(u"given") && plan->cages.empty())
        return ReadError{.code = Code::NoPuzzle};
    Numbers givens;
    for (const QJsonObject& cell : cells)
        givens.push_back(
            isSet(cell[u"given"]) && isSet(cell[u"value"]) ? numberIn(cell[u"value"], -1) : 0);
    PositionResult position = positionOf(*plan, givens);
    if (!position)
        return position;
    const Layout& layout = position->layout();
    for (const Cell place : position->givens.blankCells()) {
        const QJsonObject& cell = cells[layout.numberOf(place)];
        position->marks[place] = {.entry = layout.digitFrom(numberIn(cell[u"value"])),
                                  .notes = digitsIn(cell[u"centerPencilMarks"], layout),
                                  .cornerNotes = digitsIn(cell[u"cornerPencilMarks"], layout)};
    }
    return position;
}

QJsonObject groupOf(CellSet cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(QString::asprintf("R%dC%d", cell.row() + 1, cell.column() + 1));
    return {{"cells", names}};
}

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

QJsonArray gridOf(const Position& position)
{
    const int side = position.layout().side();
    const Table<Cell, int> regions = regionNumbers(position.layout());
    QJsonArray rows;
    QJsonArray row;
    for (const Cell cell : position.layout().cells()) {
        QJsonObject object;
        if (const std::optional<Digit> digit = position.digitAt(cell)) {
            object.insert(u"value", digit->value());
            object.insert(u"given", position.isGiven(cell));
        }
        if (regions[cell] != usualRegionOf(cell, side))
            object.insert(u"region", regions[cell]);
        insertDigits(object, u"centerPencilMarks", position.marks[cell].notes);
        insertDigits(object, u"cornerPencilMarks", position.marks[cell].cornerNotes);
        row.append(object);
        if (row.size() == side)
            rows.append(std::exchange(row, {}));
    }
    return rows;
}

} // namespace

bool isFPuzzles(const QJsonObject& object)
{
    // Other programs keep rows of cell objects too, but have other words for a given.
    static const QRegularExpression mark("fixed|locked|editable|readonly|clue|initial|.given",
                                         QRegularExpression::CaseInsensitiveOption);
    const QJsonValue cell = object[u"grid"][0][0];
    return numberIn(object[u"size"]) > 0 && cell.isObject()
           && cell.toObject().keys().filter(mark).isEmpty();
}

Find readFPuzzles(const QJsonObject& object)
{
    Find find(positionIn(object), 0, object[u"title"].toString());
    const Grid& givens = find.puzzle.givens();
    find.mentionedRule = furtherRuleIn(object[u"ruleset"].toString(), givens.layout().kind());
    return find;
}

Find readFPuzzlesCode(const QString& code)
{
    // A link that passed through a form has spaces for its plus signs.
    const auto json = fromLzString(QString(code).replace(u' ', u'+'));
    if (!json)
        return json.error();
    const QJsonObject object = QJsonDocument::fromJson(json->toUtf8()).object();
    return isFPuzzles(object) ? readFPuzzles(object) : damagedCode;
}

std::string toFPuzzles(const Position& position, const QString& title)
{
    const Layout& layout = position.layout();
    QJsonObject object{{"size", layout.side()}, {"grid", gridOf(position)}};
    if (!title.isEmpty())
        object.insert(u"title", title);
    if (layout.plan().hasFallingDiagonal)
        object.insert(u"diagonal-", true);
    if (layout.plan().hasRisingDiagonal)
        object.insert(u"diagonal+", true);
    QJsonArray windows;
    for (const CellSet window : windowsOf(layout))
        windows.append(groupOf(window));
    if (!windows.isEmpty())
        object.insert(u"extraregion", windows);
    QJsonArray cages;
    for (const auto& [cells, sum] : layout.cages()) {
        QJsonObject cage = groupOf(cells);
        if (sum)
            cage.insert(u"value", QString::number(*sum));
        cages.append(cage);
    }
    if (!cages.isEmpty())
        object.insert(u"killercage", cages);
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace ninefold::formats
