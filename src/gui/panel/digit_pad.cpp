#include "gui/panel/digit_pad.h"

#include "gui/panel/digit_button.h"

#include <QGridLayout>

namespace ninefold {

DigitPad::DigitPad(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    setLayoutDirection(Qt::LeftToRight);
    m_grid->setContentsMargins({});
    for (const Digit digit : every<Digit>) {
        m_buttons[digit] = new DigitButton(digit, this);
        connect(m_buttons[digit], &QPushButton::clicked, this,
                [this, digit] { emit pressed(digit); });
    }
}

void DigitPad::arrange(Shape shape, int keyHeight, int spacing)
{
    const int columns = shape == Shape::ThreeRows ? 3 : 5;
    const int rows = shape == Shape::ThreeRows ? 3 : 2;
    for (const Digit digit : every<Digit>) {
        m_grid->removeWidget(m_buttons[digit]);
        // Each key spans two columns, so that a shorter last row can be centered.
        const int row = digit.index() / columns;
        const int indent = row == rows - 1 ? rows * columns - Digit::count : 0;
        m_grid->addWidget(m_buttons[digit], row, 2 * (digit.index() % columns) + indent, 1, 2);
    }
    for (int column = 0; column < m_grid->columnCount(); ++column)
        m_grid->setColumnStretch(column, column < 2 * columns ? 1 : 0);
    m_grid->setSpacing(spacing);
    setFixedHeight(rows * keyHeight + (rows - 1) * spacing);
}

void DigitPad::showState(const Grid& digits, InputMode mode, std::optional<Digit> held)
{
    for (const Digit digit : every<Digit>) {
        const int remaining = std::max(0, boardSide - digits.cellsWith(digit).size());
        m_buttons[digit]->setState({mode, remaining, held == digit});
    }
}

} // namespace ninefold
