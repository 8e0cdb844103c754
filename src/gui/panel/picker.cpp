#include "gui/panel/picker.h"

#include "gui/keys.h"
#include "gui/panel/digit_pad.h"
#include "gui/panel/mode_switch.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QScreen>
#include <QStyleOption>
#include <QStylePainter>
#include <QVBoxLayout>

#include <algorithm>

namespace ninefold {

Picker::Picker(QWidget* parent)
    : QWidget(parent, Qt::Popup), m_modes(new ModeSwitch(this)), m_pad(new DigitPad(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Pick a digit"));
    const int line = fontMetrics().height();
    m_modes->setFixedHeight(line + 16);
    m_pad->arrange(DigitPad::Shape::ThreeRows, line + 28, 4);
    auto* erase = new QPushButton(tr("Erase"), this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 7, 7, 7);
    column->setSpacing(4);
    column->addWidget(m_modes);
    column->addWidget(m_pad);
    column->addWidget(erase);
    connect(m_modes, &ModeSwitch::chosen, this, &Picker::modeChosen);
    connect(m_pad, &DigitPad::pressed, this, &Picker::picked);
    connect(erase, &QPushButton::clicked, this, &Picker::erased);
}

void Picker::showState(const Grid& digits, const std::vector<InputMode>& modes,
                       std::optional<InputMode> mode, std::optional<Digit> chosenKey)
{
    m_layout = digits.sharedLayout();
    m_modes->showModes(modes, mode);
    m_modes->setMinimumWidth(static_cast<int>(modes.size()) * fontMetrics().height() * 7 / 2);
    m_pad->showState(digits, mode.value_or(InputMode::Note), chosenKey);
}

void Picker::popUpBeside(const QRect& cell)
{
    adjustSize();
    const QRect room = parentWidget()->screen()->availableGeometry();
    const bool fitsRight = cell.right() + width() < room.right();
    move(
        fitsRight ? cell.right() + 1 : cell.left() - width(),
        std::max(room.top(), std::min(cell.center().y() - height() / 2, room.bottom() - height())));
    show();
}

void Picker::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOption option;
    option.initFrom(this);
    QStylePainter(this).drawPrimitive(QStyle::PE_PanelMenu, option);
}

void Picker::keyPressEvent(QKeyEvent* event)
{
    const auto number = numberKeyOf(*event, *m_layout);
    if (!number)
        QWidget::keyPressEvent(event);
    else if (number->digit)
        emit picked(*number->digit);
    else
        emit erased();
}

} // namespace ninefold
