#include "formats/fpuzzles/fpuzzles.h"

#include "core/plan_check.h"
#include "core/rules.h"
#include "formats/fpuzzles/clue_reader.h"
#include "formats/fpuzzles/keys.h"
#include "formats/fpuzzles/published_puzzle.h"
#include "formats/fpuzzles/twins.h"
#include "formats/fpuzzles/words.h"
#include "formats/strict/boards.h"
#include "formats/strict/json.h"
#include "formats/strict/lz_string.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace ninefold::formats {
namespace {

using namespace fpuzzles;

/// SudokuPad keeps metadata in an object, and in hidden cages that are labeled `key: text`. The
/// parts of it that Ninefold uses move to the fields of f-puzzles, and the rest is dropped, but for
/// its own signature.
QJsonObject withoutMetadata(QJsonObject object)
{
    const bool keepsSignature = isSigned(object);
    QStringList rules = object.value(u"ruleset").toVariant().toStringList();
    static const QRegularExpression used("^(?:title|author|solution|bgimage)$");
    const auto adopt = [&](const QString& key, const QJsonValue& value) {
        if (key == u"rules")
            rules += value.toVariant().toStringList();
        else if (key == u"msgcorrect")
            object[u"successMessage"] = value;
        else if ((key.contains(used) || isKey(key, Home::Puzzle) || isKeyOfOtherRule(key))
                 && !isSet(object.value(key)))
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
        if (const auto label = form.match(cage[u"value"].toString());
            label.hasMatch() && label.captured(1) != u"foglight")
            adopt(label.captured(1), label.captured(2));
        else
            drawn.append(cage);
    }
    object[u"cage"] = drawn;
    object[u"ruleset"] = rules.join(u'\n');
    return keepsSignature ? withSignature(object) : object;
}

/// The keys of the puzzle and its cells that hold neither the board, progress nor credits.
QStringList unusedKeysOf(const QJsonObject& object, const QList<QJsonObject>& cells)
{
    static const QRegularExpression ofPuzzle(
        "^(?:size|grid|title|author|ruleset|solution|negative|metadata"
        "|successMessage|highlightConflicts|disabledlogic|truecandidatesoptions)$");
    static const QRegularExpression ofCell(
        "^(?:value|given|region|highlight|candidates|(?:center|corner)PencilMarks)$");
    QStringList keys = keysBeside(object, ofPuzzle);
    keys.removeIf([](const QString& key) { return isKey(key, Home::Puzzle); });
    for (const QJsonObject& cell : cells) {
        for (const QString& key : keysBeside(cell, ofCell)) {
            if (!isKey(key, Home::Cell))
                keys << key;
        }
    }
    keys.removeDuplicates();
    return keys;
}

bool hasDrawing(const QStringList& keys)
{
    static const QRegularExpression drawing(
        "^(?:line|circle|rectangle|text|cage|c|cArray|fogofwar|foglight|triggereffect|bgimage)$");
    return keys.indexOf(drawing) >= 0;
}

QStringList otherRulesIn(const QJsonObject& object)
{
    QStringList keys = object.keys();
    keys.removeIf(
        [&](const QString& key) { return !isKeyOfOtherRule(key) || !isSet(object[key]); });
    for (const QString& word : object[u"negative"].toVariant().toStringList()) {
        if (!word.isEmpty() && !isKey(word, Home::Negative))
            keys << "negative " + word;
    }
    return keys;
}

/// Whether the rules say anything in words that Ninefold would not.
bool hasOwnWords(const QJsonObject& object, const LayoutPlan& plan)
{
    const LayoutPlan sound = faultOfForm(plan) ? LayoutPlan() : normalized(plan);
    QString words = object[u"ruleset"].toString().simplified();
    // A setter may have typed the very sentence that Ninefold has, and must get it back. The
    // link of a QR code has no title, and only some of the sentences.
    if (isSigned(object) && object.contains(u"title"))
        return words != rulesetFor(sound).simplified();
    for (const QString& sentence : sentencesFor(sound))
        words.remove(sentence);
    return !words.simplified().isEmpty();
}

std::vector<CellSet> regionsIn(const QList<QJsonObject>& cells, int side)
{
    Numbers regions;
    for (int number = 0; const QJsonObject& cell : cells)
        regions.push_back(regionIn(cell, cellAt(number++, side), side));
    return groupsByLabel(regions, side);
}

int sideIn(const QJsonObject& object)
{
    const QJsonValue size = object[u"size"];
    return size.isNull() ? static_cast<int>(object[u"grid"].toArray().size()) : numberIn(size);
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
    // If no cell says whether it is given, the values may be another program's givens.
    const auto has = [&](QStringView key) {
        return std::ranges::any_of(cells,
                                   [&](const QJsonObject& cell) { return cell.contains(key); });
    };
    if (has(u"value") && !has(u"given") && plan.clues.empty())
        return ReadError{.code = Code::NoPuzzle};
    Numbers givens;
    for (const QJsonObject& cell : cells)
        givens.push_back(isGiven(cell) ? numberIn(cell[u"value"], -1) : 0);
    PositionResult position = positionOf(plan, givens);
    if (!position)
        return position;
    const Layout& layout = position->layout();
    for (const Cell place : position->givens.blankCells()) {
        const QJsonObject& cell = cells[layout.numberOf(place)];
        position->marks[place] = {.entry = layout.digitFrom(numberIn(cell[u"value"])),
                                  .notes = hasTwinOfPencilMarks(cell)
                                               ? DigitSet()
                                               : digitsIn(cell[u"centerPencilMarks"], layout),
                                  .cornerNotes = digitsIn(cell[u"cornerPencilMarks"], layout)};
    }
    return position;
}

void addCredits(Puzzle& puzzle, const QJsonObject& object, PuzzleKind kind)
{
    const QString title = textIn(object[u"title"]);
    puzzle.setTitle(title == titleFor(kind) ? QString() : title);
    puzzle.setAuthor(textIn(object[u"author"]));
}

/// Setters leave their solution in the cells. A grid that a player has filled wrongly has a clash.
Puzzle puzzleOf(const Position& position, const QJsonObject& object)
{
    const Grid digits = position.digits();
    const bool holdsSolution = digits.isFull() && !firstClash(digits);
    Puzzle puzzle = holdsSolution ? Puzzle(position.givens) : Puzzle(position);
    if (holdsSolution)
        puzzle.setWithheldDigits(digits);
    addCredits(puzzle, object, position.layout().kind());
    return puzzle;
}

/// What the keys alone state.
PositionResult keyedPositionIn(const QList<QJsonObject>& cells, const LayoutPlan& plan,
                               const StatedClues& stated)
{
    if (std::optional<ReadError> refusal = refuseSide(plan.side))
        return *refusal;
    if (stated.broken)
        return *stated.broken;
    return plan.regions.empty() ? latinSquare : positionIn(cells, plan);
}

/// What the keys of a document state, and what it has besides.
struct KeyedReading {
    StatedClues stated;
    LayoutPlan plan;
    PositionResult position;
    QStringList unused;

    [[nodiscard]] bool hasOwnDrawings() const
    {
        return hasDrawing(unused) || !stated.labels.isEmpty();
    }
};

/// `object` is without its metadata. The error is one that no words could explain.
Result<KeyedReading, ReadError> keyedReadingOf(const QJsonObject& object)
{
    const int side = sideIn(object);
    if (std::optional<ReadError> refusal = refuseSide(side);
        refusal && (side < 1 || side > largestSide))
        return *refusal;
    const QList<QJsonObject> cells = cellObjectsIn(object, side);
    if (cells.isEmpty())
        return damagedCode;
    const StatedClues stated = cluesIn(object, cells, side);
    const LayoutPlan plan = withNamedHouses({side, regionsIn(cells, side), stated.clues});
    return KeyedReading{stated, plan, keyedPositionIn(cells, plan, stated),
                        unusedKeysOf(withoutTwins(object, plan), cells)};
}

} // namespace

bool isFPuzzles(const QJsonObject& object)
{
    // Other programs keep rows of cell objects too, but have other words for a given.
    static const QRegularExpression mark("fixed|locked|editable|readonly|clue|initial|.given",
                                         QRegularExpression::CaseInsensitiveOption);
    const QJsonValue cell = object[u"grid"][0][0];
    return sideIn(object) > 0 && cell.isObject() && cell.toObject().keys().filter(mark).isEmpty();
}

bool looksLikeFPuzzles(const QString& text)
{
    static const QRegularExpression grid(R"("grid"\s*:\s*\[\s*\[\s*\{)");
    return text.contains(u"\"size\"") && text.contains(grid);
}

Find readFPuzzles(const QJsonObject& document)
{
    const QJsonObject object = withoutMetadata(document);
    const Result<KeyedReading, ReadError> reading = keyedReadingOf(object);
    if (!reading)
        return reading.error();
    const auto& [stated, plan, position, unused] = *reading;
    if (reading->hasOwnDrawings() || hasOwnWords(object, plan)
        || isSet(object[u"successMessage"])) {
        std::optional<Position> keyed;
        if (position && !object[u"norowcol"].toVariant().toBool())
            keyed = puzzleOf(*position, object).position();
        Find find = readPublishedPuzzle(document, object, stated, keyed);
        if (keyed && position->digits() != keyed->digits())
            find.puzzle.setWithheldDigits(position->digits());
        if (keyed && isSigned(object))
            addCredits(find.puzzle, object, keyed->layout().kind());
        return find;
    }

    if (const QStringList rules = otherRulesIn(object); !rules.isEmpty())
        return ReadError{.code = Code::Variant, .detail = rules.join(u", ")};
    if (stated.senseless && !stated.broken)
        return *stated.senseless;
    if (!position)
        return position.error();
    Find find = withUnused(puzzleOf(*position, object), object, unused);
    find.leftOut = stated.unfinished;
    return find;
}

std::optional<Position> readFPuzzlesKeys(const QJsonObject& document)
{
    const QJsonObject object = withoutMetadata(document);
    const Result<KeyedReading, ReadError> reading = keyedReadingOf(object);
    if (!reading || !reading->position || reading->hasOwnDrawings() || reading->stated.senseless
        || reading->stated.unfinished || !otherRulesIn(object).isEmpty())
        return std::nullopt;
    return Position{.givens = reading->position->givens};
}

Find readFPuzzlesCode(const QString& code)
{
    const auto json = unpackPuzzle(code);
    if (!json)
        return json.error();
    const QJsonObject object = QJsonDocument::fromJson(json->toUtf8()).object();
    return isFPuzzles(object) ? readFPuzzles(object) : damagedCode;
}

} // namespace ninefold::formats
