#pragma once

#include "game/edits.h"

#include <QObject>

#include <optional>
#include <vector>

namespace ninefold {

struct Session;

/// Turns digits from the keyboard and the pad into edits of the selected cells.
class Pen : public QObject {
    Q_OBJECT

public:
    explicit Pen(Session& session);

    /// Those of the current note style, in the order of their buttons.
    [[nodiscard]] std::vector<InputMode> modes() const;
    [[nodiscard]] InputMode mode() const { return inCurrentStyle(m_mode); }
    void setMode(InputMode mode);
    void nextMode();

    void setCells(CellSet cells) { m_cells = cells; }
    void write(Digit digit, InputMode mode);
    void erase();
    void fillNotes();

    /// Writes the digit or, in digit-first input, picks it up or puts it down.
    void pressPad(Digit digit);
    /// In digit-first input, writes the held digit.
    void clickCell(Cell cell);

    /// Highlighted across the board and, in digit-first input, written by a click.
    [[nodiscard]] std::optional<Digit> heldDigit() const { return m_held; }
    void toggleHeldDigit(Digit digit);
    void dropHeldDigit();

signals:
    void changed();

private:
    [[nodiscard]] InputMode inCurrentStyle(InputMode mode) const;
    void writeInto(CellSet cells, Digit digit, InputMode mode);
    void edit(const Position& after);

    Session& m_session;
    InputMode m_mode = InputMode::Digit;
    CellSet m_cells;
    std::optional<Digit> m_held;
};

} // namespace ninefold
