#include "game/progress.h"

#include "core/any_mix.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace ninefold {
namespace {

constexpr std::array markedCounts{1, 10, 50, 100, 250, 500, 1000, 2500, 5000, 10000};
constexpr std::array markedRuns{3, 7, 30, 100, 365, 1000};

/// Feats of one sort stand together, the easiest first.
std::vector<Feat> allFeats()
{
    std::vector<Feat> feats;
    feats.reserve(markedCounts.size() + markedRuns.size() + allLevels.size() + allRules.size());
    for (const int count : markedCounts)
        feats.emplace_back(PuzzlesSolved{count});
    for (const int count : markedRuns)
        feats.emplace_back(DaysInARow{count});
    feats.insert(feats.end(), allLevels.begin() + 1, allLevels.end());
    std::ranges::copy_if(allRules, std::back_inserter(feats),
                         [](Rule rule) { return isDealt(rule); });
    return feats;
}

/// Runs of days that grow and join as days are added, in any order.
class DayRuns {
public:
    void add(Day day)
    {
        if (m_lengths.contains(day))
            return;
        const std::chrono::days before(lengthAt(day - std::chrono::days(1)));
        const std::chrono::days after(lengthAt(day + std::chrono::days(1)));
        const int length = static_cast<int>((before + after).count()) + 1;
        for (const Day member : {day - before, day, day + after})
            m_lengths[member] = length;
        m_longest = std::max(m_longest, length);
    }

    [[nodiscard]] int longest() const { return m_longest; }

private:
    [[nodiscard]] int lengthAt(Day day) const
    {
        const auto found = m_lengths.find(day);
        return found == m_lengths.end() ? 0 : found->second;
    }

    /// Up to date at both ends of each run, which is all that a new day can touch.
    std::map<Day, int> m_lengths;
    int m_longest = 0;
};

/// Tells whether a feat holds with one more win.
struct FeatTest {
    const Play& latest;
    int solved = 0;
    int longestRun = 0;

    bool operator()(PuzzlesSolved feat) const { return solved >= feat.count; }
    bool operator()(DaysInARow feat) const { return longestRun >= feat.count; }
    bool operator()(Level level) const { return latest.level == level; }
    bool operator()(Rule rule) const { return latest.kind.has(rule); }
};

} // namespace

std::map<Day, int> winsByDay(std::span<const Play> plays)
{
    std::map<Day, int> counts;
    for (const Play& play : plays) {
        if (play.win)
            ++counts[play.win->day];
    }
    return counts;
}

Level levelNow(std::span<const Play> plays)
{
    Level level = Level::Easy;
    int seen = 0;
    for (const Play& play : plays | std::views::reverse) {
        if (play.win && play.level && ++seen <= winsThatSetTheLevel && !play.win->assisted)
            level = std::max(level, *play.level);
    }
    return level;
}

std::optional<Trend> trendOf(std::span<const Win> wins)
{
    if (wins.size() <= Trend::latestTimes)
        return std::nullopt;
    const std::span earlier = wins.first(wins.size() - Trend::latestTimes);
    return Trend{medianTimeOf(wins.last(Trend::latestTimes)),
                 earlier.size() >= Trend::latestTimes ? std::optional(medianTimeOf(earlier))
                                                      : std::nullopt};
}

std::vector<Milestone> milestonesOf(std::span<const Play> plays)
{
    std::vector<Feat> open = allFeats();
    std::vector<Milestone> reached;
    DayRuns runs;
    int solved = 0;
    for (const Play& play : plays) {
        if (!play.win)
            continue;
        if (play.origin == Origin::Daily)
            runs.add(play.startedOn);
        const FeatTest holds{play, ++solved, runs.longest()};
        for (auto feat = open.begin(); feat != open.end();) {
            if (std::visit(holds, *feat)) {
                reached.push_back({*feat, play.win->day});
                feat = open.erase(feat);
            } else {
                ++feat;
            }
        }
    }
    return reached;
}

std::vector<Feat> featsAhead(std::span<const Milestone> reached)
{
    std::vector<Feat> ahead;
    for (const Feat& feat : allFeats()) {
        // A level below one that was solved is no goal, but the rules come in no order.
        const auto settles = [&feat](const Milestone& milestone) {
            return std::holds_alternative<Rule>(feat)
                       ? milestone.feat == feat
                       : milestone.feat.index() == feat.index() && milestone.feat >= feat;
        };
        if ((ahead.empty() || ahead.back().index() != feat.index())
            && std::ranges::none_of(reached, settles))
            ahead.push_back(feat);
    }
    return ahead;
}

} // namespace ninefold
