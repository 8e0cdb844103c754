#pragma once

#include "text/teaching/loss_reasons.h"
#include "text/teaching/words.h"

#include <vector>

namespace ninefold {

/// An argument about some clues, while it is put together. Its pattern opens with their rules.
class ClueDraft {
public:
    /// `area` holds the cells that the argument is about.
    ClueDraft(const FoundStep& step, std::vector<ClueId> ids, CellSet area);

    const FoundStep& found;
    const Layout& layout;
    const CandidateBoard& board;
    /// A filled cell has its digit.
    const CandidateTable options;
    const std::vector<ClueId> clues;
    const CellSet cells;
    Argument argument;
    LossReasons reasons;

    /// The first clue, which is mostly the only one.
    [[nodiscard]] const Clue& clue() const { return layout.clue(clues.front()); }
    /// With a picture, a clue is named by its cells only where it has to be told from others.
    [[nodiscard]] QString nameOf(ClueId id) const;
    /// The name of all the clues together.
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isFilled(Cell cell) const { return !board.blankCells().contains(cell); }
    /// The cells with losses that no reason accounts for yet.
    [[nodiscard]] CellSet untoldCells() const { return reasons.cellsLosing(layout.digits()); }
    [[nodiscard]] QString anyOf(DigitSet digits) const { return Words::anyOf(layout, digits); }
    /// "2 to 5", for digits without a gap.
    [[nodiscard]] QString rangeOf(DigitSet digits) const;
    /// Rings for the digits in those of the cells that are filled.
    [[nodiscard]] std::vector<Mark> witnessesIn(CellSet some) const;

    /// Says where to look, and what to ask there.
    void ask(const QString& question);
    void addToPattern(const QString& sentence);
    /// Draws the candidates of the cells, and rings their digits.
    void display(CellSet some);

    /// With the reasons, and with all the cells that the words name on display.
    [[nodiscard]] Argument finished();

    template <typename... Parts>
    [[nodiscard]] QString say(const QString& sentence, const Parts&... parts) const
    {
        return ninefold::say(layout, sentence, parts...);
    }
};

/// The rule of each of the clues, and none twice.
[[nodiscard]] QString rulesOf(const std::vector<ClueId>& clues, const Layout& layout);

} // namespace ninefold
