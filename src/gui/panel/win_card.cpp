#include "gui/panel/win_card.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/play/finish.h"
#include "gui/play/play_clock.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

#include <utility>

namespace ninefold {

WinCard::WinCard(QWidget* parent)
    : Notice(parent), m_grid(new QGridLayout(this)), m_headline(new QVBoxLayout),
      m_title(addLabel("winTitle", Qt::AlignCenter)), m_time(addLabel("winTime", Qt::AlignCenter))
{
    setInk(m_title, Ink::Accent);
    m_grid->setSpacing(0);
    const auto columns = static_cast<int>(m_figures.size());
    m_headline->addWidget(m_title);
    m_headline->addWidget(m_time);
    m_grid->addLayout(m_headline, 0, 0, 1, columns, Qt::AlignHCenter);
    int column = 0;
    for (Figure& figure : m_figures) {
        figure = {addLabel("winFigure", Qt::AlignCenter), addLabel("winCaption", Qt::AlignCenter)};
        setInk(figure.caption, Ink::Quiet);
        m_grid->addWidget(figure.value, 2, column);
        m_grid->addWidget(figure.caption, 3, column++);
    }
}

void WinCard::showSummary(const WinSummary& win)
{
    if (win.isRecord)
        m_title->setText(tr("Solved in your best time"));
    else
        m_title->setText(win.assisted ? tr("Solved with help") : tr("Solved"));
    m_time->setText(clockText(win.time));

    QStringList spoken{m_title->text(), m_time->text()};
    int column = 0;
    const auto addFigure = [&](bool matters, const QString& value, const QString& caption) {
        const Figure& figure = m_figures.at(static_cast<std::size_t>(column));
        figure.value->setText(value);
        figure.caption->setText(caption);
        figure.value->setVisible(matters);
        figure.caption->setVisible(matters);
        if (matters)
            spoken << value + ' ' + caption;
        m_grid->setColumnStretch(column++, matters ? 1 : 0);
    };
    addFigure(win.best.has_value(), clockText(win.best.value_or(Duration())), tr("your best"));
    addFigure(win.streak > 0, tr("%n day(s)", nullptr, win.streak), tr("streak"));
    addFigure(true, QString::number(win.hints), tr("hint(s)", nullptr, win.hints));
    addFigure(win.mistakes > 0, QString::number(win.mistakes),
              tr("mistake(s)", nullptr, win.mistakes));
    setAccessibleName(spoken.join('\n'));
}

void WinCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(painter, rect(), currentTheme().surface, currentTheme().border);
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
    m_grid->setContentsMargins(m_isCompact ? QMargins(4, 8, 4, 8) : QMargins(8, 16, 8, 14));
    m_grid->setRowMinimumHeight(1, m_isCompact ? 4 : 10);
    m_headline->setDirection(m_isCompact ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_headline->setSpacing(m_isCompact ? 8 : 0);
    const qreal base = font().pixelSize();
    m_title->setFont(pixelFont(base * 1.1, QFont::DemiBold));
    m_time->setFont(pixelFont(base * (m_isCompact ? 1.1 : 2.8), QFont::DemiBold));
    for (const Figure& figure : m_figures) {
        figure.value->setFont(pixelFont(base * 1.1, QFont::DemiBold));
        figure.caption->setFont(pixelFont(base * 0.88, QFont::Normal));
    }
}

} // namespace ninefold
