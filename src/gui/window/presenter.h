#pragma once

#include <QObject>

namespace ninefold {

class PlayArea;
struct Controllers;
struct Scene;
struct Session;

/// Keeps the board and the panel showing the session as it is.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Session& session, Controllers& controllers, PlayArea& area);

    void showAll();

private:
    [[nodiscard]] Scene sceneOfPlay() const;
    void showBoard();
    void showControls();
    void showHeading();
    void showClock();
    void showCard();

    Session& m_session;
    Controllers& m_controllers;
    PlayArea& m_area;
};

} // namespace ninefold
