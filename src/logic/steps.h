#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

// Finding steps. Nothing here knows the solution: a step holds in every solution of the board.

namespace ninefold {

struct SearchOptions {
    /// The givens alone are proven to have one solution. Uniqueness techniques need that.
    bool uniquenessProven = false;
    /// Those that may be tried.
    TechniqueSet techniques = TechniqueSet::all();
    /// A search that is stopped soon returns, with nothing or with the steps found so far.
    std::stop_token stop;
};

/// A step of the easiest technique that has one. A full or broken board has none.
[[nodiscard]] std::optional<Step> nextStep(const CandidateBoard& board,
                                           const SearchOptions& options = {});

/// The simplest step of one technique, even where easier techniques apply.
[[nodiscard]] std::optional<Step> firstStep(const CandidateBoard& board, Technique technique,
                                            const SearchOptions& options = {});

/// One shortest step of the technique for each distinct result, shortest first.
[[nodiscard]] std::vector<Step> allSteps(const CandidateBoard& board, Technique technique,
                                         const SearchOptions& options = {});

enum class Visit : std::uint8_t { Continue, Stop };
using StepVisitor = std::function<Visit(Step&&)>;

/// Shows the visitor each instance of the technique that has a result. Patterns of a fixed size
/// come as they are found, and several may have the same result; chains come as in `allSteps`.
void visitSteps(const CandidateBoard& board, Technique technique, const StepVisitor& visitor,
                const SearchOptions& options = {});

/// The step as it is on a board with the same digits but other candidates: all that its pattern
/// gives there or, if that is nothing, a step of its technique with some of its results.
[[nodiscard]] std::optional<Step> retraced(const Step& step, const CandidateBoard& board);

/// Applies at once all that the easiest technique with a step finds, and returns that technique.
std::optional<Technique> applyEasiest(CandidateBoard& board, const SearchOptions& options);

} // namespace ninefold
