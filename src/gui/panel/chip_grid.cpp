#include "gui/panel/chip_grid.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>

#include <algorithm>
#include <array>

namespace ninefold {
namespace {

constexpr int chipGap = 5;

} // namespace

/// A set that is ruled out has a line through its digits. One that the player struck keeps its
/// outline, and has a slanting stroke in the player's own ink.
class ChipButton : public QAbstractButton {
public:
    explicit ChipButton(QWidget* parent) : QAbstractButton(parent) { setAttribute(Qt::WA_Hover); }

    void showChip(const Message::Chip& chip)
    {
        m_state = chip.state;
        setText(chip.text);
        setAccessibleName(ChipGrid::spoken(chip));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        using enum Message::Chip::State;
        const Theme& theme = currentTheme();
        QPainter painter(this);
        QPen outline(Qt::NoPen);
        if (hasFocus())
            outline = QPen(theme.entry, 2);
        else if (isEnabled() && underMouse())
            outline = QPen(theme.entry);
        else if (m_state == Struck)
            outline = QPen(theme.border);
        const std::array fills{theme.sameDigit, theme.window, theme.surface};
        drawRounded(painter, rect(), fills.at(static_cast<std::size_t>(m_state)), outline);

        QFont face = font();
        face.setStrikeOut(m_state == RuledOut);
        face.setWeight(m_state == Open ? QFont::DemiBold : QFont::Normal);
        painter.setFont(face);
        painter.setPen(m_state == Open ? theme.given : theme.note);
        painter.drawText(rect(), Qt::AlignCenter, text());
        if (m_state == Struck) {
            const QRectF inner = QRectF(rect()).adjusted(5, 5, -5, -5);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(theme.entry, height() / 14., Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(inner.bottomLeft(), inner.topRight());
        }
    }

private:
    Message::Chip::State m_state = Message::Chip::State::Open;
};

ChipGrid::ChipGrid(QWidget* parent) : QWidget(parent)
{
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    strong.setWordSpacing(2);
    setFont(strong);
    auto* key = new QShortcut(Qt::Key_K, this, this, &ChipGrid::enterOrLeave);
    key->setAutoRepeat(false);
    // It holds the place in the tab order for those that come later.
    addButton();
    hide();
}

void ChipGrid::showChips(const std::vector<Message::Chip>& chips, bool canToggle)
{
    m_count = static_cast<int>(chips.size());
    while (m_buttons.size() < m_count)
        addButton();

    const QFontMetrics metrics = fontMetrics();
    int widest = 0;
    for (int index = 0; const Message::Chip& chip : chips) {
        ChipButton* button = m_buttons[index++];
        button->showChip(chip);
        const QString action =
            chip.state == Message::Chip::State::Struck ? tr("Bring it back") : tr("Strike it");
        button->setToolTip(canToggle ? tr("%1 (K, then Space)").arg(action) : QString());
        button->setAccessibleDescription(canToggle ? action : QString());
        widest = std::max(widest, metrics.horizontalAdvance(chip.text));
    }
    m_textSize = {widest, metrics.height()};
    for (int index = 0; ChipButton * button : std::as_const(m_buttons))
        button->setVisible(index++ < m_count);

    // The focus stays on its set, and otherwise begins with the first that is open.
    if (!isAncestorOf(window()->focusWidget())) {
        const auto open =
            std::ranges::find(chips, Message::Chip::State::Open, &Message::Chip::state);
        makeCurrent(open == chips.end() ? 0 : static_cast<int>(open - chips.begin()));
    }
    setEnabled(canToggle);
    setVisible(m_count > 0);
    arrange();
    updateGeometry();
}

QString ChipGrid::spoken(const Message::Chip& chip)
{
    switch (chip.state) {
    case Message::Chip::State::Open:
        return chip.text;
    case Message::Chip::State::RuledOut:
        return tr("not %1").arg(chip.text);
    case Message::Chip::State::Struck:
        return tr("%1, struck").arg(chip.text);
    }
    Q_UNREACHABLE();
}

int ChipGrid::heightForWidth(int width) const
{
    return m_count == 0 ? 0 : placeOf(m_count - 1, width).bottom() + 1;
}

bool ChipGrid::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        emit focusMoved(m_buttons[m_current]);
    return event->type() == QEvent::KeyPress && takeKey(static_cast<QKeyEvent*>(event)->key());
}

void ChipGrid::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ChipGrid::addButton()
{
    auto* button = new ChipButton(this);
    button->installEventFilter(this);
    connect(button, &QAbstractButton::clicked, this,
            [this, index = static_cast<std::size_t>(m_buttons.size())] { emit toggled(index); });
    if (!m_buttons.empty())
        setTabOrder(m_buttons[m_current], button);
    m_buttons << button;
    makeCurrent(m_current);
}

/// A click leaves the focus on the board, so the next digit can be typed at once.
void ChipGrid::makeCurrent(int index)
{
    m_current = index;
    for (ChipButton* button : std::as_const(m_buttons))
        button->setFocusPolicy(button == m_buttons[m_current] ? Qt::TabFocus : Qt::NoFocus);
}

void ChipGrid::enterOrLeave()
{
    if (m_buttons[m_current]->hasFocus())
        emit focusReleased();
    else
        m_buttons[m_current]->setFocus(Qt::ShortcutFocusReason);
}

bool ChipGrid::takeKey(int key)
{
    int next = m_current;
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        m_buttons[m_current]->click();
        return true;
    case Qt::Key_Left:
    case Qt::Key_Right:
        next = (next + m_count + (key == Qt::Key_Left ? -1 : 1)) % m_count;
        break;
    case Qt::Key_Up:
        next -= next >= columnsIn(width()) ? columnsIn(width()) : 0;
        break;
    case Qt::Key_Down:
        next = std::min(next + columnsIn(width()), m_count - 1);
        break;
    default:
        return false;
    }
    makeCurrent(next);
    m_buttons[next]->setFocus(Qt::OtherFocusReason);
    return true;
}

/// The chips give up half of their padding where that gains a column.
int ChipGrid::columnsIn(int width) const
{
    return std::max(1,
                    (width + chipGap) / (m_textSize.width() + m_textSize.height() / 2 + chipGap));
}

QRect ChipGrid::placeOf(int index, int width) const
{
    const int columns = columnsIn(width);
    const QSize size(
        std::min(m_textSize.width() + m_textSize.height(), (width + chipGap) / columns - chipGap),
        m_textSize.height() + 8);
    return {QPoint(index % columns * (size.width() + chipGap),
                   index / columns * (size.height() + chipGap)),
            size};
}

void ChipGrid::arrange()
{
    for (int index = 0; index < m_count; ++index)
        m_buttons[index]->setGeometry(placeOf(index, width()));
}

} // namespace ninefold
