#include "gui/make/tool_words.h"

#include "gui/make/clue_target.h"
#include "text/clue_names.h"
#include "text/names.h"

namespace ninefold {

QString ToolWords::name(Tool tool)
{
    const auto* kind = std::get_if<ClueKind>(&tool);
    if (!kind)
        return tool == digitTool ? tr("Digits") : tr("Jigsaw regions");
    switch (*kind) {
    case ClueKind::Cage:
        return tr("Killer cages");
    case ClueKind::FallingDiagonal:
        return tr("Diagonal from the top left");
    case ClueKind::RisingDiagonal:
        return tr("Diagonal from the bottom left");
    case ClueKind::NegativeRatio:
        return tr("No black dot is left out");
    case ClueKind::NegativeXv:
        return tr("No X or V is left out");
    default:
        return shapeOf(*kind) == ClueShape::Board ? KindNames::rule(ruleOf(*kind))
                                                  : ClueNames::titleOf(*kind);
    }
}

QString ToolWords::help(const DraftState& state)
{
    if (const auto* kind = std::get_if<ClueKind>(&state.tool))
        return helpWith(*kind, !state.original.empty());
    if (state.tool == digitTool)
        return tr("Type the cells row by row. For a blank, type 0 or a period.");
    return tr("Give each region its own number. Select cells by dragging or with Shift+arrow "
              "keys and type the number, or type the numbers row by row.");
}

QString ToolWords::helpWith(ClueKind kind, bool hasOriginal)
{
    const QString line = tr("Drag from its start, or hold Shift and use the arrow keys. Shift with "
                            "Home, End, Page Up or Page Down goes at a slant.");
    //: Two sentences.
    const QString both = tr("%1 %2");
    const QString number = tr("A typed number replaces the usual one.");
    switch (shapeOf(kind)) {
    case ClueShape::Cell:
        return takesDigits(kind) ? tr("Select a cell, and type the digits that it may hold.")
                                 : tr("Click a cell, or press Space on it.");
    case ClueShape::Edge:
        return both.arg(
            tr("Click between two cells, or cross that edge with Shift and an arrow key."),
            kind == ClueKind::Xv ? tr("Once more, or the key V, makes it a V.") : number);
    case ClueShape::Corner:
        return tr("Click a corner, or move the ring there, and type up to four digits.");
    case ClueShape::Area:
        return takesValue(kind)
                   ? tr("Select the cells of a cage by dragging or with Shift+arrow keys, then "
                        "type its sum. If it has no sum, press Space.")
                   : tr("Select its cells by dragging or with Shift+arrow keys, then press Space.");
    case ClueShape::TwinAreas:
        return hasOriginal ? tr("Move the twin to its place, and press Space.")
                           : tr("Select the cells to be cloned, then press Space.");
    case ClueShape::Line:
        return takesValue(kind) ? both.arg(line, number) : line;
    case ClueShape::Arrow:
        return both.arg(line, tr("Then 2 or 3 turns its first cells into an oval."));
    case ClueShape::Outside:
    case ClueShape::OutsideDiagonal:
        return tr("Go to the cell beside its place, and type its number. Space turns the pointer.");
    case ClueShape::Board:
        break;
    }
    return {};
}

QString ToolWords::placing(const DraftState& state)
{
    const auto* kind = std::get_if<ClueKind>(&state.tool);
    if (!kind)
        return {};
    if (standsOutside(*kind))
        return tr("Turn the pointer");
    if (shapeOf(*kind) == ClueShape::Area)
        return takesValue(*kind) ? tr("Cage without a sum") : tr("Make it a region");
    if (shapeOf(*kind) == ClueShape::TwinAreas)
        return state.original.empty() ? tr("Clone these cells") : tr("Put the twin here");
    return {};
}

QString ToolWords::name(Symmetry symmetry)
{
    switch (symmetry) {
    case Symmetry::None:
        return tr("No Symmetry");
    case Symmetry::Rotational:
        return tr("Through the Center");
    case Symmetry::Mirror:
        return tr("Left and Right");
    case Symmetry::Diagonal:
        return tr("Across the Diagonal");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
