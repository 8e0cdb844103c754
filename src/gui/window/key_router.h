#pragma once

#include <QObject>
#include <functional>

class QKeyEvent;

namespace ninefold {

struct Session;

/// The board's keys that no shortcut can express: digits and modes, which go by position, and those
/// whose meaning depends on the activity. Install it on every widget that can have the focus there.
class KeyRouter : public QObject {
public:
    KeyRouter(Session& session, QWidget& board) : m_session(session), m_board(board) {}

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Effect = std::function<void()>;

    /// Empty for a key that is no digit and no mode.
    [[nodiscard]] Effect writingEffectOf(const QKeyEvent& key);
    [[nodiscard]] Effect numberEffectOf(const QKeyEvent& key);
    /// False where the key is no command, or no activity took it.
    bool passCommand(const QKeyEvent& key, QObject* focus);

    Session& m_session;
    QWidget& m_board;
};

} // namespace ninefold
