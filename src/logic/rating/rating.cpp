#include "logic/rating/rating.h"

#include "logic/grading.h"
#include "logic/rating/deduction.h"
#include "logic/steps.h"

#include <limits>

namespace ninefold {
namespace {

using enum Technique;

/// Takes one step, if there is one, and returns its rating in tenths.
using StepTaker = std::optional<int> (*)(CandidateBoard&);

template <Technique technique, int tenths>
std::optional<int> asInHints(CandidateBoard& board)
{
    const auto step = firstStep(board, technique);
    if (!step)
        return std::nullopt;
    board.apply(*step);
    return tenths;
}

std::optional<int> hiddenSingle(CandidateBoard& board)
{
    const auto step = firstStep(board, HiddenSingle);
    if (!step)
        return std::nullopt;
    board.apply(*step);
    // The finder looks through the boxes first.
    return std::get<SinglePattern>(step->pattern).house->kind() == HouseKind::Box ? 12 : 15;
}

std::optional<Candidate> singleLeftBy(const CandidateBoard& board, const IntersectionPattern& lock)
{
    const Layout& layout = board.layout();
    const CellSet left = board.places(lock.digit) - layout.cellsOf(lock.cover);
    for (int ordinal = 0; ordinal < classic::side; ++ordinal) {
        const House house(lock.base.kind(), ordinal);
        if (const CellSet places = left & layout.cellsOf(house); places.isSingle())
            return Candidate{places.first(), lock.digit};
    }
    return std::nullopt;
}

std::optional<Candidate> singleLeftBy(const CandidateBoard& board, const SubsetPattern& subset)
{
    for (const Digit digit : board.layout().digits() - subset.digits) {
        if (const CellSet places = board.places(digit, subset.house) - subset.cells;
            places.isSingle())
            return Candidate{places.first(), digit};
    }
    return std::nullopt;
}

/// A step that at once leaves a hidden single. Only the single is kept, not the eliminations.
template <Technique technique, typename PatternType, int tenths>
std::optional<int> direct(CandidateBoard& board)
{
    std::optional<Candidate> single;
    visitSteps(board, technique, [&](Step&& step) {
        single = singleLeftBy(board, std::get<PatternType>(step.pattern));
        return single ? Visit::Stop : Visit::Continue;
    });
    if (!single)
        return std::nullopt;
    board.place(*single);
    return tenths;
}

template <auto find>
std::optional<int> deduce(CandidateBoard& board)
{
    const std::optional<rating::Deduction> deduction = find(board);
    if (!deduction)
        return std::nullopt;
    for (const Digit digit : board.layout().digits())
        board.eliminate(digit, deduction->eliminated[digit]);
    return deduction->tenths;
}

/// From these ratings on, `advance` takes all the steps of Easy and Medium in one stride.
constexpr int allOfEasy = 15;
constexpr int allOfMedium = 28;

struct Rung {
    StepTaker takeStep;
    /// Once the puzzle has this rating, other steps reach the same results at no higher cost.
    int needlessFrom = std::numeric_limits<int>::max();
};

constexpr Rung ladder[] = {
    {asInHints<FullHouse, 10>, allOfEasy},
    {hiddenSingle, allOfEasy},
    {direct<Pointing, IntersectionPattern, 17>, 26},
    {direct<Claiming, IntersectionPattern, 19>, 28},
    {direct<HiddenPair, SubsetPattern, 20>, 34},
    {asInHints<NakedSingle, 23>, allOfMedium},
    {direct<HiddenTriple, SubsetPattern, 25>, 40},
    {asInHints<Pointing, 26>, allOfMedium},
    {asInHints<Claiming, 28>, allOfMedium},
    {asInHints<NakedPair, 30>},
    {asInHints<XWing, 32>},
    {asInHints<HiddenPair, 34>},
    {asInHints<NakedTriple, 36>},
    {asInHints<Swordfish, 38>},
    {asInHints<HiddenTriple, 40>},
    {asInHints<XyWing, 42>},
    {asInHints<XyzWing, 44>},
    {deduce<rating::findUniqueLoop>},
    {asInHints<NakedQuad, 50>},
    {asInHints<Jellyfish, 52>},
    {asInHints<HiddenQuad, 54>},
    {deduce<rating::findBivalueGrave>},
    {deduce<rating::findAlignedPair>},
    {deduce<rating::findChainOrCycle>},
    {deduce<rating::findAlignedTriple>},
    {deduce<rating::findNishio>},
    {deduce<rating::findMultipleChains>},
    {deduce<rating::findDynamicChains>},
};

/// The next rung would be dynamic chains with patterns inside, which start at 9.0.
constexpr Rating beyondTheLadder{90, true};

std::optional<int> takeEasiestStep(CandidateBoard& board, int hardestSoFar)
{
    for (const Rung& rung : ladder) {
        if (hardestSoFar >= rung.needlessFrom)
            continue;
        if (const auto tenths = rung.takeStep(board))
            return tenths;
    }
    return std::nullopt;
}

} // namespace

std::string toString(Rating rating)
{
    return std::to_string(rating.tenths / 10) + '.' + std::to_string(rating.tenths % 10)
           + (rating.orMore ? "+" : "");
}

std::optional<Rating> ratingOf(const Grid& puzzle, std::stop_token stop)
{
    if (!puzzle.layout().isClassic())
        return std::nullopt;
    CandidateBoard board(puzzle);
    int hardest = 0;
    while (!stop.stop_requested()) {
        if (hardest >= allOfEasy)
            advance(board, hardest >= allOfMedium ? Level::Medium : Level::Easy);
        if (board.isFull())
            return Rating{hardest};
        const auto tenths = takeEasiestStep(board, hardest);
        if (!tenths)
            return beyondTheLadder;
        hardest = std::max(hardest, *tenths);
    }
    return std::nullopt;
}

} // namespace ninefold
