#pragma once

#include "core/layout_plan.h"

namespace ninefold::test {

inline std::vector<Clue> cageClues(const std::vector<Cage>& cages)
{
    LayoutPlan plan;
    for (const Cage& cage : cages)
        plan.addCage(cage);
    return plan.clues;
}

} // namespace ninefold::test
