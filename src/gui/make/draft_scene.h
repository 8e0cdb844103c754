#pragma once

#include "core/primitives.h"
#include "gui/make/grid_editor.h"
#include "render/scene.h"

class QPainter;

namespace ninefold {

class BoardGeometry;

/// The draft as the board shows it for the tool in hand.
[[nodiscard]] Scene sceneOf(const GridEditor& editor);
/// Writes each blank cell's possible digits as its notes.
void showCandidates(Scene& scene, const CandidateTable& candidates);
/// Lights those of the clues that the scene has.
void light(Scene& scene, const std::vector<Clue>& clues);

/// What no scene can hold: impossible clues, and where the next outside clue or corner would stand.
void paintOverDraft(QPainter& painter, const BoardGeometry& geometry, const DraftState& state);

} // namespace ninefold
