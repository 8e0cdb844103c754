#include "gui/make/kept_drafts.h"

#include "gui/session/autosave.h"

#include <algorithm>

namespace ninefold {

GridEditor KeptDrafts::resume()
{
    GridEditor editor;
    for (const StoredDraft& stored : m_autosave.store().drafts()) {
        if (const std::optional<SavedDraft> saved = draftFromText(stored.text)) {
            if (saved->place == DraftPlace::Open)
                open(stored, editor);
            break;
        }
    }
    return editor;
}

void KeptDrafts::follow(const DraftState& before, const GridEditor& editor)
{
    if (before.key != editor.state().key && m_stored.contains(before.key)) {
        // To undo a paste takes its puzzle off the list again.
        if (before.isUntouched && editor.canRedo())
            drop(before.key);
        else
            keep(before, DraftPlace::PutAway);
    }
    keep(editor.state(), DraftPlace::Open);
}

void KeptDrafts::open(const StoredDraft& stored, GridEditor& editor)
{
    std::optional<SavedDraft> saved = draftFromText(stored.text);
    if (!saved)
        return;
    const auto known = find(stored.id);
    saved->state.key = known == m_stored.end() ? editor.newKey() : known->first;
    m_stored[saved->state.key] = stored;
    editor.open(std::move(saved->state));
}

std::optional<StoredDraft> KeptDrafts::findSame(const Position& position,
                                                const Heading& heading) const
{
    for (const StoredDraft& stored : m_autosave.store().drafts()) {
        const std::optional<SavedDraft> saved = draftFromText(stored.text);
        if (saved && saved->state.heading == heading && !saved->state.draft.fault()
            && saved->state.draft.position() == position)
            return stored;
    }
    return std::nullopt;
}

bool KeptDrafts::remove(const StoredDraft& stored, GridEditor& editor)
{
    if (!m_autosave.removeDraft(stored))
        return false;
    if (const auto known = find(stored.id); known != m_stored.end()) {
        if (known->first == editor.state().key)
            editor.openBlank();
        m_stored.erase(known);
    }
    return true;
}

std::map<DraftKey, StoredDraft>::iterator KeptDrafts::find(DraftId id)
{
    return std::ranges::find(m_stored, id, [](const auto& entry) { return entry.second.id; });
}

void KeptDrafts::keep(const DraftState& state, DraftPlace place)
{
    if (state.isBlank())
        return drop(state.key);
    const auto known = m_stored.find(state.key);
    const auto earlier = known == m_stored.end() ? std::nullopt : std::optional(known->second);
    m_stored[state.key] = m_autosave.saveDraft(draftToText(state, place), earlier);
}

void KeptDrafts::drop(DraftKey key)
{
    if (const auto known = m_stored.find(key);
        known != m_stored.end() && m_autosave.removeDraft(known->second))
        m_stored.erase(known);
}

} // namespace ninefold
