#include "gui/pages/paned_page.h"

#include <QBoxLayout>
#include <utility>

namespace ninefold {

void PanedPage::leave()
{
    setFocus();
    dropPane();
}

void PanedPage::showPane(QWidget& pane)
{
    column().addWidget(&pane, 1);
    pane.show();
    pane.setFocus();
    dropPane();
    m_pane = &pane;
}

QSize PanedPage::room() const
{
    return size().shrunkBy(column().contentsMargins());
}

void PanedPage::dropPane()
{
    if (!m_pane)
        return;
    m_pane->hide();
    // One of its own buttons may be what has called.
    std::exchange(m_pane, nullptr)->deleteLater();
}

} // namespace ninefold
