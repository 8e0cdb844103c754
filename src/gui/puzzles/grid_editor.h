#pragma once

#include "core/grid.h"

#include <optional>
#include <vector>

namespace ninefold {

/// Givens being typed in, cell after cell, as text is.
class GridEditor {
public:
    [[nodiscard]] const Grid& grid() const { return m_now.grid; }
    [[nodiscard]] Cell cursor() const { return m_now.cursor; }
    /// The last cell has been typed, or the grid came whole from elsewhere.
    [[nodiscard]] bool isComplete() const { return m_now.isComplete; }
    [[nodiscard]] bool canUndo() const { return !m_past.empty(); }

    void moveTo(Cell cell);

    /// Sets a digit or a blank, and moves on. A keystroke after the 81st does nothing.
    void type(std::optional<Digit> digit);
    /// Takes back the cell that was typed last: the one before the cursor.
    void backspace();
    void erase();
    /// These two shift all later cells, to mend a line that has a cell too few or too many.
    void insertCell();
    void removeCell();
    /// Adds every digit of `clues`.
    void add(const Grid& clues);
    void replace(const Grid& grid, Cell cursor = {});
    void undo();
    void redo();

private:
    struct State {
        Grid grid;
        Cell cursor;
        bool isPastEnd = false;
        bool isComplete = false;
    };

    State& change();

    State m_now;
    std::vector<State> m_past;
    std::vector<State> m_future;
};

} // namespace ninefold
