#include "generator/dailies.h"

namespace ninefold {
namespace {

constexpr PuzzleRequest medium(Rule rule, int side = 9)
{
    return handsomeRequest(Level::Medium, PuzzleKind{side}.with(rule));
}

/// Two weeks, from a Monday. The Today page makes these as it opens, so each must be quick to make.
constexpr std::array variantsInTurn{medium(Rule::Thermo),
                                    medium(Rule::Diagonal),
                                    medium(Rule::Kropki),
                                    medium(Rule::Killer, 6),
                                    medium(Rule::Whispers),
                                    medium(Rule::Jigsaw),
                                    handsomeRequest(Level::Medium, anyMix(9)),
                                    medium(Rule::Xv),
                                    medium(Rule::Arrow),
                                    medium(Rule::Windoku),
                                    medium(Rule::Renban),
                                    medium(Rule::AntiKnight),
                                    medium(Rule::Sandwich),
                                    handsomeRequest(Level::Easy, PuzzleKind{12})};

PuzzleRequest variantOf(std::chrono::sys_days day)
{
    using namespace std::chrono;
    constexpr sys_days firstMonday = 2027y / January / 4;
    constexpr auto count = std::ssize(variantsInTurn);
    return variantsInTurn.at(((day - firstMonday).count() % count + count) % count);
}

} // namespace

PuzzleRequest dailyRequest(Daily daily)
{
    if (daily.slot == DailySlot::Killer)
        return handsomeRequest(Level::Medium, PuzzleKind().with(Rule::Killer));
    if (daily.slot == DailySlot::Variant)
        return variantOf(daily.day);
    return handsomeRequest(levelFromId(idOf(daily.slot)).value());
}

Result<GeneratedPuzzle, GenerateError> dailyPuzzle(Daily daily, const std::stop_token& stop)
{
    const Seed seed{static_cast<std::uint64_t>(daily.day.time_since_epoch().count())};
    return generatePuzzle(dailyRequest(daily), seed, static_cast<std::uint64_t>(daily.slot), stop);
}

} // namespace ninefold
