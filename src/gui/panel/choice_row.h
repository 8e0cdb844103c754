#pragma once

#include "gui/session/message.h"

#include <QWidget>

class QPushButton;

namespace ninefold {

/// The buttons of a card. In a narrow panel they give up their padding, and then wrap.
class ChoiceRow : public QWidget {
public:
    explicit ChoiceRow(QWidget* parent);

    /// Hides the row where there are none. In a row that is filled, the main choice takes the room
    /// that is left, or else all share it.
    void showChoices(std::vector<Message::Choice> choices, bool fillsRow);
    /// Whether the focus is on a button that these choices would hide or disable.
    [[nodiscard]] bool wouldLoseFocus(const std::vector<Message::Choice>& choices) const;
    [[nodiscard]] const QList<QPushButton*>& buttons() const { return m_buttons; }

    [[nodiscard]] QSize sizeHint() const override { return {0, heightForWidth(width())}; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QList<QRect> placesIn(int width) const;
    void arrange();

    std::vector<Message::Choice> m_choices;
    QList<QPushButton*> m_buttons;
    bool m_fillsRow = false;
};

} // namespace ninefold
