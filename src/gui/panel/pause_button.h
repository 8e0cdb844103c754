#pragma once

#include <QPushButton>

namespace ninefold {

/// Shows two bars, or while checked a triangle. Drawn, so that it needs no icon theme.
class PauseButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ninefold
