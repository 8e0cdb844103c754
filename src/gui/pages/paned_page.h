#pragma once

#include "gui/pages/page.h"

namespace ninefold {

/// A page that shows one pane at a time. Each is built afresh, so it is never out of date, and
/// costs nothing once the page is left.
class PanedPage : public ScrollingPage {
    Q_OBJECT

public:
    using ScrollingPage::ScrollingPage;

    void leave() override;

protected:
    /// It goes to the end of the column in place of the last one, and takes the focus.
    void showPane(QWidget& pane);
    [[nodiscard]] QWidget* pane() const { return m_pane; }
    /// What is in view, within the margins.
    [[nodiscard]] QSize room() const;

private:
    void dropPane();

    QWidget* m_pane = nullptr;
};

} // namespace ninefold
