#include "gui/dialogs/scrolling_dialog.h"

#include "gui/kit/labels.h"
#include "gui/kit/tile.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QScrollArea>

namespace ninefold {
namespace {

constexpr int dialogMargin = 20;

} // namespace

void ScrollingDialog::buildFrame(const QString& title)
{
    setWindowTitle(title);
    if (!layout())
        (new QVBoxLayout(this))->setContentsMargins({});
    delete std::exchange(m_frame, new QWidget(this));
    layout()->addWidget(m_frame);

    auto* rows = new QVBoxLayout(m_frame);
    rows->setContentsMargins(0, 14, 0, 14);
    rows->setSpacing(12);
    m_header = new QHBoxLayout;
    m_header->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    m_header->addWidget(makeLabel(TextStyle::Title, title, m_frame), 1);
    rows->addLayout(m_header);

    m_scroller = new QScrollArea(m_frame);
    m_scroller->setWidget(new QWidget);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rows->addWidget(m_scroller, 1);
    m_column = new QVBoxLayout(m_scroller->widget());
    m_column->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    m_column->setSpacing(12);
}

PageButton* ScrollingDialog::addFooter(QWidget* besideClose)
{
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    static_cast<QBoxLayout*>(m_frame->layout())->addLayout(footer);
    if (besideClose)
        footer->addWidget(besideClose);
    footer->addStretch(1);
    auto* close = new PageButton(PageButton::Look::Primary, tr("Close"), m_frame);
    footer->addWidget(close);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);
    close->setDefault(true);
    m_frame->show();
    return close;
}

void ScrollingDialog::fitWidth(int units)
{
    const int width = fittedToScreen({units * textUnit(), 0}, *this).width();
    const int aroundColumn =
        m_frame->layout()->totalHeightForWidth(width) - m_scroller->sizeHint().height();
    const int height = aroundColumn + m_column->totalHeightForWidth(width);
    resize(fittedToScreen({width, std::min(height, 52 * textUnit())}, *this));
}

QSize fittedToScreen(QSize wanted, const QWidget& widget)
{
    constexpr QSize windowFrame(8, 40);
    return wanted.boundedTo(widget.screen()->availableSize() - windowFrame);
}

QBoxLayout* addHeadedCard(QLayout& layout, const QString& heading)
{
    auto* card = new Surface(layout.parentWidget());
    card->setAccessibleName(heading);
    layout.addWidget(card);
    auto* rows = new QVBoxLayout(card);
    rows->setContentsMargins(16, 12, 16, 14);
    rows->setSpacing(8);
    rows->setAlignment(Qt::AlignTop);
    rows->addWidget(makeLabel(TextStyle::Strong, heading, card));
    return rows;
}

} // namespace ninefold
