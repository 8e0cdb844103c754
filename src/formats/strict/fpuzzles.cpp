#include "formats/strict/fpuzzles.h"

#include "formats/strict/boards.h"
#include "formats/strict/json.h"
#include "formats/strict/lz_string.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace ninefold::formats {
namespace {

/// Whether f-puzzles, its user scripts or SudokuPad give this key to a rule that Ninefold lacks.
bool isKeyOfOtherRule(const QString& key)
{
    static const QRegularExpression keys(
        "^(?:anti(?:knight|king)|disjointgroups|nonconsecutive|negative|norowcol|givenPencilMarks"
        "|(?:slow)?thermometer|(?:double)?arrow|difference|ratio|xv|odd|even|minimum|maximum|clone"
        "|quadruple|palindrome|renban|whispers|nabner|lockout|skyscraper|numberedroom"
        "|(?:between|regionsum|entropic|modular|zipper)line|(?:littlekiller|sandwich|x)sum"
        "|(?:row|column|box)indexer|fog(?:ofwar|light))$",
        QRegularExpression::CaseInsensitiveOption);
    return key.contains(keys);
}

/// SudokuPad keeps metadata in an object, and in hidden cages that are labeled `key: text`. The
/// title and rules among it move to the fields of f-puzzles, and the rest is dropped.
QJsonObject withoutMetadata(QJsonObject object)
{
    QStringList rules = object.value(u"ruleset").toVariant().toStringList();
    const auto adopt = [&](const QString& key, const QJsonValue& value) {
        if (key == u"rules")
            rules += value.toVariant().toStringList();
        else if ((key == u"title" || isKeyOfOtherRule(key)) && !isSet(object.value(key)))
            object[key] = value;
    };
    for (const QStringView name : {u"metadata", u"metaData"}) {
        const QJsonObject metadata = object.take(name).toObject();
        for (const QString& key : metadata.keys())
            adopt(key, metadata[key]);
    }
    static const QRegularExpression form(R"((?s)^([A-Za-z]{2,}):\s*(.+))");
    QJsonArray drawn;
    for (const QJsonValue cage : object.value(u"cage").toArray()) {
        if (const auto label = form.match(cage[u"value"].toString()); label.hasMatch())
            adopt(label.captured(1), label.captured(2));
        else
            drawn.append(cage);
    }
    object[u"cage"] = drawn;
    object[u"ruleset"] = rules.join(u' ');
    return object;
}

/// The keys of the puzzle and its cells that hold neither the board, progress nor credits.
QStringList unusedKeysOf(const QJsonObject& object, const QList<QJsonObject>& cells)
{
    static const QRegularExpression ofPuzzle(
        "^(?:size|grid|title|author|ruleset|solution|diagonal[-+]|extraregion|killercage"
        "|successMessage|highlightConflicts|disabledlogic|truecandidatesoptions)$");
    static const QRegularExpression ofCell(
        "^(?:value|given|region|highlight|candidates|(?:center|corner)PencilMarks)$");
    QStringList keys = keysBeside(object, ofPuzzle);
    for (const QJsonObject& cell : cells)
        keys += keysBeside(cell, ofCell);
    keys.removeDuplicates();
    return keys;
}

/// Links that are out in the world hold these sentences, so the reader must always know them.
QStringList sentencesFor(const LayoutPlan& plan)
{
    const std::optional<BoxShape> box = usualBoxShape(plan.side);
    QStringList sentences{"Normal sudoku rules apply."};
    if (plan.side != classic::side)
        sentences << QString("The digits run from 1 to %1.").arg(plan.side);
    if (!box || !std::ranges::is_permutation(plan.regions, boxesOf(*box)))
        sentences << "The outlined regions take the place of the usual boxes.";
    if (plan.has(ClueKind::FallingDiagonal) || plan.has(ClueKind::RisingDiagonal))
        sentences << "No digit repeats along a marked diagonal.";
    if (plan.has(ClueKind::Windows))
        sentences << "No digit repeats in a shaded window.";
    if (plan.has(ClueKind::Cage))
        sentences << "No digit repeats in a cage, and the number in its corner is its sum.";
    return sentences;
}

/// What the puzzle says in words, in its rules or in place of a sum, that Ninefold would not.
QString foreignWordsIn(const QJsonObject& object, const LayoutPlan& plan)
{
    QString words = object[u"ruleset"].toString().simplified();
    for (const QString& sentence : sentencesFor(plan))
        words.remove(sentence);
    for (const QJsonValue cage : object[u"killercage"].toArray()) {
        const QString label = cage[u"value"].toVariant().toString().trimmed();
        if (numberIn(cage[u"value"]) == 0 && label != u"0" && label != u"?")
            words += u' ' + label;
    }
    return words.simplified();
}

/// "9x9 Sudoku (killer, diagonal)", for a puzzle that has no title of its own.
QString titleFor(PuzzleKind kind)
{
    QStringList rules;
    for (const Rule rule : allRules) {
        if (kind.has(rule))
            rules << QString::fromUtf8(idOf(rule));
    }
    const QString title = QString("%1x%1 Sudoku").arg(kind.side);
    return rules.isEmpty() ? title : title + " (" + rules.join(u", ") + u')';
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
    LayoutPlan plan = LayoutPlan{numberIn(object[u"size"])}
                          .with(ClueKind::FallingDiagonal, isSet(object[u"diagonal-"]))
                          .with(ClueKind::RisingDiagonal, isSet(object[u"diagonal+"]));
    Numbers regions;
    for (int number = 0; const QJsonObject& cell : cells) {
        const int usual = usualRegionOf(cellAt(number++, plan.side), plan.side);
        regions.push_back(cell.contains(u"region") ? numberIn(cell[u"region"], -1) : usual);
    }
    plan.regions = groupsByLabel(regions, plan.side);
    if (plan.regions.empty())
        return latinSquare;

    for (const QJsonValue cage : object[u"killercage"].toArray()) {
        const std::optional<CellSet> members = cellsIn(cage);
        if (!members)
            return damagedCode;
        const int sum = numberIn(cage[u"value"]);
        plan.addCage({*members, sum == 0 ? std::nullopt : std::optional(sum)});
    }
    std::vector<CellSet> houses;
    for (const QJsonValue house : object[u"extraregion"].toArray())
        houses.push_back(cellsIn(house).value_or(CellSet()));
    if (!addExtraHouses(plan, houses))
        return ReadError{.code = Code::Variant, .detail = QStringLiteral("extraregion")};
    return plan;
}

/// Row by row. There are none unless the grid is square, and of its stated size.
QList<QJsonObject> cellObjectsIn(const QJsonObject& object, int side)
{
    QList<QJsonObject> cells;
    const QJsonArray rows = object[u"grid"].toArray();
    for (const QJsonValue row : rows) {
        if (rows.size() != side || row.toArray().size() != side)
            return {};
        for (const QJsonValue cell : row.toArray())
            cells.append(cell.toObject());
    }
    return cells;
}

PositionResult positionIn(const QList<QJsonObject>& cells, const LayoutPlan& plan)
{
    // With no cell marked either way, the values may be another program's givens.
    const auto has = [&](QStringView key) {
        return std::ranges::any_of(cells,
                                   [&](const QJsonObject& cell) { return cell.contains(key); });
    };
    if (has(u"value") && !has(u"given") && !plan.has(ClueKind::Cage))
        return ReadError{.code = Code::NoPuzzle};
    Numbers givens;
    for (const QJsonObject& cell : cells)
        givens.push_back(
            isSet(cell[u"given"]) && isSet(cell[u"value"]) ? numberIn(cell[u"value"], -1) : 0);
    PositionResult position = positionOf(plan, givens);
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

QJsonObject objectOf(const Position& position)
{
    const Layout& layout = position.layout();
    QJsonObject object{{"size", layout.side()}, {"grid", gridOf(position)}};
    if (layout.plan().has(ClueKind::FallingDiagonal))
        object.insert(u"diagonal-", true);
    if (layout.plan().has(ClueKind::RisingDiagonal))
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
    return object;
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

Find readFPuzzles(const QJsonObject& document)
{
    const QJsonObject object = withoutMetadata(document);
    const int side = numberIn(object[u"size"]);
    if (std::optional<ReadError> refusal = refuseSide(side))
        return *refusal;
    const QList<QJsonObject> cells = cellObjectsIn(object, side);
    if (cells.isEmpty())
        return damagedCode;
    QStringList unused = unusedKeysOf(object, cells);
    if (QStringList rules = unused; rules.removeIf(std::not_fn(isKeyOfOtherRule)) < unused.size())
        return ReadError{.code = Code::Variant, .detail = rules.join(u", ")};
    const auto plan = planOf(object, cells);
    if (!plan)
        return plan.error();
    if (const QString words = foreignWordsIn(object, *plan); !words.isEmpty())
        unused.append(words);

    const QString title = object[u"title"].toString();
    const PositionResult position = positionIn(cells, *plan);
    const bool isOurTitle = position && title == titleFor(position->layout().kind());
    Find find = withUnused({position, 0, isOurTitle ? QString() : title}, object, unused);
    // A sum that no digits make is no slip where words may give it another meaning.
    if (!position && position.error().layoutError.code == LayoutError::Code::ImpossibleSum
        && !unused.isEmpty())
        return ReadError{.code = Code::UnusedData, .detail = find.beside.unused};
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

QString toFPuzzles(const Position& position, const QString& title)
{
    QJsonObject object = objectOf(position);
    object.insert(u"title", title.isEmpty() ? titleFor(position.layout().kind()) : title);
    object.insert(u"ruleset", sentencesFor(position.layout().plan()).join(u' '));
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QString toBareFPuzzles(const Grid& givens)
{
    return QJsonDocument(objectOf({.givens = givens})).toJson(QJsonDocument::Compact);
}

} // namespace ninefold::formats
