#pragma once

#include <QWidget>

class QPushButton;

namespace ninefold {

/// A row of joined buttons, one of which is current.
class SegmentRow : public QWidget {
public:
    explicit SegmentRow(QWidget* parent = nullptr);

    [[nodiscard]] QPushButton* addSegment();
    static void showCurrent(QPushButton& segment, bool isCurrent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ninefold
