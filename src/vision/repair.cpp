#include "vision/repair.h"

#include "core/rules.h"
#include "solver/solver.h"

#include <vector>

namespace ninefold::vision {
namespace {

std::vector<Candidate> repairsAmong(const Grid& givens, CellSet cells)
{
    std::vector<Candidate> repairs;
    for (const Cell cell : cells) {
        Grid changed = givens;
        for (const Digit digit : legalDigits(givens, cell)) {
            changed.set(cell, digit);
            if (solve(changed).verdict == Verdict::Unique)
                repairs.push_back({cell, digit});
        }
    }
    return repairs;
}

} // namespace

std::optional<Candidate> suggestRepair(const Grid& givens, CellSet doubtful)
{
    if (findSolution(givens))
        return std::nullopt;
    std::vector<Candidate> repairs = repairsAmong(givens, givens.filledCells() & doubtful);
    if (repairs.empty())
        repairs = repairsAmong(givens, givens.filledCells() - doubtful);
    return repairs.size() == 1 ? std::optional(repairs.front()) : std::nullopt;
}

} // namespace ninefold::vision
