#pragma once

#include "gui/pages/page.h"

namespace ninefold {

class BoardView;
class SidePanel;

/// The largest square board that fits, and its panel. `Presenter` fills both.
class PlayPage : public Page {
    Q_OBJECT

public:
    explicit PlayPage(QWidget* parent);

    [[nodiscard]] BoardView& board() const { return *m_board; }
    [[nodiscard]] SidePanel& panel() const { return *m_panel; }

    void enter(const PageTopic& topic) override;
    /// In a tall window the panel lies below the board.
    void setPortrait(bool portrait);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void arrangeBeside();
    void arrangeBelow();
    void placeBoard(QPoint corner, int side, int margin);

    BoardView* m_board;
    SidePanel* m_panel;
    bool m_isPortrait = false;
};

} // namespace ninefold
