#pragma once

#include "gui/panel/notice.h"

#include <array>

class QBoxLayout;
class QGridLayout;

namespace ninefold {

struct WinSummary;

/// The time of a win, with the best time, the streak and the help taken.
class WinCard : public Notice {
    Q_OBJECT

public:
    explicit WinCard(QWidget* parent = nullptr);

    void showSummary(const WinSummary& win);
    /// The time then stands beside the title, and is no larger.
    void setCompact(bool compact);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Figure {
        QLabel* value;
        QLabel* caption;
    };

    void arrange();

    bool m_isCompact = false;
    QGridLayout* m_grid;
    QBoxLayout* m_headline;
    QLabel* m_title;
    QLabel* m_time;
    std::array<Figure, 4> m_figures{};
};

} // namespace ninefold
