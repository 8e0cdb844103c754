#pragma once

#include <QWidget>

class QLabel;

namespace ninefold {

class BoardView;
class SidePanel;

/// The window's content: the largest square board that fits, its panel, and a warning above.
class PlayArea : public QWidget {
    Q_OBJECT

public:
    explicit PlayArea(QWidget* parent = nullptr);

    [[nodiscard]] BoardView& board() const { return *m_board; }
    [[nodiscard]] SidePanel& panel() const { return *m_panel; }
    /// Stays until it is replaced, or cleared by an empty text.
    void showWarning(const QString& text);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placeBoard(QPoint corner, int side, int margin);

    QLabel* m_warning;
    BoardView* m_board;
    SidePanel* m_panel;
};

} // namespace ninefold
