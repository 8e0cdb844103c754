#include "formats/recognition/recognition.h"

namespace ninefold::formats {

std::optional<LayoutPlan> recognized(const DrawnSudoku& puzzle)
{
    return puzzle.plan.regions.empty() ? std::nullopt : std::optional(puzzle.plan);
}

} // namespace ninefold::formats
