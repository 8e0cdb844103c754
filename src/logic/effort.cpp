#include "logic/effort.h"

#include "logic/open_cage.h"

#include <algorithm>

namespace ninefold {
namespace {

/// What a pattern's size adds to the effort of its technique.
struct SizeOfPattern {
    const CandidateBoard& board;

    Effort operator()(const SinglePattern& single) const
    {
        if (!single.house)
            return {};
        // The eye takes in a box at once, and has to run along a line.
        const int shape = allLines.contains(*single.house) ? 4 : 0;
        return {shape + (board.blankCells() & board.layout().cellsOf(*single.house)).size()};
    }
    Effort operator()(const CageSumPattern& pattern) const { return ofCage(pattern.cage); }
    Effort operator()(const CageLockPattern& lock) const { return ofCage(lock.cage); }
    Effort operator()(const CageClashPattern& clash) const
    {
        return ofCage(clash.cage) + each(4, clash.choices);
    }
    Effort operator()(const InnieOutiePattern& pattern) const
    {
        const int loose = pattern.cells.size() - 1;
        const CellSet covered =
            (board.layout().cellsOfAll(pattern.houses) & board.blankCells()) - pattern.cells;
        const auto sums = std::ranges::count_if(board.layout().cages(), [&](const Cage& cage) {
            return cage.cells.intersects(covered);
        });
        return {10 * pattern.houses.size() + 3 * static_cast<int>(sums) + 10 * loose * loose};
    }
    Effort operator()(const LeftoversPattern& pattern) const
    {
        return {8 * (pattern.lines.size() + pattern.source.size())};
    }
    Effort operator()(const CluePattern& pattern) const
    {
        CellSet cells;
        for (const ConstraintId id : pattern.constraints)
            cells |= cellsThatCount(board.layout().constraint(id));
        return ofBlanks(cells);
    }
    Effort operator()(const FillingsPattern& pattern) const { return ofClues(pattern.clues); }
    Effort operator()(const ClueLockPattern& lock) const { return ofClues(lock.clues); }
    Effort operator()(const WidePointingPattern& pattern) const { return each(4, pattern.cells); }
    Effort operator()(const ClueInniesPattern& pattern) const
    {
        return each(10, pattern.houses) + each(6, pattern.clues) + each(6, pattern.coefficients);
    }
    Effort operator()(const ClueClashPattern& clash) const
    {
        const auto* other = std::get_if<ClueId>(&clash.neighbor);
        return ofClues({clash.clue}) + (other ? ofClues({*other}) : Effort());
    }
    /// Each link is harder to keep in mind than the one before it.
    Effort operator()(const ChainPattern& chain) const
    {
        return each(perLink + static_cast<int>(chain.links.size()), chain.links);
    }
    Effort operator()(const ColoringPattern& coloring) const
    {
        Effort effort;
        for (const ColorCluster& cluster : coloring.clusters)
            effort = effort + each(perLink, cluster.links);
        return effort;
    }
    Effort operator()(const SueDeCoqPattern& pattern) const
    {
        return ofSet(pattern.crossing.cells | pattern.inLine.cells | pattern.inBox.cells);
    }
    Effort operator()(const AlsChainPattern& chain) const
    {
        Effort effort;
        for (const AlmostLockedSet& set : chain.sets)
            effort = effort + ofSet(set.cells);
        return effort;
    }
    Effort operator()(const DeathBlossomPattern& blossom) const
    {
        Effort effort;
        for (const auto& petal : blossom.petals)
            effort = effort + ofSet(petal.set.cells);
        return effort;
    }
    Effort operator()(const ForcingPattern& forcing) const
    {
        Effort effort;
        for (const Branch& branch : forcing.branches)
            effort = effort + Effort{perLink * countInferences(branch)};
        return effort;
    }
    /// The technique of any other pattern says how large it is.
    Effort operator()(const auto& /*pattern*/) const { return {}; }

private:
    static constexpr int perLink = 10;

    static Effort each(int points, const auto& parts)
    {
        return {points * static_cast<int>(parts.size())};
    }
    static Effort ofSet(CellSet cells) { return {20 * cells.size()}; }

    /// A small X-sum cannot reach far into its line, and a skyscraper of 1 is about one cell.
    [[nodiscard]] CellSet cellsThatCount(const Constraint& constraint) const
    {
        const Clue& clue = board.layout().clue(constraint.clue);
        if (clue.kind == ClueKind::Skyscraper && clue.value == 1)
            return {clue.cells.front()};
        if (clue.kind != ClueKind::XSum)
            return setOf(constraint.cells);
        CellSet cells;
        int least = 0;
        for (const Cell cell : clue.cells) {
            least += cells.size() + 1;
            cells.assign(cell, least <= clue.value);
        }
        return cells;
    }

    /// A clue takes the longer, the more of it is still open.
    [[nodiscard]] Effort ofBlanks(CellSet cells) const
    {
        return each(3, cells & board.blankCells());
    }
    [[nodiscard]] Effort ofClues(const std::vector<ClueId>& clues) const
    {
        Effort effort;
        for (const ClueId clue : clues)
            effort = effort + Effort{5} + ofBlanks(board.layout().reachOf(clue));
        return effort;
    }

    [[nodiscard]] Effort ofCage(const Cage& cage) const
    {
        const auto open = OpenCage::of(board, cage);
        if (!open || open->cells().isSingle())
            return {2 * cage.cells.size()};
        return each(open->cells().size() + 1, open->workableSets());
    }
};

} // namespace

int countInferences(const Branch& branch)
{
    int count = 0;
    for (const Inference& inference : branch.inferences) {
        ++count;
        for (const Branch& nested : inference.refutation)
            count += countInferences(nested);
    }
    return count;
}

Effort effortOf(const Step& step, const CandidateBoard& board)
{
    return leastEffortOf(step.technique) + std::visit(SizeOfPattern{board}, step.pattern);
}

} // namespace ninefold
