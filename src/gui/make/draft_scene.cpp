#include "gui/make/draft_scene.h"

#include "core/plan_check.h"
#include "core/rules.h"
#include "gui/appearance.h"
#include "gui/make/clue_target.h"
#include "render/art/art_painter.h"
#include "render/art/clue_art.h"

#include <QPainter>

namespace ninefold {
namespace {

void paintFaultyClues(QPainter& painter, const BoardGeometry& geometry, const Draft& draft)
{
    const Layout& layout = draft.layout();
    const Artwork artwork =
        artworkOf(normalized({layout.side(), layout.plan().regions, draft.faultyClues()}));
    const ArtPainter art(painter, geometry, currentTheme(), {});
    // They lie over the digits here, which must show through.
    painter.setOpacity(0.55);
    art.paintUnderDigits(artwork);
    painter.setOpacity(1);
    art.paintOverLines(artwork);
}

void paintPlaceOfClue(QPainter& painter, const BoardGeometry& geometry, const DraftState& state)
{
    const auto* kind = std::get_if<ClueKind>(&state.tool);
    if (!kind || (!standsOutside(*kind) && shapeOf(*kind) != ClueShape::Corner))
        return;
    const Cell first = targetOf(state).front();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(geometry.fromCells(), true);
    painter.translate(first.column() + 0.5, first.row() + 0.5);
    painter.setPen(QPen(currentTheme().entry, 0.04));
    if (!standsOutside(*kind)) {
        painter.drawEllipse(QPointF(0.5, 0.5), 0.38, 0.38);
        return;
    }
    const Offset aim = aimOf(state);
    const QLineF way(0, 0, aim.columns, aim.rows);
    const qreal edge = -way.length() / 2 + 0.1;
    painter.rotate(-way.angle());
    painter.setBrush(currentTheme().entry);
    painter.drawPolygon(QPolygonF({{edge, -0.14}, {edge + 0.24, 0}, {edge, 0.14}}));
}

} // namespace

Scene sceneOf(const GridEditor& editor)
{
    const Draft& draft = editor.draft();
    const Layout& layout = draft.layout();
    Scene scene{.position = draft.position(),
                .flagged = editor.state().hasBegunNumber() ? CellSet() : draft.wrongCells()};
    for (const Breach& breach : breachesOf(draft.position().givens))
        scene.litClues.push_back(breach.clue);
    if (draft.isJigsaw() || editor.tool() == regionTool)
        scene.draftRegions = draft.regions();
    if (editor.tool() == regionTool) {
        // As entries, so that nobody takes the numbers for givens.
        scene.position = {Grid(draft.position().givens.sharedLayout())};
        for (const Cell cell : layout.cells())
            scene.position.marks[cell].entry = draft.regionNumbers()[cell];
    } else if (editor.tool() != digitTool) {
        scene.emphasized = setOf(targetOf(editor.state()));
        scene.related = editor.state().original;
    } else if (!draft.fault()) {
        scene.related = layout.housePeersOf(editor.cursor()) | layout.cluePeersOf(editor.cursor());
        if (const Cage* cage = layout.cageOf(editor.cursor()))
            scene.emphasized = cage->cells;
    }
    return scene;
}

void showCandidates(Scene& scene, const CandidateTable& candidates)
{
    for (const Cell cell : scene.position.digits().blankCells())
        scene.position.marks[cell].notes = candidates[cell] & scene.position.layout().digits();
}

void light(Scene& scene, const std::vector<Clue>& clues)
{
    const Layout& layout = scene.position.layout();
    for (const ClueId id : layout.clueIds()) {
        if (std::ranges::count(clues, layout.clue(id)) > 0)
            scene.litClues.push_back(id);
    }
}

void paintOverDraft(QPainter& painter, const BoardGeometry& geometry, const DraftState& state)
{
    painter.save();
    if (!state.draft.faultyClues().empty())
        paintFaultyClues(painter, geometry, state.draft);
    paintPlaceOfClue(painter, geometry, state);
    painter.restore();
}

} // namespace ninefold
