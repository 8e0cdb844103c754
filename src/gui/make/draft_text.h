#pragma once

#include "gui/make/draft_state.h"

// A draft as games.sqlite holds it, which docs/stored-data.md describes.

namespace ninefold {

/// Make goes on with the newest draft that is open.
enum class DraftPlace : std::uint8_t { Open, PutAway };

struct SavedDraft {
    DraftState state;
    DraftPlace place = DraftPlace::Open;
};

/// Never translated.
[[nodiscard]] QString keywordOf(Tool tool);
[[nodiscard]] QString draftToText(const DraftState& state, DraftPlace place);
[[nodiscard]] std::optional<SavedDraft> draftFromText(const QString& text);

} // namespace ninefold
