#pragma once

#include <QDateTime>
#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

/// The table `drafts`.
namespace ninefold {

class Database;

enum class DraftId : std::int64_t {};

/// A puzzle in the making, as a text that only Make understands.
struct StoredDraft {
    DraftId id{};
    QDateTime changed{};
    QString text{};

    bool operator==(const StoredDraft&) const = default;
};

/// A draft on its way into the file.
struct DraftChange {
    StoredDraft draft;
    /// Its text when this window last read or wrote it. Nothing if it has never been written.
    std::optional<QString> baseline{};
};

namespace rows {

/// The last changed first.
[[nodiscard]] std::vector<StoredDraft> drafts(Database& database);
/// Returns its id, which is a new one where another window has changed or deleted the row.
[[nodiscard]] DraftId writeDraft(Database& database, const DraftChange& change);
/// Only if it still has that text. The row stays, so that no backup brings the draft back.
void retireDraft(Database& database, DraftId id, const QString& text);

} // namespace rows

[[nodiscard]] DraftId freshDraftId();

} // namespace ninefold
