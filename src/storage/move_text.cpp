#include "storage/move_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ninefold {
namespace {

int numberOf(std::optional<Digit> digit)
{
    return digit ? digit->value() : 0;
}

int numberOf(DigitSet digits)
{
    return static_cast<int>(digits.bits());
}

QJsonArray toJson(const CellMarks& marks)
{
    return {numberOf(marks.entry),    numberOf(marks.notes),          numberOf(marks.cornerNotes),
            numberOf(marks.excluded), marks.notesAreComplete ? 1 : 0, numberOf(marks.color)};
}

std::optional<CellMarks> marksFrom(const QJsonArray& fields)
{
    const auto set = [&](int field) {
        return DigitSet::fromBits(static_cast<unsigned>(fields.at(field).toInt()));
    };
    const CellMarks marks{.entry = Digit::tryFrom(fields.at(0).toInt()),
                          .notes = set(1),
                          .cornerNotes = set(2),
                          .excluded = set(3),
                          .notesAreComplete = fields.at(4).toInt() == 1,
                          .color = Digit::tryFrom(fields.at(5).toInt())};
    // Whatever was missing or out of range reads back differently.
    return toJson(marks) == fields ? std::optional(marks) : std::nullopt;
}

} // namespace

QString changesToText(const std::vector<Move::Change>& changes)
{
    QJsonArray list;
    for (const Move::Change& change : changes)
        list.append(QJsonArray{change.cell.index(), toJson(change.before), toJson(change.after)});
    return QString::fromLatin1(QJsonDocument(list).toJson(QJsonDocument::Compact));
}

std::optional<std::vector<Move::Change>> changesFromText(const QString& text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    if (!document.isArray())
        return std::nullopt;
    std::vector<Move::Change> changes;
    for (const auto& item : document.array()) {
        const QJsonArray change = item.toArray();
        const int cell = change.at(0).toInt(-1);
        const auto before = marksFrom(change.at(1).toArray());
        const auto after = marksFrom(change.at(2).toArray());
        if (cell < 0 || cell >= Cell::count || !before || !after)
            return std::nullopt;
        changes.push_back({Cell::fromIndex(cell), *before, *after});
    }
    return changes;
}

} // namespace ninefold
