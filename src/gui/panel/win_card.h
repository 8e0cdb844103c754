#pragma once

#include "gui/activities/display.h"
#include "gui/panel/spoken_card.h"

#include <array>

class QPushButton;

namespace ninefold {

class ChoiceRow;

/// The time of a win, what it adds up to, and the way on.
class WinCard : public SpokenCard {
    Q_OBJECT

public:
    explicit WinCard(QWidget* parent = nullptr);

    /// Hides the card where there is none.
    void showSummary(const std::optional<WinSummary>& win);
    /// For a low panel, the tick goes and the time is smaller.
    void setCompact(bool compact);
    [[nodiscard]] QList<QPushButton*> buttons() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Figure {
        QLabel* value;
        QLabel* caption;
    };

    /// Of the tick above the title.
    [[nodiscard]] int badgeSide() const;
    void arrange();

    bool m_isCompact = false;
    QLabel* m_title;
    QLabel* m_time;
    QLabel* m_help;
    std::array<Figure, 2> m_figures{};
    ChoiceRow* m_wayOn;
    ChoiceRow* m_nextDaily;
    ChoiceRow* m_others;
};

} // namespace ninefold
