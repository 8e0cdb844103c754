#include "logic/clues/sandwich.h"

#include "core/digit_sums.h"

#include <algorithm>

namespace ninefold {
namespace {

DigitSet crustsOf(const Clue& sandwich)
{
    return {Digit(1), Digit(static_cast<int>(sandwich.cells.size()))};
}

/// The crusts that one cell can be, given what the other can.
DigitSet crustsOpposite(DigitSet other, DigitSet crusts)
{
    const DigitSet taken = other & crusts;
    return taken.isSingle() ? crusts - taken : taken;
}

} // namespace

std::vector<CrustPlaces> crustPlacesOf(const Clue& sandwich, const CandidateTable& candidates)
{
    const Cells& line = sandwich.cells;
    const int side = static_cast<int>(line.size());
    const DigitSet crusts = crustsOf(sandwich);
    DigitSet unplaced = DigitSet::lowest(side) - crusts;
    CellSet certain;
    for (const Cell cell : line) {
        unplaced -= candidates[cell].isSingle() ? candidates[cell] : DigitSet();
        certain.assign(cell, crusts.containsAll(candidates[cell]));
    }

    std::vector<CrustPlaces> places;
    for (std::size_t first = 0; first < line.size(); ++first) {
        const DigitSet opposite = crustsOpposite(candidates[line[first]], crusts);
        int missing = *sandwich.value;
        int blanks = 0;
        for (std::size_t last = first + 1; last < line.size() && !opposite.empty(); ++last) {
            const DigitSet digits = candidates[line[last]];
            if (digits.intersects(opposite) && CellSet{line[first], line[last]}.containsAll(certain)
                && std::ranges::any_of(digitSetsWith(blanks, missing, side),
                                       [=](DigitSet set) { return unplaced.containsAll(set); }))
                places.push_back({first, last});
            if (digits.isSingle())
                missing -= digits.first().value();
            else
                ++blanks;
        }
    }
    return places;
}

bool narrowByCrusts(const Clue& sandwich, CandidateTable& candidates)
{
    const Cells& line = sandwich.cells;
    const DigitSet crusts = crustsOf(sandwich);
    const std::vector<CrustPlaces> places = crustPlacesOf(sandwich, candidates);
    std::array<DigitSet, largestSide> used{};
    for (const auto [first, last] : places) {
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (index == first || index == last)
                used[index] |= crustsOpposite(candidates[line[first + last - index]], crusts);
            else
                used[index] |= candidates[line[index]] - crusts;
        }
    }
    for (std::size_t index = 0; index < line.size(); ++index)
        candidates[line[index]] &= used[index];
    return !places.empty();
}

} // namespace ninefold
