#include "solver/true_candidates.h"

#include "core/rules.h"
#include "solver/searcher.h"

#include <vector>

namespace ninefold {
namespace {

/// Finds a solution with each candidate that none so far has had, or proves that there is none.
class Survey {
public:
    explicit Survey(const Grid& puzzle)
        : m_puzzle(puzzle), m_searcher(puzzle.layout()),
          m_interchangeable(general::interchangeableDigits(puzzle, {}))
    {
        for (const Cell cell : puzzle.blankCells()) {
            for (const Digit digit : legalDigits(puzzle, cell))
                m_open.push_back({cell, digit});
        }
    }

    [[nodiscard]] const CandidateTable& found() const { return m_found; }
    [[nodiscard]] bool isDone() const { return m_open.empty(); }

    void note(const Grid& solution)
    {
        for (const Cell cell : solution.layout().cells())
            m_found[cell] |= digitsLike(solution.digitAt(cell));
    }

    /// Tries each open candidate once. One whose search is cut short stays open.
    void sweep(const general::Query& query)
    {
        std::erase_if(m_open, [&](Candidate candidate) {
            return !query.stop.stop_requested() && tryToSettle(candidate, query);
        });
    }

private:
    [[nodiscard]] DigitSet digitsLike(Digit digit) const
    {
        return m_interchangeable.contains(digit) ? m_interchangeable : DigitSet{digit};
    }

    [[nodiscard]] bool tryToSettle(Candidate candidate, const general::Query& query)
    {
        const auto [cell, digit] = candidate;
        if ((m_found[cell] | m_refuted[cell]).contains(digit))
            return true;
        Grid tried = m_puzzle;
        tried.set(cell, digit);
        const general::Findings findings = m_searcher.search(tried, query);
        if (findings.first) {
            note(*findings.first);
            return true;
        }
        if (findings.wasCutShort)
            return false;
        m_refuted[cell] |= digitsLike(digit);
        for (const Digit refuted : digitsLike(digit))
            m_searcher.ruleOut({cell, refuted});
        return true;
    }

    const Grid& m_puzzle;
    Searcher m_searcher;
    DigitSet m_interchangeable;
    std::vector<Candidate> m_open;
    CandidateTable m_found;
    CandidateTable m_refuted;
};

} // namespace

std::optional<CandidateTable> trueCandidates(const Grid& puzzle, const std::stop_token& stop)
{
    const Outcome outcome = solve(puzzle, stop);
    Survey survey(puzzle);
    if (outcome.verdict != Verdict::None)
        survey.note(outcome.solution);

    // Solutions found at random have little in common, so each settles many candidates. The hard
    // ones wait, since a solution of another may settle them, and every proof shortens theirs.
    constexpr std::uint64_t growth = 4;
    Random random(Seed{});
    std::uint64_t guesses = 2 * static_cast<std::uint64_t>(puzzle.layout().cellCount());
    while (outcome.verdict == Verdict::Several && !survey.isDone() && !stop.stop_requested()) {
        survey.sweep({.mostGuesses = guesses, .random = &random, .stop = stop});
        guesses *= growth;
        // Only a search that does not choose at random learns from its dead ends.
        survey.sweep({.mostGuesses = growth * guesses, .stop = stop});
    }
    return stop.stop_requested() ? std::nullopt : std::optional(survey.found());
}

} // namespace ninefold
