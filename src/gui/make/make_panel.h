#pragma once

#include "gui/panel/panel_metrics.h"
#include "gui/session/message.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace ninefold {

class Card;
class DigitPad;
class DraftBoard;
class EditButtons;
class PanelHead;
struct Session;

/// The controls and cards of Make.
class MakePanel : public QWidget {
    Q_OBJECT

public:
    MakePanel(Session& session, QWidget* parent);

    void arrange(const PanelMetrics& metrics);
    /// A notice or a wait takes the place of the advice on a picture.
    void showState(const std::optional<Message>& passing);
    /// The first stops after the board: what the cards offer, and then Play, Test it and Share.
    [[nodiscard]] QList<QPushButton*> mainButtons() const;

signals:
    /// Typing goes on at the board, or the control that had the focus is gone.
    void focusReleased();

protected:
    bool eventFilter(QObject* cards, QEvent* event) override;

private:
    void addEndings();
    void layOut();
    void showTool();
    /// Shows the help and the whole verdict, as far as there is room.
    void fitCards();

    DraftBoard& m_board;
    PanelHead* m_head;
    DigitPad* m_pad;
    EditButtons* m_typing;
    EditButtons* m_mending;
    /// Holds the two cards and the help.
    QWidget* m_cards;
    Card* m_noticeCard;
    Card* m_verdictCard;
    QLabel* m_help;
    QPushButton* m_share;
    QPushButton* m_test;
    QPushButton* m_play;
    QBoxLayout* m_halves;
    std::optional<Message> m_verdict;
    std::optional<Message> m_notice;
    /// It only says which cells to check, and the board shows those too.
    bool m_noticeMayYield = false;
    QString m_helpText;
};

} // namespace ninefold
