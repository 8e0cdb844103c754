#pragma once

#include "logic/step.h"
#include "text/teaching/frame.h"

namespace ninefold {

/// What the hint's card holds at its usual size, as `Words::widthOf` counts.
inline constexpr qsizetype roomOnCard = 330;
/// What it holds when it takes the pad's place too, as it does rather than drop a reason.
inline constexpr qsizetype roomOnTallCard = 420;
/// The room that the result takes after a reason.
inline constexpr qsizetype roomForResult = 45;

struct Passage {
    QString text;
    Drawing drawing;
};

/// The argument for a step, in words and marks. Its result is worded in the same way for all.
struct Argument {
    /// In place of the name of a technique that serves many kinds of clue.
    QString title{};
    /// For the title, where the pattern is made of one digit.
    std::optional<Digit> digit;
    QString where;
    CellSet area;
    /// The candidates to look at in the area.
    DigitSet areaDigits;
    std::vector<ClueId> cluesOfArea{};
    QString pattern;
    /// The pattern in fewer words, for a card that has no room for it beside the reason.
    QString recap;
    /// Stands beside both the pattern and the reason.
    Drawing drawing;
    std::vector<Passage> links;
    /// Always follows the pattern or the recap.
    QString reason;
    /// Join the drawing beside the reason, since the pattern does not speak of them.
    std::vector<Mark> marksOfReason;
    /// The pattern and the reason are a whole proof, which the links only take more slowly.
    bool linksRestateReason = false;
};

/// How a drawing singles out some cells.
enum class Shown : std::uint8_t { Shaded, Outlined };

/// A step with the board that it was found on.
struct FoundStep {
    const Step& step;
    const CandidateBoard& board;
    /// The words stand beside the drawing, so they can point at it in place of naming cells.
    bool hasPicture = false;

    [[nodiscard]] const Layout& layout() const { return board.layout(); }
    [[nodiscard]] DigitSet eliminatedDigits() const;
    /// "the shaded 17 cage", or without a picture "the 17 cage at r3c5"
    [[nodiscard]] QString nameOf(const Cage& cage, Shown shown) const;
    /// "the highlighted arrow", or without a picture "the arrow from r1c1 to r3c3"
    [[nodiscard]] QString nameOf(ClueId clue) const;
    /// "A", or without a picture "A (r1c2 and r1c3)"
    [[nodiscard]] QString nameOfSet(std::size_t index, CellSet cells) const;
    /// What the text and the board call a set, a color or a case: A, B, C..., or J, K, L... on a
    /// board that has letters among its digits.
    [[nodiscard]] QChar letterAt(std::size_t index) const
    {
        return QLatin1Char(
            static_cast<char>((layout().side() > classic::side ? 'J' : 'A') + index));
    }
    /// The cells of a set or a color, with its letter and its hue.
    [[nodiscard]] Outline outlineAt(std::size_t index, CellSet cells) const
    {
        return {cells, letterAt(index), Hue{index}};
    }
};

// One for each family of techniques.
[[nodiscard]] Argument argumentOf(const SinglePattern& single, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const IntersectionPattern& crossing, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const SubsetPattern& subset, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const FishPattern& fish, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const WingPattern& wing, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const ChainPattern& chain, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const ColoringPattern& coloring, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const RectanglePattern& rectangle, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const BugPattern& bug, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const SueDeCoqPattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const AlsChainPattern& chain, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const DeathBlossomPattern& blossom, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const ForcingPattern& forcing, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const CageSumPattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const CageLockPattern& lock, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const CageClashPattern& clash, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const InnieOutiePattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const LeftoversPattern& leftovers, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const CluePattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const FillingsPattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const ClueLockPattern& lock, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const WidePointingPattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const ClueInniesPattern& pattern, const FoundStep& found);
[[nodiscard]] Argument argumentOf(const ClueClashPattern& clash, const FoundStep& found);

/// Says and draws why the digit that the step places fits none of the other empty cells of an area.
[[nodiscard]] QString whyNotAt(CellSet others, Digit digit, Drawing& drawing,
                               const FoundStep& found);

/// Adds to the argument of a single or an intersection what the hidden window in it is.
[[nodiscard]] Argument inHiddenWindow(Argument argument, House window, const Layout& layout);

} // namespace ninefold
