#pragma once

#include "core/classic.h"
#include "core/layout.h"

#include <cstdint>
#include <optional>

namespace ninefold {

/// A layout's cells, each blank or holding a digit. It need not obey the rules.
class Grid {
public:
    /// Classic and empty.
    Grid() = default;
    explicit Grid(SharedLayout layout) : m_layout(std::move(layout)) {}
    /// No byte may exceed 9.
    explicit Grid(const classic::Bytes& bytes);

    [[nodiscard]] const Layout& layout() const { return *m_layout; }
    [[nodiscard]] const SharedLayout& sharedLayout() const { return m_layout; }
    /// The same digits on another board of the same size.
    [[nodiscard]] Grid on(SharedLayout layout) const;

    [[nodiscard]] std::optional<Digit> operator[](Cell cell) const
    {
        return isBlank(cell) ? std::nullopt : std::optional(digitAt(cell));
    }
    [[nodiscard]] bool isBlank(Cell cell) const { return m_values[cell] == 0; }
    /// The cell must not be blank.
    [[nodiscard]] Digit digitAt(Cell cell) const { return Digit(m_values[cell]); }

    void set(Cell cell, Digit digit)
    {
        assert(m_layout->cells().contains(cell) && m_layout->digits().contains(digit));
        m_values[cell] = static_cast<std::uint8_t>(digit.value());
    }
    void set(Cell cell, std::optional<Digit> digit)
    {
        if (digit)
            set(cell, *digit);
        else
            clear(cell);
    }
    void clear(Cell cell) { m_values[cell] = 0; }

    [[nodiscard]] CellSet filledCells() const { return m_layout->cells() - blankCells(); }
    [[nodiscard]] CellSet blankCells() const { return cellsWithValue(0); }
    [[nodiscard]] CellSet cellsWith(Digit digit) const { return cellsWithValue(digit.value()); }
    [[nodiscard]] bool isFull() const { return blankCells().empty(); }

    /// For kernels and bulk output. The grid must be 9x9.
    [[nodiscard]] classic::Bytes bytes() const;

    /// Layouts count by what they are, not by where they lie in memory.
    std::strong_ordering operator<=>(const Grid& other) const;
    bool operator==(const Grid& other) const { return (*this <=> other) == 0; }

private:
    [[nodiscard]] CellSet cellsWithValue(int value) const;

    SharedLayout m_layout = Layout::classic();
    Table<Cell, std::uint8_t> m_values;
};

[[nodiscard]] Grid without(Grid grid, CellSet cells);

} // namespace ninefold
