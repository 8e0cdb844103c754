#pragma once

#include "core/position.h"
#include "core/rules.h"
#include "game/edits.h"
#include "logic/candidate_board.h"
#include "logic/step.h"

#include <cstdint>
#include <optional>
#include <variant>

namespace ninefold {

/// An entry that must go before the puzzle can be finished.
struct WrongDigit {
    Candidate entry;
    /// Set where the entry plainly breaks a rule.
    std::optional<Clash> clash;
    /// It fits one of several solutions, but none that has the player's other entries.
    bool fitsAlone = false;
    /// How many more entries are wrong.
    int others = 0;
    /// With it, the cage is full with another sum, or has reached its sum too soon.
    bool missesSum = false;
    SharedLayout layout = Layout::classic();
    /// Set where it breaks a clue, and no house or cage has it twice.
    std::optional<Breach> breach{};

    bool operator==(const WrongDigit&) const = default;
};

/// A candidate that the solution needs, but that was excluded or taken from complete notes.
struct MissingCandidate {
    Candidate candidate;
    SharedLayout layout = Layout::classic();
    /// Set where it is the whole set of the candidate's cage that was struck.
    std::optional<StruckSet> struckSet{};

    bool operator==(const MissingCandidate&) const = default;
};

/// A step, and the candidates on which it rests.
struct NextStep {
    Step step;
    CandidateBoard board;

    bool operator==(const NextStep&) const = default;
};

/// Why there is nothing to apply.
enum class NoStep : std::uint8_t {
    Solved,
    /// More than one solution is left, and logic cannot choose.
    SeveralSolutions,
    /// The givens clash or cannot be completed.
    NoSolution,
    /// The search for a solution ran out of guesses, so no digit can be judged.
    TooHardToCheck,
    /// One solution is left, but no technique makes progress.
    BeyondTechniques,
    /// The puzzle's rules are not all known.
    AsDrawn,
    /// No technique makes progress with the clues that are wholly in view.
    InFog,
};

/// Whatever names a cell also carries its board, so a hint can be worded on its own.
using Hint = std::variant<NoStep, WrongDigit, MissingCandidate, NextStep>;

[[nodiscard]] inline bool canApply(const Hint& hint)
{
    return !std::holds_alternative<NoStep>(hint);
}

/// The legal digits of each empty cell, less those excluded or missing from complete notes.
/// Partial notes count for nothing.
[[nodiscard]] CandidateBoard candidatesOf(const Position& position);

/// The board without the candidates that complete notes lack.
[[nodiscard]] CandidateBoard narrowedToNotes(CandidateBoard board, const Position& position);

/// Remembers what the step rules out, so that the next hint is new, and enters its digit.
[[nodiscard]] Position withStep(Position position, const Step& step,
                                PeerNotes peerNotes = PeerNotes::Clear);

/// Mends the mistake or makes the step. Where a cell has no note to lose, it gets notes of
/// all its candidates, so there is always something to see.
[[nodiscard]] Position withHint(Position position, const Hint& hint,
                                PeerNotes peerNotes = PeerNotes::Clear);

} // namespace ninefold
