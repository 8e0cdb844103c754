#include "core/rules.h"
#include "generator/critique.h"
#include "generator/part_trials.h"

#include <algorithm>

namespace ninefold {
namespace {

using namespace std::chrono_literals;

/// Looks for few parts that clash. It always has some that do, and only ever trades them for fewer
/// or as many.
class ClashSearch {
public:
    ClashSearch(const Grid& puzzle, const std::stop_token& stop)
        : m_puzzle(puzzle), m_layout(puzzle.layout()), m_stop(stop), m_budget(stop),
          m_trials(puzzle, m_budget, stop), m_best(m_trials.all())
    {
    }

    [[nodiscard]] PuzzleParts run()
    {
        if (clashes({}, mostGuesses))
            return {};
        // A missed sum is an explanation already, so it is not worth as long a wait.
        const Budget::Cost share = startFromMissedSum() ? 50ms : 200ms;
        startFromPlainClash();

        m_budget.allow(10 * share);
        m_best = shrunk(m_best, shuffled(m_best), quickGuesses());
        m_budget.allow(share);
        settleUpTo(2);
        if (m_best.size() > 2) {
            m_budget.allow(2 * share);
            improve();
            m_budget.allow(share);
            settleUpTo(m_best.size());
        }
        // What is left may have stayed only because a quick search could not do without it.
        m_budget.allow(15 * share);
        for (const std::uint64_t guesses : {quickGuesses(), patientGuesses(), mostGuesses})
            m_best = shrunk(m_best, shuffled(m_best), guesses);
        return m_trials.spelledOut(m_best);
    }

private:
    using Answer = PartTrials::Answer;
    using Order = std::vector<Part>;

    static constexpr auto mostGuesses = static_cast<std::uint64_t>(guessesAtAGlance);

    /// Enough to fill an easy board. A clash that needs no more is one that a person can follow.
    [[nodiscard]] std::uint64_t quickGuesses() const
    {
        return 2 * static_cast<std::uint64_t>(m_layout.cellCount());
    }
    [[nodiscard]] std::uint64_t patientGuesses() const { return 10 * quickGuesses(); }

    [[nodiscard]] bool clashes(const PartSet& parts, std::uint64_t guesses)
    {
        return !m_stop.stop_requested() && m_trials.tryOut(parts, guesses) == Answer::Clash;
    }

    void offer(const PartSet& clashing)
    {
        if (clashing.size() <= m_best.size())
            m_best = clashing;
    }

    [[nodiscard]] Order shuffled(const PartSet& parts)
    {
        Order order(parts.begin(), parts.end());
        m_random.shuffle(order);
        return order;
    }

    [[nodiscard]] bool startFromMissedSum()
    {
        const std::optional<SumMismatch> mismatch = sumMismatchOf(m_layout);
        if (!mismatch)
            return false;
        const CellSet area = mismatch->suspects;
        PartSet cages;
        for (const ClueId id : m_layout.clueIds()) {
            const Clue& clue = m_layout.clue(id);
            cages.assign(Part(id), clue.kind == ClueKind::Cage && area.containsAll(clue.area()));
        }
        // The area may be a house only because of a clue.
        for (const House house : m_layout.housesAround(area) - allLines - allBoxes)
            cages.insert(Part(clueIdOf(m_layout, house)));
        offer(cages);
        return true;
    }

    /// Two equal givens in a house, or a clue with the givens that it reaches. These take no guess,
    /// so they are found on any board, whatever the budget.
    void startFromPlainClash()
    {
        const std::optional<Clash> clash = firstClash(m_puzzle);
        if (clash && clash->house && (allLines | allBoxes).contains(*clash->house))
            offer(givensIn({clash->first, clash->second}));
        for (const ClueId id : m_layout.clueIds()) {
            const PartSet givens = givensIn(m_layout.reachOf(id) & m_puzzle.filledCells());
            if (m_best.size() <= 2 || givens.empty() || !clashes(givens.with(Part(id)), 0))
                continue;
            offer(givens.with(Part(id)));
            for (const Part given : givens) {
                if (clashes({given, Part(id)}, 0))
                    offer({given, Part(id)});
            }
        }
    }

    /// Offers the parts in order, in batches that grow for as long as they are taken.
    template <typename Take>
    void offerInBatches(const Order& order, Take tryToTake)
    {
        std::size_t size = 1;
        for (std::span rest(order); !rest.empty() && !m_budget.isOver();) {
            size = std::min(size, rest.size());
            PartSet batch;
            for (const Part part : rest.first(size))
                batch.insert(part);
            const bool isTaken = tryToTake(batch);
            if (isTaken || size == 1)
                rest = rest.subspan(size);
            size = isTaken ? 2 * size : std::max<std::size_t>(size / 2, 1);
        }
    }

    /// Drops each part without which the others are proven to clash.
    [[nodiscard]] PartSet shrunk(PartSet clashing, const Order& order, std::uint64_t guesses)
    {
        offerInBatches(order, [&](const PartSet& batch) {
            if (!clashes(clashing - batch, guesses))
                return false;
            clashing -= batch;
            return true;
        });
        return clashing;
    }

    /// Adds each part that still leaves a solution, for the sake of the small remedy that it
    /// leaves.
    void grow(PartSet fitting)
    {
        offerInBatches(shuffled(m_trials.all() - fitting), [&](const PartSet& batch) {
            if (m_trials.tryOut(fitting | batch, quickGuesses()) != Answer::Fit)
                return false;
            fitting |= batch;
            return true;
        });
    }

    /// Lets some other parts in, and drops the old ones before them.
    void improve()
    {
        constexpr int mostIdleRounds = 300;
        for (int left = mostIdleRounds; left > 0 && !m_budget.isOver(); --left) {
            Order order = shuffled(m_best);
            const Order others = shuffled(m_trials.all() - m_best);
            if (others.empty())
                return;
            PartSet wider = m_best;
            for (const Part part :
                 others | std::views::take(1 + m_random.below(static_cast<int>(others.size())))) {
                wider.insert(part);
                order.push_back(part);
            }
            const int before = m_best.size();
            offer(shrunk(wider, order, quickGuesses()));
            if (m_best.size() < before)
                left = mostIdleRounds;
        }
    }

    /// Tries every smaller set of up to so many parts that has a part of each remedy.
    void settleUpTo(int most)
    {
        for (int size = 1; size <= most && size < m_best.size() && !m_budget.isOver(); ++size)
            complete({}, m_trials.all(), size);
    }

    /// Looks for a clash of up to `size` parts: the chosen ones, and some of those on offer.
    void complete(const PartSet& chosen, PartSet onOffer, int size)
    {
        std::optional<PartSet> choices = fewestChoices(chosen, onOffer);
        if (!choices) {
            const Answer answer = m_trials.tryOut(chosen, patientGuesses());
            if (answer == Answer::Clash)
                offer(chosen);
            if (answer != Answer::Fit)
                return;
            grow(chosen);
            choices = fewestChoices(chosen, onOffer);
        }
        for (const Part part : choices.value()) {
            if (chosen.size() == size || m_best.size() <= size || m_budget.isOver())
                return;
            onOffer.erase(part);
            complete(chosen.with(part), onOffer, size);
        }
    }

    /// Of the remedies that have none of the chosen parts, the one with the least on offer.
    [[nodiscard]] std::optional<PartSet> fewestChoices(const PartSet& chosen,
                                                       const PartSet& onOffer)
    {
        constexpr Budget::Cost ofEachRemedy{40};
        m_budget.spend(ofEachRemedy * (1 + std::ssize(m_trials.remedies())));
        std::optional<PartSet> fewest;
        int least = Part::capacity + 1;
        for (const PartSet& remedy : m_trials.remedies()) {
            if (remedy.intersects(chosen))
                continue;
            if (const int count = (remedy & onOffer).size(); count < least) {
                least = count;
                fewest = remedy & onOffer;
            }
        }
        return fewest;
    }

    const Grid& m_puzzle;
    const Layout& m_layout;
    const std::stop_token& m_stop;
    Budget m_budget;
    PartTrials m_trials;
    Random m_random{Seed{}};
    PartSet m_best;
};

} // namespace

std::optional<PuzzleParts> clashingParts(const Grid& puzzle, const std::stop_token& stop)
{
    PuzzleParts clashing = ClashSearch(puzzle, stop).run();
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(clashing));
}

} // namespace ninefold
