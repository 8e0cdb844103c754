#pragma once

#include "logic/step.h"
#include "text/teaching/frame.h"

namespace ninefold {

struct Passage {
    QString text;
    Drawing drawing;
};

/// The argument for a step, in words and marks. Its result is worded in the same way for all.
struct Account {
    /// For the title, where the pattern is made of one digit.
    std::optional<Digit> digit;
    QString where;
    CellSet area;
    QString pattern;
    /// Stands beside both the pattern and the reason.
    Drawing drawing;
    std::vector<Passage> links;
    QString reason;
    bool needsCandidates = true;
    /// The pattern and the reason are a whole proof, which the links only take more slowly.
    bool linksRestateReason = false;
};

/// A step with the board that it was found on.
struct Finding {
    const Step& step;
    const CandidateBoard& board;

    [[nodiscard]] DigitSet eliminatedDigits() const;
};

// One for each family of techniques.
[[nodiscard]] Account accountOf(const SinglePattern& single, const Finding& finding);
[[nodiscard]] Account accountOf(const IntersectionPattern& crossing, const Finding& finding);
[[nodiscard]] Account accountOf(const SubsetPattern& subset, const Finding& finding);
[[nodiscard]] Account accountOf(const FishPattern& fish, const Finding& finding);
[[nodiscard]] Account accountOf(const WingPattern& wing, const Finding& finding);
[[nodiscard]] Account accountOf(const ChainPattern& chain, const Finding& finding);
[[nodiscard]] Account accountOf(const ColoringPattern& coloring, const Finding& finding);
[[nodiscard]] Account accountOf(const RectanglePattern& rectangle, const Finding& finding);
[[nodiscard]] Account accountOf(const BugPattern& bug, const Finding& finding);
[[nodiscard]] Account accountOf(const SueDeCoqPattern& pattern, const Finding& finding);
[[nodiscard]] Account accountOf(const AlsChainPattern& chain, const Finding& finding);
[[nodiscard]] Account accountOf(const DeathBlossomPattern& blossom, const Finding& finding);
[[nodiscard]] Account accountOf(const ForcingPattern& forcing, const Finding& finding);

/// A, B, C...: what the text and the board call a set or a color.
[[nodiscard]] inline QChar letterAt(std::size_t index)
{
    return QLatin1Char(static_cast<char>('A' + index));
}

} // namespace ninefold
