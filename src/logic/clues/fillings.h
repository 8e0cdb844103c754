#pragma once

#include "core/layout.h"

#include <optional>
#include <span>
#include <vector>

namespace ninefold {

/// Every way to fill the cells of some constraints in which no two peers are equal.
class Fillings {
public:
    /// Nothing if there are more than `most`, or if they are too hard to find.
    [[nodiscard]] static std::optional<Fillings> of(std::span<const Constraint> constraints,
                                                    const Layout& layout,
                                                    const CandidateTable& candidates,
                                                    std::size_t most);
    /// For the constraints of some clues, of which cages may be some, with the limit that the
    /// techniques have.
    [[nodiscard]] static std::optional<Fillings>
    of(std::span<const ClueId> clues, const Layout& layout, const CandidateTable& candidates);

    /// Filled ones too, in the order of the constraints.
    [[nodiscard]] const Cells& cells() const { return m_cells; }
    [[nodiscard]] std::size_t size() const { return m_digits.size() / m_cells.size(); }
    /// One digit for each of `cells()`.
    [[nodiscard]] std::span<const Digit> operator[](std::size_t index) const
    {
        return std::span(m_digits).subspan(index * m_cells.size(), m_cells.size());
    }

    /// Keeps the candidates that some way uses. False if there is no way.
    [[nodiscard]] bool narrow(CandidateTable& candidates) const;
    /// What is left on the board once it is filled in one of the ways.
    [[nodiscard]] CandidateTable leftBy(std::size_t index, const Layout& layout,
                                        CandidateTable candidates) const;
    /// Whether one of the ways uses only those candidates.
    [[nodiscard]] bool fitInto(const CandidateTable& candidates) const;

private:
    class Search;

    Cells m_cells;
    std::vector<Digit> m_digits;
};

/// A cage's sum as a constraint, and those of any other clue as they are.
[[nodiscard]] std::vector<Constraint> demandsOf(ClueId clue, const Layout& layout);

} // namespace ninefold
