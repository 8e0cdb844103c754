#pragma once

#include "game/game.h"

#include <QVariant>

#include <optional>

namespace ninefold {
class RowCursor;
}

/// Values as the columns hold them.
namespace ninefold::rows {

/// Thrown by a reader for a row that makes no sense, and caught before it leaves this namespace.
struct BadRow {};

template <typename Value>
Value required(std::optional<Value> value)
{
    if (!value)
        throw BadRow{};
    return std::move(*value);
}

/// SQLite lets any column hold anything, and Qt would read the rest as 0.
inline qlonglong numberFrom(const QVariant& value)
{
    if (value.typeId() != QMetaType::LongLong || value.isNull())
        throw BadRow{};
    return value.toLongLong();
}

/// An enumerator, a count or a truth value.
template <typename Value>
Value valueUpTo(const QVariant& value, Value last)
{
    const qlonglong number = numberFrom(value);
    if (number < 0 || number > static_cast<qlonglong>(last))
        throw BadRow{};
    return static_cast<Value>(number);
}

/// Whether the work was done.
template <typename Work>
bool unlessBad(Work work)
{
    try {
        work();
        return true;
    } catch (const BadRow&) {
        return false;
    }
}

template <typename Number>
QVariant integer(Number number)
{
    return static_cast<qlonglong>(number);
}

[[nodiscard]] QVariant textOf(Day day);
[[nodiscard]] QVariant textOf(std::optional<Level> level);
[[nodiscard]] QVariant textOf(std::optional<Technique> technique);
[[nodiscard]] QVariant textOf(const Grid& givens);

[[nodiscard]] GameId idFrom(const QVariant& value);
[[nodiscard]] Day dayFrom(const QVariant& value);
[[nodiscard]] std::optional<Technique> techniqueFrom(const QVariant& value);
/// From the columns `kind` and `layout`.
[[nodiscard]] PuzzleKind kindFrom(const RowCursor& row);
/// From the same two, and `givens`.
[[nodiscard]] Grid givensFrom(const RowCursor& row);
[[nodiscard]] std::optional<Win> winFrom(const RowCursor& row);

} // namespace ninefold::rows
