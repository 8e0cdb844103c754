#pragma once

#include "core/grid.h"
#include "core/table.h"
#include "game/edits.h"

#include <QWidget>

class QGridLayout;

namespace ninefold {

class DigitButton;

/// The nine digits, for the mouse.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    /// Two rows leave more room for the card.
    enum class Shape : std::uint8_t { ThreeRows, TwoRows };

    explicit DigitPad(QWidget* parent = nullptr);

    void arrange(Shape shape, int keyHeight, int spacing);
    void showState(const Grid& digits, InputMode mode, std::optional<Digit> held);

signals:
    void pressed(ninefold::Digit digit);

private:
    QGridLayout* m_grid;
    Table<Digit, DigitButton*> m_buttons;
};

} // namespace ninefold
