#include "formats/strict/json.h"

#include "formats/fpuzzles/fpuzzles.h"
#include "formats/scl/scl.h"
#include "formats/strict/boards.h"
#include "formats/strict/codes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ninefold::formats {
namespace {

/// GNOME Sudoku's saved game lists the cells that are not empty.
PositionResult readGnomeGame(const QJsonArray& cells)
{
    Position position;
    for (const QJsonValue cell : cells) {
        const auto row = classic::digitFrom(cell[u"position"][0].toInt(-1) + 1);
        const auto column = classic::digitFrom(cell[u"position"][1].toInt(-1) + 1);
        const int value = cell[u"value"].toInt(-1);
        const std::optional<Digit> digit = classic::digitFrom(value);
        if (!row || !column || (value != 0 && !digit))
            return ReadError{.code = Code::BadProgress};
        const Cell place = Cell::at(row->index(), column->index());
        position.givens.set(place, cell[u"fixed"].toBool() ? digit : std::nullopt);
        position.marks[place] =
            position.isGiven(place)
                ? CellMarks()
                : CellMarks{.entry = digit,
                            .notes = digitsIn(cell[u"earmarks"], position.layout())};
    }
    return position;
}

std::optional<Find> readKnownShape(const QJsonObject& object)
{
    if (isFPuzzles(object))
        return readFPuzzles(object);
    if (isScl(object))
        return readScl(object);
    if (isCoachState(object))
        return readCoachState(object);
    if (object.contains(u"difficulty_category") && object[u"cells"][0][u"position"].isArray())
        return Find(readGnomeGame(object[u"cells"].toArray()), 0);
    return readOwnJson(object);
}

/// How many more braces the line opens than it closes.
qsizetype bracesOpenedBy(QString line)
{
    static const QRegularExpression string(R"("(?:[^"\\]++|\\.)*+")");
    line.remove(string);
    return line.count(u'{') - line.count(u'}');
}

/// `json` and `error` are what parsing the text gave.
std::optional<Find> readParsed(const QString& text, const QJsonDocument& json,
                               const QJsonParseError& error)
{
    if (!json.isNull())
        return readKnownShape(json.object());
    if (looksLikeFPuzzles(text) || looksLikeOwnProgress(text))
        return ReadError{.code = Code::DamagedCode, .detail = error.errorString()};
    return looksLikeScl(text) ? std::optional(readSclText(text)) : std::nullopt;
}

/// Whether the text begins with a sound object, and then goes on as a list of objects would.
bool isPartOfList(const QByteArray& text, const QJsonParseError& error)
{
    static const QRegularExpression separator(R"(^\s*[,;]?\s*(?:\{|$))");
    return error.error == QJsonParseError::GarbageAtEnd
           && QString::fromUtf8(text.mid(error.offset)).contains(separator);
}

} // namespace

std::optional<Find> readKnownJson(const QString& text)
{
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8(), &error);
    return readParsed(text, json, error);
}

bool isKeyOfKnownJson(QStringView key)
{
    return key == u"marks" || key == u"pen" || key == u"grid" || key == u"cells"
           || key == u"gridSize";
}

std::optional<Find> takeKnownJson(LineSource& lines)
{
    // Indenting makes the JSON of a puzzle several times as long.
    constexpr qsizetype longest = 8 * limits::puzzleBytes;
    const Line& first = *lines.peek();
    if (first.isSearched || first.isJson || !QStringView(first.raw).trimmed().startsWith(u'{'))
        return std::nullopt;
    const qint64 number = first.number;
    QString text;
    std::size_t count = 0;
    for (qsizetype depth = 0; count == 0 || depth > 0; ++count) {
        const Line* line = lines.peek(count, LineSource::Context::Document);
        if (line && text.size() + line->raw.size() > longest && looksLikeScl(text + line->raw)) {
            lines.skip(count + 1);
            return Find(ReadError{.code = Code::PuzzleTooLarge}).announcedOn(number);
        }
        if (!line && looksLikeScl(text))
            break;
        if (!line || text.size() + line->raw.size() > longest || depth > limits::nesting)
            return std::nullopt;
        text += line->raw + u'\n';
        depth += bracesOpenedBy(line->raw);
    }
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(bytes, &error);
    if (isPartOfList(bytes, error))
        return std::nullopt;
    const std::optional<Find> find = readParsed(text, json, error);
    for (std::size_t index = 0; json.isObject() && index < count; ++index)
        lines.peek(index)->isJson = true;
    if (!find)
        return std::nullopt;
    lines.skip(count);
    return find->announcedOn(number);
}

bool isSet(const QJsonValue& value)
{
    return value.toBool() || value.isDouble() || !value.toString().isEmpty()
           || !value.toArray().isEmpty() || !value.toObject().isEmpty();
}

QStringList keysBeside(const QJsonObject& object, const QRegularExpression& known)
{
    QStringList keys = object.keys();
    keys.removeIf([&](const QString& key) { return key.contains(known) || !isSet(object[key]); });
    return keys;
}

Find withUnused(Find find, const QJsonObject& document, QStringList unused)
{
    // A longer text is prose, whose words decide nothing.
    constexpr qsizetype longestName = 24;
    constexpr qsizetype longestQuote = 200;
    unused.removeDuplicates();
    find.beside.unused = unused.join(u", ").left(longestQuote);
    for (const QString& key : std::as_const(unused)) {
        const QString text = document[key].toVariant().toStringList().join(QString());
        if (document.contains(key) && text.size() <= longestName)
            find.beside.add(
                {.rule = Surroundings::ofField(key, text.isEmpty() ? "true" : text).rule});
    }
    return find;
}

QString textIn(const QJsonValue& value)
{
    return value.toVariant().toString();
}

int numberIn(const QJsonValue& value, int otherwise)
{
    bool isNumber = false;
    const int number = value.toString().toInt(&isNumber);
    return isNumber ? number : value.toInt(otherwise);
}

DigitSet digitsIn(const QJsonValue& list, const Layout& layout)
{
    DigitSet digits;
    for (const QJsonValue value : list.toArray()) {
        if (const std::optional<Digit> digit = layout.digitFrom(numberIn(value)))
            digits.insert(*digit);
    }
    return digits;
}

void insertDigits(QJsonObject& object, QStringView key, DigitSet digits)
{
    if (!digits.empty())
        object.insert(key, valuesOf(digits));
}

} // namespace ninefold::formats
