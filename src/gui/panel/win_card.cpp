#include "gui/panel/win_card.h"

#include "gui/appearance.h"
#include "gui/calm_controls.h"
#include "gui/calm_style.h"
#include "gui/panel/choice_row.h"
#include "gui/session/play_clock.h"
#include "render/shapes.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <utility>

namespace ninefold {
namespace {

constexpr int badgeMargin = 20;

} // namespace

WinCard::WinCard(QWidget* parent)
    : SpokenCard(parent), m_title(addLabel("winTitle", Qt::AlignCenter)),
      m_time(addLabel("winTime", Qt::AlignCenter)), m_help(addLabel("winHelp", Qt::AlignCenter)),
      m_wayOn(new ChoiceRow(this)), m_nextDaily(new ChoiceRow(this)), m_others(new ChoiceRow(this))
{
    setInk(m_title, Ink::Success);
    setInk(m_help, Ink::Quiet);
    m_title->setWordWrap(true);
    m_help->setWordWrap(true);

    auto* figures = new QGridLayout;
    figures->setVerticalSpacing(0);
    for (int column = 0; Figure & figure : m_figures) {
        figure = {addLabel("winFigure", Qt::AlignCenter), addLabel("winCaption", Qt::AlignCenter)};
        setInk(figure.caption, Ink::Quiet);
        figures->addWidget(figure.value, 0, column);
        figures->addWidget(figure.caption, 1, column++);
    }

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_title);
    column->addWidget(m_time);
    column->addWidget(m_help);
    column->addLayout(figures);
    column->addWidget(m_wayOn);
    column->addWidget(m_nextDaily);
    column->addWidget(m_others);
}

void WinCard::showSummary(const std::optional<WinSummary>& win)
{
    const bool wasHidden = isHidden();
    setVisible(win.has_value());
    if (!win)
        return;

    m_title->setText(win->title);
    m_time->setText(clockText(win->time));
    m_help->setText(win->help);
    m_help->setVisible(!win->help.isEmpty());
    QStringList spoken{win->title, m_time->text(), win->help};
    for (std::size_t index = 0; const auto& [value, caption] : m_figures) {
        const bool isUsed = index < win->figures.size();
        value->setVisible(isUsed);
        caption->setVisible(isUsed);
        if (!isUsed)
            continue;
        value->setText(win->figures[index].value);
        caption->setText(win->figures[index++].caption);
        spoken << value->text() + ' ' + caption->text();
    }
    m_wayOn->showChoices({win->choices.front()}, true);
    m_nextDaily->showChoices(
        win->nextDaily ? std::vector{*win->nextDaily} : std::vector<Message::Choice>(), true);
    m_others->showChoices({win->choices.begin() + 1, win->choices.end()}, true);
    if (wasHidden) {
        setAccessibleName(spoken.join('\n'));
        announce();
    }
}

QList<QPushButton*> WinCard::buttons() const
{
    return m_wayOn->buttons() + m_nextDaily->buttons() + m_others->buttons();
}

void WinCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(painter, rect(), currentTheme().surface, currentTheme().border);
    if (m_isCompact)
        return;
    const QRectF badge((width() - badgeSide()) / 2., badgeMargin, badgeSide(), badgeSide());
    drawRounded(painter, badge, currentTheme().success, Qt::NoPen, badgeSide() / 2.);
    drawCheckMark(painter, inset(badge, badgeSide() / 8.), currentTheme().surface);
}

int WinCard::badgeSide() const
{
    return 3 * fontInfo().pixelSize();
}

void WinCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void WinCard::setCompact(bool compact)
{
    if (std::exchange(m_isCompact, compact) != compact)
        arrange();
}

void WinCard::arrange()
{
    const qreal base = fontInfo().pixelSize();
    layout()->setContentsMargins(12, m_isCompact ? 8 : badgeMargin + badgeSide() + 8, 12, 12);
    layout()->setSpacing(m_isCompact ? 4 : 8);
    m_title->setFont(pixelFont(base * (m_isCompact ? 1.15 : 1.4), QFont::DemiBold));
    m_time->setFont(pixelFont(base * (m_isCompact ? 1.5 : 3.2), QFont::DemiBold));
    m_help->setFont(pixelFont(base, QFont::Normal));
    for (const auto& [value, caption] : m_figures) {
        value->setFont(pixelFont(base * 1.15, QFont::DemiBold));
        caption->setFont(pixelFont(base * 0.9, QFont::Normal));
        caption->setContentsMargins(0, 0, 0, m_isCompact ? 2 : 10);
    }
}

} // namespace ninefold
