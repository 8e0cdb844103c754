#pragma once

#include <QObject>

namespace ninefold {

class PlayArea;
struct Controllers;
struct Session;

/// Passes what is done on the board, the pad and the picker on to the controllers.
class PointerRouter : public QObject {
public:
    /// It lives as long as the area.
    PointerRouter(Session& session, Controllers& controllers, PlayArea& area);

private:
    void openPicker(const QRect& place);

    Session& m_session;
    Controllers& m_controllers;
    PlayArea& m_area;
};

} // namespace ninefold
