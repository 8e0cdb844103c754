#pragma once

#include <QWidget>

#include <memory>

namespace ninefold {

namespace Ui {
class SidePanel;
}

/// The controls and the card, beside the board or, in a tall window, below it.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    enum class Place : std::uint8_t { Beside, Below };

    explicit SidePanel(QWidget* parent = nullptr);
    ~SidePanel() override;
    Q_DISABLE_COPY_MOVE(SidePanel)

    /// At scale 1 the panel is 298 pixels wide beside a board of 632.
    void arrange(Place place, qreal scale);

    [[nodiscard]] Ui::SidePanel& parts() const { return *m_ui; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void scaleFonts(qreal scale);

    std::unique_ptr<Ui::SidePanel> m_ui;
};

} // namespace ninefold
