#include "gui/play/daily_status.h"

#include "generator/dailies.h"
#include "gui/session/play_clock.h"
#include "storage/game_store.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

DailyStatus statusOf(GameStore& store, Daily daily)
{
    using enum DailyStatus::Stage;
    const std::optional<DailyRecord> record = store.daily(daily);
    if (!record) {
        const PuzzleRequest request = dailyRequest(daily);
        return {.daily = daily, .deal = {request.kind, request.level.value()}};
    }

    const auto& [puzzle, game, win] = *record;
    DailyStatus status{.daily = daily,
                       .deal = {choiceFor(puzzle.givens.layout().kind()), puzzle.level},
                       .position = game ? game->position : Position{puzzle.givens}};
    if (win) {
        status.stage = Solved;
        status.time = win->time;
    } else if (game && !game->moves.empty()) {
        status.stage = game->isComplete() ? Revealed : Begun;
    }
    return status;
}

} // namespace

std::vector<DailyStatus> DailyStatus::allOf(GameStore& store, Day day)
{
    std::vector<DailyStatus> dailies;
    dailies.reserve(allDailySlots.size());
    for (const DailySlot slot : allDailySlots)
        dailies.push_back(statusOf(store, {day, slot}));
    return dailies;
}

QString DailyStatus::name() const
{
    return deal.kind == PuzzleKind() ? Names::level(deal.level) : KindNames::of(deal.kind);
}

QString DailyStatus::shortName() const
{
    return deal.kind.hasRules() ? KindNames::of({.rules = deal.kind.rules}) : name();
}

QString DailyStatus::stageText() const
{
    switch (stage) {
    case Stage::NotStarted:
        return tr("Not started");
    case Stage::Begun:
        return tr("%n cell(s) left", nullptr, position.value().digits().blankCells().size());
    case Stage::Revealed:
        return tr("Solution shown");
    case Stage::Solved:
        return tr("Solved in %1").arg(clockText(time));
    }
    Q_UNREACHABLE();
}

QString DailyStatus::spoken() const
{
    return KindNames::withLevel(deal.kind, deal.level) + ", " + stageText();
}

std::optional<DailyStatus> nextToSolveAfter(const Game& game, GameStore& store)
{
    std::vector<DailyStatus> dailies = DailyStatus::allOf(store, game.startedOn);
    std::ranges::rotate(dailies, std::ranges::find_if(dailies, [&game](const DailyStatus& status) {
                            return status.position && status.position->givens == game.givens;
                        }));
    const auto next = std::ranges::find_if(dailies, &DailyStatus::isToSolve);
    return next == dailies.end() ? std::nullopt : std::optional(*next);
}

} // namespace ninefold
