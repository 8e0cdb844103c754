#include "generator/clutter.h"

#include "core/rules.h"
#include "logic/effort.h"
#include "logic/open_cage.h"

#include <algorithm>
#include <functional>

namespace ninefold {
namespace {

/// What a special case costs, in cells of a pattern.
constexpr int specialCase = 8;

struct PatternSize {
    const CandidateBoard& board;
    const Step& step;

    int operator()(const SinglePattern& single) const
    {
        if (step.technique != Technique::HiddenSingle)
            return 0;
        // A hidden single should not be a naked one too.
        const bool isNaked = board.candidates(step.placements.front().cell).isSingle();
        // The eye finds it sooner in a box than along a line.
        const bool isInBox = single.house == board.layout().boxOf(step.placements.front().cell);
        return (isNaked ? specialCase : 0) + (isInBox ? 0 : specialCase);
    }
    int operator()(const IntersectionPattern& lock) const { return lock.cells.size(); }
    int operator()(const SubsetPattern& subset) const
    {
        return subset.secondHouse ? specialCase : 0;
    }
    int operator()(const FishPattern& fish) const { return fish.fins.size(); }
    int operator()(const WingPattern&) const { return 0; }
    int operator()(const ChainPattern& chain) const
    {
        const bool isPlain = !chain.isLoop() && step.placements.empty();
        CellSet cells;
        for (const ChainNode& node : chain.nodes)
            cells |= node.cells;
        return static_cast<int>(chain.nodes.size()) + cells.size() + (isPlain ? 0 : specialCase);
    }
    int operator()(const ColoringPattern& coloring) const
    {
        int size = 0;
        for (const ColorCluster& cluster : coloring.clusters)
            size += (cluster.colors[0] | cluster.colors[1]).size();
        return size;
    }
    int operator()(const RectanglePattern& rectangle) const
    {
        int size =
            rectangle.extraDigits.size() + (rectangle.subset ? rectangle.subset->cells.size() : 0);
        for (const Cell corner : rectangle.corners) {
            if (board.blankCells().contains(corner)
                && !board.candidates(corner).containsAll(rectangle.digits))
                size += specialCase;
        }
        return size;
    }
    int operator()(const BugPattern&) const { return 0; }
    int operator()(const SueDeCoqPattern& pattern) const
    {
        return (pattern.crossing.cells | pattern.inLine.cells | pattern.inBox.cells).size();
    }
    int operator()(const AlsChainPattern& chain) const
    {
        return sizeOfSets(chain.sets, std::identity()) + (chain.secondRestricted ? specialCase : 0);
    }
    int operator()(const DeathBlossomPattern& blossom) const
    {
        return sizeOfSets(blossom.petals, &DeathBlossomPattern::Petal::set);
    }
    int operator()(const ForcingPattern& forcing) const
    {
        int size = 0;
        for (const Branch& branch : forcing.branches)
            size += countInferences(branch);
        return size;
    }

    int operator()(const CageSumPattern& pattern) const
    {
        if (!step.placements.empty())
            return pattern.cage.cells.isSingle() ? specialCase : sizeOfCage(pattern.cage);
        // Combinations are clearest where the sum alone decides.
        const auto sets =
            digitSetsWith(pattern.cage.cells.size(), *pattern.cage.sum, board.layout().side());
        const bool isPlain = sets.size() == 1 && board.blankCells().containsAll(pattern.cage.cells);
        return sizeOfCage(pattern.cage) + (isPlain ? 0 : 2 * specialCase);
    }
    int operator()(const CageLockPattern& lock) const
    {
        // It is clearest where the sum alone calls for the digit.
        const OpenCage open = OpenCage::of(board, lock.cage).value();
        const bool isPlain =
            lock.cageNeedsIt
            && std::ranges::all_of(
                digitSetsWith(open.cells().size(), open.sum(), board.layout().side()),
                [&lock](DigitSet set) { return set.contains(lock.digit); });
        return sizeOfCage(lock.cage) + open.cells().size() + (isPlain ? 0 : 2 * specialCase);
    }
    int operator()(const CageClashPattern& clash) const
    {
        return sizeOfCage(clash.cage) + clash.neighbor.size()
               + static_cast<int>(clash.choices.size());
    }
    int operator()(const InnieOutiePattern& pattern) const
    {
        // Each of these digits is one more term of the sum.
        CellSet counted = board.layout().cellsOfAll(pattern.houses);
        for (const Cell cell : pattern.cells) {
            if (const Cage* cage = board.layout().cageOf(cell))
                counted |= cage->cells;
        }
        return specialCase * (pattern.houses.size() + pattern.cells.size())
               + 2 * (counted - board.blankCells()).size();
    }
    int operator()(const LeftoversPattern& leftovers) const
    {
        return leftovers.lines.size() + leftovers.source.size();
    }
    /// The effort of a step on a clue already follows from how much of the clue is open.
    int operator()(const auto& /*pattern*/) const
    {
        return (effortOf(step, board).points - leastEffortOf(step.technique).points) / 3;
    }

    [[nodiscard]] int sizeOfCage(const Cage& cage) const
    {
        return cage.cells.size()
               + 2 * static_cast<int>(OpenCage::of(board, cage)->workableSets().size());
    }

    template <typename Parts, typename Projection>
    static int sizeOfSets(const Parts& parts, Projection setOf)
    {
        int size = 0;
        CellSet used;
        for (const auto& part : parts) {
            const CellSet cells = std::invoke(setOf, part).cells;
            size += cells.size() + (used.intersects(cells) ? specialCase : 0);
            used |= cells;
        }
        return size;
    }
};

} // namespace

int clutterOf(const CandidateBoard& board, const Step& step)
{
    int excluded = 0;
    for (const Cell cell : board.blankCells())
        excluded += (legalDigits(board.digits(), cell) - board.candidates(cell)).size();
    const int pattern = std::visit(PatternSize{board, step}, step.pattern);
    return board.blankCells().size() + 2 * excluded + 5 * pattern;
}

} // namespace ninefold
