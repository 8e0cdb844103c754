#pragma once

#include "logic/steps.h"

#include <cstdint>
#include <limits>
#include <map>
#include <utility>
#include <vector>

namespace ninefold::finders {

/// How large a pattern may be: cells of a subset, lines of a fish, links or sets of a chain.
struct Limits {
    int least = 0;
    int most = 0;
};

enum class Goal : std::uint8_t {
    /// Only the first step reported is used, so it must be the simplest.
    Simplest,
    Every,
    /// Many results, quickly, in any order and perhaps twice. Patterns may be left empty.
    Results,
};

/// One run of a finder: what it looks for, and where its steps go.
class Search {
public:
    Search(const CandidateBoard& board, Technique technique, Limits limits, Goal goal,
           const SearchOptions& options, const StepVisitor& visitor)
        : m_board(board), m_options(options), m_visitor(visitor), m_limits(limits),
          m_technique(technique), m_goal(goal)
    {
    }

    [[nodiscard]] const CandidateBoard& board() const { return m_board; }
    [[nodiscard]] const Layout& layout() const { return m_board.layout(); }
    [[nodiscard]] Technique technique() const { return m_technique; }
    [[nodiscard]] Limits limits() const { return m_limits; }
    [[nodiscard]] Goal goal() const { return m_goal; }
    [[nodiscard]] bool uniquenessProven() const { return m_options.uniquenessProven; }

    /// Once it is, reports are dropped, and the finder should return when convenient.
    [[nodiscard]] bool isOver() const { return m_satisfied || m_options.stop.stop_requested(); }

    [[nodiscard]] bool hasReported() const { return m_hasReported; }

    /// Ignored if there are no eliminations.
    void report(std::vector<Candidate> eliminations, Pattern pattern);
    void reportPlacement(Candidate placement, Pattern pattern);

    /// For finders that do not meet their steps shortest first: these wait until `finish`, which
    /// reports the shortest for each result, in order of length.
    void offer(int length, std::vector<Candidate> eliminations, Pattern pattern);
    void offerPlacement(int length, Candidate placement, Pattern pattern);
    /// Offers what the pattern's targets lack in `narrowed`, and keeps only those that lack
    /// something.
    template <typename Targeted>
    void offerNarrowing(int length, const CandidateTable& narrowed, Targeted pattern)
    {
        std::vector<Candidate> eliminations;
        for (const Cell cell : std::exchange(pattern.targets, {})) {
            for (const Digit digit : m_board.candidates(cell) - narrowed[cell]) {
                eliminations.push_back({cell, digit});
                pattern.targets.insert(cell);
            }
        }
        offer(length, std::move(eliminations), std::move(pattern));
    }
    /// Whether an offer of that length could still be used.
    [[nodiscard]] bool admits(int length) const { return length < m_lengthToBeat; }
    void finish();

    /// Those of the digits that are candidates in the cells.
    [[nodiscard]] std::vector<Candidate> candidatesIn(CellSet cells, DigitSet digits) const;
    void addCandidates(std::vector<Candidate>& list, CellSet cells, DigitSet digits) const;

private:
    [[nodiscard]] Step eliminating(std::vector<Candidate> eliminations, Pattern pattern) const;
    [[nodiscard]] Step placing(Candidate placement, Pattern pattern) const;
    void deliver(Step&& step);
    void keep(int length, Step&& step);

    const CandidateBoard& m_board;
    const SearchOptions& m_options;
    const StepVisitor& m_visitor;
    /// By length.
    std::multimap<int, Step> m_offers;
    int m_lengthToBeat = std::numeric_limits<int>::max();
    Limits m_limits;
    Technique m_technique;
    Goal m_goal;
    bool m_satisfied = false;
    bool m_hasReported = false;
};

} // namespace ninefold::finders
