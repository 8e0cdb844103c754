#pragma once

#include "gui/pages/page.h"
#include "gui/panel/panel_metrics.h"

namespace ninefold {

class BoardView;

/// A page with the largest square board that fits, and one panel.
class BoardPage : public Page {
    Q_OBJECT

public:
    explicit BoardPage(QWidget* parent);

    [[nodiscard]] BoardView& board() const { return *m_board; }

    /// In a tall window the panel lies below the board.
    void setPortrait(bool portrait);

protected:
    /// Shows a second square of the board's size, left of it or above it. Null takes it away.
    void setCompanion(QWidget* companion);
    virtual void placePanel(const QRect& place, const PanelMetrics& metrics) = 0;

    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void arrangeBeside();
    void arrangeBelow();
    /// What the board and its companion take of the room, at their largest.
    [[nodiscard]] QSize squaresIn(QSize room, int gap) const;
    void placeSquares(const QRect& place, int margin);

    BoardView* m_board;
    QWidget* m_companion = nullptr;
    bool m_isPortrait = false;
};

} // namespace ninefold
