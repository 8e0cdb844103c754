#include "formats/fpuzzles/clue_reader.h"

#include "formats/fpuzzles/keys.h"
#include "formats/fpuzzles/words.h"
#include "formats/strict/boards.h"
#include "formats/strict/json.h"

#include <algorithm>

namespace ninefold::formats::fpuzzles {
namespace {

using Fault = LayoutError::Code;

/// Reads the entries of one kind, by its shape.
class EntryReader {
public:
    EntryReader(ClueKind kind, int side, StatedClues& stated)
        : m_kind(kind), m_side(side), m_stated(stated)
    {
    }

    void readList(const QJsonValue& entries)
    {
        if (isSet(entries) && !entries.isArray())
            note(m_stated.broken, Fault::EmptyClue);
        for (const QJsonValue entry : entries.toArray()) {
            if (entry.isObject())
                read(entry);
            else if (!entry.isNull())
                note(m_stated.broken, Fault::EmptyClue);
        }
    }

    void addWithDigits(const Cells& cells, const QJsonValue& values)
    {
        Clue clue{m_kind, cells};
        for (const QJsonValue value : values.toArray()) {
            const int number = numberIn(value);
            if (number < 1 || number > m_side)
                return noteValue(m_stated.broken, cells, textIn(value));
            clue.digits.emplace_back(number);
        }
        if (clue.digits.empty())
            return note(m_stated.unfinished, Fault::MissingValue, cells);
        m_stated.clues.push_back(std::move(clue));
    }

private:
    void read(const QJsonValue& entry)
    {
        switch (shapeOf(m_kind)) {
        case ClueShape::Cell:
            return readMarkedCells(entry);
        case ClueShape::TwinAreas:
            return add({m_kind, cellsIn(entry[u"cells"]), {}, cellsIn(entry[u"cloneCells"])},
                       entry);
        case ClueShape::Line:
        case ClueShape::Arrow:
            return readLines(entry);
        case ClueShape::Outside:
        case ClueShape::OutsideDiagonal:
            return add({m_kind, rayIn(entry)}, entry);
        default:
            return add({m_kind, cellsIn(entry[u"cells"])}, entry);
        }
    }

    void readMarkedCells(const QJsonValue& entry)
    {
        const Cells cells =
            cellsIn(isSet(entry[u"cell"]) ? QJsonArray{entry[u"cell"]} : entry[u"cells"]);
        if (cells.empty())
            note(m_stated.unfinished, Fault::EmptyClue);
        for (const Cell cell : cells)
            add({m_kind, {cell}}, entry);
    }

    void readLines(const QJsonValue& entry)
    {
        const bool isArrow = shapeOf(m_kind) == ClueShape::Arrow;
        const Cells bulb = isArrow ? cellsIn(entry[u"cells"]) : Cells();
        const QJsonArray lines = entry[u"lines"].toArray();
        if (lines.isEmpty())
            note(m_stated.unfinished, bulb.empty() ? Fault::EmptyClue : Fault::MisshapenClue, bulb);
        for (const QJsonValue names : lines) {
            Cells line = cellsIn(names);
            // The pointer that drew it may have rested on a cell.
            line.erase(std::ranges::unique(line).begin(), line.end());
            if (line.empty())
                note(m_stated.senseless, Fault::EmptyClue);
            else if (line.size() > 1)
                add({m_kind, line, {}, bulb}, entry);
            else if (isArrow && lines.size() == 1)
                note(m_stated.unfinished, Fault::MisshapenClue, line);
        }
    }

    /// From where an outside clue stands to the far edge.
    Cells rayIn(const QJsonValue& entry)
    {
        if (const std::optional<Place> place = placeNamed(entry[u"cell"].toString())) {
            const Offset step = stepFrom(*place, entry);
            const Place first{place->rows + step.rows, place->columns + step.columns};
            const std::optional<Cell> cell = Cell().moved(first, m_side);
            if (cell && step != Offset() && !Cell().moved(*place, m_side))
                return rayFrom(*cell, step, m_side);
        }
        noteText(m_stated.broken, Code::ClueOffBoard, textIn(entry[u"cell"]));
        return {};
    }

    /// No step at all, if the entry does not tell.
    [[nodiscard]] Offset stepFrom(Place place, const QJsonValue& entry) const
    {
        if (shapeOf(m_kind) == ClueShape::Outside) {
            const auto inward = [this](int line) { return line < 0 ? 1 : line < m_side ? 0 : -1; };
            const Offset step{inward(place.rows), inward(place.columns)};
            return step.rows == 0 || step.columns == 0 ? step : Offset();
        }
        const QString direction = entry[u"direction"].toString().toUpper();
        for (const Offset step : {Offset{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const Place next{place.rows + step.rows, place.columns + step.columns};
            if (direction.isEmpty() ? placeNamed(entry[u"cells"][0].toString()) == next
                                    : direction == nameOfDirection(step))
                return step;
        }
        return {};
    }

    Cells cellsIn(const QJsonValue& names)
    {
        Cells cells;
        for (const QJsonValue name : names.toArray()) {
            const std::optional<Place> place = placeNamed(name.toString());
            if (const std::optional<Cell> cell =
                    place ? Cell().moved(*place, m_side) : std::nullopt)
                cells.push_back(*cell);
            else
                noteText(m_stated.broken, Code::ClueOffBoard, textIn(name));
        }
        return cells;
    }

    void add(Clue clue, const QJsonValue& entry)
    {
        if (clue.cells.empty())
            return note(m_stated.unfinished, Fault::EmptyClue);
        if (shapeOf(m_kind) == ClueShape::TwinAreas && clue.partners.empty())
            return note(m_stated.unfinished, Fault::MisshapenClue, clue.cells);
        if (takesDigits(m_kind))
            return addWithDigits(clue.cells, entry[u"values"]);
        if (!takesValue(m_kind) || readValue(clue, textIn(entry[u"value"]).trimmed()))
            m_stated.clues.push_back(std::move(clue));
    }

    /// False if the clue cannot stand with what the text gives it.
    bool readValue(Clue& clue, const QString& text)
    {
        clue.value = valueNamed(text);
        if (m_kind == ClueKind::Cage) {
            // Without a sum, it still has no digit twice.
            if (!clue.value && !text.isEmpty() && text != u"?")
                m_stated.labels << text;
            if (clue.value == 0)
                clue.value.reset();
            return true;
        }
        if (clue.value || (text.isEmpty() && usualValueOf(m_kind, m_side)))
            return true;
        if (text.isEmpty())
            note(m_stated.unfinished, Fault::MissingValue, clue.cells);
        else
            noteValue(m_stated.senseless, clue.cells, text);
        return false;
    }

    [[nodiscard]] std::optional<int> valueNamed(const QString& text) const
    {
        if (m_kind == ClueKind::Xv && text.compare(u"X", Qt::CaseInsensitive) == 0)
            return 10;
        if (m_kind == ClueKind::Xv && text.compare(u"V", Qt::CaseInsensitive) == 0)
            return 5;
        bool isNumber = false;
        const int number = text.toInt(&isNumber);
        return isNumber ? std::optional(number) : std::nullopt;
    }

    void note(std::optional<ReadError>& first, Fault fault, const Cells& cells = {}) const
    {
        if (!first)
            first = {.code = Code::BadLayout,
                     .layoutError = {fault, cells.empty() ? Cell() : cells.front(), 0, m_kind}};
    }

    void noteValue(std::optional<ReadError>& first, const Cells& cells, const QString& text) const
    {
        noteText(first, Code::BadClueValue, text, cells.front());
    }

    void noteText(std::optional<ReadError>& first, Code code, const QString& text,
                  Cell cell = {}) const
    {
        constexpr qsizetype longestText = 24;
        if (!first)
            first = {.code = code,
                     .detail = text.left(longestText),
                     .layoutError = {.cell = cell, .clue = m_kind}};
    }

    ClueKind m_kind;
    int m_side;
    StatedClues& m_stated;
};

/// SudokuPad's metadata has `true` and `false` as text.
bool isSwitchedOn(const QJsonValue& value)
{
    return isSet(value) && (value.isArray() || value.isObject() || value.toVariant().toBool());
}

bool holdsEverywhere(const Key& key, const QJsonObject& puzzle)
{
    if (key.home == Home::Negative)
        return puzzle[u"negative"].toVariant().toStringList().contains(key.name);
    return key.home == Home::Puzzle && isSwitchedOn(puzzle[key.name]);
}

} // namespace

StatedClues cluesIn(const QJsonObject& puzzle, const QList<QJsonObject>& cells, int side)
{
    StatedClues stated;
    for (const ClueKind kind : allClueKinds) {
        const Key& key = keyOf(kind);
        EntryReader reader(kind, side, stated);
        if (shapeOf(kind) == ClueShape::Board) {
            if (holdsEverywhere(key, puzzle))
                stated.clues.push_back({kind});
        } else if (key.home == Home::Cell) {
            for (int number = 0; number < cells.size(); ++number) {
                // Other editors keep the marks that a given has replaced.
                if (isSet(cells[number][key.name]) && (!isGiven(cells[number]) || isSigned(puzzle)))
                    reader.addWithDigits({cellAt(number, side)}, cells[number][key.name]);
            }
        } else {
            reader.readList(puzzle[key.name]);
        }
    }
    return stated;
}

bool isGiven(const QJsonObject& cell)
{
    return isSwitchedOn(cell[u"given"]) && isSet(cell[u"value"]);
}

} // namespace ninefold::formats::fpuzzles
