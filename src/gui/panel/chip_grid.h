#pragma once

#include "gui/session/message.h"

#include <QWidget>

namespace ninefold {

class ChipButton;

/// The sets of a cage, in as many rows as they need. Together they are one stop for Tab, and the
/// arrows move among them.
class ChipGrid : public QWidget {
    Q_OBJECT

public:
    explicit ChipGrid(QWidget* parent);

    /// Hides the grid where there are none.
    void showChips(const std::vector<Message::Chip>& chips, bool canToggle);
    /// What a screen reader calls it.
    [[nodiscard]] static QString spoken(const Message::Chip& chip);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

signals:
    void toggled(std::size_t chip);
    void focusMoved(QWidget* chip);
    /// The player has asked to leave the sets.
    void focusReleased();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addButton();
    void makeCurrent(int index);
    void enterOrLeave();
    /// False for a key that means nothing here.
    bool takeKey(int key);
    [[nodiscard]] int columnsIn(int width) const;
    [[nodiscard]] QRect placeOf(int index, int width) const;
    void arrange();

    /// The first `m_count` of them are shown.
    QList<ChipButton*> m_buttons;
    int m_count = 0;
    int m_current = 0;
    /// Of the widest text.
    QSize m_textSize;
};

} // namespace ninefold
