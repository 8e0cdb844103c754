#include "formats/recognition/borders.h"
#include "formats/recognition/readers.h"
#include "formats/strict/boards.h"

namespace ninefold::formats::recognition {

void readRegions(Reading& reading)
{
    // Thinner lines are those of the grid.
    constexpr double boldWidth = 2.5 / drawn::Line::unitsOfCell;
    LayoutPlan& plan = reading.plan;
    Borders walls(plan.side);
    for (Patch& patch : reading.sketch.patches) {
        if (patch.area->style == drawn::Area::Style::Bold) {
            walls.addAround(patch.cells);
            patch.isRead = patch.area->label.empty();
        }
    }
    for (const Outline& outline : reading.sketch.outlines) {
        if (!outline.isDashed && outline.width >= boldWidth
            && !(reading.hasFog && outline.isHiddenByFog))
            walls.add(outline);
    }
    const auto isOpen = [&](Cell first, Cell second) { return !walls.part(first, second); };
    if (plan.regions.empty()) {
        const std::vector<CellSet> parted = joinedGroups(plan.side, isOpen);
        if (!faultOf(LayoutPlan{plan.side, parted}))
            plan.regions = parted;
    }
    // A wall within a region is some clue.
    for (const CellSet region : plan.regions)
        reading.sketch.hasStrays |= walls.runWithin(region);
}

} // namespace ninefold::formats::recognition
