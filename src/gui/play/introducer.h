#pragma once

#include <QObject>

namespace ninefold {

struct Session;

/// States the rules of a kind of puzzle that the player has not played before.
class Introducer : public QObject {
    Q_OBJECT

public:
    explicit Introducer(Session& session);

private:
    void introduce();

    Session& m_session;
};

} // namespace ninefold
