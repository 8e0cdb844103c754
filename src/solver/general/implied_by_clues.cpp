#include "solver/general/implied_by_clues.h"

#include "solver/general/digit_bits.h"
#include "solver/general/implied.h"

#include <algorithm>
#include <set>

namespace ninefold::general {
namespace {

bool mayBeFilledFrom(DigitSet digits, const Cells& cells, const Group& group,
                     const CandidateTable& candidates)
{
    std::array<DigitSet, largestSide> within;
    for (std::size_t index = 0; const Cell cell : cells) {
        if ((within[index++] = candidates[cell] & digits).empty())
            return false;
    }
    return group.narrow(std::span(within).first(cells.size()));
}

bool demandsEquality(const Layout& layout, const Constraint& constraint)
{
    const auto* pairing = std::get_if<Pairing>(&constraint.form);
    return pairing != nullptr && std::ranges::all_of(layout.digits(), [pairing](Digit digit) {
               return pairing->seconds[digit].without(digit).empty();
           });
}

} // namespace

std::vector<Constraint> sumsLeftOfHouses(const Layout& layout, std::span<const Equation> equations,
                                         const CandidateTable& candidates)
{
    if (equations.empty())
        return {};
    std::set<Equation> found;
    for (const HouseSet houses : areasToAddUp(layout, touchingBoxes(layout))) {
        Tally tally;
        tally.add(equationOfCells(layout.cellsOfAll(houses), houses.size() * layout.houseSum(),
                                  candidates),
                  1);
        if (!tally.cancelBy(equations))
            continue;
        if (Equation left = tally.result(layout);
            std::ssize(left.parts) <= longestImpliedSum && left != Equation())
            found.insert(std::move(left));
    }
    std::vector<Constraint> sums;
    sums.reserve(found.size());
    for (const Equation& left : found)
        sums.push_back(layout.sumOf(left.coefficients(), left.total));
    std::ranges::stable_sort(sums, {}, [](const Constraint& sum) { return sum.cells.size(); });
    return sums;
}

std::optional<std::vector<DigitSet>> digitSetsOf(const Layout& layout, const Constraint& constraint,
                                                 const CandidateTable& candidates)
{
    // Beyond these, the sets take too long to list, or to try.
    constexpr int mostDigits = 12;
    constexpr std::size_t mostSets = 8 * laneCount;
    const auto* group = std::get_if<Group>(&constraint.form);
    const CellSet cells = setOf(constraint.cells);
    const int size = cells.size();
    DigitSet all;
    for (const Cell cell : cells)
        all |= candidates[cell];
    if (group == nullptr || size != std::ssize(constraint.cells) || size >= layout.side()
        || all.size() > mostDigits || layout.distinctPartsOf(cells).size() > 1)
        return std::nullopt;

    std::vector<DigitSet> sets;
    for (unsigned bits = all.bits(); bits != 0; bits = (bits - 1) & all.bits()) {
        const DigitSet set = DigitSet::fromBits(bits);
        if (countOf(set) == size && mayBeFilledFrom(set, constraint.cells, *group, candidates))
            sets.push_back(set);
    }
    return sets.size() <= mostSets ? std::optional(sets) : std::nullopt;
}

Table<Cell, CellSet> peersOfEqualCells(const Layout& layout, std::span<const Constraint> stated)
{
    Table<Cell, CellSet> equals;
    for (const Cell cell : layout.cells())
        equals[cell] = {cell};
    for (const Constraint& constraint : stated) {
        if (!demandsEquality(layout, constraint))
            continue;
        const CellSet all = equals[constraint.cells.front()] | equals[constraint.cells.back()];
        for (const Cell cell : all)
            equals[cell] = all;
    }

    Table<Cell, CellSet> peers;
    for (const Cell cell : layout.cells()) {
        CellSet seen;
        for (const Cell equal : equals[cell])
            seen |= layout.peersOf(equal);
        for (const Cell peer : seen)
            peers[cell] |= equals[peer];
    }
    return peers;
}

} // namespace ninefold::general
