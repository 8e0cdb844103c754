#include "generator/daily.h"

namespace ninefold {

Result<GeneratedPuzzle, GenerateError> dailyPuzzle(std::chrono::sys_days day, Level level,
                                                   const std::stop_token& stop)
{
    const Seed seed{static_cast<std::uint64_t>(day.time_since_epoch().count())};
    return generatePuzzle(handsomeRequest(level), seed, static_cast<std::uint64_t>(level), stop);
}

} // namespace ninefold
