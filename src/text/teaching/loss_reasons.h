#pragma once

#include "text/teaching/argument.h"

#include <vector>

namespace ninefold {

/// Gathers the sentences that say why a step's candidates go, and keeps track of those that none
/// has accounted for yet.
class LossReasons {
public:
    struct Entry {
        QString text;
        std::vector<Candidate> losses;
        std::vector<Mark> witnesses;
    };

    /// For reasons that a card has no room for, and that go into the links.
    struct Overflow {
        /// Opens each link.
        QString reminder;
        /// Takes the place of them all on the card, if it fits.
        QString summary{};
    };

    /// Only the losses that the board has count.
    LossReasons(const std::vector<Candidate>& losses, const CandidateBoard& board);

    [[nodiscard]] DigitSet untoldAt(Cell cell) const { return m_untold[cell]; }
    [[nodiscard]] DigitSet untoldIn(CellSet cells) const;
    /// The cells where any of the digits is untold.
    [[nodiscard]] CellSet cellsLosing(DigitSet digits) const;
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }

    /// The text accounts for the digits in the cells. It is dropped if none of them is untold.
    void tell(const QString& text, CellSet cells, DigitSet digits,
              std::vector<Mark> witnesses = {});
    /// The same for all that the table lacks.
    void tellAllBut(const QString& text, const CandidateTable& kept,
                    std::vector<Mark> witnesses = {});

    /// Adds them to its reason.
    void addTo(Argument& argument, const Overflow& overflow, const FoundStep& found) const;

private:
    CellSet m_cells;
    CandidateTable m_untold;
    std::vector<Entry> m_entries;
};

} // namespace ninefold
