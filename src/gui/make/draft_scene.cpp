#include "gui/make/draft_scene.h"

namespace ninefold {

Scene sceneOf(const GridEditor& editor)
{
    const Draft& draft = editor.draft();
    const Layout& layout = draft.layout();
    Scene scene{.position = draft.position(),
                .flagged = editor.begunSum() ? CellSet() : draft.wrongCells()};
    if (draft.kind().has(Rule::Jigsaw))
        scene.draftRegions = draft.regions();
    if (const Cage* cage = layout.cageOf(editor.cursor()))
        scene.emphasized = cage->cells;
    if (editor.tool() == GridEditor::Tool::Regions) {
        // As entries, so that nobody takes the numbers for givens.
        scene.position = {Grid(draft.position().givens.sharedLayout())};
        for (const Cell cell : layout.cells())
            scene.position.marks[cell].entry = draft.regionNumbers()[cell];
    } else if (editor.tool() == GridEditor::Tool::Digits && !draft.fault()) {
        scene.related = layout.housePeersOf(editor.cursor()) | layout.cluePeersOf(editor.cursor());
    }
    return scene;
}

} // namespace ninefold
