#include "gui/pages/page.h"

#include "gui/kit/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <algorithm>

namespace ninefold {

ScrollingPage::ScrollingPage(QWidget* parent)
    : Page(parent), m_scroller(new QScrollArea(this)), m_content(new QWidget(this)),
      m_column(new QVBoxLayout(m_content))
{
    m_column->setSpacing(14);
    m_scroller->setWidget(m_content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*left*/, QWidget* focused) {
        // Scrolling under a pressed mouse button would make the click miss.
        if (m_content->isAncestorOf(focused) && QApplication::mouseButtons() == Qt::NoButton)
            m_scroller->ensureWidgetVisible(focused, 0, 2 * textUnit());
    });
}

void ScrollingPage::focusFromTop(QWidget* widget)
{
    widget->setFocus();
    // Later, since new content has no size until the scroll area has laid it out.
    QTimer::singleShot(0, widget, [this] {
        m_scroller->verticalScrollBar()->setValue(0);
        if (QWidget* focused = m_content->focusWidget())
            m_scroller->ensureWidgetVisible(focused, 0, textUnit());
    });
}

void ScrollingPage::resizeEvent(QResizeEvent* /*event*/)
{
    // In a wide window the page keeps a width that is easy to read.
    const int side = std::max(width() < 700 ? 12 : 22, (width() - 92 * textUnit()) / 2);
    // The margin has room for the scroll bar, so that no text is wrapped anew when that appears.
    const int bar = m_scroller->verticalScrollBar()->sizeHint().width();
    m_content->setMaximumWidth(width() - bar);
    m_column->setContentsMargins(side, 12, std::max(0, side - bar), 16);
    m_scroller->setGeometry(rect());
}

void ScrollingPage::scrollTo(QWidget* widget)
{
    QTimer::singleShot(0, widget,
                       [this, widget] { m_scroller->ensureWidgetVisible(widget, 0, 8); });
}

} // namespace ninefold
