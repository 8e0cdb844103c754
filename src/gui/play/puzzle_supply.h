#pragma once

#include "core/grid.h"
#include "gui/background.h"
#include "logic/level.h"

#include <map>
#include <optional>

namespace ninefold {

/// Keeps one puzzle of each level ready, generating in the background.
class PuzzleSupply : public QObject {
    Q_OBJECT

public:
    /// Nothing if it is not ready yet: it is then made first, and `restocked` follows.
    [[nodiscard]] std::optional<Grid> take(Level level);
    /// Makes what is missing, beginning with `first`.
    void restock(Level first);

signals:
    void restocked(ninefold::Level level);

private:
    std::map<Level, Grid> m_ready;
    BackgroundJob m_job;
};

} // namespace ninefold
