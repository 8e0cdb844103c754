#include "gui/puzzles/grid_editor.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

template <typename State>
void travel(State& now, std::vector<State>& from, std::vector<State>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(now, from.back()));
    from.pop_back();
}

} // namespace

void GridEditor::moveTo(Cell cell)
{
    m_now.cursor = cell;
    m_now.isPastEnd = false;
}

void GridEditor::type(std::optional<Digit> digit)
{
    if (m_now.isPastEnd)
        return;
    change().grid.set(cursor(), digit);
    if (cursor().index() + 1 < Cell::count)
        moveTo(Cell::fromIndex(cursor().index() + 1));
    else
        m_now.isPastEnd = m_now.isComplete = true;
}

void GridEditor::backspace()
{
    const Cell typed = Cell::fromIndex(std::max(cursor().index() - (m_now.isPastEnd ? 0 : 1), 0));
    change().grid.clear(typed);
    moveTo(typed);
}

void GridEditor::erase()
{
    change().grid.clear(cursor());
}

void GridEditor::insertCell()
{
    Grid::Bytes cells = grid().bytes();
    std::shift_right(cells.begin() + cursor().index(), cells.end(), 1);
    cells[cursor().index()] = 0;
    change().grid = Grid(cells);
}

void GridEditor::removeCell()
{
    Grid::Bytes cells = grid().bytes();
    std::shift_left(cells.begin() + cursor().index(), cells.end(), 1);
    cells.back() = 0;
    change().grid = Grid(cells);
}

void GridEditor::add(const Grid& clues)
{
    State& state = change();
    for (const Cell cell : clues.filledCells()) {
        state.grid.set(cell, clues[cell]);
        moveTo(cell);
    }
}

void GridEditor::replace(const Grid& grid, Cell cursor)
{
    change() = {.grid = grid, .cursor = cursor, .isComplete = grid != Grid()};
}

void GridEditor::undo()
{
    travel(m_now, m_past, m_future);
}

void GridEditor::redo()
{
    travel(m_now, m_future, m_past);
}

GridEditor::State& GridEditor::change()
{
    m_past.push_back(m_now);
    m_future.clear();
    m_now.isPastEnd = false;
    return m_now;
}

} // namespace ninefold
