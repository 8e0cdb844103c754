#pragma once

#include <QCoreApplication>

namespace ninefold {

struct Session;

/// Sets the bookmark from which a player tries a line, and returns to it. Each is one undo step.
class Bookmark {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Bookmark)

public:
    explicit Bookmark(Session& session) : m_session(session) {}

    /// Sets it here or, where one is set, drops it and keeps the line.
    void toggle();
    [[nodiscard]] bool canReturn() const;
    /// The bookmark stays, for another line.
    void goBack();

private:
    Session& m_session;
};

} // namespace ninefold
