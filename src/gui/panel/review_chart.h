#pragma once

#include "gui/session/message.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ninefold {

/// A game's right digits over time, with its pauses and mistakes, under a heading that pages
/// through those. With little height, only the heading is left.
class ReviewChart : public QWidget {
    Q_OBJECT

public:
    explicit ReviewChart(QWidget* parent);

    /// Hides the widget where there is none.
    void setChart(const std::optional<Message::Chart>& chart);
    /// The height that suits it, given this much room.
    [[nodiscard]] int heightIn(int room) const;
    /// Where a moment is drawn; empty where it is not.
    [[nodiscard]] QRectF rectOf(std::size_t moment) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QPushButton* addArrow(const QString& sign, int direction);
    [[nodiscard]] int headingHeight() const;
    [[nodiscard]] QFont axisFont() const;
    /// Empty where there is no room, or nothing to plot.
    [[nodiscard]] QRectF plotRect() const;
    [[nodiscard]] qreal xOf(std::chrono::milliseconds time) const;
    void paintMoments(QPainter& painter) const;
    void paintProgress(QPainter& painter) const;

    Message::Chart m_chart;
    QLabel* m_title;
    QPushButton* m_back;
    QLabel* m_counter;
    QPushButton* m_forward;
};

} // namespace ninefold
