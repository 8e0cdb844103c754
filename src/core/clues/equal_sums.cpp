#include "core/clues/equal_sums.h"
#include "core/clues/kinds.h"

#include <algorithm>
#include <ranges>

namespace ninefold::clues {
namespace {

/// A closed line may start in the middle of a visit.
std::vector<Cells> visitsOf(Cells line, const LayoutPlan& plan)
{
    const bool isClosed = line.size() > 1 && line.front() == line.back();
    if (isClosed)
        line.pop_back();
    std::vector<Cells> visits;
    for (const Cell cell : line) {
        if (visits.empty() || !plan.inOneRegion(visits.back().back(), cell))
            visits.emplace_back();
        visits.back().push_back(cell);
    }
    if (isClosed && visits.size() > 1 && plan.inOneRegion(line.front(), line.back())) {
        visits.front().insert(visits.front().begin(), visits.back().begin(), visits.back().end());
        visits.pop_back();
    }
    return visits;
}

std::vector<Cells> zippedPairsOf(const Cells& line)
{
    std::vector<Cells> pairs;
    pairs.reserve(line.size() / 2 + 1);
    for (std::size_t index = 0; index < line.size() / 2; ++index)
        pairs.push_back({line[index], line[line.size() - 1 - index]});
    if (line.size() % 2 == 1)
        pairs.push_back({line[line.size() / 2]});
    return pairs;
}

} // namespace

std::vector<Cells> equalPartsOf(const Clue& clue, const LayoutPlan& plan)
{
    std::vector<Cells> parts =
        clue.kind == ClueKind::ZipperLine ? zippedPairsOf(clue.cells) : visitsOf(clue.cells, plan);
    std::ranges::stable_sort(parts, {}, &Cells::size);
    return parts;
}

void reduceEqualSums(const Clue& clue, Reduction& reduction)
{
    const std::vector<Cells> parts = equalPartsOf(clue, reduction.plan());
    for (const Cells& part : parts | std::views::drop(1))
        reduction.balance(part, parts.front());
}

} // namespace ninefold::clues
