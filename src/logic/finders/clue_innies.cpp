#include "core/areas.h"
#include "logic/clues/fillings.h"
#include "logic/finders/finders.h"

#include <algorithm>

// The rule of 45 with arrows and other sums, which may leave a difference as well as a sum.

namespace ninefold::finders {

namespace {

constexpr int widestArea = 3;
/// With more blank cells, only the least and the most are worked out.
constexpr int mostCellsTried = 4;
constexpr std::size_t mostWaysTried = 60;

std::vector<Constraint> sumsOf(const Layout& layout)
{
    std::vector<Constraint> sums;
    for (const ClueId id : layout.clueIds()) {
        if (layout.clue(id).cells.empty())
            continue;
        for (Constraint& each : demandsOf(id, layout)) {
            if (std::holds_alternative<Sum>(each.form))
                sums.push_back(std::move(each));
        }
    }
    return sums;
}

/// Takes the sum out, or its negative, if that leaves fewer cells. Filled cells count too, so that
/// what is left never depends on the order of earlier steps.
void takeOut(const Constraint& constraint, ClueInniesPattern& pattern)
{
    const Sum& sum = std::get<Sum>(constraint.form);
    for (const int sign : {1, -1}) {
        int gain = 0;
        for (const auto& [cells, coefficient] : sum.terms) {
            for (const Cell cell : cells) {
                const auto known = pattern.coefficients.find(cell);
                if (known == pattern.coefficients.end())
                    --gain;
                else if (known->second == sign * coefficient)
                    ++gain;
            }
        }
        if (gain <= 0)
            continue;
        for (const auto& [cells, coefficient] : sum.terms) {
            for (const Cell cell : cells) {
                if ((pattern.coefficients[cell] -= sign * coefficient) == 0)
                    pattern.coefficients.erase(cell);
            }
        }
        pattern.total -= sign * sum.total;
        if (std::ranges::count(pattern.clues, constraint.clue) == 0)
            pattern.clues.push_back(constraint.clue);
        return;
    }
}

void trySumLeft(Search& search, CandidateTable options, ClueInniesPattern pattern)
{
    const Layout& layout = search.layout();
    const Constraint left = layout.sumOf(pattern.coefficients, pattern.total);
    const int blanks = (setOf(left.cells) & search.board().blankCells()).size();
    if (blanks == 0 || !left.narrow(options))
        return;
    if (blanks <= mostCellsTried) {
        const auto fillings = Fillings::of({&left, 1}, layout, options, mostWaysTried);
        if (fillings && !fillings->narrow(options))
            return;
    }
    const int length = blanks + pattern.houses.size() + static_cast<int>(pattern.clues.size());
    search.offerNarrowing(length, options, std::move(pattern));
}

} // namespace

void findClueInnies(Search& search)
{
    const Layout& layout = search.layout();
    const std::vector<Constraint> sums = sumsOf(layout);
    if (sums.empty())
        return;
    const auto isCage = [&](ClueId id) { return layout.clue(id).kind == ClueKind::Cage; };
    const CandidateTable options = search.board().options();
    for (const HouseSet houses : areasOf(layout, touchingBoxes(layout), widestArea)) {
        ClueInniesPattern pattern{.houses = houses, .total = houses.size() * layout.houseSum()};
        for (const Cell cell : layout.cellsOfAll(houses))
            pattern.coefficients[cell] = 1;
        for (const Constraint& sum : sums)
            takeOut(sum, pattern);
        // Cages alone have techniques of their own, but for what these leave on both sides.
        const bool hasBothSides = std::ranges::any_of(
            pattern.coefficients, [](const auto& term) { return term.second < 0; });
        if ((std::ranges::all_of(pattern.clues, isCage) && !hasBothSides)
            || std::ssize(pattern.coefficients) > layout.side())
            continue;
        pattern.targets = layout.cells();
        trySumLeft(search, options, std::move(pattern));
    }
}

void retrace(Search& search, const ClueInniesPattern& pattern)
{
    trySumLeft(search, search.board().options(), pattern);
}

} // namespace ninefold::finders
