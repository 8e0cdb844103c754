#pragma once

#include <QVariant>

#include <optional>

/// What the readers and writers of rows share.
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

template <typename Enum>
Enum enumFrom(const QVariant& value, Enum last)
{
    bool isNumber = false;
    const unsigned number = value.toUInt(&isNumber);
    if (!isNumber || number > static_cast<unsigned>(last))
        throw BadRow{};
    return static_cast<Enum>(number);
}

template <typename Number>
QVariant integer(Number number)
{
    return static_cast<qlonglong>(number);
}

} // namespace ninefold::rows
