#pragma once

#include "gui/play/messages.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;

namespace ninefold {

/// Shows one message, and has screen readers say it. It is as tall as its text needs, and
/// scrolls where the panel has less room than that.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

    /// Hides the card where there is none.
    void showMessage(const std::optional<Message>& message);

    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

signals:
    /// The button that had the focus is gone.
    void focusReleased();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    void showChoices();
    void addButton();
    void announce();

    Message m_message;
    QLabel* m_title;
    QLabel* m_counter;
    QPushButton* m_close;
    QLabel* m_body;
    QScrollArea* m_scroller;
    QHBoxLayout* m_buttonRow;
    QList<QPushButton*> m_buttons;
};

} // namespace ninefold
