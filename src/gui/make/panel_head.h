#pragma once

#include "gui/make/draft_state.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLabel;
class QPushButton;

namespace ninefold {

class DraftBoard;
class MakeMenus;
struct PanelMetrics;
class SegmentRow;
struct Session;

/// The top of Make's panel: the draft's title and size, the menus, and the tool in hand.
class PanelHead : public QWidget {
    Q_OBJECT

public:
    PanelHead(Session& session, QWidget* parent);

    void arrange(const PanelMetrics& metrics);
    void showState();
    void openRules();

signals:
    /// Typing goes on at the board.
    void focusReleased();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addSizes();
    void addSegments();
    void showTitle();
    void showTools();

    DraftBoard& m_board;
    MakeMenus* m_menus;
    QPushButton* m_title;
    QComboBox* m_size;
    std::array<QPushButton*, 3> m_menuButtons{};
    SegmentRow* m_tools;
    QPushButton* m_digits = nullptr;
    QPushButton* m_other = nullptr;
    /// The last tool but that of digits, so that one click goes back to it.
    Tool m_otherTool = cageTool;
    /// Names the rules that the board does not show.
    QLabel* m_unseenRules;
};

} // namespace ninefold
