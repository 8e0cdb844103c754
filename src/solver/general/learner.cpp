#include "solver/general/learner.h"

#include "solver/general/dead_end_analysis.h"

namespace ninefold::general {
namespace {

class Learner {
public:
    Learner(const Network& network, const Grid& puzzle, const Query& query)
        : m_network(network), m_puzzle(puzzle), m_query(query), m_propagator(network, &m_trail),
          m_causes(network, m_nogoods), m_scores(network)
    {
    }

    [[nodiscard]] Findings run()
    {
        for (bool goesOn = true; goesOn;) {
            if (!propagate())
                goesOn = learn(DeadEnd::Contradiction);
            else if (m_nogoods.size() > m_room)
                startAfresh();
            else if (const auto candidate = m_scores.mostBlamed(candidates()))
                goesOn = guess(*candidate);
            else
                goesOn = recordSolution() && learn(DeadEnd::Solution);
        }
        return m_findings;
    }

private:
    enum class DeadEnd : bool { Contradiction, Solution };

    /// Nogoods slow every guess down, but with ever more room the search is sure to end.
    static constexpr std::size_t firstRoom = 400;
    static constexpr std::size_t moreRoom = 25;
    /// Finding a nogood takes as long as so many guesses.
    static constexpr std::uint64_t guessesOfNogood = 2;

    [[nodiscard]] const CandidateTable& candidates() const
    {
        return m_propagator.state().candidates;
    }

    [[nodiscard]] bool propagate()
    {
        do {
            for (bool isOpen = true; isOpen && m_noticed < m_trail.size(); ++m_noticed)
                isOpen = m_nogoods.notice(m_trail[m_noticed].cell, m_trail[m_noticed].digits,
                                          m_propagator);
            if (!m_propagator.propagate())
                return false;
        } while (m_noticed < m_trail.size());
        return true;
    }

    [[nodiscard]] bool guess(Candidate candidate)
    {
        const Work work = m_propagator.work() + m_nogoods.work() + m_causes.work();
        m_findings.guesses = guessesWith(++m_guesses, work);
        m_findings.wasCutShort = m_query.endsAfter(m_guesses, work);
        m_decisions.push_back({m_propagator.state(), m_trail.size()});
        m_propagator.keep(candidate.cell, {candidate.digit});
        return !m_findings.wasCutShort;
    }

    /// Whether more are wanted.
    [[nodiscard]] bool recordSolution()
    {
        m_findings.add(m_puzzle, candidates());
        return m_findings.count < m_query.limit;
    }

    /// False if there is nothing left to search.
    [[nodiscard]] bool learn(DeadEnd deadEnd)
    {
        if (m_decisions.empty())
            return false;
        m_guesses += guessesOfNogood;
        DeadEndAnalysis analysis(m_network, m_trail, m_decisions, candidates(), m_causes, m_scores);
        if (deadEnd == DeadEnd::Solution)
            analysis.blameGuesses();
        else
            analysis.blameContradiction(m_propagator.contradiction());
        std::optional<NewNogood> learned = analysis.nogood();
        if (!learned)
            return false;
        if (deadEnd == DeadEnd::Solution)
            learned->spread = NewNogood::forGood;
        goBackTo(learned->depth);
        m_nogoods.add(*learned, m_propagator);
        m_scores.fade();
        return true;
    }

    void startAfresh()
    {
        if (!m_decisions.empty())
            goBackTo(0);
        m_nogoods.thinOut(candidates());
        m_room += moreRoom;
    }

    void goBackTo(std::size_t depth)
    {
        m_propagator.restore(m_decisions[depth].before);
        m_noticed = m_decisions[depth].start;
        m_trail.resize(m_noticed);
        m_decisions.resize(depth);
    }

    const Network& m_network;
    const Grid& m_puzzle;
    const Query& m_query;
    Trail m_trail;
    /// How much of the trail the nogoods have seen.
    std::size_t m_noticed = 0;
    std::vector<Decision> m_decisions;
    Propagator m_propagator;
    Nogoods m_nogoods;
    std::size_t m_room = firstRoom;
    Causes m_causes;
    BlameScores m_scores;
    Findings m_findings;
    std::uint64_t m_guesses = 0;
};

} // namespace

Findings searchAndLearn(const Network& network, const Grid& puzzle, const Query& query)
{
    return Learner(network, puzzle, query).run();
}

} // namespace ninefold::general
