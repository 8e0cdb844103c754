#pragma once

#include "core/candidate.h"
#include "core/grid.h"
#include "core/table.h"

namespace ninefold {

struct Position;
struct Step;

/// Some candidates, as the cells that have each digit.
using CandidateSet = Table<Digit, CellSet>;

/// The houses in which a digit has at least one place, two places, or three.
struct PlaceCounts {
    HouseSet once;
    HouseSet twice;
    HouseSet thrice;

    [[nodiscard]] HouseSet exactlyOnce() const { return once - twice; }
    [[nodiscard]] HouseSet exactlyTwice() const { return twice - thrice; }
};

/// The digits placed so far and the candidates that remain: all that a technique may look at.
class CandidateBoard {
public:
    /// Every digit counts as given.
    explicit CandidateBoard(const Grid& givens);
    /// Reads givens, entries and excluded candidates. Notes are never taken for eliminations.
    explicit CandidateBoard(const Position& position);

    [[nodiscard]] const Layout& layout() const { return m_digits.layout(); }
    /// Givens and placed digits together.
    [[nodiscard]] const Grid& digits() const { return m_digits; }
    [[nodiscard]] CellSet givenCells() const { return m_givens; }
    [[nodiscard]] CellSet blankCells() const { return m_blanks; }
    [[nodiscard]] bool isFull() const { return m_blanks.empty(); }

    /// A filled cell has none.
    [[nodiscard]] DigitSet candidates(Cell cell) const { return m_candidates[cell]; }
    /// Those of any of the cells.
    [[nodiscard]] DigitSet candidates(CellSet cells) const;
    /// Those of every cell, where a filled one has its digit.
    [[nodiscard]] CandidateTable options() const;
    [[nodiscard]] bool has(Candidate candidate) const
    {
        return m_candidates[candidate.cell].contains(candidate.digit);
    }
    /// The blank cells that have the digit as a candidate.
    [[nodiscard]] CellSet places(Digit digit) const { return m_places[digit]; }
    [[nodiscard]] CellSet places(Digit digit, House house) const
    {
        return m_places[digit] & layout().cellsOf(house);
    }
    /// The houses that do not hold the digit yet.
    [[nodiscard]] HouseSet housesLacking(Digit digit) const { return m_lacking[digit]; }
    [[nodiscard]] PlaceCounts housesWithPlaces(Digit digit) const
    {
        PlaceCounts counts;
        for (const Cell cell : m_places[digit]) {
            const HouseSet houses = layout().housesOf(cell);
            counts.thrice |= counts.twice & houses;
            counts.twice |= counts.once & houses;
            counts.once |= houses;
        }
        return counts;
    }
    /// The cells with exactly two candidates.
    [[nodiscard]] CellSet bivalueCells() const;

    /// Whether it plainly has no solution: a rule broken, a blank cell without a
    /// candidate, or a house without a place for a digit.
    [[nodiscard]] bool isBroken() const;

    /// Fills a blank cell, and takes the digit from the candidates of its peers.
    void place(Candidate candidate);
    void eliminate(Candidate candidate)
    {
        m_candidates[candidate.cell].erase(candidate.digit);
        m_places[candidate.digit].erase(candidate.cell);
    }
    void eliminate(Digit digit, CellSet cells);
    void apply(const Step& step);

    bool operator==(const CandidateBoard&) const = default;

private:
    CandidateSet m_places;
    CandidateTable m_candidates;
    Table<Digit, HouseSet> m_lacking;
    CellSet m_givens;
    CellSet m_blanks;
    Grid m_digits;
};

} // namespace ninefold
