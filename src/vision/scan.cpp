#include "vision/scan.h"

#include "core/rules.h"
#include "vision/cages.h"
#include "vision/handwriting.h"
#include "vision/marked_rules.h"
#include "vision/quick_verdict.h"
#include "vision/regions.h"
#include "vision/statistics.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ninefold::vision {
namespace {

constexpr float sureOfDigit = 0.9F;
constexpr float sureOfBlank = 0.8F;

/// No camera is held so straight, and no paper lit so evenly.
Medium mediumOf(const GridSighting& grid)
{
    const Corners& corners = grid.corners;
    const float side = std::hypot(corners[1].x - corners[0].x, corners[1].y - corners[0].y);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point from = corners[index];
        const Point to = corners[(index + 1) % corners.size()];
        if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 0.015F * side)
            return Medium::Photo;
    }
    const auto hasCommonPaper = [&](const CellSighting& cell) {
        return std::ranges::count_if(grid.cells,
                                     [&](const CellSighting& other) {
                                         return distance(cell.paper, other.paper) < 0.8F;
                                     })
               >= 5;
    };
    return std::ranges::count_if(grid.cells, hasCommonPaper) > gridCells / 3 ? Medium::Screenshot
                                                                             : Medium::Photo;
}

float usualHeight(const CellSightings& cells)
{
    std::vector<float> heights;
    for (const CellSighting& cell : cells) {
        if (cell.showsDigit())
            heights.push_back(cell.height);
    }
    return quantile(heights, 0.6F);
}

std::vector<Candidate> repairsAmong(const Grid& givens, CellSet cells)
{
    std::vector<Candidate> repairs;
    for (const Cell cell : cells) {
        Grid changed = givens;
        for (const Digit digit : legalDigits(givens, cell)) {
            changed.set(cell, digit);
            if (quickVerdictOf(changed) == Verdict::Unique)
                repairs.push_back({cell, digit});
        }
    }
    return repairs;
}

/// The large digits, with no regard to who wrote them.
SeenGrid digitsIn(const GridSighting& grid, CellSet& doubtful)
{
    // Three rows of notes must fit in a cell.
    constexpr float tallestNote = 0.34F;
    const float usual = usualHeight(grid.cells);

    SeenGrid seen{.medium = mediumOf(grid), .cells = grid.cells};
    for (const Cell cell : seen.digits.layout().cells()) {
        const CellSighting& sighting = seen.at(cell);
        const float size = sighting.height / usual;
        if (!sighting.showsDigit()) {
            // Whatever a small mark is, it is no large digit.
            const bool isSmall = size < 0.62F && seen.medium == Medium::Screenshot;
            doubtful.assign(cell, sighting.blankOdds < sureOfBlank && !isSmall);
        } else if (size < 0.55F || (size < 0.84F && sighting.height < tallestNote)) {
            doubtful.assign(cell, size > (seen.medium == Medium::Photo ? 0.5F : 0.65F));
        } else {
            seen.digits.set(cell, Digit(sighting.digit));
            doubtful.assign(cell, sighting.digitOdds < sureOfDigit || size < 0.7F);
        }
    }
    return seen;
}

std::optional<RegionReading> regionsIn(const GridSighting& grid,
                                       const std::optional<CageReading>& cages)
{
    const bool hasWeights = !cages || !cages->usesWeight();
    const std::optional<RegionReading> byWeight =
        regionsWithin(hasWeights ? wallsByWeight(grid) : Walls());
    // The tints of a killer are its cages'.
    if (cages || (byWeight && byWeight->isWhole()))
        return byWeight;
    const std::optional<RegionReading> byTint = regionsWithin(wallsByTint(grid));
    return byTint && (byTint->isWhole() || !byWeight) ? byTint : byWeight;
}

SharedLayout layoutOf(const std::optional<RegionReading>& regions,
                      const std::optional<CageReading>& cages)
{
    LayoutPlan plan{.regions = regions && regions->isWhole() ? regions->regions : Areas()};
    for (const Cage& cage : cages ? cages->cages() : std::vector<Cage>())
        plan.addCage(cage);
    return *Layout::make(plan);
}

/// Sorts the digits into givens and entries.
Scan scanOn(const SharedLayout& layout, SeenGrid seen)
{
    const Grid digits = seen.digits = seen.digits.on(layout);
    const Handwriting handwriting = handwritingIn(seen);
    for (const Cell cell : handwriting.cells)
        seen.digits.clear(cell);
    const Roles roles = rolesIn(seen);
    Scan scan{.position = {Grid(layout)},
              .doubtful = handwriting.unsure | roles.unsure,
              .handwritten = handwriting.cells};
    for (const Cell cell : digits.filledCells()) {
        if (roles.givens.contains(cell))
            scan.position.givens.set(cell, digits[cell]);
        else
            scan.position.marks[cell].entry = digits[cell];
    }
    return scan;
}

/// An entry that differs from the solution is misread, or is the mistake that its writer wants
/// found. Either way it stays as it was read. One that agrees with it is hardly misread.
void checkHandwriting(Scan& scan, const SeenGrid& seen, CellSet& unclear)
{
    const std::optional<Outcome> outcome = solveWithin(scan.position.givens, guessesAtAGlance);
    if (!outcome || outcome->verdict != Verdict::Unique) {
        unclear |= clashingCells(scan.position.digits()) & scan.handwritten;
        return;
    }
    for (const Cell cell : scan.handwritten) {
        const CellSighting& sighting = seen.at(cell);
        if (scan.position.digitAt(cell) != outcome->solution[cell])
            unclear.insert(cell);
        else if (sighting.digitOdds < sureOfDigit && sighting.blankOdds < 0.05F)
            unclear.erase(cell);
    }
    // Beside a whole puzzle, what could not be read is handwriting too.
    scan.handwritten |= unclear & seen.digits.blankCells();
}

std::vector<ClueKind> rulesToSuggest(const GridSighting& grid, const Grid& givens)
{
    std::vector<ClueKind> rules = rulesMarkedIn(grid);
    if (rules.empty() || quickVerdictOf(givens) == Verdict::None)
        return rules;
    std::erase_if(rules, [&givens](ClueKind rule) {
        const Result<SharedLayout, LayoutError> layout = Layout::make(givens.layout().plan().with(rule));
        return !layout || quickVerdictOf(givens.on(*layout)) == Verdict::None;
    });
    return rules;
}

} // namespace

bool Scan::isCertain() const
{
    if (!doubtful.empty())
        return false;
    const std::optional<Outcome> outcome = solveWithin(position.digits(), guessesAtAGlance);
    return outcome && outcome->verdict == Verdict::Unique;
}

Scan scanOf(const GridSighting& grid)
{
    CellSet unclear;
    const SeenGrid seen = digitsIn(grid, unclear);
    std::optional<CageReading> cages = CageReading::of(grid);
    const std::optional<RegionReading> regions = regionsIn(grid, cages);

    Scan scan = scanOn(layoutOf(regions, cages), seen);
    if (cages) {
        // A digit that is in doubt is no ground for changing a cage.
        Grid sure = scan.position.givens;
        for (const Cell cell : unclear | scan.doubtful)
            sure.clear(cell);
        if (cages->settle(sure))
            scan = scanOn(layoutOf(regions, cages), seen);
        scan.doubtfulCages = cages->doubtful();
    }
    if (regions) {
        scan.doubtfulRegions = regions->doubtful;
        scan.unfinishedRegions = regions->isWhole() ? Areas() : regions->regions;
    }
    if (!scan.handwritten.empty())
        checkHandwriting(scan, seen, unclear);
    scan.doubtful |= unclear | scan.doubtfulCages | scan.doubtfulRegions;
    scan.suggestedRules = rulesToSuggest(grid, scan.position.givens);
    return scan;
}

std::optional<Candidate> suggestRepair(const Grid& givens, CellSet doubtful)
{
    if (quickVerdictOf(givens) != Verdict::None)
        return std::nullopt;
    std::vector<Candidate> repairs = repairsAmong(givens, givens.filledCells() & doubtful);
    if (repairs.empty())
        repairs = repairsAmong(givens, givens.filledCells() - doubtful);
    return repairs.size() == 1 ? std::optional(repairs.front()) : std::nullopt;
}

} // namespace ninefold::vision
