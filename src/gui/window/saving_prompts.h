#pragma once

#include <QObject>

class QWidget;

namespace ninefold {

struct Session;

/// The questions that saving puts to the player: whether to bring back games that were set aside,
/// and whether to quit with moves that are not saved.
class SavingPrompts : public QObject {
    Q_OBJECT

public:
    SavingPrompts(Session& session, QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerSetAsideGames();
    void bringBackGames();
    void askToQuit();

    Session& m_session;
    QWidget* m_window;
    bool m_mayLoseMoves = false;
};

} // namespace ninefold
