#pragma once

#include "gui/pages/board_page.h"

namespace ninefold {

class DraftBoard;
class MakePanel;
class PictureView;

/// Shows the session's draft, and beside it the picture that it was read from.
class MakePage : public BoardPage {
    Q_OBJECT

public:
    MakePage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
    void leave() override;
    bool stepBack() override;
    /// It is called for every change of the session, so it shows the draft too.
    bool showInPanel(const std::optional<Message>& passing) override;

protected:
    void placePanel(const QRect& place, const PanelMetrics& metrics) override;

private:
    void showBoard();
    void showPicture();
    void followView();

    DraftBoard& m_draft;
    PictureView* m_picture;
    MakePanel* m_panel;
    /// The view is following the draft, and not the player.
    bool m_isShowingBoard = false;
};

} // namespace ninefold
