#include "storage/row_values.h"

#include "core/line.h"
#include "core/rules.h"
#include "storage/database.h"
#include "storage/days.h"
#include "storage/layout_text.h"

namespace ninefold::rows {

QVariant textOf(Day day)
{
    return toDate(day).toString(Qt::ISODate);
}

QVariant textOf(std::optional<Level> level)
{
    return level ? QString::fromUtf8(idOf(*level)) : QVariant();
}

QVariant textOf(const Grid& givens)
{
    return QString::fromStdString(toLine(givens));
}

QVariant textOf(std::optional<Technique> technique)
{
    return technique ? QString::fromUtf8(idOf(*technique)) : QVariant();
}

std::optional<Technique> techniqueFrom(const QVariant& value)
{
    if (value.isNull())
        return std::nullopt;
    const std::string id = value.toString().toStdString();
    const auto found =
        std::ranges::find(allTechniques, id, [](Technique one) { return idOf(one); });
    if (found == allTechniques.end())
        throw BadRow{};
    return *found;
}

GameId idFrom(const QVariant& value)
{
    return GameId{numberFrom(value)};
}

Day dayFrom(const QVariant& value)
{
    const QDate date = QDate::fromString(value.toString(), Qt::ISODate);
    if (!date.isValid())
        throw BadRow{};
    return toDay(date);
}

/// A variant that has lost its kind or its layout must not pass for a classic puzzle.
PuzzleKind kindFrom(const RowCursor& row)
{
    const QString kind = row["kind"].toString();
    const QString layout = row["layout"].toString();
    // A classic puzzle has a layout only for its setter's words and drawings.
    if (kind.isEmpty() != layout.isEmpty()
        && (layout.isEmpty() || required(layoutFromText(layout))->kind() != PuzzleKind{}))
        throw BadRow{};
    return required(kindFromText(kind));
}

Grid givensFrom(const RowCursor& row)
{
    const auto grid = parseLine(row["givens"].toString().toStdString(),
                                required(layoutFromText(row["layout"].toString())));
    if (!grid || firstClash(*grid) || grid->layout().kind() != kindFrom(row))
        throw BadRow{};
    return *grid;
}

std::optional<Win> winFrom(const RowCursor& row)
{
    if (row["won_ms"].isNull() && row["won_on"].isNull())
        return std::nullopt;
    return Win{Duration(numberFrom(row["won_ms"])), dayFrom(row["won_on"]),
               valueUpTo(row["won_assisted"], true)};
}

} // namespace ninefold::rows
