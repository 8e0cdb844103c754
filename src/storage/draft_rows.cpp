#include "storage/draft_rows.h"

#include "storage/database.h"
#include "storage/row_values.h"

#include <algorithm>

namespace ninefold {

DraftId freshDraftId()
{
    return DraftId{static_cast<std::int64_t>(freshGameId())};
}

namespace rows {
namespace {

/// It follows the clock where it can, so that it also orders the rows of different files.
QVariant nextRecency(Database& database)
{
    const QVariant highest =
        database.value("SELECT max(recency) FROM drafts WHERE recency BETWEEN 0 AND 1e15");
    return std::max(highest.toLongLong() + 1, QDateTime::currentMSecsSinceEpoch());
}

/// Qt binds a null string as NULL, which marks a deleted draft.
QVariant notNull(const QString& text)
{
    return text.isNull() ? QString("") : text;
}

} // namespace

std::vector<StoredDraft> drafts(Database& database)
{
    std::vector<StoredDraft> all;
    RowCursor row =
        database.run("SELECT * FROM drafts WHERE text IS NOT NULL ORDER BY recency DESC");
    while (row.next())
        all.push_back({DraftId{row["id"].toLongLong()},
                       QDateTime::fromMSecsSinceEpoch(row["changed_ms"].toLongLong()),
                       row["text"].toString()});
    return all;
}

DraftId writeDraft(Database& database, const DraftChange& change)
{
    const StoredDraft& draft = change.draft;
    const QVariant text = notNull(draft.text);
    const QVariant isOvertaken =
        database.value("SELECT 1 FROM drafts WHERE id = ? AND text IS NOT ? AND text IS NOT ?",
                       {integer(draft.id), text, notNull(change.baseline.value_or(draft.text))});
    const DraftId id = isOvertaken.isValid() ? freshDraftId() : draft.id;
    database.run(
        "INSERT OR REPLACE INTO drafts (id, recency, changed_ms, text) VALUES (?, ?, ?, ?)",
        {integer(id), nextRecency(database), draft.changed.toMSecsSinceEpoch(), text});
    return id;
}

void retireDraft(Database& database, DraftId id, const QString& text)
{
    database.run(
        "UPDATE drafts SET text = NULL, recency = ? WHERE id = ? AND CAST(text AS TEXT) = ?",
        {nextRecency(database), integer(id), notNull(text)});
}

} // namespace rows
} // namespace ninefold
