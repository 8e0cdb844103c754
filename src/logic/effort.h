#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

#include <compare>
#include <limits>

namespace ninefold {

/// How much work it is for a person to find and follow something. A hidden single takes about 25
/// points, a naked pair 70 and a short chain 350. It only chooses between hints, so no level or
/// rating depends on it.
struct Effort {
    int points = 0;

    friend constexpr Effort operator+(Effort left, Effort right)
    {
        return {left.points + right.points};
    }
    constexpr auto operator<=>(const Effort&) const = default;
};

inline constexpr Effort anyEffort{std::numeric_limits<int>::max()};

/// It counts those of the nested refutations too.
[[nodiscard]] int countInferences(const Branch& branch);

/// No step of the technique takes less.
[[nodiscard]] Effort leastEffortOf(Technique technique);

/// The effort of the technique, and more for the size of the pattern on the step's board.
[[nodiscard]] Effort effortOf(const Step& step, const CandidateBoard& board);

} // namespace ninefold
