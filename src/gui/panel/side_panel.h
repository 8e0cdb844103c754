#pragma once

#include <QWidget>

#include <memory>
#include <optional>

namespace ninefold {

class StepListing;
struct Message;
struct WinSummary;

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

    /// The subtitle stands beside the title, or below where it does not fit there.
    void showHeading(const QString& title, const QString& subtitle);
    /// An empty text hides the clock.
    void showClock(const QString& time);
    void showMessage(const std::optional<Message>& message);
    /// It takes the place of the controls.
    void showWin(const std::optional<WinSummary>& win);

    /// It takes their place too, while there is one.
    void showSteps(const StepListing* listing);
    void setMarksShown(bool shown);

    [[nodiscard]] Ui::SidePanel& parts() const { return *m_ui; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void scaleFonts(qreal size);
    void fitButtons();
    void fitHeading();
    /// Shows the controls that are of use, as far as the card leaves room for them.
    void fitControls();

    std::unique_ptr<Ui::SidePanel> m_ui;
    /// Nothing is fitted until the first arrangement, which sets the fonts.
    std::optional<Place> m_place;
    bool m_winLeadsBack = false;
    bool m_showsMarks = false;
};

} // namespace ninefold
