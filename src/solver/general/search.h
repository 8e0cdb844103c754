#pragma once

#include "core/candidate.h"
#include "core/grid.h"
#include "core/random.h"
#include "solver/general/network.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <stop_token>

namespace ninefold::general {

/// The guesses that were made, and those that the work on clues counts as.
[[nodiscard]] constexpr std::uint64_t guessesWith(std::uint64_t guesses, Work work)
{
    return guesses + work / workOfGuess;
}

struct Query {
    /// Solutions in which this cell holds this digit do not count.
    std::optional<Candidate> excluded{};
    /// How many solutions are enough. At least one.
    std::uint64_t limit = 1;
    /// Unlike a time limit, this ends a search at the same point on every machine. Where clues make
    /// a guess slow, it counts as several.
    std::uint64_t mostGuesses = std::numeric_limits<std::uint64_t>::max();
    /// If set, digits are tried in random order.
    Random* random = nullptr;
    std::stop_token stop{};

    [[nodiscard]] bool endsAfter(std::uint64_t guesses, Work work) const
    {
        return guessesWith(guesses, work) > mostGuesses || stop.stop_requested();
    }
};

struct Findings {
    std::uint64_t count = 0;
    std::optional<Grid> first{};
    /// Stopped, or out of guesses: there may be more solutions.
    bool wasCutShort = false;
    /// As `Query::mostGuesses` counts them.
    std::uint64_t guesses = 0;

    /// Each cell has one candidate left.
    void add(const Grid& puzzle, const CandidateTable& solution);
};

/// The digits that neither the rules, the givens nor the query tell apart.
[[nodiscard]] DigitSet interchangeableDigits(const Grid& puzzle, const Query& query);

/// `network` is the quick one of the puzzle's layout. It may serve many searches, on any threads.
[[nodiscard]] Findings search(const Network& network, const Grid& puzzle, const Query& query);

} // namespace ninefold::general
