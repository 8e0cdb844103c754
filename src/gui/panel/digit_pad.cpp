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
        m_grid->addWidget(m_buttons[digit], digit.index() / columns, digit.index() % columns);
    }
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
