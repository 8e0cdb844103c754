#include "generator/dailies.h"

namespace ninefold {
namespace {

/// From Monday. The Today page makes these as it opens, so each must be quick to make.
constexpr std::array<PuzzleRequest, 7> weekdayVariants{
    handsomeRequest(Level::Medium, PuzzleKind{6}.with(Rule::Jigsaw)),
    handsomeRequest(Level::Medium, PuzzleKind{9}.with(Rule::Diagonal)),
    handsomeRequest(Level::Medium, PuzzleKind{9}.with(Rule::Windoku)),
    handsomeRequest(Level::Medium, PuzzleKind{6}.with(Rule::Killer)),
    handsomeRequest(Level::Medium, PuzzleKind{6}.with(Rule::Diagonal)),
    handsomeRequest(Level::Medium, PuzzleKind{9}.with(Rule::Jigsaw)),
    handsomeRequest(Level::Easy, PuzzleKind{12})};

} // namespace

PuzzleRequest dailyRequest(Daily daily)
{
    if (daily.slot == DailySlot::Killer)
        return handsomeRequest(Level::Medium, PuzzleKind().with(Rule::Killer));
    if (daily.slot == DailySlot::Variant)
        return weekdayVariants.at(std::chrono::weekday(daily.day).iso_encoding() - 1);
    return handsomeRequest(levelFromId(idOf(daily.slot)).value());
}

Result<GeneratedPuzzle, GenerateError> dailyPuzzle(Daily daily, const std::stop_token& stop)
{
    const Seed seed{static_cast<std::uint64_t>(daily.day.time_since_epoch().count())};
    return generatePuzzle(dailyRequest(daily), seed, static_cast<std::uint64_t>(daily.slot), stop);
}

} // namespace ninefold
