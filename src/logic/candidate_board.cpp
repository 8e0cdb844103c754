#include "logic/candidate_board.h"

#include "core/position.h"
#include "core/rules.h"
#include "logic/step.h"

namespace ninefold {

CandidateBoard::CandidateBoard(const Grid& givens)
    : m_givens(givens.filledCells()), m_blanks(givens.layout().cells() - m_givens), m_digits(givens)
{
    for (const Digit digit : layout().digits()) {
        m_places[digit] = m_blanks;
        m_lacking[digit] = layout().houses();
    }
    for (const Cell cell : m_givens) {
        const Digit digit = givens.digitAt(cell);
        m_places[digit] -= layout().peersOf(cell);
        m_lacking[digit] -= layout().housesOf(cell);
    }
    for (const Digit digit : layout().digits()) {
        for (const Cell cell : m_places[digit])
            m_candidates[cell].insert(digit);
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

CandidateTable CandidateBoard::options() const
{
    CandidateTable options = m_candidates;
    for (const Cell cell : layout().cells() - m_blanks)
        options[cell] = {m_digits.digitAt(cell)};
    return options;
}

CellSet CandidateBoard::bivalueCells() const
{
    CellSet once;
    CellSet twice;
    CellSet thrice;
    for (const Digit digit : layout().digits()) {
        const CellSet cells = m_places[digit];
        thrice |= twice & cells;
        twice |= once & cells;
        once |= cells;
    }
    return twice - thrice;
}

bool CandidateBoard::isBroken() const
{
    CellSet open;
    for (const Digit digit : layout().digits()) {
        open |= m_places[digit];
        if (housesWithPlaces(digit).once != m_lacking[digit])
            return true;
    }
    return open != m_blanks || !obeysRules(m_digits);
}

void CandidateBoard::place(Candidate candidate)
{
    const auto [cell, digit] = candidate;
    assert(m_blanks.contains(cell));
    for (const Digit other : m_candidates[cell])
        m_places[other].erase(cell);
    m_candidates[cell] = {};
    eliminate(digit, layout().peersOf(cell));
    m_lacking[digit] -= layout().housesOf(cell);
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
