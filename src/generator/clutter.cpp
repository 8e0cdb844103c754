#include "generator/clutter.h"

#include "core/rules.h"
#include "logic/clues/sandwich.h"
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
    int operator()(const CluePattern& pattern) const
    {
        const Layout& layout = board.layout();
        const Clue& clue = layout.clue(layout.constraint(pattern.constraints.front()).clue);
        CellSet cells;
        for (const ConstraintId id : pattern.constraints)
            cells |= setOf(layout.constraint(id).cells);
        if (step.technique == Technique::SandwichFilling) {
            const auto [first, last] = crustPlacesOf(clue, board.options()).at(0);
            cells = {};
            for (std::size_t index = first + 1; index < last; ++index)
                cells.insert(clue.cells[index]);
        }
        // Without a low and a high digit, nothing is seen to take turns.
        const bool isOnlyFives = step.technique == Technique::WhisperSides
                                 && std::ranges::all_of(step.eliminations, [](Candidate gone) {
                                        return gone.digit == Digit(5);
                                    });
        // A run is easiest to see from a digit that it has already.
        const bool isBareRun =
            step.technique == Technique::RenbanRun && board.blankCells().containsAll(cells);
        const bool isPlain = !isOnlyFives && !isBareRun && cells.containsAll(pattern.targets);
        return sizeOfClue(cells) + static_cast<int>(step.eliminations.size())
               + (isPlain ? 0 : specialCase);
    }
    int operator()(const ClueLockPattern& lock) const
    {
        const CellSet cells = board.layout().reachOf(lock.clues.front());
        const bool isPlain = lock.cells == (board.places(lock.digit) & cells);
        return sizeOfClue(cells) + static_cast<int>(step.eliminations.size())
               + (isPlain ? 0 : specialCase) + (step.placements.empty() ? 0 : 8 * specialCase);
    }
    int operator()(const WidePointingPattern& pattern) const
    {
        const bool isInBox = pattern.house == board.layout().boxOf(pattern.cells.first());
        return 2 * pattern.cells.size() + static_cast<int>(step.eliminations.size())
               + (isInBox ? 0 : specialCase);
    }
    /// The effort of any other step on a clue already follows from how much of the clue is open.
    int operator()(const auto& /*pattern*/) const
    {
        return (effortOf(step, board).points - leastEffortOf(step.technique).points) / 3;
    }

    /// Three blank cells show how a clue works, and one hardly does.
    [[nodiscard]] int sizeOfClue(CellSet cells) const
    {
        const CellSet open = cells & board.blankCells();
        int candidates = 0;
        for (const Cell cell : open)
            candidates += board.candidates(cell).size();
        return 3 * std::abs(open.size() - 3) + std::max(cells.size(), 4) + candidates / 2
               + (open.isSingle() ? specialCase : 0);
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

Step clearestStep(const CandidateBoard& board, Technique technique)
{
    Step first = firstStep(board, technique, {.uniquenessProven = true}).value();
    if (technique != Technique::WidePointing && !std::holds_alternative<CluePattern>(first.pattern)
        && !std::holds_alternative<ClueLockPattern>(first.pattern))
        return first;
    return std::ranges::min(allSteps(board, technique), {},
                            [&board](const Step& step) { return clutterOf(board, step); });
}

} // namespace ninefold
