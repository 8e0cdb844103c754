#pragma once

#include <QObject>

namespace ninefold {

class PlayPage;
struct Session;

/// Passes what is done on the board, in the panel and in the picker on to the session.
class PointerRouter : public QObject {
public:
    /// It lives as long as the page.
    PointerRouter(Session& session, PlayPage& page);

private:
    void openPicker(const QRect& place);

    Session& m_session;
    PlayPage& m_page;
};

} // namespace ninefold
