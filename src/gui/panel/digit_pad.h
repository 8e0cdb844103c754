#pragma once

#include "game/edits.h"

#include <QWidget>

class QGridLayout;

namespace ninefold {

class DigitButton;

/// A key for each digit of the board, for the mouse.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    /// For nine digits; other boards have a row more or less. Two leave more room for the card.
    enum class Shape : std::uint8_t { ThreeRows, TwoRows };

    explicit DigitPad(QWidget* parent = nullptr);

    void arrange(Shape shape, int keyHeight, int spacing);
    /// Without them, no key looks used up either. It takes effect with the next showState().
    void setCountsShown(bool shown) { m_showsCounts = shown; }
    void showState(const Grid& digits, InputMode mode, std::optional<Digit> held);

signals:
    void pressed(ninefold::Digit digit);

private:
    void placeKeys();

    QGridLayout* m_grid;
    Table<Digit, DigitButton*> m_buttons;
    DigitSet m_digits = Layout::classic()->digits();
    /// The digits and, in a mode that takes colors, those colors that a small board has no digit
    /// for.
    DigitSet m_keys = m_digits;
    Shape m_shape = Shape::ThreeRows;
    int m_keyHeight = 44;
    bool m_showsCounts = true;
};

} // namespace ninefold
