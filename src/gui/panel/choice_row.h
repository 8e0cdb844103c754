#pragma once

#include "gui/session/message.h"

#include <QWidget>

class QPushButton;

namespace ninefold {

/// The buttons of a card. They wrap where the panel is too narrow for them.
class ChoiceRow : public QWidget {
public:
    enum class Look : std::uint8_t { Buttons, Links };

    explicit ChoiceRow(QWidget* parent, Look look = Look::Buttons);

    /// Hides the row where there are none. In a row that is filled, the main choice takes the room
    /// that is left, unless it follows Back. Without a main choice, all share it.
    void showChoices(std::vector<Message::Choice> choices, bool fillsRow);
    /// Whether the focus is on a button that these choices would hide or disable.
    [[nodiscard]] bool wouldLoseFocus(const std::vector<Message::Choice>& choices) const;
    [[nodiscard]] const QList<QPushButton*>& buttons() const { return m_buttons; }

    [[nodiscard]] QSize sizeHint() const override { return {0, heightForWidth(width())}; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QList<QRect> placesIn(int width) const;
    void arrange();

    std::vector<Message::Choice> m_choices;
    QList<QPushButton*> m_buttons;
    QString m_pressedLabel;
    Look m_look;
    bool m_fillsRow = false;
};

} // namespace ninefold
