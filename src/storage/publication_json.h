#pragma once

#include "core/publication.h"

#include <QJsonObject>

/// A part of the column games.layout, as docs/stored-data.md describes it.
namespace ninefold {

[[nodiscard]] QJsonObject publicationToJson(const Publication& publication, int side);
/// Whatever is missing or out of range reads back differently.
[[nodiscard]] Publication publicationFromJson(const QJsonValue& fields, int side, int digitCount);

} // namespace ninefold
