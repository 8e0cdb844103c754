#pragma once

#include <QPushButton>

namespace ninefold {

/// A button of a page. Enter presses it, and an arrow key goes to the nearest button that way.
class PageButton : public QPushButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Plain,
        /// Filled with the accent. A page has one at most.
        Primary,
        /// A pill, which is checked while its choice holds.
        Chip,
        Link,
    };

    explicit PageButton(QWidget* parent = nullptr);
    PageButton(Look look, const QString& text, QWidget* parent);

    void setLook(Look look);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveFocus(QPoint direction);

    Look m_look = Look::Plain;
};

} // namespace ninefold
