#pragma once

#include "gui/make/draft_text.h"
#include "gui/make/grid_editor.h"
#include "storage/draft_rows.h"

#include <map>

namespace ninefold {

class Autosave;

/// Keeps the drafts of one editor with the saved games, and opens the others in it.
class KeptDrafts {
public:
    explicit KeptDrafts(Autosave& autosave) : m_autosave(autosave) {}

    /// An editor with the draft that was left open, if any.
    [[nodiscard]] GridEditor resume();
    /// Saves what an edit has changed, and puts away a draft that it has left.
    void follow(const DraftState& before, const GridEditor& editor);
    /// Does nothing where it cannot be read.
    void open(const StoredDraft& stored, GridEditor& editor);
    [[nodiscard]] std::optional<StoredDraft> findSame(const Position& position,
                                                      const Heading& heading) const;
    /// A blank draft takes its place if it is open. False where the file cannot be changed.
    bool remove(const StoredDraft& stored, GridEditor& editor);

private:
    [[nodiscard]] std::map<DraftKey, StoredDraft>::iterator find(DraftId id);
    void keep(const DraftState& state, DraftPlace place);
    void drop(DraftKey key);

    Autosave& m_autosave;
    /// As this window last read or wrote them.
    std::map<DraftKey, StoredDraft> m_stored;
};

} // namespace ninefold
