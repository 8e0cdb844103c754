#pragma once

#include "gui/play/messages.h"

#include <QWidget>

namespace ninefold {

/// Short texts of one length, in as many rows as they need.
class Chips : public QWidget {
public:
    explicit Chips(QWidget* parent);

    /// Hides the widget where there are none.
    void setChips(const std::vector<Message::Chip>& chips);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect rectOf(int index, int width) const;

    std::vector<Message::Chip> m_chips;
};

} // namespace ninefold
