#include "logic/clues/views.h"

#include "core/digit_sums.h"
#include "logic/clues/fillings.h"
#include "logic/clues/rivals.h"
#include "logic/clues/sandwich.h"

#include <algorithm>

namespace ninefold {
namespace {

/// As many as a player would write down for a sum.
constexpr std::size_t mostCombinations = 48;

/// For the kinds that are taught in lessons of their own.
Technique techniqueFor(ClueKind kind, const Constraint& constraint)
{
    switch (kind) {
    case ClueKind::Arrow:
        return Technique::ArrowSum;
    case ClueKind::WhiteDot:
    case ClueKind::BlackDot:
        return Technique::KropkiPair;
    case ClueKind::Xv:
        return Technique::XvPair;
    case ClueKind::Renban:
        return Technique::RenbanRun;
    case ClueKind::Sandwich:
        return Technique::SandwichCrusts;
    default:
        break;
    }
    if (isPairing(constraint))
        return kind == ClueKind::Whispers ? Technique::WhisperPartners : Technique::CluePair;
    return std::holds_alternative<Sum>(constraint.form) ? Technique::ClueSum
                                                        : Technique::ClueDigits;
}

bool keepIn(const Cells& cells, DigitSet digits, CandidateTable& candidates)
{
    return std::ranges::none_of(cells,
                                [&](Cell cell) { return (candidates[cell] &= digits).empty(); });
}

bool narrowBySides(const Clue& whispers, int side, CandidateTable& candidates)
{
    const auto [low, high] = sidesOf(whispers, side);
    const Cells& line = whispers.cells;
    bool mayStartLow = true;
    bool mayStartHigh = true;
    for (std::size_t index = 0; index < line.size(); ++index) {
        mayStartLow &= candidates[line[index]].intersects(index % 2 == 0 ? low : high);
        mayStartHigh &= candidates[line[index]].intersects(index % 2 == 0 ? high : low);
    }
    for (std::size_t index = 0; index < line.size(); ++index) {
        const bool isEven = index % 2 == 0;
        candidates[line[index]] &= ((isEven ? mayStartLow : mayStartHigh) ? low : DigitSet())
                                   | ((isEven ? mayStartHigh : mayStartLow) ? high : DigitSet());
    }
    return keepIn(line, low | high, candidates);
}

/// The middle cell must not leave its two neighbors, which see each other, the same digit.
bool narrowByNeighbors(const Constraint& one, const Constraint& other, CandidateTable& candidates)
{
    const Cell middle = (setOf(one.cells) & setOf(other.cells)).first();
    const std::array outer{otherCellOf(one, middle), otherCellOf(other, middle)};
    std::array<DigitSet, 2> paired{};
    std::array<DigitSet, 2> used{};
    for (const Digit digit : candidates[middle]) {
        const std::array left{partnersOf(one, {middle, digit}) & candidates[outer[0]],
                              partnersOf(other, {middle, digit}) & candidates[outer[1]]};
        for (const std::size_t index : {0U, 1U}) {
            paired[index] |= left[index];
            used[index] |=
                left[index] - (left[1 - index].isSingle() ? left[1 - index] : DigitSet());
        }
        if (left[0].isSingle() && left[0] == left[1])
            candidates[middle].erase(digit);
    }
    for (const std::size_t index : {0U, 1U})
        candidates[outer[index]] -= paired[index] - used[index];
    return keepIn({middle, outer[0], outer[1]}, DigitSet::lowest(largestSide), candidates);
}

bool narrowByCombinations(const Constraint& constraint, const Layout& layout,
                          CandidateTable& candidates)
{
    if (!std::holds_alternative<Sum>(constraint.form))
        return constraint.narrow(candidates);
    const auto fillings = Fillings::of({&constraint, 1}, layout, candidates, mostCombinations);
    return !fillings || fillings->narrow(candidates);
}

} // namespace

std::vector<ClueView> clueViewsOf(const Layout& layout)
{
    std::vector<ClueView> views;
    for (const ClueId id : layout.clueIds()) {
        const Clue& clue = layout.clue(id);
        const std::vector<ConstraintId> all = layout.constraintIdsOf(id);
        if (all.empty())
            continue;
        if (clue.kind == ClueKind::Thermometer || clue.kind == ClueKind::SlowThermometer) {
            views.push_back({Technique::Thermometer, all, clue.area()});
            continue;
        }
        if (clue.kind == ClueKind::Whispers) {
            if (const auto [low, high] = sidesOf(clue, layout.side()); !low.intersects(high))
                views.push_back({Technique::WhisperSides, all, clue.area()});
        }
        for (const ConstraintId each : all) {
            const Constraint& constraint = layout.constraint(each);
            views.push_back({techniqueFor(clue.kind, constraint), {each}, setOf(constraint.cells)});
        }
        if (clue.kind == ClueKind::Sandwich)
            views.push_back({Technique::SandwichFilling, all, clue.area()});
    }
    return views;
}

bool narrowAs(Technique technique, std::span<const ConstraintId> constraints, const Layout& layout,
              CandidateTable& candidates)
{
    const Constraint& first = layout.constraint(constraints.front());
    const Clue& clue = layout.clue(first.clue);
    switch (technique) {
    case Technique::Thermometer:
        return narrowFully(layout.constraintsOf(first.clue), candidates);
    case Technique::WhisperSides:
        return narrowBySides(clue, layout.side(), candidates);
    case Technique::RenbanRun:
        return keepIn(clue.cells, digitsOfAll(runsOf(clue, candidates, layout.side())), candidates);
    case Technique::SandwichCrusts:
        return narrowByCrusts(clue, candidates);
    case Technique::SandwichFilling:
        return crustPlacesOf(clue, candidates).size() > 1 || first.narrow(candidates);
    case Technique::TwoNeighbors:
        return narrowByNeighbors(first, layout.constraint(constraints.back()), candidates);
    case Technique::ClueCombinations:
        return narrowByCombinations(first, layout, candidates);
    default:
        return first.narrow(candidates);
    }
}

WhisperSides sidesOf(const Clue& whispers, int side)
{
    return {digitsFrom(1, side - *whispers.value), digitsFrom(*whispers.value + 1, side)};
}

std::vector<DigitSet> runsOf(const Clue& renban, const CandidateTable& candidates, int side)
{
    const CellSet cells = renban.area();
    DigitSet any;
    for (const Cell cell : cells)
        any |= candidates[cell];
    std::vector<DigitSet> runs;
    for (int low = 1, high = cells.size(); high <= side; ++low, ++high) {
        const DigitSet run = digitsFrom(low, high);
        if (any.containsAll(run) && std::ranges::all_of(cells, [&](Cell cell) {
                return candidates[cell].intersects(run);
            }))
            runs.push_back(run);
    }
    return runs;
}

} // namespace ninefold
