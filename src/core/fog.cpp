#include "core/fog.h"

namespace ninefold {
namespace {

CellSet foggedCellsOf(const Position& whole)
{
    const Publication& publication = *whole.layout().publication();
    if (whole.isSolved())
        return {};
    // Where no solution is stored, SudokuPad takes any digit for the right one.
    const auto isRight = [&](Cell cell) {
        const std::optional<Digit> entry = whole.marks[cell].entry;
        if (whole.isGiven(cell))
            return entry == whole.givens[cell];
        return entry && (!publication.solution || entry == publication.solution->digits[cell]);
    };
    const Fog& fog = publication.fog.value();
    CellSet lit = fog.litAtFirst;
    for (const Fog::Lamp& lamp : fog.lamps) {
        if (std::ranges::all_of(lamp.triggers, isRight))
            lit |= lamp.lights;
    }
    return whole.layout().cells() - lit;
}

/// These depend on marks that may still lie under the fog, or on there being none.
bool needsAllInView(ClueKind kind, const LayoutPlan& plan)
{
    using enum ClueKind;
    return kind == NegativeRatio || kind == NegativeXv || kind == Minimum || kind == Maximum
           || (kind == NonConsecutive && (plan.has(WhiteDot) || plan.has(BlackDot)));
}

/// The stretches of a line that are in view, where each obeys the line's rule by itself.
std::vector<Clue> stretchesInView(const Clue& line, CellSet fogged)
{
    using enum ClueKind;
    const bool needsItsBulb = line.kind == Thermometer || line.kind == SlowThermometer;
    if (!needsItsBulb && line.kind != Whispers && line.kind != EntropicLine
        && line.kind != ModularLine && line.kind != Nabner)
        return {};
    std::vector<Clue> stretches{{line.kind, {}, line.value}};
    for (const Cell cell : line.cells) {
        if (!fogged.contains(cell))
            stretches.back().cells.push_back(cell);
        else if (needsItsBulb)
            break;
        else
            stretches.push_back({line.kind, {}, line.value});
    }
    std::erase_if(stretches, [](const Clue& stretch) { return stretch.cells.size() < 2; });
    return stretches;
}

SharedLayout layoutUnder(CellSet fogged, const Layout& whole)
{
    LayoutPlan plan = whole.plan();
    plan.fogged = fogged;
    plan.clues.clear();
    for (const Clue& clue : whole.clues()) {
        // Of cages that overlap, only the one that has sets on the whole board may have them here.
        const bool isOuterCage =
            clue.kind == ClueKind::Cage
            && std::ranges::count(whole.cages(), Cage{clue.area(), clue.value}) == 0;
        if (isOuterCage || needsAllInView(clue.kind, whole.plan()))
            continue;
        if (standsOutside(clue.kind) || !clue.area().intersects(fogged))
            plan.clues.push_back(clue);
        else
            std::ranges::copy(stretchesInView(clue, fogged), std::back_inserter(plan.clues));
    }
    // A line may fall into so many stretches that they pass the limit.
    plan.clues.resize(std::min<std::size_t>(plan.clues.size(), mostCluesOfPuzzle));
    return *Layout::make(std::move(plan));
}

} // namespace

Position throughFog(const Grid& whole, Position position)
{
    if (!whole.layout().hasFog())
        return position;
    const CellSet fogged = foggedCellsOf(
        {.givens = whole, .marks = position.marks, .isMarkedFinished = position.isMarkedFinished});
    if (fogged == position.layout().foggedCells())
        return position;
    position.givens = fogged.empty() ? whole : whole.on(layoutUnder(fogged, whole.layout()));
    for (const Cell cell : fogged)
        position.givens.clear(cell);
    return position;
}

} // namespace ninefold
