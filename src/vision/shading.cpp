#include "vision/shading.h"

#include "vision/quick_verdict.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace ninefold::vision {
namespace {

/// The cells by the color of their paper, the commonest first.
std::vector<CellSet> papersOf(const SeenGrid& grid)
{
    std::vector<CellSet> papers;
    for (CellSet rest = grid.digits.layout().cells(); !rest.empty(); rest -= papers.back()) {
        CellSet most;
        for (const Cell cell : rest)
            most = std::ranges::max(most, onPaperOf(grid, cell, rest), {}, &CellSet::size);
        papers.push_back(most);
    }
    std::ranges::stable_sort(papers, std::greater(), &CellSet::size);
    return papers;
}

Rgb colorOf(const SeenGrid& grid, CellSet paper)
{
    return typicalOf(grid, paper).paper;
}

/// A highlight has one color on a given and another on a plain cell, and they differ much as the
/// shade does from the plain paper. The pairs come closest first, each with the givens' first.
std::vector<std::pair<CellSet, CellSet>>
pairsAmong(const SeenGrid& grid, const std::vector<CellSet>& highlights, const Contrast& shade)
{
    const auto stepOf = [&grid](const std::pair<CellSet, CellSet>& pair) {
        return Contrast(colorOf(grid, pair.first), colorOf(grid, pair.second));
    };
    std::vector<std::pair<CellSet, CellSet>> pairs;
    for (const CellSet given : highlights) {
        for (const CellSet other : highlights) {
            const Contrast step = stepOf({given, other});
            if (given != other && !given.intersects(grid.digits.blankCells())
                && step.degreesTo(shade) < 35 && step.strength < 130)
                pairs.emplace_back(given, other);
        }
    }
    std::ranges::stable_sort(pairs, {}, [&](const auto& pair) { return stepOf(pair).strength; });
    return pairs;
}

} // namespace

CellSet onPaperOf(const SeenGrid& grid, Cell model, CellSet cells)
{
    for (const Cell cell : cells)
        cells.assign(cell, distance(grid.at(cell).paper, grid.at(model).paper) < 7);
    return cells;
}

std::optional<Roles> rolesByShading(const SeenGrid& grid, CellSet printed)
{
    std::vector<CellSet> papers = papersOf(grid);
    if (papers.size() < 2)
        return std::nullopt;
    const CellSet blanks = grid.digits.blankCells();
    // The two commonest papers are the plain one and the shade, which is nearer to the ink.
    const Rgb ink = typicalOf(grid, printed).ink;
    const auto contrastOf = [&](CellSet paper) { return distance(colorOf(grid, paper), ink); };
    const auto second = std::find_if(papers.begin() + 1, papers.end(), [&](CellSet paper) {
        return (paper & blanks).size() <= 1 || (papers.front() & blanks).size() <= 1;
    });
    if (second == papers.end())
        return std::nullopt;
    const auto [shaded, plain] =
        std::ranges::minmax({papers.front(), *second}, {}, [&](CellSet paper) {
            return std::pair((paper & blanks).size(), contrastOf(paper));
        });
    if ((shaded & printed).size() < fewestGivensAlike || (shaded & blanks).size() > 1)
        return std::nullopt;
    std::erase(papers, shaded);
    std::erase(papers, plain);

    Roles roles{shaded & printed, {}};
    CellSet settled = shaded | plain;
    for (const auto& [given, other] :
         pairsAmong(grid, papers, {colorOf(grid, shaded), colorOf(grid, plain)})) {
        if (settled.intersects(given | other))
            continue;
        settled |= given | other;
        roles.givens |= given & printed;
        // Without a blank to show which is the plain one, the pair may be two highlights.
        roles.unsure |= other.intersects(blanks) ? CellSet() : (given | other) & printed;
    }
    // A highlight that is alike on both hides their roles. Once there are entries, its digits are
    // givens only if they are needed.
    const CellSet hidden = printed - settled;
    roles.unsure |= hidden;
    const bool isBegun = plain.intersects(grid.digits.filledCells());
    for (const CellSet paper : papers) {
        if (paper.intersects(hidden)
            && (!isBegun || quickVerdictOf(grid.digits, roles.givens) == Verdict::Several))
            roles.givens |= paper & hidden;
    }
    // Late in a game the entries outnumber the givens, but so do the cells beside a highlight.
    const bool isLate = (plain & printed).size() > shaded.size();
    if ((isLate || blanks.empty())
        && quickVerdictOf(grid.digits, roles.givens | hidden) != Verdict::Unique)
        return std::nullopt;
    // With no blanks, the shade may as well be that of boxes or windows.
    roles.unsure |= blanks.empty() ? roles.givens : CellSet();
    return roles;
}

} // namespace ninefold::vision
