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

    [[nodiscard]] const Layout& layout() const { return board.layout(); }
    [[nodiscard]] DigitSet eliminatedDigits() const;
    /// What the text and the board call a set, a color or a case: A, B, C..., or J, K, L... on a
    /// board that has letters among its digits.
    [[nodiscard]] QChar letterAt(std::size_t index) const
    {
        return QLatin1Char(
            static_cast<char>((layout().side() > classic::side ? 'J' : 'A') + index));
    }
    /// The cells of a set or a color, with its letter and its ink.
    [[nodiscard]] Outline outlineAt(std::size_t index, CellSet cells) const
    {
        return {cells, letterAt(index), Party{index}};
    }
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
[[nodiscard]] Account accountOf(const CageSumPattern& pattern, const Finding& finding);
[[nodiscard]] Account accountOf(const CageLockPattern& lock, const Finding& finding);
[[nodiscard]] Account accountOf(const CageClashPattern& clash, const Finding& finding);
[[nodiscard]] Account accountOf(const InnieOutiePattern& pattern, const Finding& finding);
[[nodiscard]] Account accountOf(const LeftoversPattern& leftovers, const Finding& finding);

/// Adds to the account of a single or an intersection what the hidden window in it is.
[[nodiscard]] Account inHiddenWindow(Account account, House window, const Layout& layout);

} // namespace ninefold
