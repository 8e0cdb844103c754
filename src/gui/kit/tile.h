#pragma once

#include "gui/kit/page_button.h"

namespace ninefold {

/// A card that groups its children.
class Surface : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A card that is one button. It takes its size from its layout, and needs an accessible name.
/// While it is checked or has the focus, it has the accent's outline.
class Tile : public PageButton {
    Q_OBJECT

public:
    explicit Tile(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& point) const override;
};

} // namespace ninefold
