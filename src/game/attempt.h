#pragma once

#include "game/hint/hint.h"
#include "logic/forcing_pattern.h"
#include "logic/steps.h"

#include <optional>
#include <stop_token>
#include <variant>
#include <vector>

/// Judging a player's move in a practice position, whose puzzle has one solution.
namespace ninefold {

class AnswerKey;

/// The technique proves it.
struct RightMove {
    Claim claim;
    NextStep proof;
    /// The step removes candidates, and the player placed the digit that this leaves.
    bool goesFurther = false;
};

/// The solution agrees, but the technique does not prove it.
struct TrueMove {
    Claim claim;
    /// The easiest technique that does, where that is quick to find.
    std::optional<Technique> provenBy;
};

/// The solution disagrees.
struct WrongMove {
    Claim claim;
    /// Set where the digit breaks a rule as it stands.
    std::optional<WrongDigit> breach{};
    /// A step of the technique has its result in that cell, but with another digit.
    bool isRightCell = false;
    /// What the cell could be before the move.
    DigitSet candidates;
};

using Judgment = std::variant<RightMove, TrueMove, WrongMove>;

/// Whether the technique is answered with a digit. The others remove candidates.
[[nodiscard]] bool placesDigit(Technique technique);

/// The position as practice sets it out: with notes, unless the point is to do without them.
[[nodiscard]] Position withPracticeNotes(const Position& position, Technique technique);

/// What going from `before` to `after` asserts about the cells that are open on `board`: the digits
/// entered or, without any, the candidates struck out.
[[nodiscard]] std::vector<Claim> claimsOf(const Position& before, const Position& after,
                                          const CandidateBoard& board);

/// The steps that are right in practice: those of the technique and, if it works on one clue, all
/// others that use only the rule of such a clue. A learner cannot tell those apart.
[[nodiscard]] std::vector<Step> stepsAccepted(const CandidateBoard& board, Technique technique,
                                              const SearchOptions& options);

/// Judges the worst of the claims, of which there is at least one. Once the search is stopped the
/// answer means nothing.
[[nodiscard]] Judgment judgeClaims(const std::vector<Claim>& claims, Technique technique,
                                   const Position& start, const AnswerKey& key,
                                   const std::stop_token& stop = {});

} // namespace ninefold
