#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "gui/background.h"
#include "gui/play/deal.h"

#include <cstdint>
#include <map>
#include <optional>

namespace ninefold {

/// Keeps puzzles ready, generating in the background: one like the last that was asked for, and
/// a classic one of each level.
class PuzzleSupply : public QObject {
    Q_OBJECT

public:
    explicit PuzzleSupply(Seed seed) : m_seed(seed) {}

    /// Nothing if it is not ready yet: it is then made first, and `restocked` follows.
    [[nodiscard]] std::optional<Grid> take(Deal deal);
    /// Makes what is missing, beginning with `first`.
    void restock(Deal first);
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

signals:
    void restocked(ninefold::Deal deal);

private:
    void make(Deal deal);

    Seed m_seed;
    std::map<Deal, Grid> m_ready;
    /// Numbers the puzzles, so that they do not depend on when the work is done.
    std::map<Deal, std::uint64_t> m_made;
    Deal m_making;
    BackgroundJob m_job;
};

} // namespace ninefold
