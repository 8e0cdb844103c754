#include "formats/recognition/borders.h"
#include "formats/recognition/color_names.h"
#include "formats/recognition/readers.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

using Style = drawn::Area::Style;

/// Whether the rules of Sudoku alone keep digits from repeating in them.
bool seeOneAnother(CellSet cells, const LayoutPlan& plan)
{
    const Cell first = cells.first();
    return std::ranges::all_of(cells, [=](Cell cell) { return cell.row() == first.row(); })
           || std::ranges::all_of(cells, [=](Cell cell) { return cell.column() == first.column(); })
           || std::ranges::any_of(plan.regions,
                                  [=](CellSet each) { return each.containsAll(cells); });
}

/// A hidden cage counts only where dashed lines show the player its outline.
std::vector<Patch*> cagesInView(Reading& reading)
{
    Borders dashes(reading.plan.side);
    bool hasDashes = false;
    for (const Outline& outline : reading.sketch.outlines) {
        if (outline.isDashed)
            dashes.add(outline);
        hasDashes |= outline.isDashed;
    }
    std::vector<Patch*> cages;
    for (Patch& patch : reading.sketch.patches) {
        const bool isOutlined = patch.area->style == Style::Hidden && dashes.enclose(patch.cells);
        hasDashes &= !isOutlined;
        if (isOutlined
            || (patch.area->style == Style::Dashed && !patch.isRead && !isBlank(patch.area->color)))
            cages.push_back(&patch);
    }
    reading.sketch.hasStrays |= hasDashes;
    return cages;
}

/// Some editors write a cage's sum as a text of its own, in the corner of its first cell.
std::map<Cell, Writing*> cornerLabelsIn(Reading& reading)
{
    std::map<Cell, Writing*> labels;
    for (Writing& writing : reading.sketch.writings) {
        const std::optional<Cell> cell = cellAt(writing.place, reading.plan.side);
        const QPointF fromMiddle = cell ? writing.place - middleOf(*cell) : QPointF();
        if (cell && !writing.isRead && fromMiddle.x() < -0.1 && fromMiddle.y() < -0.1)
            labels[*cell] = &writing;
    }
    return labels;
}

/// Nothing if digits may repeat in it, since no clue of ours adds up such cells.
std::optional<Clue> clueOfCage(const Patch& cage, const QString& label, const Reading& reading)
{
    const RulesText& text = reading.text;
    const bool isUsual = !text.speaksOf(Figure::Cage);
    bool isSum = false;
    const int sum = label.toUShort(&isSum);
    isSum &= isUsual || text.isPlain() || text.states(Figure::Cage, ClueKind::Cage);
    // Early files do not mark their killer cages, and setters say so where digits may repeat.
    const bool isKiller = isSum || (isUsual && (cage.area->isDistinct || reading.solution));
    const bool isDistinct =
        !text.letsCagesRepeat() && (isKiller || text.states(Figure::Cage, ClueKind::ExtraRegion));
    if (cage.cells.size() > reading.plan.side
        || (!isDistinct && !seeOneAnother(cage.cells, reading.plan)))
        return std::nullopt;
    // A label that is no sum may change what the cage means.
    if (!isSum && !label.isEmpty() && !reading.solution)
        return std::nullopt;
    return Clue{ClueKind::Cage, listOf(cage.cells), isSum ? std::optional(sum) : std::nullopt};
}

} // namespace

void readCages(Reading& reading)
{
    const std::map<Cell, Writing*> corners = cornerLabelsIn(reading);
    const std::vector<Patch*> cages = cagesInView(reading);
    Table<Cell, int> starts{};
    for (const Patch* cage : cages)
        ++starts[cage->cells.first()];
    Clues clues;
    std::vector<bool*> marks;
    for (Patch* cage : cages) {
        const Cell first = cage->cells.first();
        QString label = QString::fromStdString(cage->area->label);
        if (cage->area->style == Style::Hidden || isBlank(cage->area->labelColor))
            label.clear();
        Writing* corner = label.isEmpty() && starts[first] == 1 && corners.contains(first)
                              ? corners.at(first)
                              : nullptr;
        if (const auto clue = clueOfCage(*cage, corner ? corner->text : label, reading)) {
            clues.push_back(*clue);
            marks.push_back(&cage->isRead);
            if (corner)
                marks.push_back(&corner->isRead);
        }
    }
    reading.read(Figure::Cage, clues, marks);
}

} // namespace ninefold::formats::recognition
