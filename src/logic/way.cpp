#include "logic/way.h"

#include "core/classic.h"
#include "logic/grading.h"

#include <algorithm>
#include <map>
#include <set>

// For each level in turn, the search lays a trail of all the steps that it can find, round by
// round, and places nothing. Whenever a digit could be placed, it asks the trail which steps that
// rests on.

namespace ninefold {
namespace {

/// A digit that comes into view after so many others is rarely the easiest.
constexpr std::size_t mostDigitsTried = 40;

class WayFinder {
public:
    WayFinder(const CandidateBoard& board, CellSet cells, Effort tooMuch,
              const SearchOptions& options)
        : m_board(board), m_options(options),
          m_allowed(options.techniques & techniquesFor(board.layout())), m_cells(cells),
          m_tooMuch(tooMuch), m_trail(board)
    {
    }

    [[nodiscard]] Way run()
    {
        std::optional<Level> tried;
        for (const Level level : allLevels) {
            if (tried && !isWorthTrying(level, *tried))
                break;
            explore(level);
            tried = level;
        }
        return m_options.stop.stop_requested() ? Way() : std::move(m_best);
    }

private:
    [[nodiscard]] bool isStuck() const { return m_tooMuch == anyEffort; }

    /// Whether it could be part of a better way.
    [[nodiscard]] bool isUseful(Technique technique) const
    {
        return m_allowed.contains(technique) && leastEffortOf(technique) < m_tooMuch;
    }

    [[nodiscard]] bool isWorthTrying(Level level, Level below) const
    {
        if (isStuck() || level == Level::Extreme)
            return isStuck();
        const auto mayHelp = [&](Technique technique) {
            return levelOf(technique) >= level && isUseful(technique);
        };
        if (std::ranges::none_of(allTechniques, mayHelp))
            return false;
        const Grid givens =
            without(m_board.digits(), m_board.layout().cells() - m_board.givenCells());
        return !levelOf(givens, below, m_options.stop);
    }

    void explore(Level level)
    {
        m_level = level;
        m_trail = Trail(m_board);
        m_tried.clear();
        // One round after the first digit, a cheaper one may still turn up.
        for (int roundsLeft = 2; roundsLeft > 0 && takeRound();)
            roundsLeft -= m_tried.empty() ? 0 : 1;
    }

    /// False if it led no further.
    bool takeRound()
    {
        const CandidateBoard board = m_trail.end();
        const std::size_t length = m_trail.length();
        for (const Technique technique : allTechniques) {
            const Level level = levelOf(technique);
            if (level > m_level)
                break;
            if (!isUseful(technique))
                continue;
            // The slow techniques get their turn at the start, and whenever the others are stuck.
            if (m_trail.length() > length
                && (level == Level::Extreme || (level == Level::Master && length > 0)))
                break;
            takeSteps(stepsOf(technique, board), board, length);
        }
        return m_trail.length() > length;
    }

    [[nodiscard]] std::vector<Step> stepsOf(Technique technique, const CandidateBoard& board) const
    {
        if (technique != Technique::NestedForcingChain)
            return allSteps(board, technique, m_options);
        // There is one against almost every wrong candidate, and a vain search takes very long.
        std::optional<Step> step =
            m_options.uniquenessProven ? firstStep(board, technique, m_options) : std::nullopt;
        return step ? std::vector{std::move(*step)} : std::vector<Step>();
    }

    /// They were found on `board`, after `length` steps of the trail.
    void takeSteps(const std::vector<Step>& steps, const CandidateBoard& board, std::size_t length)
    {
        std::multimap<Effort, const Step*> easiestFirst;
        for (const Step& step : steps)
            easiestFirst.emplace(effortOf(step, board), &step);
        const std::size_t lengthBefore = m_trail.length();
        for (const auto& [effort, step] : easiestFirst) {
            if (effort >= m_tooMuch)
                break;
            if (!step->placements.empty()) {
                tryDigit(*step, length);
                continue;
            }
            if (length == 0)
                tryAlone(*step);
            m_trail.extend(*step);
        }
        if (m_trail.length() > lengthBefore) {
            for (const Step& single : singlesOn(m_trail.end()))
                tryDigit(single, m_trail.length());
        }
    }

    /// The trail would credit earlier steps with what this one does all by itself.
    void tryAlone(const Step& step)
    {
        CandidateBoard after = m_board;
        after.apply(step);
        for (const Step& single : singlesOn(after))
            consider(shortened(Way{step, single}, m_board));
    }

    [[nodiscard]] std::vector<Step> singlesOn(const CandidateBoard& board) const
    {
        std::vector<Step> singles;
        const auto keep = [&](Step&& single) {
            if (m_cells.contains(single.placements.front().cell))
                singles.push_back(std::move(single));
            return Visit::Continue;
        };
        const SearchOptions options{.techniques = m_allowed & TechniqueSet::upTo(m_level)};
        for (const Technique technique :
             {Technique::HiddenSingle, Technique::ClueSingle, Technique::NakedSingle})
            visitSteps(board, technique, keep, options);
        return singles;
    }

    void tryDigit(const Step& last, std::size_t length)
    {
        const Candidate placed = last.placements.front();
        if (!m_cells.contains(placed.cell) || m_options.stop.stop_requested()
            || (m_tried.size() >= mostDigitsTried && length > 0)
            || !m_tried.emplace(placed, last.technique).second)
            return;
        consider(m_trail.wayTo(last, length, m_tooMuch));
    }

    void consider(std::optional<Way> way)
    {
        if (const Effort effort = way ? effortOf(*way, m_board) : anyEffort; effort < m_tooMuch) {
            m_tooMuch = effort;
            m_best = std::move(*way);
        }
    }

    const CandidateBoard& m_board;
    const SearchOptions& m_options;
    TechniqueSet m_allowed;
    /// The digit must go into one of these.
    CellSet m_cells;
    Way m_best;
    /// The effort of the best way, once there is one.
    Effort m_tooMuch;

    Level m_level = Level::Easy;
    Trail m_trail;
    std::set<std::pair<Candidate, Technique>> m_tried;
};

/// Extreme stands for all that is not graded. On a large board Master would take too long.
Level levelToFinish(CandidateBoard board, const std::stop_token& stop)
{
    const Level cap = board.layout().side() > classic::side ? Level::Expert : Level::Master;
    const Level level = advance(board, cap, stop);
    return board.isFull() ? level : Level::Extreme;
}

/// From Expert on the order of steps matters. Once in thousands of puzzles, a way fills a corner of
/// a rectangle that the rest of the solution would have needed.
bool makesTheRestHarder(const Way& way, const CandidateBoard& board, const SearchOptions& options)
{
    const Level level = levelOf(std::ranges::max_element(way, {}, &Step::technique)->technique);
    if (level < Level::Expert || level == Level::Extreme || !options.uniquenessProven
        || !techniquesFor(board.layout()).contains(Technique::UniqueRectangle1))
        return false;
    CandidateBoard after = board;
    for (const Step& step : way)
        after.apply(step);
    const Level rest = levelToFinish(after, options.stop);
    return rest > level && rest > levelToFinish(board, options.stop);
}

/// The path that gives a puzzle its level, up to its next digit or else to its end.
Way wayOfEasiestSteps(const CandidateBoard& start, const SearchOptions& options)
{
    Way way;
    CandidateBoard board = start;
    while (std::optional<Step> step = nextStep(board, options)) {
        board.apply(way.emplace_back(std::move(*step)));
        if (endsInDigit(way))
            return shortened(way, start).value_or(way);
    }
    return way;
}

} // namespace

Way findWay(const CandidateBoard& board, const SearchOptions& options)
{
    if (board.isFull() || board.isBroken())
        return {};
    Way way = WayFinder(board, board.blankCells(), anyEffort, options).run();
    if (way.empty() || makesTheRestHarder(way, board, options))
        way = wayOfEasiestSteps(board, options);
    return options.stop.stop_requested() ? Way() : focused(std::move(way), board);
}

Way findWayTo(Cell cell, Effort tooMuch, const CandidateBoard& board, const SearchOptions& options)
{
    return focused(WayFinder(board, {cell}, tooMuch, options).run(), board);
}

Effort effortOf(const Way& way, CandidateBoard board)
{
    Effort effort;
    for (const Step& step : way) {
        effort = effort + effortOf(step, board);
        board.apply(step);
    }
    return effort;
}

} // namespace ninefold
