#include "logic/candidate_board.h"

#include "core/position.h"
#include "core/rules.h"
#include "logic/finders/houses.h"
#include "logic/step.h"

namespace ninefold {

using finders::housesByCell;

CandidateBoard::CandidateBoard(const Grid& givens)
    : m_givens(givens.filledCells()), m_blanks(~m_givens), m_digits(givens)
{
    m_places.fill(m_blanks);
    m_lacking.fill(HouseSet::all());
    Table<House, DigitSet> held;
    for (const Cell cell : m_givens) {
        const Digit digit = givens.digitAt(cell);
        m_places[digit] -= peersOf(cell);
        m_lacking[digit] -= housesByCell[cell];
        for (const House house : housesOf(cell))
            held[house].insert(digit);
    }
    for (const Cell cell : m_blanks) {
        const auto [row, column, box] = housesOf(cell);
        m_candidates[cell] = ~(held[row] | held[column] | held[box]);
    }
}

CandidateBoard::CandidateBoard(const Position& position) : CandidateBoard(position.digits())
{
    m_givens = position.givens.filledCells();
    for (const Cell cell : m_blanks) {
        for (const Digit digit : position.marks[cell].excluded)
            eliminate({cell, digit});
    }
}

DigitSet CandidateBoard::candidates(CellSet cells) const
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= m_candidates[cell];
    return digits;
}

CellSet CandidateBoard::bivalueCells() const
{
    CellSet once;
    CellSet twice;
    CellSet thrice;
    for (const CellSet cells : m_places) {
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
    }
    return twice - thrice;
}

bool CandidateBoard::isBroken() const
{
    CellSet open;
    for (const Digit digit : every<Digit>) {
        open |= m_places[digit];
        for (const House house : m_lacking[digit]) {
            if (places(digit, house).empty())
                return true;
        }
    }
    return open != m_blanks || firstClash(m_digits).has_value();
}

void CandidateBoard::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(m_blanks.contains(cell));
    for (const Digit other : m_candidates[cell])
        m_places[other].erase(cell);
    m_candidates[cell] = {};
    eliminate(digit, peersOf(cell));
    m_lacking[digit] -= housesByCell[cell];
    m_blanks.erase(cell);
    m_digits.set(cell, digit);
}

void CandidateBoard::eliminate(Digit digit, CellSet cells)
{
    for (const Cell cell : m_places[digit] & cells)
        m_candidates[cell].erase(digit);
    m_places[digit] -= cells;
}

void CandidateBoard::apply(const Step& step)
{
    for (const Candidate candidate : step.eliminations)
        eliminate(candidate);
    for (const Candidate candidate : step.placements)
        place(candidate);
}

} // namespace ninefold
