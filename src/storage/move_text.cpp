#include "storage/move_text.h"

#include "storage/layout_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ninefold::rows {
namespace {

template <typename Numbered>
int numberOf(std::optional<Numbered> mark)
{
    return mark ? mark->value() : 0;
}

int numberOf(DigitSet digits)
{
    return static_cast<int>(digits.bits());
}

/// One color, or none, is a number.
QJsonValue toJson(ColorSet colors)
{
    QJsonArray numbers;
    for (const Color color : colors)
        numbers.append(color.value());
    return numbers.size() > 1 ? QJsonValue(numbers) : numbers.at(0).toInt();
}

ColorSet colorsFrom(const QJsonValue& field)
{
    ColorSet colors;
    for (const QJsonValue number : field.isArray() ? field.toArray() : QJsonArray{field}) {
        if (const std::optional<Color> color = Color::tryFrom(number.toInt()))
            colors.insert(*color);
    }
    return colors;
}

QJsonArray toJson(const CellMarks& marks, const Layout& layout)
{
    QJsonArray fields{numberOf(marks.entry),          numberOf(marks.notes),
                      numberOf(marks.cornerNotes),    numberOf(marks.excluded),
                      marks.notesAreComplete ? 1 : 0, toJson(marks.colors)};
    if (!marks.noteColors.empty()) {
        QJsonArray colors;
        for (const Digit digit : layout.digits())
            colors.append(numberOf(marks.noteColors[digit]));
        fields.append(colors);
    }
    return fields;
}

QJsonArray toJson(const NoteLink& link, const Layout& layout)
{
    return {link.strength == NoteLink::Strength::Strong ? "strong" : "weak",
            layout.numberOf(link.first.cell), link.first.digit.value(),
            layout.numberOf(link.second.cell), link.second.digit.value()};
}

QJsonArray toJson(const Move& move, const Layout& layout)
{
    QJsonArray list;
    for (const auto& [cell, before, after] : move.changes)
        list.append(
            QJsonArray{layout.numberOf(cell), toJson(before, layout), toJson(after, layout)});
    for (const NoteLink& link : move.toggledLinks)
        list.append(toJson(link, layout));
    for (const auto [cell, digits] : move.toggledSets)
        list.append(QJsonArray{"set", layout.numberOf(cell), numberOf(digits)});
    for (const auto& [first, second, form, color] : move.toggledPenMarks)
        list.append(QJsonArray{"pen", first.row, first.column, second.row, second.column,
                               static_cast<int>(form), color.value()});
    if (move.togglesBookmark)
        list.append("bookmark");
    if (move.togglesFinish)
        list.append("finish");
    return list;
}

CellMarks marksFrom(const QJsonArray& fields, const Layout& layout)
{
    const auto set = [&](int field) {
        return layout.digits()
               & DigitSet::fromBits(static_cast<unsigned>(fields.at(field).toInt()));
    };
    CellMarks marks{.entry = layout.digitFrom(fields.at(0).toInt()),
                    .notes = set(1),
                    .cornerNotes = set(2),
                    .excluded = set(3),
                    .notesAreComplete = fields.at(4).toInt() == 1,
                    .colors = colorsFrom(fields.at(5))};
    if (const QJsonArray colors = fields.at(6).toArray(); !colors.isEmpty()) {
        for (const Digit digit : layout.digits())
            marks.noteColors.set(digit, Color::tryFrom(colors.at(digit.index()).toInt()));
    }
    return marks;
}

NoteLink linkFrom(const QJsonArray& fields, const Layout& layout)
{
    const auto endAt = [&](int field) {
        return Candidate{cellFromJson(fields.at(field), layout),
                         layout.digitFrom(fields.at(field + 1).toInt()).value_or(Digit())};
    };
    const bool isStrong = fields.at(0).toString() == u"strong";
    return NoteLink::between(endAt(1), endAt(3),
                             isStrong ? NoteLink::Strength::Strong : NoteLink::Strength::Weak);
}

std::optional<StruckSet> struckSetFrom(const QJsonArray& fields, const Layout& layout)
{
    return StruckSet::at(layout, cellFromJson(fields.at(1), layout),
                         DigitSet::fromBits(static_cast<unsigned>(fields.at(2).toInt())));
}

PenMark penMarkFrom(const QJsonArray& fields)
{
    const auto pointAt = [&](int field) {
        return PenPoint{fields.at(field).toInt(), fields.at(field + 1).toInt()};
    };
    return {pointAt(1), pointAt(3), static_cast<PenMark::Form>(fields.at(5).toInt()),
            Color::tryFrom(fields.at(6).toInt()).value_or(Color())};
}

} // namespace

QString changesToText(const Move& move, const Layout& layout)
{
    return QString::fromLatin1(QJsonDocument(toJson(move, layout)).toJson(QJsonDocument::Compact));
}

std::optional<Move> moveFromText(Move::Kind kind, const QString& text, const Layout& layout)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    Move move{.kind = kind};
    for (const auto& item : document.array()) {
        const QJsonArray fields = item.toArray();
        if (item.isString()) {
            (item.toString() == u"finish" ? move.togglesFinish : move.togglesBookmark) = true;
        } else if (fields.at(0).toString() == u"pen") {
            if (const PenMark mark = penMarkFrom(fields);
                mark.fits(layout.rowCount(), layout.columnCount()))
                move.toggledPenMarks.push_back(mark);
        } else if (fields.at(0).toString() == u"set") {
            if (const auto set = struckSetFrom(fields, layout))
                move.toggledSets.push_back(*set);
        } else if (fields.at(0).isString()) {
            move.toggledLinks.push_back(linkFrom(fields, layout));
        } else {
            move.changes.push_back({cellFromJson(fields.at(0), layout),
                                    marksFrom(fields.at(1).toArray(), layout),
                                    marksFrom(fields.at(2).toArray(), layout)});
        }
    }
    // Whatever was missing or out of range reads back differently.
    const bool isSound = document.isArray() && toJson(move, layout) == document.array();
    return isSound ? std::optional(std::move(move)) : std::nullopt;
}

} // namespace ninefold::rows
