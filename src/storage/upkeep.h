#pragma once

#include "game/game.h"
#include "storage/database.h"

/// The work on the file at `path` that waits for the disk. Any thread may do it while the file is
/// in use.
namespace ninefold {

/// Makes every commit so far safe from a power cut, and empties a log that has grown long.
bool flushLog(const QString& path);

/// Makes a backup named for the day and the occasion, and removes those that it makes needless.
/// It does nothing where that backup exists, where no game or draft is worth one, or where space is
/// short.
std::optional<StorageFault> backUp(const QString& path, Day day, const QString& occasion = {});

/// The newest first.
[[nodiscard]] QStringList backupsOf(const QString& path);

} // namespace ninefold
