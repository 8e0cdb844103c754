#include "vision/scan.h"

#include "core/rules.h"
#include "vision/cages.h"
#include "vision/handwriting.h"
#include "vision/large_digits.h"
#include "vision/marked_rules.h"
#include "vision/quick_verdict.h"
#include "vision/regions.h"
#include "vision/roles.h"

#include <algorithm>
#include <vector>

namespace ninefold::vision {
namespace {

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

std::optional<RegionReading> regionsIn(const GridSighting& grid, const Grid& digits,
                                       const std::optional<CageReading>& cages)
{
    const bool hasWeights = !cages || !cages->usesWeight();
    std::optional<RegionReading> byWeight =
        regionsWithin(hasWeights ? wallsByWeight(grid) : Walls());
    if (byWeight && byWeight->isWhole())
        return byWeight;
    // The outlines and tints of cages would blur all but the clearest regions.
    if (cages)
        return std::nullopt;
    if (std::optional<RegionReading> tinted = regionsOfOneTint(grid))
        return tinted;
    std::optional<RegionReading> byTint = regionsWithin(wallsByTint(grid));
    if (byTint && byTint->isWhole())
        return byTint;
    // Highlights and stains make rough regions too, in a grid whose digits keep to its boxes.
    const bool keepsToBoxes =
        quickVerdictOf(digits) != Verdict::None && digits.filledCells().size() >= 17;
    return keepsToBoxes ? std::nullopt : byWeight ? byWeight : byTint;
}

SharedLayout layoutOf(const std::optional<RegionReading>& regions,
                      const std::optional<CageReading>& cages)
{
    LayoutPlan plan{.regions = regions && regions->isWhole() ? regions->regions : Areas()};
    for (const Cage& cage : cages ? cages->cages() : std::vector<Cage>())
        plan.addCage(cage);
    return *Layout::make(plan);
}

Roles rolesBeside(const Handwriting& handwriting, SeenGrid seen)
{
    constexpr int fewestGivens = 8;
    const CellSet digits = seen.digits.filledCells();
    const CellSet print = digits - handwriting.cells;
    if (handwriting.cells.empty()) {
        const Roles roles = rolesIn(seen);
        return {roles.givens, roles.unsure | handwriting.unsure};
    }
    // The puzzle was copied by hand, or a program draws it as if it were.
    if (print.size() < fewestGivens && seen.digits.layout().cages().empty())
        return seen.medium == Medium::Photo ? Roles{digits, digits} : rolesIn(seen);
    seen.digits = without(seen.digits, handwriting.cells);
    // Whoever writes on a page has no other entries, unless a game was printed with its progress.
    Roles roles = rolesIn(seen);
    if ((print - roles.givens - roles.unsure).size() < 3)
        roles = {print, {}};
    roles.unsure |= handwriting.unsure;
    return roles;
}

/// Sorts the digits into givens and entries.
Scan scanOn(const SharedLayout& layout, SeenGrid seen)
{
    const Grid digits = seen.digits = seen.digits.on(layout);
    const Handwriting handwriting = handwritingIn(seen);
    const Roles roles = rolesBeside(handwriting, seen);
    Scan scan{.position = {Grid(layout)},
              .doubtful = roles.unsure,
              .handwritten = handwriting.cells - roles.givens};
    for (const Cell cell : digits.filledCells()) {
        if (roles.givens.contains(cell))
            scan.position.givens.set(cell, digits[cell]);
        else
            scan.position.marks[cell].entry = digits[cell];
    }
    return scan;
}

/// An entry that differs from the solution is misread, or is the mistake that its writer wants
/// found. Either way it stays as it was read. One that agrees with the solution is seldom misread.
void checkHandwriting(Scan& scan, const SeenGrid& seen, CellSet& unclear)
{
    const std::optional<Outcome> outcome = solveWithin(scan.position.givens, guessesAtAGlance);
    if (!outcome || outcome->verdict != Verdict::Unique) {
        unclear |= clashingCells(scan.position.digits());
        return;
    }
    for (const Cell cell : scan.handwritten) {
        const CellSighting& sighting = seen.at(cell);
        if (scan.position.digitAt(cell) != outcome->solution[cell])
            unclear.insert(cell);
        else if (sighting.blankOdds + sighting.otherOdds < 0.2F)
            unclear.erase(cell);
    }
    // Beside a whole puzzle, whatever was missed is handwriting too.
    scan.handwritten |= seen.digits.blankCells();
}

std::vector<ClueKind> rulesToSuggest(const GridSighting& grid, const Grid& givens)
{
    std::vector<ClueKind> rules = rulesMarkedIn(grid);
    if (rules.empty() || quickVerdictOf(givens) == Verdict::None)
        return rules;
    std::erase_if(rules, [&givens](ClueKind rule) {
        const Result<SharedLayout, LayoutError> layout =
            Layout::make(givens.layout().plan().with(rule));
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
    auto [seen, unclear] = largeDigitsIn(grid);
    std::optional<CageReading> cages = CageReading::of(grid);
    const std::optional<RegionReading> regions = regionsIn(grid, seen.digits, cages);

    Scan scan = scanOn(layoutOf(regions, cages), seen);
    if (cages) {
        // A digit that is in doubt is no ground for changing a cage.
        if (cages->settle(without(scan.position.givens, unclear | scan.doubtful)))
            scan = scanOn(layoutOf(regions, cages), seen);
        scan.doubtfulCages = cages->doubtful(scan.position.givens.filledCells());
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
