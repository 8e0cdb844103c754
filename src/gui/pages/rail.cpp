#include "gui/pages/rail.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "gui/kit/page_button.h"
#include "gui/pages/page_table.h"

#include <QAction>
#include <QPainter>
#include <algorithm>

namespace ninefold {

/// An icon above the name of its page.
class RailButton : public PageButton {
public:
    RailButton(const PageEntry& entry, QWidget* parent);

    [[nodiscard]] QAction* action() const { return m_action; }

protected:
    void paintEvent(QPaintEvent* event) override;
    /// The page in front decides which button is checked, and not a click.
    void nextCheckState() override {}

private:
    void (*m_drawIcon)(QPainter&);
    QAction* m_action;
};

RailButton::RailButton(const PageEntry& entry, QWidget* parent)
    : PageButton(parent), m_drawIcon(entry.drawIcon), m_action(new QAction(this))
{
    setObjectName(QString(entry.id) + "Button");
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    m_action->setObjectName(entry.id);
    m_action->setShortcut(entry.key);
    parent->addAction(m_action);
    connect(this, &QPushButton::clicked, m_action, &QAction::trigger);
}

void RailButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QColor& fill = isChecked() ? theme.sameDigit : underMouse() ? theme.peer : theme.window;
    drawRounded(painter, rect(), fill, hasFocus() ? QPen(theme.entry, 2) : Qt::NoPen, 10);

    const QColor& ink = isChecked() ? theme.entry : theme.note;
    const int line = fontMetrics().height();
    const qreal iconSide = std::min(1.45 * line, height() - line - 10.);
    const qreal top = (height() - iconSide - line - 3) / 2;
    QFont face = font();
    face.setWeight(isChecked() ? QFont::DemiBold : QFont::Normal);
    painter.setFont(face);
    painter.setPen(ink);
    painter.drawText(QRectF(0, top + iconSide + 3, width(), line), Qt::AlignCenter, text());

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2., top + iconSide / 2);
    painter.scale(iconSide / 22, iconSide / 22);
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_drawIcon(painter);
}

Rail::Rail(QWidget* parent) : QWidget(parent)
{
    for (const PageEntry& entry : pageTable()) {
        m_buttons << new RailButton(entry, this);
        connect(m_buttons.last()->action(), &QAction::triggered, this,
                [this, page = entry.name] { emit chosen(page); });
    }
    retranslate();
}

QAction* Rail::actionOf(PageName page) const
{
    return m_buttons.at(static_cast<qsizetype>(page))->action();
}

void Rail::showCurrent(PageName page)
{
    for (RailButton* button : std::as_const(m_buttons))
        button->setChecked(button->action() == actionOf(page));
}

void Rail::retranslate()
{
    setAccessibleName(tr("Pages"));
    for (const PageEntry& entry : pageTable()) {
        RailButton* button = m_buttons.at(static_cast<qsizetype>(entry.name));
        const QKeySequence key = entry.key.isEmpty() ? Qt::Key_Escape : entry.key;
        button->setText(entry.title);
        button->setToolTip(tr("Key: %1").arg(key.toString(QKeySequence::NativeText)));
    }
}

int Rail::usualWidth()
{
    return std::clamp(textUnit() * 11 / 2, 80, 116);
}

QRect Rail::placeIn(const QRect& area)
{
    const bool isBelow = area.height() > area.width();
    // It gives way to the board in a small window, and grows with a very large one.
    const int thickness =
        isBelow ? std::clamp(area.height() / 16, 52, usualWidth())
                : std::clamp(area.width() / 12, 58, std::max(usualWidth(), area.height() / 13));
    const int margin = thickness < 70 ? 3 : 6;
    const int count = static_cast<int>(m_buttons.size());
    const int pitch = isBelow
                          ? std::min(area.width() / count, 2 * thickness)
                          : std::min((area.height() - 16) / count, std::max(56, thickness * 4 / 5));
    const qreal room = (isBelow ? thickness * 0.23 : (thickness - 2 * margin) * 0.215);
    setFont(pixelFont(std::min(room, std::max<qreal>(textUnit() * 0.92, thickness * 0.15)),
                      QFont::Normal));

    const int start = isBelow ? (area.width() - count * pitch) / 2 : 12;
    for (int index = 0; RailButton * button : std::as_const(m_buttons)) {
        const int along = start + pitch * index++;
        button->setGeometry(isBelow ? QRect(along + 2, 2, pitch - 4, thickness - 6)
                                    : QRect(margin + 1, along, thickness - 2 * margin, pitch - 4));
    }
    if (isBelow) {
        setGeometry(area.adjusted(0, area.height() - thickness, 0, 0));
        return area.adjusted(0, 0, 0, -thickness);
    }
    setGeometry(area.adjusted(0, 0, thickness - area.width(), 0));
    return area.adjusted(thickness, 0, 0, 0);
}

} // namespace ninefold
