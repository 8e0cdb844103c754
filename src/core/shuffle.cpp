#include "core/shuffle.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace ninefold {
namespace {

/// An order of the nine rows, or columns, that keeps each three of a box together.
std::array<int, boardSide> shuffledLines(Random& random)
{
    std::array<int, boxSide> bands{0, 1, 2};
    random.shuffle(bands);
    std::array<int, boardSide> lines{};
    std::size_t next = 0;
    for (const int band : bands) {
        std::array<int, boxSide> offsets{0, 1, 2};
        random.shuffle(offsets);
        for (const int offset : offsets)
            lines[next++] = band * boxSide + offset;
    }
    return lines;
}

} // namespace

Shuffle::Shuffle(Random& random)
{
    const auto rows = shuffledLines(random);
    const auto columns = shuffledLines(random);
    const bool transposed = random.below(2) == 1;
    for (const Cell cell : every<Cell>) {
        const int row = rows[static_cast<std::size_t>(cell.row())];
        const int column = columns[static_cast<std::size_t>(cell.column())];
        const Cell moved = Cell::at(row, column);
        m_cells[cell] = transposed ? Cell::at(moved.column(), moved.row()) : moved;
    }
    std::ranges::copy(every<Digit>, m_digits.begin());
    random.shuffle(m_digits);
}

DigitSet Shuffle::operator()(DigitSet digits) const
{
    DigitSet shuffled;
    for (const Digit digit : digits)
        shuffled.insert(m_digits[digit]);
    return shuffled;
}

Grid Shuffle::operator()(const Grid& grid) const
{
    Grid shuffled;
    for (const Cell cell : every<Cell>) {
        if (const auto digit = grid[cell])
            shuffled.set(m_cells[cell], m_digits[*digit]);
    }
    return shuffled;
}

Position Shuffle::operator()(const Position& position) const
{
    Position shuffled{(*this)(position.givens)};
    for (const Cell cell : every<Cell>) {
        CellMarks marks = position.marks[cell];
        if (marks.entry)
            marks.entry = m_digits[*marks.entry];
        marks.notes = (*this)(marks.notes);
        marks.cornerNotes = (*this)(marks.cornerNotes);
        marks.excluded = (*this)(marks.excluded);
        shuffled.marks[m_cells[cell]] = marks;
    }
    return shuffled;
}

} // namespace ninefold
