#include "core/digit_sums.h"
#include "vision/cages.h"
#include "vision/quick_verdict.h"

#include <algorithm>
#include <cmath>

// The part of `CageReading` in which the rules choose among readings.
namespace ninefold::vision {
namespace {

constexpr int sumOfGrid = gridSide * largestSum;

} // namespace

/// Other groups in the place of some.
struct CageReading::Change {
    CellSet cells;
    Groups groups;
    float cost = 0;
    /// By how much it raises the total of the sums.
    int rise = 0;
    CellSet marked;

    void applyTo(Groups& all) const
    {
        std::erase_if(all, [this](const Group& group) { return group.cells.intersects(cells); });
        all.insert(all.end(), groups.begin(), groups.end());
    }
};

bool CageReading::settle(const Grid& givens)
{
    m_verdict = verdictOf(m_groups, givens);
    if (m_verdict != Verdict::None)
        return false;
    int total = 0;
    for (const Group& group : m_groups)
        total += group.sum;

    constexpr float highestCost = 11;
    const std::vector<Change> singles = changes();
    std::vector<Change> tries;
    const auto consider = [&](const Change& change) {
        if (change.cost < highestCost && (!m_coversGrid || total + change.rise == sumOfGrid))
            tries.push_back(change);
    };
    for (auto first = singles.begin(); first != singles.end(); ++first) {
        consider(*first);
        for (auto second = singles.begin();
             second != first && first->cost + second->cost < highestCost; ++second) {
            if (first->cells.intersects(second->cells))
                continue;
            Change both{first->cells | second->cells, first->groups, first->cost + second->cost,
                        first->rise + second->rise, first->marked | second->marked};
            both.groups.insert(both.groups.end(), second->groups.begin(), second->groups.end());
            consider(both);
        }
    }
    constexpr int mostTries = 30;
    std::ranges::stable_sort(tries, {}, &Change::cost);
    for (const Change& change : tries | std::views::take(mostTries)) {
        Groups groups = m_groups;
        change.applyTo(groups);
        if (verdictOf(groups, givens) == Verdict::Unique) {
            m_groups = groups;
            m_verdict = Verdict::Unique;
            m_changed = change.marked;
            return true;
        }
    }
    return false;
}

std::vector<CageReading::Change> CageReading::changes() const
{
    std::vector<Change> changes;
    for (const Group& group : m_groups) {
        if (group.sum == 0)
            continue;
        const SumOdds& odds = oddsAt(group.label);
        const auto [least, most] = sumsOfDifferent(group.cells.size(), gridSide);
        for (int sum = least; sum <= most; ++sum) {
            if (sum != group.sum && odds[sum] > leastOdds) {
                changes.push_back({group.cells,
                                   {{group.cells, group.label, sum}},
                                   std::log(odds[group.sum] / odds[sum]),
                                   sum - group.sum,
                                   {group.label}});
            }
        }
    }
    for (const Regrouping& other : regroupings()) {
        Change change{.cost = -other.gain};
        for (const CellSet cells : other.removed) {
            change.cells |= cells;
            change.rise -= groupOf(cells).sum;
        }
        for (const CellSet cells : other.added)
            change.rise += change.groups.emplace_back(groupOf(cells)).sum;
        change.marked = change.cells;
        changes.push_back(change);
    }
    std::ranges::stable_sort(changes, {}, &Change::cost);
    return changes;
}

std::optional<Verdict> CageReading::verdictOf(const Groups& groups, const Grid& givens) const
{
    LayoutPlan plan{.regions = givens.layout().plan().regions};
    int total = 0;
    int summed = 0;
    for (const Cage& cage : cagesOf(groups)) {
        plan.addCage(cage);
        total += cage.sum.value_or(0);
        summed += cage.sum ? cage.cells.size() : 0;
    }
    const Result<SharedLayout, LayoutError> layout = Layout::make(plan);
    if (!layout || (summed == gridCells && total != sumOfGrid))
        return Verdict::None;
    return quickVerdictOf(givens.on(*layout));
}

} // namespace ninefold::vision
