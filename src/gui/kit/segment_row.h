#pragma once

#include <QWidget>

class QPushButton;

namespace ninefold {

/// A row of joined buttons, one of which is current.
class SegmentRow : public QWidget {
public:
    explicit SegmentRow(QWidget* parent = nullptr);

    [[nodiscard]] QPushButton* addSegment();
    /// A scale below 1 sets its label smaller than the row's font.
    static void showCurrent(QPushButton& segment, bool isCurrent, qreal scale = 1);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ninefold
