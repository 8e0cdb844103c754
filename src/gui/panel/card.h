#pragma once

#include "gui/panel/spoken_card.h"
#include "gui/session/message.h"

#include <QAbstractSlider>

class QPushButton;
class QScrollArea;
class QSlider;

namespace ninefold {

class ChipGrid;
class ChoiceRow;
class LegendLabel;
class ReviewChart;

/// Shows one message. It asks for the height that its text needs, and scrolls where the panel has
/// less room than that.
class Card : public SpokenCard {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

    /// Hides the card where there is none. Screen readers speak it if its words are new.
    void showMessage(const std::optional<Message>& message);
    /// Scrolls a text that is too long for the card. False if there is no more of it that way.
    bool turnPage(QAbstractSlider::SliderAction how);
    /// It lies over other things, and needs an outline to stand out from them.
    void setFloating() { m_isFloating = true; }
    [[nodiscard]] bool isPaged() const { return !isHidden() && m_message.isPaged; }
    [[nodiscard]] bool statesRules() const { return !isHidden() && !m_message.legend.empty(); }
    /// Whether it should take all the height that there is.
    [[nodiscard]] bool fillsRoom() const;
    [[nodiscard]] QList<QPushButton*> buttons() const;

    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {}; }

signals:
    /// The button that had the focus is gone, or the player has left the sets.
    void focusReleased();

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Of all but the chart.
    [[nodiscard]] int heightOfMessage() const;
    void fit();
    void showSlider();
    void showWords();

    Message m_message;
    bool m_isFloating = false;
    ReviewChart* m_chart;
    QLabel* m_title;
    QLabel* m_counter;
    QPushButton* m_close;
    ChipGrid* m_chips;
    LegendLabel* m_body;
    QScrollArea* m_scroller;
    QSlider* m_slider;
    ChoiceRow* m_asides;
    ChoiceRow* m_choices;
};

} // namespace ninefold
