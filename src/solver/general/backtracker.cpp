#include "solver/general/backtracker.h"

#include <algorithm>
#include <array>

namespace ninefold::general {
namespace {

// Where to guess is worked out in whole numbers, so that every machine makes the same guesses.
constexpr int wholeSearch = 1 << 24;

/// The logarithm of the number of ways to pick a candidate in every cell, in eighths of a bit.
int uncertaintyOf(const Cells& cells, const State& state)
{
    static constexpr std::array logarithms{0,  0,  8,  13, 16, 19, 21, 22, 24,
                                           25, 27, 28, 29, 30, 30, 31, 32};
    int total = 0;
    for (const Cell cell : cells)
        total += logarithms[countOf(state.candidates[cell])];
    return total;
}

/// The share of the search that is left after a placement that removes so much uncertainty.
int shareAfter(int uncertaintyRemoved)
{
    // Tuned on hard killers: the search halves with every six bits.
    constexpr int halfLife = 48;
    constexpr int mostHalvings = 20;
    const int start = wholeSearch / (2 * halfLife) * (2 * halfLife - uncertaintyRemoved % halfLife);
    return start >> std::min(uncertaintyRemoved / halfLife, mostHalvings);
}

/// For each candidate, an estimate of the share of the search that is left once it is placed.
class Impacts {
public:
    /// Until there is experience, cells in short sums are the most promising.
    explicit Impacts(const Network& network)
    {
        constexpr int plain = 100;
        for (const Cell cell : network.cells)
            m_shares[cell].fill(wholeSearch / (plain + network.tightness[cell]) * plain);
    }

    void set(Candidate candidate, int share) { m_shares[candidate.cell][candidate.digit] = share; }

    /// Moves the estimate part of the way.
    void learn(Candidate candidate, int share)
    {
        constexpr int memory = 8;
        int& known = m_shares[candidate.cell][candidate.digit];
        known += (share - known) / memory;
    }

    /// The open cell whose candidates together leave the least to search.
    [[nodiscard]] std::optional<Cell> bestOf(const Cells& cells, const State& state) const
    {
        std::optional<Cell> best;
        int least = std::numeric_limits<int>::max();
        for (const Cell cell : cells) {
            if (state.candidates[cell].isSingle())
                continue;
            int total = 0;
            for (const Digit digit : state.candidates[cell])
                total += m_shares[cell][digit];
            if (total < least) {
                least = total;
                best = cell;
            }
        }
        return best;
    }

private:
    Table<Cell, Table<Digit, int>> m_shares;
};

class Backtracker {
public:
    Backtracker(const Network& network, const Grid& puzzle, const Query& query)
        : m_network(network), m_puzzle(puzzle), m_query(query), m_propagator(network),
          m_impacts(network)
    {
    }

    [[nodiscard]] Findings run()
    {
        const DigitSet unused = interchangeableDigits(m_puzzle, m_query);
        applyPuzzle(m_puzzle, m_query, m_propagator);
        for (bool isOpen = m_propagator.propagate(); isOpen; isOpen = probe()) {
            const State root = m_propagator.state();
            explore(unused);
            if (!m_wantsRestart)
                break;
            m_wantsRestart = false;
            m_restartAt *= restartGrowth;
            m_propagator.restore(root);
        }
        return m_findings;
    }

private:
    static constexpr std::uint64_t restartGrowth = 256;

    /// Searches below the present state. Nothing so far tells the `unused` digits apart, so where
    /// one of them leads to no solution, none does.
    void explore(DigitSet unused)
    {
        while (const auto cell = m_impacts.bestOf(m_network.cells, m_propagator.state())) {
            if (!mayGuess())
                return;
            const State before = m_propagator.state();
            const DigitSet digits = before.candidates[*cell];
            const Candidate guess{*cell,
                                  m_query.random ? m_query.random->pick(digits) : digits.first()};
            const std::uint64_t found = m_findings.count;

            const std::optional<int> share = place(guess);
            m_impacts.learn(guess, share.value_or(0));
            if (share)
                explore(unused.without(guess.digit));
            if (isOver())
                return;

            const bool refutesUnused = unused.contains(guess.digit) && m_findings.count == found;
            if (!refutesUnused)
                unused.erase(guess.digit);
            m_propagator.restore(before);
            m_propagator.keep(*cell, refutesUnused ? digits - unused : digits.without(guess.digit));
            if (!m_propagator.propagate())
                return;
        }
        m_findings.add(m_puzzle, m_propagator.state().candidates);
    }

    /// The share of the search that is left, or nothing on a contradiction.
    [[nodiscard]] std::optional<int> place(Candidate candidate)
    {
        const int before = uncertaintyOf(m_network.cells, m_propagator.state());
        m_propagator.keep(candidate.cell, {candidate.digit});
        if (!m_propagator.propagate())
            return std::nullopt;
        return shareAfter(before - uncertaintyOf(m_network.cells, m_propagator.state()));
    }

    /// Tries every candidate once, to learn its impact or rule it out. False on a contradiction.
    [[nodiscard]] bool probe()
    {
        State root = m_propagator.state();
        for (const Cell cell : m_network.cells) {
            for (const Digit digit : root.candidates[cell]) {
                if (root.candidates[cell].isSingle() || m_query.stop.stop_requested())
                    break;
                const std::optional<int> share = place({cell, digit});
                m_impacts.set({cell, digit}, share.value_or(0));
                m_propagator.restore(root);
                if (share)
                    continue;
                m_propagator.keep(cell, m_network.digits.without(digit));
                if (!m_propagator.propagate())
                    return false;
                root = m_propagator.state();
            }
        }
        return true;
    }

    [[nodiscard]] bool mayGuess()
    {
        ++m_guesses;
        m_findings.guesses = guessesWith(m_guesses, m_propagator.work());
        m_findings.wasCutShort = m_query.endsAfter(m_guesses, m_propagator.work());
        // Only before the first solution, or some would be counted twice.
        m_wantsRestart =
            !m_findings.wasCutShort && m_findings.count == 0 && m_guesses >= m_restartAt;
        return !isOver();
    }

    [[nodiscard]] bool isOver() const
    {
        return m_findings.count >= m_query.limit || m_findings.wasCutShort || m_wantsRestart;
    }

    const Network& m_network;
    const Grid& m_puzzle;
    const Query& m_query;
    Propagator m_propagator;
    Impacts m_impacts;
    Findings m_findings;
    std::uint64_t m_guesses = 0;
    /// The first restart comes once the search has cost about as much as probing will.
    std::uint64_t m_restartAt = 6 * m_network.cells.size();
    bool m_wantsRestart = false;
};

} // namespace

Findings backtrack(const Network& network, const Grid& puzzle, const Query& query)
{
    return Backtracker(network, puzzle, query).run();
}

void applyPuzzle(const Grid& puzzle, const Query& query, Propagator& propagator)
{
    for (const Cell cell : puzzle.filledCells())
        propagator.keep(cell, {puzzle.digitAt(cell)});
    if (const auto excluded = query.excluded)
        propagator.keep(excluded->cell, puzzle.layout().digits().without(excluded->digit));
}

} // namespace ninefold::general
