#pragma once

#include "gui/session/navigation.h"

#include <QWidget>

namespace ninefold {

class RailButton;

/// A button for each page, down the side of the window or, in a tall one, along its foot.
class Rail : public QWidget {
    Q_OBJECT

public:
    explicit Rail(QWidget* parent);

    /// It shows the page, and carries the page's key.
    [[nodiscard]] QAction* actionOf(PageName page) const;
    void showCurrent(PageName page);
    void retranslate();

    /// Takes its place at the left or the foot of `area`, and returns what is left of that.
    QRect placeIn(const QRect& area);
    /// Beside a window that has room to spare.
    [[nodiscard]] static int usualWidth();

signals:
    void chosen(ninefold::PageName page);

private:
    QList<RailButton*> m_buttons;
};

} // namespace ninefold
