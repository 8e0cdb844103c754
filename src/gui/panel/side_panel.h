#pragma once

#include "core/puzzle_kind.h"
#include "gui/panel/panel_metrics.h"

#include <QWidget>
#include <memory>
#include <optional>

namespace ninefold {

struct Display;
struct Message;

namespace Ui {
class SidePanel;
}

/// The controls and the cards, beside the board or, in a tall window, below it.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    struct Heading {
        QString title;
        QString subtitle;
        /// Empty to hide the clock.
        QString time;
        /// Where it has rules beyond the classic ones, a link leads to them.
        PuzzleKind kind;
        /// Its setter's words, of any length. That title takes the place of the other, which moves
        /// down a line where there is room.
        QString ownTitle{};
        QString author{};
    };

    explicit SidePanel(QWidget* parent = nullptr);
    ~SidePanel() override;
    Q_DISABLE_COPY_MOVE(SidePanel)

    void arrange(const PanelMetrics& metrics);

    void showHeading(const Heading& heading);
    void showCards(const Display& display, const std::optional<Message>& notice);
    void setMarksShown(bool shown);

    [[nodiscard]] Ui::SidePanel& parts() const { return *m_ui; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// How much room the controls give up to a long card.
    enum class Squeeze : std::uint8_t { None, LowPad, PadAlone, NoPad };

    void scaleFonts(const PanelMetrics& metrics);
    void fitPage();
    void fitPad();
    void fitButtons();
    /// Shows the controls that are of use, as far as the cards leave room for them.
    void fitControls();
    void showControls();
    void easeSqueeze();
    [[nodiscard]] int roomForCards() const;
    /// Its text is so large that it holds only one long card or list.
    [[nodiscard]] bool isLow() const;
    [[nodiscard]] bool hasRoomBesideNotice() const;
    void fitTitle();
    void fitSubtitle();
    void shareRoom();

    std::unique_ptr<Ui::SidePanel> m_ui;
    /// Nothing is fitted until the first arrangement, which sets the fonts.
    std::optional<PanelMetrics> m_metrics;
    Heading m_heading;
    QFont m_titleFont;
    bool m_hasClues = false;
    Squeeze m_squeeze = Squeeze::None;
    Squeeze m_mostSqueeze = Squeeze::None;
    bool m_showsControls = true;
    bool m_showsMarks = false;
};

} // namespace ninefold
