#pragma once

#include "game/game.h"
#include "gui/today/offer_card.h"

class QProgressBar;

namespace ninefold {

struct Session;

/// Offers the game at the board if it is begun and unfinished, or else the latest unfinished one.
class ContinueCard : public OfferCard {
    Q_OBJECT

public:
    ContinueCard(Session& session, QWidget* parent);

    /// It hides where there is no such game.
    void refresh();

private:
    void showGame(const Game& game);

    Session& m_session;
    QProgressBar* m_bar;
    PageButton* m_others;
    GameId m_game{};
};

} // namespace ninefold
