#include "generator/finishing.h"

#include "generator/graded_digger.h"
#include "generator/helpful_given.h"
#include "generator/part_trials.h"
#include "logic/grading.h"

#include <algorithm>
#include <compare>
#include <cstdlib>

namespace ninefold {
namespace {

/// A draft with enough givens for one solution.
struct Completion {
    Grid solution;
    CellSet added;
    Level level = Level::Easy;
};

/// The lower, the better a completion is.
struct Shortfall {
    int levelsAway = 0;
    bool isTooHard = false;
    int givens = 0;

    auto operator<=>(const Shortfall&) const = default;
};

/// What it usually takes to run the techniques up to a level until they are done.
Budget::Cost costOfGrading(const Layout& layout, Level level)
{
    using namespace std::chrono_literals;
    struct Measure {
        /// Both costs are those of a 9x9 board.
        Budget::Cost withoutClues;
        Budget::Cost withClues;
        /// The power of the number of cells by which it grows on a larger board.
        int power = 0;
    };
    constexpr std::array<Measure, allLevels.size()> measures{{{8us, 30us, 1},
                                                              {15us, 200us, 2},
                                                              {70us, 800us, 2},
                                                              {500us, 3ms, 2},
                                                              {6ms, 25ms, 3},
                                                              {15ms, 200ms, 3}}};
    const Measure& measure = measures.at(static_cast<std::size_t>(level));
    Budget::Cost cost = layout.treatsDigitsAlike() ? measure.withoutClues : measure.withClues;
    for (int left = measure.power; left > 0 && layout.side() > classic::side; --left)
        cost = cost * layout.cellCount() / classic::cellCount;
    return cost;
}

/// A local search. Each step takes back a few of the added givens, picks a solution of the rest,
/// gives digits of it until the techniques finish, and digs out all that the level can spare.
class Finisher {
public:
    Finisher(const Grid& draft, Level wanted, Symmetry symmetry, Seed seed,
             const std::stop_token& stop)
        : m_draft(draft), m_layout(draft.layout()), m_network(m_layout), m_wanted(wanted),
          m_symmetry(symmetry), m_random(seed), m_stop(stop), m_budget(stop)
    {
    }

    [[nodiscard]] Completion run(const Outcome& outcome)
    {
        using namespace std::chrono_literals;
        m_budget.allow(m_layout.side() > classic::side ? 3s : 1s);
        // The full grid is the one completion that always exists.
        m_best = {outcome.solution, m_draft.blankCells(), Level::Easy};
        m_hasOneSolution = outcome.verdict == Verdict::Unique;
        // Givens make a puzzle no harder.
        if (tryToLeaveAsItIs(m_wanted))
            return m_best;
        improve();
        // A draft that is too hard may still be nearer than anything that givens make of it.
        if (const int nearer = shortfallOf(m_best).levelsAway - 1; nearer > 0)
            tryToLeaveAsItIs(static_cast<Level>(
                std::min(static_cast<int>(m_wanted) + nearer, static_cast<int>(Level::Extreme))));
        return m_best;
    }

private:
    void improve()
    {
        constexpr int stepsBeforeRestart = 40;
        const int mostIdleSteps = 20 * m_layout.cellCount();
        std::optional<Completion> current;
        for (int stale = 0; m_idleSteps < mostIdleSteps && !m_budget.isOver() && !isUnbeatable();
             ++m_idleSteps) {
            if (++stale > stepsBeforeRestart)
                current.reset();
            const Completion next = current ? stepFrom(*current) : freshStart();
            offer(next);
            if (!current || shortfallOf(next) < shortfallOf(*current))
                stale = 0;
            if (!current || shortfallOf(next) <= shortfallOf(*current))
                current = next;
        }
    }

    [[nodiscard]] Grid puzzleOf(const Grid& solution, CellSet added) const
    {
        return without(solution, m_draft.blankCells() - added);
    }

    [[nodiscard]] Shortfall shortfallOf(const Completion& completion) const
    {
        return {std::abs(static_cast<int>(completion.level) - static_cast<int>(m_wanted)),
                completion.level > m_wanted, completion.added.size()};
    }

    [[nodiscard]] bool isUnbeatable() const
    {
        const auto takesFewer = [this](Cell cell) {
            return (orbitOf(cell, m_symmetry, m_layout.side()) & m_draft.blankCells()).size()
                   < m_best.added.size();
        };
        return m_best.level == m_wanted && std::ranges::none_of(m_draft.blankCells(), takesFewer);
    }

    /// Adds nothing, if the draft has one solution and is no harder than the cap.
    bool tryToLeaveAsItIs(Level cap)
    {
        const std::optional<Level> level =
            m_hasOneSolution ? levelOf(m_draft, cap, m_stop) : std::nullopt;
        if (level)
            m_best = {m_best.solution, {}, *level};
        return level.has_value();
    }

    /// Digging only estimates a level above Hard, so there the best is graded from the start.
    void offer(Completion completion)
    {
        if (shortfallOf(completion) >= shortfallOf(m_best))
            return;
        if (completion.level > Level::Hard) {
            m_budget.spend(costOfGrading(m_layout, completion.level));
            const std::optional<Level> level =
                levelOf(puzzleOf(completion.solution, completion.added), m_wanted, m_stop);
            if (!level)
                return;
            completion.level = *level;
        }
        if (shortfallOf(completion) < shortfallOf(m_best)) {
            m_best = std::move(completion);
            m_idleSteps = 0;
        }
    }

    /// The harder techniques are slow, so they are asked only about givens that Hard needs.
    [[nodiscard]] Completion freshStart()
    {
        Completion start = completed(anySolutionWith(m_best.solution, {}), {});
        start = dug(start, std::min(m_wanted, Level::Hard), {});
        if (m_wanted <= Level::Hard)
            return start;
        offer(start);
        return dug(start, m_wanted, {});
    }

    [[nodiscard]] Completion stepFrom(const Completion& current)
    {
        constexpr int mostTakenBack = 3;
        CellSet kept = current.added;
        for (const Orbit orbit :
             orbitsOf(kept) | std::views::take(1 + m_random.below(mostTakenBack)))
            kept -= orbit;
        return dug(completed(anySolutionWith(current.solution, kept), kept), m_wanted, kept);
    }

    /// Each without the cells that the draft gives.
    [[nodiscard]] std::vector<Orbit> orbitsOf(CellSet added)
    {
        const int side = m_layout.side();
        std::vector<Orbit> orbits =
            shuffledOrbits(withImage(added, m_symmetry, side), m_symmetry, side, m_random);
        for (Orbit& orbit : orbits)
            orbit &= added;
        return orbits;
    }

    /// One that agrees with `known` in the kept cells. It is `known` if no other soon turns up.
    [[nodiscard]] Grid anySolutionWith(const Grid& known, CellSet kept)
    {
        if (m_hasOneSolution)
            return known;
        const general::Findings found =
            general::search(m_network, puzzleOf(known, kept),
                            {.mostGuesses = 4 * static_cast<std::uint64_t>(m_layout.cellCount()),
                             .random = &m_random,
                             .stop = m_stop});
        m_budget.spendGuesses(found.guesses, m_layout);
        return found.first.value_or(known);
    }

    /// Up to Hard, no technique takes one solution for granted, so finishing a puzzle proves it.
    [[nodiscard]] Completion completed(const Grid& solution, CellSet added)
    {
        const Level cap = std::min(m_wanted, Level::Hard);
        const Level stride = std::min(m_wanted, Level::Medium);
        CandidateBoard board(puzzleOf(solution, added));
        for (advance(board, stride, m_stop); !board.isFull() && !m_stop.stop_requested();
             advance(board, stride, m_stop)) {
            added |= addMostHelpfulGiven(board, solution, TechniqueSet::upTo(Level::Easy),
                                         m_symmetry, m_random, m_stop)
                     & m_draft.blankCells();
            m_budget.spend(2 * costOfGrading(m_layout, Level::Easy)
                           + costOfGrading(m_layout, stride));
        }
        m_budget.spend(costOfGrading(m_layout, stride));
        return {solution, added, levelOf(puzzleOf(solution, added), cap, m_stop).value_or(cap)};
    }

    /// Tries the `older` givens first, or the new ones would only be taken out again.
    [[nodiscard]] Completion dug(const Completion& start, Level cap, CellSet older)
    {
        GradedDigger digger(start.solution, cap, m_stop);
        digger.startFrom(m_draft.filledCells() | start.added, start.level);
        std::vector<Orbit> orbits = orbitsOf(older);
        std::ranges::copy(orbitsOf(start.added - older), std::back_inserter(orbits));
        for (const Orbit orbit : orbits) {
            // Past that point, the forcing chains would take minutes on a large board.
            const bool isDeepEnough =
                digger.level() == Level::Extreme && m_layout.side() > classic::side;
            if (isDeepEnough || m_budget.isOver())
                break;
            tryToRemove(orbit, digger, cap);
        }
        return {start.solution, digger.puzzle().filledCells() & m_draft.blankCells(),
                digger.level()};
    }

    void tryToRemove(Orbit orbit, GradedDigger& digger, Level cap)
    {
        const int gradings = digger.gradings();
        const int givens = digger.givenCount();
        digger.tryToRemove(orbit);
        if (cap > Level::Hard)
            m_budget.spendGuesses(m_layout.isClassic() ? 1 : 20, m_layout);
        if (digger.gradings() > gradings) {
            const Level reached = digger.givenCount() < givens ? digger.level() : cap;
            m_budget.spend(costOfGrading(m_layout, std::min(reached, Level::Master)));
        }
    }

    const Grid& m_draft;
    const Layout& m_layout;
    general::Network m_network;
    Level m_wanted;
    Symmetry m_symmetry;
    Random m_random;
    const std::stop_token& m_stop;
    Budget m_budget;
    bool m_hasOneSolution = false;
    Completion m_best;
    /// Since the best was last beaten.
    int m_idleSteps = 0;
};

} // namespace

std::optional<Finish> finishDraft(const Grid& draft, Level wanted, Symmetry symmetry, Seed seed,
                                  const std::stop_token& stop)
{
    const Grid bare = draft.on(boardWith(draft.layout(), draft.layout().clues()));
    // A draft that cannot soon be proven to have one solution gets givens that prove it.
    std::optional<Outcome> outcome = solveWithin(bare, guessesAtAGlance, stop);
    if (const std::optional<Grid> any = outcome ? std::nullopt : findSolution(bare, stop))
        outcome = {Verdict::Several, *any};
    if (!outcome || outcome->verdict == Verdict::None)
        return std::nullopt;
    const Completion best = Finisher(bare, wanted, symmetry, seed, stop).run(*outcome);
    if (stop.stop_requested())
        return std::nullopt;
    return Finish{
        without(best.solution.on(draft.sharedLayout()), draft.layout().cells() - best.added),
        best.level};
}

} // namespace ninefold
